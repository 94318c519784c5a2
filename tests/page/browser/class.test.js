// `Class results`, with results that 25 pupils have made by playing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { resultText } from "../../../game/page/scripts/rules/describe.js";
import { Device, answer, finish, moves } from "../support/device.js";
import {
  CLIPBOARD,
  button,
  click,
  copied,
  hosted,
  launch,
  notice,
  paste,
  pause,
  press,
  scores,
  text,
  texts,
  visit,
} from "../support/browser.js";
import { pageOf, upTo } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const WORDS = Object.entries({ owl: "Eule", fox: "Fuchs", hedgehog: "Igel", badger: "Dachs" });
const ROWS = [...WORDS.map((row) => [...row, "Unit 1"]), ["jam", "Marmelade", "Unit 2"]];
const url = hosted(pageOf(ROWS, "--title", "7a"));
const NAMES = [
  ..."Ada Ben Chloé Dov Emil Fay Gus Hana Ivo Jo Kai Lou Mia Noor Otto Pia Rex".split(" "),
  ...["Zoë O'Neil", "Σοφία", "Даша", "محمد", "李明", "*a_b*", "=1+1", '<img src=x onerror=alert(1)> "Q"'],
];

/** Pupil 0 misses nothing, 1 the badger, 2 the hedgehog too, and so on in turns. Each fifth stops after a word. */
function resultOf(number, exercise, { title = "7a", unit = 1 } = {}) {
  const device = new Device(ROWS, "--title", title).on(7, 23);
  const tab = device.begin(
    exercise,
    `#exercise=${exercise}&category=Unit+${unit}&language=${["en", "de", "pl", "fr"][number % 4]}`,
  );
  if (number % 5 === 4 && answer(tab)) moves(tab, "quit");
  finish(tab, ...["badger", "hedgehog"].slice(0, number % 3));
  return resultText({ ...tab.result, name: NAMES[number] }, tab.language);
}

const results = [
  ...NAMES.map((_, number) => resultOf(number, number % 2 ? "play" : "write")),
  resultOf(1, "write"),
  resultOf(2, "play"),
];

const FORMS = {
  "a chat's export": (all) =>
    all.map((result, index) => `[07/01/2027, 18:${10 + index}:03] Parent ${index}: \u200e${result}`).join("\n"),
  "a quoted mail": (all) =>
    `On Thursday, 7a wrote:\n${all
      .join("\n\n")
      .replaceAll("\n", " ")
      .replace(/.{1,70}/gu, "> $&\r\n")}`,
  "a spreadsheet's column": (all) =>
    ["Result", ...all.map((result) => `"${result.replaceAll('"', '""')}"`)].join("\r\n"),
};
const rows = (page) =>
  page.$$eval("#class-rows tr", (all) => all.map((row) => [...row.cells].map((cell) => cell.innerText).join(" | ")));
const missedWords = async (page) => (await texts(page, "#most-missed li")).map((item) => item.replace(/\n+/g, " "));

async function take(page, content) {
  await paste(page, "paste", content);
  await page.locator("#class .notice", { hasText: /./ }).waitFor();
  return notice(page);
}

const asTeacher = (work, address = url) =>
  visit(browser, address, (page) => click(page, "open-class").then(() => work(page)), { permissions: CLIPBOARD });
const found = (count, added) => `Results found: ${count}. New: ${added}.`;

test("a chat, a quoted mail and a spreadsheet's column give the same table, which fits a phone", async () => {
  const tables = [];
  for (const [name, form] of Object.entries(FORMS)) {
    await asTeacher(async (page) => {
      assert.equal(await take(page, form([...results, results[3]])), found(27, 27), name);
      assert.equal(await text(page, "class-count"), "Results: 27. Pupils: 25.");
      assert.deepEqual(await missedWords(page), ["badger Dachs 13 pupils", "hedgehog Igel 7 pupils"]);
      tables.push(await rows(page));
      await page.setViewportSize({ width: 320, height: 568 });
      assert.deepEqual(
        [
          await page.$eval("#table", (table) => table.scrollWidth - table.clientWidth),
          await page.locator("img").count(),
        ],
        [0, 0],
      );
    });
  }
  assert.deepEqual(tables, [tables[0], tables[0], tables[0]]);
  assert.deepEqual(new Set(tables[0].map((row) => row.split(" | ")[0])), new Set(NAMES));
  assert.deepEqual(
    tables[0].filter((row) => /^(Ada|Dov|Emil)/.test(row)).map((row) => row.replace(" | Jan 7, 2027 | Unit 1", "")),
    [
      "Ada | Write | 4/4 | Try 1 | Yes",
      "Dov | Play | 4/4 | Try 1 | Yes",
      "Emil | Write | 1/4 | Try 1 | Not finished: 1 of 4",
    ],
  );
});

test("a further paste says whose code is damaged, takes another title at one press, and brings what is new into view", () =>
  asTeacher(async (page) => {
    await take(page, results.slice(0, 3).join("\n"));
    await page.getByLabel("Homework").selectOption("Unit 1 · Write · 4 puzzles");
    assert.equal(await text(page, "missing"), "Not handed in: Ben");
    const late = [
      results[2],
      results[3].slice(0, -9),
      resultOf(5, "write", { unit: 2 }),
      resultOf(6, "write", { title: "Old" }),
    ];
    assert.equal(await take(page, late.join("\n")), found(2, 1));
    assert.deepEqual(await texts(page, "#damaged li, #class-rows th"), [
      "Damaged, so ask for it again: Nom\u00a0: Dov",
      "Fay",
    ]);
    await press(page, "Add those from a page with another title");
    await pause(page);
    await page.getByText("Class list").click();
    await page.locator("#class-list").fill("Zed\n\nada");
    assert.deepEqual(await texts(page, "#missing, #class-rows th"), [
      "Not handed in: Zed, Ben, Fay",
      "Ada",
      "Chloé",
      "Gus",
    ]);
  }));

test("she renames and removes rows, brings one back, copies and prints the table, and clears it with two presses", () =>
  asTeacher(async (page) => {
    const names = () => texts(page, "#class-rows th");
    await take(page, [results[0], resultOf(0, "write"), results[1], results[25]].join("\n"));
    assert.equal(await page.getByText("Two pupils?").count(), 2);
    for (const [name, typed, action] of [
      ["Ada", "7a", "Rename this row"],
      ["Ben", "=Benno", "Rename every “Ben”, later ones too"],
      ["Ada", "", "Remove this row"],
    ]) {
      await pause(page);
      await button(page, name).first().click();
      await page.locator("#new-name").fill(typed);
      await press(page, action);
    }
    await page.reload();
    assert.deepEqual(await names(), ["=Benno", "=Benno", "7a"]);
    await press(page, "Bring back");
    assert.deepEqual(
      (await copied(page, "copy-table")).split("\n").map((row) => row.split("\t")[0]),
      ["Name", "'=Benno", "'=Benno", "7a", "Ada"],
    );
    assert.deepEqual(await page.evaluate(async () => [...(await navigator.clipboard.read())[0].types].sort()), [
      "text/html",
      "text/plain",
    ]);

    await page.emulateMedia({ media: "print" });
    assert.deepEqual(
      await Promise.all(["#table", "#worksheet", "#paste"].map((selector) => page.isVisible(selector))),
      [true, false, false],
    );
    await page.emulateMedia({ media: "screen" });
    await press(page, "Clear");
    assert.equal((await names()).length, 4);
    await press(page, "Clear");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /3S\[|Benno/);
  }));

test("`Play these` starts a new game of the homework's missed words, for the teams", () =>
  asTeacher(async (page) => {
    await take(page, results.join("\n"));
    await page.getByLabel("Homework").selectOption("Unit 1 · Play · 4 puzzles");
    assert.deepEqual(await missedWords(page), ["badger Dachs 8 pupils", "hedgehog Igel 5 pupils"]);
    await click(page, "play-these", "right", "next", "quit", "restart", "open-class", "play-these");
    await page.reload();
    assert.deepEqual([await scores(page), new URL(page.url()).hash], ["0 0", "#team=Red&team=Blue"]);
    await click(page, "skip", "next", "skip", "next");
    assert.deepEqual((await page.locator("#lost p").allTextContents()).sort(), ["Dachs", "Igel", "badger", "hedgehog"]);
  }, `${url}#team=Red&team=Blue`));

test("of many results it draws the latest until it is asked for all, and it refuses over 5 MB", () =>
  asTeacher(async (page) => {
    const many = upTo(120)
      .map((number) => resultOf(number % 4, "play", { unit: 2 }))
      .join("\n");
    assert.equal(await take(page, many + "é".repeat(2_500_000)), "That is over 5 MB. Paste it in smaller parts.");
    assert.equal(await take(page, many), found(120, 120));
    assert.equal((await rows(page)).length, 100);
    await press(page, "Show more than the latest 100");
    assert.equal((await rows(page)).length, 120);
  }));

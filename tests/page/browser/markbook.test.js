// The markbook in the browser, filled with the results of 25 simulated pupils.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { decodeResult, encodeResult } from "../../../game/page/scripts/rules/code.js";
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
  open,
  paste,
  pause,
  press,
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

/** Returns a pupil's message. Pupils miss 0, 1 or 2 words in rotation, and every fifth quits after one word. */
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
const rows = (page, id = "grid-rows") =>
  page.$$eval(`#${id} tr`, (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" | ")),
  );
const missedWords = async (page) => (await texts(page, "#most-missed li")).map((item) => item.replace(/\n+/g, " "));
const openColumn = (page, name) => pause(page).then(() => page.locator("#grid-head button", { hasText: name }).click());

async function take(page, content) {
  await paste(page, "paste", content);
  await page.locator("#paste-box .notice", { hasText: /./ }).waitFor();
  return notice(page);
}

const asTeacher = (work, address = url) =>
  visit(browser, address, (page) => click(page, "open-setup", "tab-markbook").then(() => work(page)), {
    permissions: CLIPBOARD,
  });
const found = (count, added) => `Results found: ${count}. New: ${added}.`;

test("a chat, a quoted mail and a spreadsheet's column give the same table, which fits a phone", async () => {
  const tables = [];
  for (const [name, form] of Object.entries(FORMS)) {
    await asTeacher(async (page) => {
      assert.equal(await take(page, form([...results, results[3]])), found(27, 27), name);
      assert.equal(await text(page, "result-count"), "Results: 27. Pupils: 25.");
      tables.push(await rows(page));
      await page.setViewportSize({ width: 320, height: 568 });
      assert.deepEqual(
        [await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), await page.locator("img").count()],
        [0, 0],
      );
    });
  }
  assert.deepEqual(tables, [tables[0], tables[0], tables[0]]);
  assert.deepEqual(new Set(tables[0].map((row) => row.split(" | ")[0])), new Set(NAMES));
  assert.deepEqual(
    tables[0].filter((row) => /^(Ada|Ben|Emil)/.test(row)).map((row) => row.split(" | ").sort().join()),
    [",4/4,Ada", "3/4,3/4,Ben", ",1 of 4 not finished,Emil"],
  );
});

test("a further paste says whose code is damaged, takes another title at one press, and brings what is new into view", () =>
  asTeacher(async (page) => {
    await take(page, results.slice(0, 3).join("\n"));
    await openColumn(page, "Write");
    assert.deepEqual(
      [await text(page, "missing"), await missedWords(page)],
      ["Not handed in: Ben", ["badger Dachs 1 pupil", "hedgehog Igel 1 pupil"]],
    );
    const late = [
      results[2],
      results[3].slice(0, -9),
      resultOf(5, "write", { unit: 2 }),
      resultOf(6, "write", { title: "Old" }),
    ];
    assert.equal(await take(page, late.join("\n")), found(2, 1));
    assert.deepEqual(await texts(page, "#damaged li, #grid-rows th"), [
      "Damaged, so ask for it again: Nom\u00a0: Dov",
      "Ada",
      "Ben",
      "Chloé",
      "Fay",
    ]);
    await press(page, "Add those from a page with another title");
    await pause(page);
    await page.getByText("Class list").click();
    await page.locator("#class-list").fill("Zed\n\nAda Byron");
    await press(page, "Join");
    await openColumn(page, /Unit 1.*Write/);
    assert.deepEqual(await texts(page, "#missing, #column-rows th"), [
      "Not handed in: Zed, Ben, Fay",
      "Ada Byron",
      "Chloé",
      "Gus",
    ]);
  }));

test("she corrects names by keyboard, takes a removal back, copies and prints the markbook, and clears them with two presses", () =>
  asTeacher(async (page) => {
    const edit = async (name, keys) => {
      await pause(page);
      await button(page, name).first().click();
      await page.keyboard.type(keys);
    };
    await take(page, [results[0], resultOf(0, "write"), results[1], results[25]].join("\n"));
    assert.equal(await page.getByText("Two pupils?").count(), 1);
    await edit("Ben", "Nobody");
    await page.keyboard.press("Escape");
    await edit("Ben", "=Benno\n");
    await openColumn(page, "Write");
    await edit("Ada", "7a\n");
    await edit("Ada", "");
    await press(page, "Remove this result");
    await page.reload();
    assert(await page.isHidden("#markbook"));
    await press(page, "Marks");
    assert.deepEqual(await texts(page, "#grid-rows th"), ["=Benno", "7a"]);
    await page.locator("#corrections button").first().click();
    const names = async (id) => (await copied(page, id)).split("\n").map((row) => row.split("\t")[0]);
    assert.deepEqual(await names("copy-table"), ["Name", "'=Benno", "'=Benno", "7a", "Ada"]);
    assert.deepEqual(await names("copy-markbook"), ["Name", "'=Benno", "7a", "Ada"]);
    assert.deepEqual(await page.evaluate(async () => [...(await navigator.clipboard.read())[0].types].sort()), [
      "text/html",
      "text/plain",
    ]);

    await page.emulateMedia({ media: "print" });
    await page.locator("#printed-grid table").waitFor();
    const printed = await Promise.all(
      ["#printed-grid", "#markbook-title", "#worksheet", "#paste"].map((selector) => page.isVisible(selector)),
    );
    assert.deepEqual(printed, [true, true, false, false]);
    await page.emulateMedia({ media: "screen" });
    await press(page, "Clear");
    assert.match(await notice(page), /class list/);
    await press(page, "Clear");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /3S\[|Benno/);
  }));

test("on Friday the way to the most missed words shows no pupil", () =>
  asTeacher(async (page) => {
    await take(page, results.join("\n"));
    await open(page, url);
    for (const name of ["Set up", "Class game", "Play the most missed"]) {
      assert.doesNotMatch(await page.locator("main").innerText(), /Chloé|\d\/4/);
      await press(page, name);
    }
    await click(page, "skip", "next", "skip", "next");
    assert.deepEqual((await page.locator("#lost p").allTextContents()).sort(), ["Dachs", "Igel", "badger", "hedgehog"]);
  }));

test("a year's markbook scrolls with its names in view and prints every column, and a paste of over 5 MB is refused", () =>
  asTeacher(async (page) => {
    const result = decodeResult(results[0].split("\n").at(-1));
    const year = upTo(2400).map((id) =>
      encodeResult({
        ...result,
        id,
        name: `Pupil ${id % 30}`,
        link: { ...result.link, set: 20_500 + Math.floor(id / 30) },
      }),
    );
    assert.equal(await take(page, "é".repeat(2_500_001)), "That is over 5 MB. Paste it in smaller parts.");
    assert.equal(await take(page, year.join("\n")), found(2400, 2400));
    const name = page.locator("#grid-rows th").last();
    const { x } = await name.boundingBox();
    await page.$eval("#grid", (book) => book.scrollTo(1e6, 1e6));
    assert.deepEqual([(await name.boundingBox()).x, await page.locator("#grid-head th").count()], [x, 81]);
    const overflowing = (all) => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
    assert.equal(await page.$$eval("#grid-head th", overflowing), 0);

    // This is the width of A4 inside its margins.
    await page.setViewportSize({ width: 672, height: 1000 });
    await page.emulateMedia({ media: "print" });
    await page.locator("#printed-grid table").first().waitFor();
    const rightEdges = await page.$$eval("#printed-grid td", (all) =>
      all.map((cell) => cell.getBoundingClientRect().right),
    );
    assert.deepEqual([rightEdges.length, rightEdges.filter((right) => right > 672)], [2400, []]);
  }));

test("Forward, and a page that the history brings back, show no marks", () =>
  asTeacher(async (page) => {
    await take(page, results[0]);
    await page.goBack();
    await page.locator("#start").waitFor();
    await page.goForward();
    await page.locator("#setup").waitFor();
    assert(await page.isHidden("#markbook"));
    await click(page, "tab-markbook");
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    assert(await page.isHidden("#markbook"));
  }));

test("she ticks a week's exercises, copies the same link on Wednesday, and sets it anew with the second button", () =>
  visit(
    browser,
    url,
    async (page) => {
      await click(page, "open-setup");
      for (const name of ["Unit 1", "Write", "Review", "Listen"])
        await pause(page).then(() => page.getByLabel(name, { exact: true }).click());
      assert.equal(await notice(page), "For Listen, first choose a language under Voice.");
      const link = await copied(page, "copy");
      assert.match(link, /exercise=learn&exercise=write&exercise=review&set=2027-01-04&category=Unit\+1$/);
      await page.clock.setFixedTime(new Date(2027, 0, 6, 10));
      await page.reload();
      assert.match(await text(page, "earlier"), /Monday, January 4/);
      assert.equal(await copied(page, "copy"), link);
      assert.match(await copied(page, "copy-anew"), /set=2027-01-06/);
    },
    { permissions: CLIPBOARD, time: new Date(2027, 0, 4, 10) },
  ));

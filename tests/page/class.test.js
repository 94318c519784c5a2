// `Class results`, with results that 25 pupils have made by playing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { encodeResult, shortHash } from "../../game/page/scripts/class/code.js";
import {
  CLIPBOARD,
  build,
  click,
  copied,
  hosted,
  launch,
  open,
  paste,
  solve,
  text,
  texts,
  visit,
  write,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const WORDS = { Eule: "owl", Fuchs: "fox", Igel: "hedgehog", Dachs: "badger" };
const ROWS = [...Object.entries(WORDS).map(([clue, word]) => [word, clue, "Unit 1"]), ["jam", "Marmelade", "Unit 2"]];
const game = build(ROWS);
const url = hosted(game.page("--title", "7a"));
const options = { permissions: CLIPBOARD, time: new Date(2027, 0, 7, 23, 30) };
const NAMES = [
  ..."Ada Ben Chloé Dov Emil Fay Gus Hana Ivo Jo Kai Lou Mia Noor Otto Pia Rex".split(" "),
  ...["Zoë O'Neil", "Σοφία", "Даша", "محمد", "李明", "*a_b*", "=1+1", '<img src=x onerror=alert(1)> "Q"'],
];

/** Pupil 0 misses nothing, 1 the badger, 2 the hedgehog too, and so on in turns. Each fifth stops before a word. */
async function play(page, number, exercise) {
  const missed = ["badger", "hedgehog"].slice(0, number % 3);
  await click(page, exercise);
  while (number % 5 < 4 && !(await page.isVisible("#end"))) {
    const word = WORDS[await text(page, exercise === "play" ? "clues" : "word-clues")];
    const isMissed = missed.includes(word);
    if (exercise === "play") await (isMissed ? click(page, "skip") : solve(page, word)).then(() => click(page, "next"));
    else await write(page, ...(isMissed ? ["no idea", missed.splice(missed.indexOf(word), 1)[0]] : [word]));
  }
  await click(page, exercise === "play" ? "quit" : "stop");
  await page.fill("#pupil", NAMES[number]);
  return copied(page, "copy-result");
}

const results = await visit(
  browser,
  url,
  async (page) => {
    const made = [];
    const tries = [...NAMES.keys()].map((number) => [number, number % 2 ? "play" : "write"]);
    for (const [number, exercise] of [...tries, [1, "write"], [2, "play"]]) {
      await page.evaluate(() => localStorage.clear());
      await open(page, `${url}#category=Unit+1&language=${["en", "de", "pl", "fr"][number % 4]}`);
      made.push(await play(page, number, exercise));
    }
    return made;
  },
  options,
);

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
  await page.locator("#class-notice", { hasText: /./ }).waitFor();
  return text(page, "class-notice");
}

const asTeacher = (work, address = url) =>
  visit(browser, address, (page) => click(page, "open-class").then(() => work(page)), options);
const found = (count, added, damaged = 0, foreign = 0) =>
  `Results found: ${count}. New: ${added}. Damaged: ${damaged}. From a page with another title: ${foreign}.`;

test("a chat, a quoted mail and a spreadsheet's column give the same table", async () => {
  const tables = [];
  for (const [name, form] of Object.entries(FORMS)) {
    await asTeacher(async (page) => {
      assert.equal(await take(page, form([...results, results[3]])), found(27, 27), name);
      assert.equal(await text(page, "class-count"), "Results: 27. Pupils: 25.");
      assert.deepEqual(await missedWords(page), ["badger Dachs 13 pupils", "hedgehog Igel 7 pupils"]);
      tables.push(await rows(page));
    });
  }
  assert.deepEqual(tables, [tables[0], tables[0], tables[0]]);
  assert.deepEqual(new Set(tables[0].map((row) => row.split(" | ")[0])), new Set(NAMES));
  assert.deepEqual(
    tables[0].slice(3, 10).map((row) => row.replace(" | Jan 7, 2027 | Unit 1", "")),
    [
      "Ada | Write | 4/4 | Yes",
      "Ben | Play | 3/4 | Yes",
      "Ben | Write | 3/4 | Yes",
      "Chloé | Play | 2/4 | Yes",
      "Chloé | Write | 2/4 | Yes",
      "Dov | Play | 4/4 | Yes",
      "Emil | Write | 0/0 | Not finished: 0 of 4",
    ],
  );
});

test("a phone shows each name with its score, with nothing off the edge", () =>
  asTeacher(async (page) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await take(page, results.join("\n"));
    assert.equal(await page.$eval("#table", (own) => own.scrollWidth - own.clientWidth), 0);
  }));

test("a second paste adds to the first, and says what it could not read", () =>
  asTeacher(async (page) => {
    const foreign = await visit(
      browser,
      `${hosted(game.page("--title", "7b"))}#category=Unit+1`,
      (other) => play(other, 0, "play"),
      options,
    );
    await page.bringToFront();
    assert.equal(await take(page, results.slice(0, 3).join("\n")), found(3, 3));
    assert.equal(
      await take(page, [results[2], results[3].slice(0, -9), results[4], foreign].join("\n")),
      found(2, 1, 1, 1),
    );
    assert.equal((await rows(page)).length, 4);
  }));

test("the table and the words narrow to one homework, and `Play these` plays those words in the teams", () =>
  asTeacher(async (page) => {
    await take(page, results.join("\n"));
    await page.getByLabel("Homework").selectOption("Unit 1 · Play");
    assert.deepEqual(
      [(await rows(page)).length, await missedWords(page)],
      [13, ["badger Dachs 8 pupils", "hedgehog Igel 5 pupils"]],
    );
    await click(page, "play-these");
    await page.reload();
    assert.deepEqual(await texts(page, "#teams bdi"), ["Red", "Blue"]);
    assert.doesNotMatch(page.url(), /badger|Ada|3S/);
    await click(page, "skip", "next", "skip", "next");
    assert.deepEqual((await page.locator("#lost p").allTextContents()).sort(), ["Dachs", "Igel", "badger", "hedgehog"]);
  }, `${url}#team=Red&team=Blue`));

test("a stranger's name stays text in the page and in the copied table", () =>
  asTeacher(async (page) => {
    await take(page, results.slice(22, 25).join("\n"));
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual((await copied(page, "copy-table")).split("\n"), [
      "Name\tDate\tCategories\tExercise\tScore\tOut of\tFinished\tHelp",
      "'*a_b*\t2027-01-07\tUnit 1\tWrite\t3\t4\tYes\t",
      `'${NAMES[24]}\t2027-01-07\tUnit 1\tWrite\t0\t0\tNot finished: 0 of 4\t`,
      "'=1+1\t2027-01-07\tUnit 1\tPlay\t2\t4\tYes\t",
    ]);
  }));

test("the results outlast a bank that has lost a word, until two presses clear them", () => {
  const address = hosted(game.page("--title", "7a"));
  return asTeacher(async (page) => {
    await take(page, results.join("\n"));
    const before = await rows(page);
    build(ROWS.filter(([word]) => word !== "badger")).replace(address, "--title", "7a");
    await page.reload();
    assert.deepEqual(
      [await rows(page), await missedWords(page), await text(page, "gone")],
      [before, ["hedgehog Igel 7 pupils"], "Words that are no longer in the list: 1"],
    );
    await click(page, "clear-class");
    assert.equal((await rows(page)).length, 27);
    await click(page, "clear-class");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /3S\[/);
    assert.deepEqual(await rows(page), []);
  }, address);
});

test("it reads 1,000 results, and refuses over 5 MB", () =>
  asTeacher(async (page) => {
    const common = { title: shortHash("7a"), exercise: "play", list: "", reverse: false, categories: [], missed: [] };
    const counts = { time: 0, right: 1, played: 1, done: 1, total: 1, helped: 0 };
    const codes = Array.from({ length: 1000 }, (_, number) =>
      encodeResult({ ...common, ...counts, name: `P${number}` }),
    );
    assert.equal(
      await take(page, codes.join("\n") + "é".repeat(2_500_000)),
      "That is over 5 MB. Paste it in smaller parts.",
    );
    assert.equal(await take(page, codes.join("\n")), found(1000, 1000));
  }));

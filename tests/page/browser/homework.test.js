// A pupil's tasks from start to finish: handing in homework, hard words, a week of reviews, and moving a backup.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { RELEASES, recordedPage, storageAt } from "../support/releases.js";
import {
  CLIPBOARD,
  PHONE,
  board,
  button,
  click,
  copied,
  giveName,
  handIn,
  hosted,
  launch,
  notice,
  onDisk,
  open,
  openSetUp,
  paste,
  pause,
  press,
  shown,
  solve,
  strikesLeft,
  text,
  texts,
  visit,
  write,
} from "../support/browser.js";
import { savedBackup } from "../support/device.js";
import { pageOf } from "../support/pages.js";
import { used } from "../support/used.js";

const browser = await launch();
after(() => browser.close());
const ROWS = [
  ["(sich) freuen", "to be glad", "Week 1"],
  ["lorry / truck", "Lastwagen", "Week 1"],
  ["okay", "", "Week 2"],
];
const url = hosted(pageOf(ROWS, "--vocabulary", "--title", "Class 7a", "--seed", "2"));
const ANSWERS = { "to be glad": "freuen", Lastwagen: "truck" };
const day = (number) => new Date(2027, 0, number, 10);
const buttons = (page) =>
  texts(page, ".dock button:visible").then((all) => all.map((label) => label.replace("\n", " ")));

async function writeAll(page) {
  while (await page.isVisible("#drill")) await write(page, ANSWERS[await text(page, "word-clues")]);
}

test("the language is the link's, else the page's, else the browser's, and a link has one only where it was chosen", async () => {
  const french = hosted(pageOf(ROWS, "--language", "fr"));
  for (const [address, play] of [
    [`${french}#language=pl`, "Graj"],
    [french, "Jouer"],
  ]) {
    assert.equal(await visit(browser, address, (page) => text(page, "play"), { locale: "de" }), play);
  }
  const work = async (page) => {
    await openSetUp(page);
    assert.doesNotMatch(await text(page, "link"), /language/);
    await page.getByLabel("Sprache").selectOption("Polski");
    assert.match(page.url(), /&language=pl$/);
  };
  await visit(browser, url, work, { locale: "de-AT" });
});

test("`Set up` has vocabulary only where there is such notation, and reverse says what it leaves out", () =>
  visit(browser, url, async (page) => {
    await openSetUp(page);
    assert(await page.isVisible("#vocabulary"));
    await page.getByLabel("The other way round").check();
    assert(await page.isHidden("#vocabulary"));
    await open(page, `${url}#reverse=1&category=Week+2`);
    assert.deepEqual(
      [await text(page, "warnings"), await page.isVisible("#play")],
      ["Left out, as they have no clue to guess: 1", false],
    );
  }));

test("she plays, replays, hands in under a translated title, and practises her hard word", () => {
  const work = async (page) => {
    await page.evaluate(() => (document.title = "Klasse 7a"));
    await press(page, "Spielen", "Weitermachen");
    assert.equal(await notice(page), "Schreib zuerst deinen Namen.");
    await page.fill("#pupil", "Zoë <b>");
    await page.keyboard.press("Enter");
    assert.deepEqual([await board(page), await text(page, "score")], ["_____", ""]);
    await page.keyboard.type("u");
    assert.equal(await strikesLeft(page), 6);
    await click(page, "skip", "next");
    assert.equal(await board(page), "(sich) ______");
    await solve(page, "freuen");
    await click(page, "next", "retry", "quit");
    assert.deepEqual([await texts(page, "#end .primary"), await page.isVisible("#second-try")], [["Abgeben"], false]);
    await press(page, "Abgeben", "Teilen");
    const result = await copied(page, "copy-result");
    assert.deepEqual(result.split("\n").slice(0, -1), [
      ...["Class 7a", "Name: Zoë <b>", "Themen: Week 1", "Datum: 4. Januar 2027", "1 von 2 geschafft", "Tipps: 0"],
      ...["Nicht geschafft:", "- lorry / truck"],
    ]);
    assert.deepEqual(
      [await page.evaluate(() => window.shared), await texts(page, "#handIn .primary")],
      [result, ["Ergebnis kopieren"]],
    );
    await press(page, "Zurück", "Startseite", "Meine schweren Wörter");
    assert.equal(await text(page, "clues"), "Lastwagen");

    await open(page, `${url}#category=Week+1&exercise=play`);
    await press(page, "Abgeben");
    assert.equal(await copied(page, "copy-result"), result);
    assert.match(await notice(page), /^Kopiert. Füge es in eine Nachricht/);
    await press(page, "Zurück", "Meine Ergebnisse");
    const place = await page.locator("#forget").boundingBox();
    await press(page, "Löschen");
    assert.deepEqual(await page.locator("#forget").boundingBox(), place);
    await press(page, "Löschen");
    assert.equal(await page.locator("#practice-list button").count(), 0);
    await press(page, "Zurück");
    await page.locator("#play").waitFor();
    assert.deepEqual(await buttons(page), ["Spielen"]);
  };
  const prepare = () => (navigator.share = async ({ text }) => (window.shared = text));
  return visit(browser, `${url}#category=Week+1&exercise=play`, work, {
    prepare,
    time: day(4),
    locale: "de",
    permissions: CLIPBOARD,
  });
});

test("a week: one link, two pupils on one phone, and both messages in the markbook", async () => {
  const options = { permissions: CLIPBOARD, time: day(4) };
  const checklist = async (page) => (await texts(page, "#checklist button")).map((row) => row.replace("\n", ": "));
  const pressMain = (page) => pause(page).then(() => page.locator(".primary:visible").click());
  async function answerAll(page) {
    while (await page.isVisible("#drill")) {
      if (await page.isVisible("#seen")) await press(page, "Next");
      else await write(page, ANSWERS[await text(page, "word-clues")]);
    }
  }
  async function doHomework(page) {
    await answerAll(page);
    await press(page, "Homework");
    assert.deepEqual(await checklist(page), ["Learn: Done", "Write: To do", "Review: To do"]);
    for (const next of ["Homework", "Hand in"]) {
      await pressMain(page);
      await answerAll(page);
      assert.deepEqual(await texts(page, ".primary:visible"), [next]);
      await pressMain(page);
    }
    assert.deepEqual(await texts(page, "#held b"), ["Week 1 · Learn", "Week 1 · Write", "Review"]);
    const message = await copied(page, "copy-result");
    await press(page, "Back");
    assert.deepEqual(await checklist(page), ["Learn: Done", "Write: Right first time: 2 of 2", "Review: Done"]);
    return message;
  }
  async function twoPupils(page) {
    const untouched = ["Learn: To do", "Write: To do", "Review: To do"];
    assert.deepEqual(await checklist(page), untouched);
    await pressMain(page);
    await write(page, "Ada");
    const first = await doHomework(page);
    await press(page, "Not you\\?");
    await page.keyboard.type("Ben");
    await press(page, "I am someone else");
    assert.deepEqual([await text(page, "start-pupil"), await checklist(page)], ["Ben", untouched]);
    await pressMain(page);
    const second = await doHomework(page);
    assert.doesNotMatch(second, /Ada/);
    return [first, second];
  }
  async function teach(page) {
    await press(page, "Set up");
    for (const name of ["Week 1", "Learn", "Write", "Review"])
      await pause(page).then(() => page.getByLabel(name, { exact: true }).check());
    const messages = await visit(browser, await copied(page, "copy"), twoPupils, { ...options, viewport: PHONE });
    await click(page, "tab-markbook");
    await paste(page, "paste", messages.join("\n"));
    await page.getByText("Results: 6. Pupils: 2.").waitFor();
    const rows = await page.$$eval("#grid-rows tr", (all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );
    assert.deepEqual(rows, [
      ["Ada", "1 day", "2/2", "done"],
      ["Ben", "1 day", "2/2", "done"],
    ]);
  }
  await visit(browser, url, teach, options);
});

test("the question before a name is corrected does not move the button that she must press again", () => {
  const work = async (page) => {
    await press(page, "Write");
    await giveName(page, "Aad");
    await writeAll(page);
    await click(page, "restart", "not-you");
    await page.fill("#pupil", "Ada");
    const place = await page.locator("#correct-name").boundingBox();
    await press(page, "I am Aad");
    assert.match(await notice(page), /Week 1 · Write 2\/2/);
    assert.deepEqual(await page.locator("#correct-name").boundingBox(), place);
    await press(page, "I am Aad", "Hand in");
    assert.match(await copied(page, "copy-result"), /^Name: Ada$/m);
  };
  return visit(browser, `${url}#category=Week+1&exercise=write`, work, { permissions: CLIPBOARD, viewport: PHONE });
});

test("a button that would resume a game says so, and a link says that it has", () =>
  visit(browser, `${url}#category=Week+1`, async (page) => {
    await press(page, "Write");
    await write(page, "truck");
    await open(page, `${url}#category=Week+1`);
    assert.equal(await text(page, "feedback"), "Your game goes on. Write the word.");
    await press(page, "End", "Home");
    assert.deepEqual((await buttons(page)).slice(0, 4), ["Go on Week 1 · Write · 1 of 2", "Play", "Learn", "Write"]);
    await open(page, url);
    await press(page, "Go on");
    assert.equal(await text(page, "word-number"), "1 of 2");
  }));

test("`Review` is the first button when words are due, and says when to come back", () => {
  const work = async (page) => {
    await press(page, "Write");
    await writeAll(page);
    assert.equal(await text(page, "next-review"), "Your next review: tomorrow");
    for (const [date, next] of [
      [5, "Friday, January 8"],
      [8, "Sunday, January 17"],
    ]) {
      await page.clock.setFixedTime(day(date));
      await open(page, `${url}#start`);
      assert.deepEqual(await texts(page, "#start .primary"), ["Review (2)"]);
      await press(page, "Review");
      await writeAll(page);
      assert.match(await text(page, "next-review"), new RegExp(`${next}$`));
    }
    await press(page, "Home");
    assert.deepEqual(await texts(page, ".unit small"), ["Known: 2 Learning: 0 To learn: 0", "1 word"]);
    await press(page, "My results");
    assert.equal(await page.locator("#practice-list button").count(), 3);
    await page.locator("#practice-list button").last().dispatchEvent("click");
    assert.equal(await text(page, "end-about"), "Week 1 · Write · January 4, 2027");
    await press(page, "Back");
    await page.locator("#play").waitFor();
  };
  return visit(browser, `${url}#category=Week+1`, work, { time: day(4) });
});

test("a copy takes it all to another browser, where its markup stays text, and any other file changes nothing", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const address = hosted(
    pageOf(
      [
        [`${markup}a`, `${markup}b`, `${markup}c`],
        ["cat", "Katze", `${markup}c`],
      ],
      "--title",
      markup,
    ),
  );
  const save = async (page) => {
    await press(page, "Write");
    await write(page, `${markup}d`);
    await press(page, "End");
    const result = await handIn(page, `${markup}e`);
    await click(page, "open-setup", "tab-markbook");
    await paste(page, "paste", result);
    await press(page, "Back", "My results");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a copy")]);
    return [result, readFileSync(await download.path())];
  };
  const [result, copy] = await visit(browser, address, save, { permissions: CLIPBOARD });
  const load = async (page) => {
    await press(page, "My results");
    for (const [buffer, said, count] of [
      [copy.subarray(0, -30), /damaged/, 0],
      [Buffer.from("\x89PNG"), /not a copy/, 0],
      [Buffer.alloc(20_000_001), /over 20 MB/, 0],
      [copy, /has been added/, 1],
    ]) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a copy")]);
      await chooser.setFiles(fileURLToPath(onDisk(buffer)));
      await page.getByText(said).waitFor();
      assert.equal(await page.locator("#practice-list button").count(), count);
    }
    await press(page, "Right first time", "Hand in");
    assert.equal(await copied(page, "copy-result"), result);
    await open(page, address);
    await click(page, "open-setup", "tab-markbook");
    assert.deepEqual(await texts(page, "#grid-rows th"), [`${markup}e`]);
    await press(page, "Back", "Go on");
    assert.deepEqual([(await texts(page, "#marked dd"))[0], await page.locator("img").count()], [`${markup}d`, 0]);
  };
  await visit(browser, address, load, { permissions: CLIPBOARD });
});

test("another pupil's copy is named, and waits for a press", () =>
  visit(browser, url, async (page) => {
    await press(page, "My results");
    await page.setInputFiles("#backup-file", fileURLToPath(onDisk(savedBackup(used()))));
    await button(page, "Add").waitFor();
    assert.match(await text(page, "add-backup"), /Ada.*Three Strikes/);
    assert.equal(await page.locator("#practice-list button").count(), 0);
    await press(page, "Add");
    assert.equal(await page.locator("#practice-list button").count(), 1);
  }));

test("a tab that is shown again notices a new day", () => {
  const work = async (page) => {
    await press(page, "Write");
    await writeAll(page);
    await page.clock.setFixedTime(day(6));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await button(page, "Review").waitFor();
    assert.doesNotMatch(await text(page, "end"), /next review/);
  };
  return visit(browser, `${url}#category=Week+1`, work, { time: day(4) });
});

test("where the storage is forbidden or full, the page works, and says what it will not remember", async () => {
  const forbidden = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") });
  const full = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.includes("page")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  for (const prepare of [forbidden, full]) {
    const work = async (page) => {
      const warnings = [];
      const look = async () => warnings.push(/remember (\w+ \w+)/.exec(await texts(page, ".forgetful:visible"))[1]);
      await press(page, "Write").then(look);
      await writeAll(page).then(look);
      const result = await handIn(page, "Ada");
      await click(page, "open-setup", "tab-markbook");
      await paste(page, "paste", result).then(look);
      assert.deepEqual(warnings, ["your game", "this result", "the table"]);
    };
    await visit(browser, `${url}#category=Week+1`, work, { prepare, permissions: CLIPBOARD });
  }
});

test("a game of each release opens on the screen as it was", async () => {
  for (const { games } of Object.values(RELEASES)) {
    const record = games.findLast(
      ({ hash, shown, storage }) => hash.includes("seed") && shown.board && !/hard/.test(JSON.stringify(storage)),
    );
    const address = hosted(recordedPage(record));
    const prepare = `Object.assign(localStorage, ${JSON.stringify(storageAt(record, new URL(address).pathname))})`;
    const look = async (page) => {
      if (await button(page, "Go on").isVisible()) await press(page, "Go on");
      return shown(page);
    };
    assert.deepEqual(await visit(browser, address + record.hash, look, { prepare }), record.shown);
  }
});

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  CLIPBOARD,
  board,
  build,
  click,
  hosted,
  launch,
  open,
  openSetUp,
  press,
  solve,
  strikesLeft,
  text,
  texts,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const WORDS = [
  ["(to) feed", "füttern", "Week 1"],
  ["rabbit / bunny", "Kaninchen", "Week 1"],
  ["T shirt", "T-Shirt", "Week 2"],
  ["hare", "kaninchen", "Week 2"],
  ["okay", "", "Week 3"],
];
const game = build(WORDS);
const url = hosted(game.page("--vocabulary", "--title", "Class 7a"));
const grown = hosted(build([["goat", "Ziege", "Week 4"], ...WORDS.toReversed()]).page("--vocabulary"));
const ANSWERS = { füttern: "feed", Kaninchen: "bunny", "T-Shirt": "t shirt", kaninchen: "hare" };
const day = (number, hour = 10) => new Date(2027, 0, number, hour);

async function winAll(page) {
  while (await page.isVisible("#round")) {
    await solve(page, ANSWERS[await text(page, "clues")]);
    await click(page, "next");
  }
}

const hardWords = async (page) =>
  (await page.isVisible("#hard")) ? Number((await text(page, "hard")).match(/\d+/)) : 0;

test("the language is the link's, else the page's, else the browser's, else English", async () => {
  const french = game.page("--language", "fr");
  for (const [address, locale, play] of [
    [`${french}#language=pl`, "de", "Graj"],
    [french, "de", "Jouer"],
    [url, "pt-BR", "Jogar"],
    [url, "sv", "Play"],
  ]) {
    assert.equal(await visit(browser, address, (page) => text(page, "play"), { locale }), play);
  }
});

test("a link has a language only where one was chosen", () => {
  const work = async (page) => {
    assert.doesNotMatch(page.url(), /language/);
    await page.getByLabel("Sprache").selectOption("Polski");
    assert.match(page.url(), /&language=pl$/);
    assert.match(await text(page, "summary"), /5 haseł/);
  };
  return visit(browser, url, work, { locale: "de-AT" });
});

test("vocabulary shows brackets, takes either word, and gives both at the end", async () => {
  await visit(browser, `${url}#seed=1&category=Week+1`, async (page) => {
    await press(page, "Play");
    const seen = {};
    while (await page.isVisible("#round")) {
      const tiles = await board(page);
      await solve(page, ANSWERS[await text(page, "clues")]);
      seen[await text(page, "answer")] = tiles;
      await click(page, "next");
    }
    assert.deepEqual(seen, { "(to) feed": "(to) ____", "rabbit / bunny": "______" });
  });
  await visit(browser, `${url}#category=Week+1&vocabulary=0`, async (page) => {
    await press(page, "Play");
    assert.match(await board(page), /^\(__\) ____$|^______ \/ _____$/);
    assert.match(page.url(), /vocabulary=0/);
  });
});

test("`Set up` has vocabulary only where there is such notation, and reverse says what it leaves out", () =>
  visit(browser, url, async (page) => {
    assert(await page.isVisible("#vocabulary"));
    await page.getByLabel("The other way round").check();
    assert.deepEqual(
      [await page.isVisible("#vocabulary"), await text(page, "warnings")],
      [false, "Left out, as they have no clue to guess: 1"],
    );
    assert.match(await text(page, "summary"), /3 puzzles/);
    assert.match(page.url(), /&reverse=1/);
    await page.getByLabel("Week 3").check();
    await click(page, "play");
    assert.match(await text(page, "summary"), /0 puzzles/);
  }));

test("a hard word stays until it is won without a hint on two days after its last miss, and a day starts at 4", () => {
  const work = async (page) => {
    await press(page, "Play", "Skip", "Next", "Hint");
    await winAll(page);
    await press(page, "New game");
    assert.equal(await hardWords(page), 2);
    for (const [time, address, hints, left] of [
      [day(4, 12), `${url}#category=Week+3`, 0, 2],
      [day(5, 3), grown, 0, 2],
      [day(5, 23), grown, 0, 2],
      [day(6, 1), url, 0, 2],
      [day(6, 4), url, 1, 1],
      [day(7), grown, 0, 1],
      [day(8), url, 0, 0],
    ]) {
      await page.clock.setFixedTime(time);
      await open(page, address);
      await press(page, "My hard words", ...Array(hints).fill("Hint"));
      await page.reload();
      await winAll(page);
      await press(page, "New game");
      assert.equal(await hardWords(page), left, `${time}`);
    }
  };
  return visit(browser, `${url}#category=Week+1`, work, { time: day(4) });
});

test("each direction has its own hard words, teams leave none, and two presses clear them", () =>
  visit(browser, `${url}#category=Week+1&team=A&team=B`, async (page) => {
    await press(page, "Play", "Skip", "End", "New game");
    assert.equal(await hardWords(page), 0);
    await open(page, `${url}#category=Week+1&reverse=1`);
    await press(page, "Play", "Skip", "End", "New game", "Clear");
    assert.equal(await hardWords(page), 1);
    await openSetUp(page);
    await page.getByLabel("The other way round").uncheck();
    assert.equal(await hardWords(page), 0);
    await page.getByLabel("The other way round").check();
    await press(page, "Clear", "Clear");
    await page.reload();
    assert.equal(await hardWords(page), 0);
  }));

test("two tabs lose no hard word", () =>
  visit(browser, `${url}#category=Week+1`, async (page) => {
    const other = await page.context().newPage();
    await other.goto(`${url}#category=Week+3`);
    for (const id of ["play", "skip", "quit", "restart"]) await Promise.all([page, other].map((tab) => click(tab, id)));
    await page.getByText("My hard words (2)").waitFor();
  }));

test("a full or damaged storage stops no game", async () => {
  const full = () => (Storage.prototype.setItem = () => JSON.parse("full"));
  const damaged = () =>
    Object.assign(localStorage, { "three-strikes hard forward hare": "{", "three-strikes hard forward t shirt": "7" });
  for (const [prepare, count] of [
    [full, 1],
    [damaged, 2],
  ]) {
    const work = async (page) => {
      await press(page, "Play", "Skip", "End", "New game", "My hard words");
      await winAll(page);
      assert.equal(await text(page, "verdict"), `Won ${count} of ${count}`);
    };
    await visit(browser, `${url}#category=Week+2`, work, { prepare });
  }
});

test("the result is plain text, copied or shared", () => {
  const work = async (page) => {
    await click(page, "play", "skip", "next", "hint");
    await winAll(page);
    const [lost] = await texts(page, "#lost p");
    await page.getByLabel("Dein Name").fill("Zoë <b>");
    await press(page, "Teilen", "Ergebnis kopieren");
    const result = `Class 7a\nName: Zoë <b>\nThemen: Week 1\nDatum: 4. Januar 2027\n1 von 2 geschafft\nTipps: 1\nNicht geschafft:\n- ${lost}`;
    await page.getByText("Kopiert.").waitFor();
    const [copied, shared] = await page.evaluate(async () => [await navigator.clipboard.readText(), window.shared]);
    assert.deepEqual([copied.replace(/\n3S\[[\w+/]{20,70}\]S3$/, "\nCODE"), shared], [`${result}\nCODE`, copied]);
  };
  const prepare = () => (navigator.share = async ({ text }) => (window.shared = text));
  const options = { prepare, time: day(4), locale: "de", permissions: CLIPBOARD };
  return visit(browser, `${url}#category=Week+1`, work, options);
});

test("an unfinished game of hard words gives way when there are new ones", () =>
  visit(browser, `${url}#seed=1&category=Week+1`, async (page) => {
    await click(page, "play", "skip", "quit", "restart", "hard");
    await open(page, `${url}#seed=1&category=Week+1`);
    await click(page, "play", "skip", "next", "skip", "next", "restart", "hard");
    assert.equal(await text(page, "number"), "Round 1 of 2");
  }));

test("a word that is its own clue is hard in one direction only", () =>
  visit(browser, `${build([["hotel", "Hotel"]]).page()}#reverse=1`, async (page) => {
    await click(page, "play", "skip", "quit", "restart");
    assert.equal(await hardWords(page), 1);
    await click(page, "reverse");
    assert.equal(await hardWords(page), 0);
  }));

test("each day's practice of hard words starts afresh, and the end of a game offers it", () => {
  const work = async (page) => {
    await click(page, "play", "skip", "next", "skip", "next");
    await press(page, "My hard words");
    await solve(page, ANSWERS[await text(page, "clues")]);
    await click(page, "next");
    await page.clock.setFixedTime(day(5));
    await open(page, `${url}#category=Week+3`);
    await press(page, "My hard words");
    assert.deepEqual([await text(page, "number"), await text(page, "score")], ["Round 1 of 2", "Won 0 of 0"]);
  };
  return visit(browser, `${url}#category=Week+1`, work, { time: day(4) });
});

test("a letter of another alternative is no strike, and the other direction asks the chosen category's clue", async () => {
  const rows = [
    ["lorry / truck", "Lastwagen", "Road"],
    ["bank", "Bank", "One"],
    ["bank", "Ufer", "Two"],
  ];
  const address = build(rows).page("--vocabulary");
  await visit(browser, `${address}#category=Road`, async (page) => {
    await press(page, "Play");
    await page.keyboard.type("truck");
    assert.deepEqual([await board(page), await strikesLeft(page)], ["__rr_", 6]);
    assert.match(await text(page, "message"), /A different word is hidden/);
  });
  await visit(browser, `${address}#category=Two&reverse=1`, async (page) => {
    await press(page, "Play");
    await solve(page, "Ufer");
    assert.equal(await text(page, "score"), "Won 1 of 1");
  });
});

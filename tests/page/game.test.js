import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, build, launch, press, solve, text, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const game = build([
  ["Banana split", "A sundae", "Food"],
  ["Top dog", "The boss", "Pets"],
  ["Hot dog", "In a bun", "Food"],
]);
const url = game.page();
/** With this seed they come in the bank's order. */
const inOrder = `${url}#seed=${[...Array(50).keys()].find((seed) =>
  /Clue: A sundae[^]*Clue: The boss[^]*Clue: In a bun/.test(game.run(["play", "--seed", `${seed}`], "/skip\n/skip\n")),
)}`;
const scores = async (page) => (await page.locator("#teams b").allInnerTexts()).join(" ");
const turn = (page) => page.locator("#teams [aria-current=true] bdi").innerText();

test("teams score tiles, pass the turn at a miss, and open the rounds in turn", () =>
  visit(browser, inOrder, async (page) => {
    await page.getByLabel("Players").selectOption("2 teams");
    await page.getByLabel("Team 1").fill("Reds");
    await press(page, "Play", "A");
    assert.deepEqual([await scores(page), await turn(page)], ["3 0", "Reds"]);
    await press(page, "Z", "N", "Wrong", "Hint");
    assert.deepEqual([await scores(page), await turn(page)], ["3 2", "Reds"]);
    assert.equal(await page.getAttribute("#strikes", "aria-label"), "Strikes left: 3");
    await press(page, "Right");
    assert.equal(await scores(page), "13 2");

    await press(page, "Next");
    assert.equal(await turn(page), "Team 2");
    await press(page, "T", "O", "P", "D", "G");
    assert.equal(await scores(page), "13 13");
    await press(page, "Next");
    await solve(page, "hot cat");
    await press(page, "H", "Skip", "Next");
    assert.equal(await text(page, "verdict"), "Team 2 wins!");
    assert.deepEqual(await page.locator("#ranking li").allTextContents(), ["1.Team 214", "2.Reds13"]);
  }));

test("undo takes back a hit, a strike and the end of a round, but no slip", () =>
  visit(browser, `${inOrder}&team=A&team=B`, async (page) => {
    await press(page, "Play", "A", "Z", "Skip", "Next", "Undo", "Undo");
    assert.deepEqual([await board(page), await turn(page)], ["_a_a_a _____", "B"]);
    await page.keyboard.press("z");
    await press(page, "Undo");
    assert.deepEqual([await scores(page), await turn(page)], ["3 0", "A"]);
    await press(page, "Undo");
    assert.deepEqual([await board(page), await scores(page)], ["______ _____", "0 0"]);
  }));

test("the end lists what was lost, and plays that again", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    await solve(page, "BANANASPLIT");
    await press(page, "Next", "Skip", "Next", "End");
    assert.equal(await text(page, "verdict"), "Won 1 of 2");
    assert.deepEqual(await page.locator("#lost p").allInnerTexts(), ["Top dog", "The boss"]);
    await press(page, "Play the lost ones again");
    assert.deepEqual([await text(page, "number"), await text(page, "clues")], ["Round 1 of 1", "The boss"]);
  }));

test("a key with Ctrl, Alt or Meta is no guess, and neither is one in the text field", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    for (const key of ["Control+a", "Alt+a", "Meta+a", "Shift+N"]) await page.keyboard.press(key);
    await press(page, "Solve");
    await page.keyboard.type("ban\n");
    assert.equal(await board(page), "__n_n_ _____");
    assert.equal(await page.inputValue("#entry"), "ban");
  }));

test("a reload resumes the round, and another link or page starts afresh", () =>
  visit(browser, `${inOrder}&team=A&team=B`, async (page) => {
    await press(page, "Play", "Skip", "Next", "O", "Z");
    await page.reload();
    assert.deepEqual([await board(page), await scores(page), await turn(page)], ["_o_ _o_", "0 2", "A"]);
    for (const other of [`${url}#seed=99`, game.page("--category", "Pets") + new URL(page.url()).hash]) {
      await page.goto(other);
      await page.locator("#play").waitFor();
    }
  }));

test("it plays where storage throws", () => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") });
  const work = async (page) => {
    await press(page, "Play", "A");
    assert.equal(await board(page), "_a_a_a _____");
    await press(page, "End", "New game");
  };
  return visit(browser, inOrder, work, { prepare });
});

test("a damaged saved game leads to the start", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    const [key] = await page.evaluate(() => Object.keys(localStorage));
    const changes = [{ order: [] }, { order: [0, 9] }, { order: [0, "length"] }, { teams: [1, 2] }, { moves: 3 }];
    changes.push({ moves: [["constructor"]] }, { moves: [["enter", 7]] });
    const saved = changes.map((change) => JSON.stringify({ order: [0], teams: [], moves: [], ...change }));
    for (const damaged of ["{", "null", "[]", ...saved]) {
      await page.evaluate((item) => localStorage.setItem(...item), [key, damaged]);
      await page.reload();
      assert(await page.isVisible("#play"), damaged);
    }
  }));

test("a malformed address gives the page's defaults", async () => {
  const withDefaults = game.page("--seed", "5", "--rounds", "2");
  for (const hash of ["%E0%A4%A", "seed=-1&rounds=x", "seed=18446744073709551616", "category=No&team=One&=&&"]) {
    await visit(browser, `${withDefaults}#${hash}`, async (page) => {
      assert.equal(await page.getAttribute("#link", "href"), `${withDefaults}#seed=5&rounds=2`);
      await press(page, "Play");
      assert.equal(await text(page, "number"), "Round 1 of 2");
    });
  }
});

test("the link carries the choices to another browser", async () => {
  const rounds = async (page) => {
    await press(page, "Play");
    return [await text(page, "number"), await text(page, "clues")];
  };
  const [link, own] = await visit(browser, url, async (page) => {
    await page.getByLabel("Food").check();
    return [await page.getAttribute("#link", "href"), await rounds(page)];
  });
  assert.equal(own[0], "Round 1 of 2");
  assert.deepEqual(await visit(browser, link, rounds), own);
});

test("the worksheet has the chosen puzzles, and the answers on a sheet of their own", () =>
  visit(browser, `${inOrder}&rounds=2`, async (page) => {
    assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
    await page.emulateMedia({ media: "print" });
    const questions = await page.locator("#worksheet > ol").innerText();
    assert.match(questions, /A sundae[^]*The boss/);
    assert.doesNotMatch(questions, /Banana|dog|bun/);
    assert.equal(await page.locator("#worksheet .blank").count(), 17);
    assert.deepEqual(await page.locator(".answers li").allInnerTexts(), ["Banana split", "Top dog"]);
    assert(!(await page.isVisible("#start")));
  }));

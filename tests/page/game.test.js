import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, launch, openSetUp, press, scores, smallGame, solve, text, texts, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const { game, url, inOrder } = smallGame();
const turn = (page) => page.locator("#teams [aria-current=true] bdi").innerText();

test("teams score tiles, pass the turn at a miss, and open the rounds in turn", () =>
  visit(browser, inOrder, async (page) => {
    await openSetUp(page);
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
    assert.deepEqual(await texts(page, "#lost p"), ["Top dog", "The boss"]);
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
    for (const other of [`${url}#seed=99`, game.page("--category", "Pets.") + new URL(page.url()).hash]) {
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
    const [[key, whole]] = await page.evaluate(() =>
      Object.entries(localStorage).filter(([own]) => own.startsWith("three-strikes games ")),
    );
    const [deal] = JSON.parse(whole).moves;
    const changes = [{ version: 4 }, { first: [0] }, { first: 1 }, { rounds: "all" }, { moves: 3 }, { moves: [] }];
    for (const move of [null, { kind: "enter", entry: 7 }, { ...deal, puzzle: { phrase: 1 } }, { kind: "hint" }]) {
      changes.push({ moves: [move] });
    }
    const saved = changes.map((change) => JSON.stringify({ ...JSON.parse(whole), ...change }));
    for (const damaged of ["{", "null", "[]", ...saved]) {
      await page.evaluate((item) => localStorage.setItem(...item), [key, damaged]);
      await page.reload();
      assert(await page.isVisible("#play"), damaged);
    }
  }));

test("`Keep playing` goes on with the same order and scores, and with a round that `End` left", () =>
  visit(browser, `${inOrder}&rounds=1&team=A&team=B`, async (page) => {
    await press(page, "Play", "Right", "Next", "Keep playing", "O", "End", "Keep playing");
    assert.deepEqual(
      [await text(page, "number"), await board(page), await scores(page)],
      ["Round 2 of 2", "_o_ _o_", "16 2"],
    );
    await press(page, "Right", "Next", "Keep playing", "Right", "Next");
    assert(await page.isHidden("#more"));
  }));

test("a hint that finishes the phrase scores five, and no tiles", () =>
  visit(browser, `${inOrder}&category=Pets.&team=A&team=B`, async (page) => {
    await press(page, "Play", "T", "O", "P", "D", "Hint");
    assert.equal(await scores(page), "10 0");
  }));

test("the score so far is in view", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    await solve(page, "banana split");
    await press(page, "Next", "Skip");
    assert.equal(await text(page, "score"), "Won 1 of 2");
  }));

test("a host's screen has the answers in the game's order, past the set rounds, and Back leaves only it", () =>
  visit(browser, `${inOrder}&rounds=2`, async (page) => {
    await openSetUp(page);
    await press(page, "Answers");
    assert.deepEqual(await texts(page, "#answer-list :is(p, h2)"), [
      ...["Banana split", "A sundae", "Top dog", "The boss"],
      ...["If you keep playing:", "Hot dog", "In a bun"],
    ]);
    await page.goBack();
    await page.locator("#play").waitFor();
    assert.equal(page.url(), `${inOrder}&rounds=2`);
  }));

test("`End` amid the lost ones keeps that round, so its points count once", () =>
  visit(browser, `${inOrder}&rounds=1&team=A&team=B`, async (page) => {
    await press(page, "Play", "Skip", "Next");
    assert(await page.isHidden("#lost"), "the answers are in view before they are played again");
    await press(page, "Play the lost ones again", "A", "End", "Play the lost ones again");
    assert.deepEqual([await board(page), await scores(page)], ["_a_a_a _____", "3 0"]);
  }));

test("teams are not told that they are out", () =>
  visit(browser, `${inOrder}&team=A&team=B`, async (page) => {
    await press(page, "Play");
    await page.keyboard.type("qwxyzv");
    assert.match(await text(page, "message"), /Nobody got it\.$/);
  }));

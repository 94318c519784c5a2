import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { CLIPBOARD, board, hosted, launch, open, openSetUp, press, smallGame, text, texts, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const { game, url } = smallGame();
const link = (page) => page.getAttribute("#link", "href");

test("the address follows the choices, through a reload and a new game, until they are shuffled", () =>
  visit(browser, url, async (page) => {
    await page.getByLabel("Food").check();
    await page.getByLabel("Rounds").fill("1");
    const sent = await link(page);
    assert.match(sent, /#seed=\d+&rounds=1&category=Food$/);
    await page.reload();
    await press(page, "Play", "End", "New game");
    assert.deepEqual([page.url(), await link(page), await page.getByLabel("Food").isChecked()], [sent, sent, true]);
    await openSetUp(page);
    await press(page, "Shuffle");
    assert.notEqual(await link(page), sent);
    assert.equal(new URL(page.url()).hash, `#seed=${await page.inputValue("#seed")}&rounds=1&category=Food`);
  }));

test("a link never opens a game with other choices", () =>
  visit(browser, `${url}#seed=7&category=Food`, async (page) => {
    await openSetUp(page);
    await page.getByLabel("Food").uncheck();
    await page.getByLabel("Pets.").check();
    await press(page, "Play", "O");
    const second = page.url();
    await page.goto(`${url}#seed=7&category=Food`);
    await press(page, "Play");
    assert.equal(await text(page, "number"), "Round 1 of 2");
    await page.goto(second);
    await page.getByText("The boss").waitFor();
    assert.equal(await board(page), "_o_ _o_");
  }));

test("an address with no seed goes on with its unfinished game", () =>
  visit(browser, url, async (page) => {
    await press(page, "Play", "T");
    const before = [page.url(), await board(page)];
    await open(page, url);
    assert.deepEqual([page.url(), await board(page)], before);
  }));

test("a pupil's link shows what will be played, and not the teacher's form", () =>
  visit(browser, `${url}#seed=7&category=food`, async (page) => {
    assert.deepEqual(await texts(page, "#summary p"), ["Categories: Food", "2 puzzles"]);
    assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Play", "Learn", "Write"]);
  }));

test("a category that the page lacks is said, and one that lost its full stop is found", async () => {
  await visit(browser, `${url}#category=Drinks`, async (page) => {
    await page.reload();
    assert.match(await text(page, "warnings"), /no category “Drinks”/);
  });
  await visit(browser, `${url}#seed=1&category=Pets`, async (page) => {
    assert.deepEqual([await page.isVisible("#warnings"), await link(page)], [false, `${url}#seed=1&category=Pets%2E`]);
  });
});

test("the order's field shows the number that holds", () =>
  visit(browser, url, async (page) => {
    for (const typed of ["7", "7a", "2.5", "", "9".repeat(20)]) {
      await page.getByLabel("Order").fill(typed);
      await page.keyboard.press("Tab");
      assert.deepEqual([await page.inputValue("#seed"), await link(page)], ["7", `${url}#seed=7`]);
    }
  }));

test("teams get different names", () =>
  visit(browser, `${url}#team=Red&team=red&team=`, async (page) => {
    await press(page, "Play");
    assert.deepEqual(await texts(page, "#teams bdi"), ["Red", "red 2", "Team 3"]);
  }));

test("a malformed address gives the page's defaults", async () => {
  const withDefaults = hosted(game.page("--seed", "5", "--rounds", "2"));
  for (const hash of ["%E0%A4%A", "seed=-1&rounds=x", "seed=18446744073709551616", "language=xx&team=One&=&&&hard=1"]) {
    await visit(browser, `${withDefaults}#${hash}`, async (page) => {
      assert.equal(await link(page), `${withDefaults}#seed=5&rounds=2`);
      await press(page, "Play");
      assert.equal(await text(page, "number"), "Round 1 of 2");
    });
  }
});

test("a link that works only on this computer is not offered for others", async () => {
  const file = game.page();
  await visit(browser, file, async (page) => {
    assert.match(await text(page, "link-for"), /no link that others can open/);
    assert.deepEqual([await page.isVisible("#link"), await page.isVisible("#copy")], [false, false]);
    await page.route("http://localhost/", (route) =>
      route.fulfill({ body: readFileSync(new URL(file)), contentType: "text/html" }),
    );
    await page.goto("http://localhost/");
    assert.match(await text(page, "link-for"), /only on this computer/);
  });
  const copied = async (page) => {
    await press(page, "Copy link");
    await page.getByText("Copied.").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  };
  await visit(browser, url, copied, { permissions: CLIPBOARD });
});

test("rounds that are no whole number are said, and not changed into another", () =>
  visit(browser, `${url}#seed=7&rounds=2.&reverse=maybe`, async (page) => {
    assert.match(await text(page, "warnings"), /makes no sense: reverse=maybe$/);
    await openSetUp(page);
    await page.getByLabel("Rounds").fill("2.5");
    assert.deepEqual(
      [await text(page, "start-notice"), await link(page)],
      ["Type a whole number.", `${url}#seed=7&rounds=2`],
    );
  }));

test("the ticks outlast a reload, and are in the advice for handing out a file", () =>
  visit(browser, game.page("--seed", "7"), async (page) => {
    for (const label of ["word bank", "The other way round", "Food"]) await page.getByLabel(label).check();
    await page.reload();
    await openSetUp(page);
    assert(await page.isChecked("#word-bank"));
    assert.match(await text(page, "link-for"), /order 7, rounds All · Categories: Food · The other way round/);
  }));

test("a new link has no category that the page lacks", () =>
  visit(browser, `${url}#seed=7&category=Drinks&category=Food`, async (page) => {
    assert.equal(await link(page), `${url}#seed=7&category=Food`);
  }));

test("a link or an option offers one exercise alone, and `all` undoes the option", async () => {
  const onlyLearn = hosted(game.page("--exercise", "learn"));
  for (const [address, offered] of [
    [`${url}#exercise=write`, ["Write"]],
    [`${onlyLearn}#seed=1`, ["Learn"]],
    [`${onlyLearn}#exercise=play`, ["Play"]],
    [`${onlyLearn}#exercise=all`, ["Play", "Learn", "Write"]],
  ]) {
    assert.deepEqual(await visit(browser, address, (page) => page.getByRole("button").allInnerTexts()), offered);
  }
});

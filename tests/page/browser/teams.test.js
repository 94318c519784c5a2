// Setting up and hosting a team game, from start to finish.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, click, launch, openSetUp, press, scores, smallGame, text, texts, visit } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const { inOrder } = smallGame();

test("two teams are set up, play, and are ranked, and the lost answers wait", () =>
  visit(browser, inOrder, async (page) => {
    await openSetUp(page, "classGame");
    await page.getByLabel("Team 1").fill("Reds");
    await press(page, "Play", "A", "Z", "N");
    for (const key of ["Control+b", "Alt+b", "Meta+b"]) await page.keyboard.press(key);
    assert.deepEqual([await scores(page), await texts(page, "[aria-current=true] bdi")], ["3 2", ["Team 2"]]);
    await press(page, "Right", "Next");
    await page.keyboard.type("qwxyzv");
    assert.match(await text(page, "message"), /Nobody got it\.$/);
    await press(page, "Next", "Solve");
    await page.keyboard.type("hot\n");
    assert.deepEqual([await board(page), await page.inputValue("#entry")], ["___ ___", "hot"]);
    await page.keyboard.type(" dog\n");
    await press(page, "Next");
    assert.deepEqual([await text(page, "verdict"), await page.isVisible("#lost")], ["Winner: Reds!", false]);
    assert.deepEqual(await page.locator("#ranking li").allTextContents(), ["1.Reds14", "2.Team 213"]);
  }));

test("a host's screen has the answers in the game's order, past the set rounds, and Back leads to the start", () =>
  visit(browser, `${inOrder}&rounds=2`, async (page) => {
    await openSetUp(page, "classGame");
    await press(page, "Answers");
    assert.deepEqual(await texts(page, "#answer-list :is(p, h2)"), [
      ...["Play", "Banana split", "A sundae", "Top dog", "The boss"],
      ...["If you keep playing:", "Hot dog", "In a bun"],
    ]);
    await page.goBack();
    await page.locator("#play").waitFor();
    assert.equal(page.url(), `${inOrder}&rounds=2`);
  }));

test("both kinds of Back keep the team names, from the start page and from a class game's start", async () => {
  const backs = [(page) => press(page, "Back"), (page) => page.goBack()];
  for (const address of [inOrder, `${inOrder}&team=A&team=B`]) {
    await visit(browser, address, async (page) => {
      for (const [index, back] of backs.entries()) {
        await openSetUp(page, "classGame");
        await page.getByLabel("Team 1").fill(`Lions ${index}`);
        await back(page);
        await page.locator("#start").waitFor();
        await click(page, "open-setup", "tab-classGame");
        assert.equal(await page.getByLabel("Team 1").inputValue(), `Lions ${index}`);
        await click(page, "close-setup");
      }
    });
  }
});

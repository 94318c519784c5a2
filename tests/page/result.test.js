// The result of a pupil alone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CLIPBOARD, click, copied, launch, open, smallGame, solve, text, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const { url, inOrder } = smallGame();
const options = { permissions: CLIPBOARD, time: new Date(2027, 0, 4, 15) };

test("a game that was ended early says how much is missing", () => {
  const work = async (page) => {
    await click(page, "play");
    await solve(page, "banana split");
    await click(page, "next", "quit");
    await page.fill("#pupil", "Ada");
    assert.equal(await text(page, "unfinished"), "Not finished: 1 of 3");
    assert.match(await copied(page, "copy-result"), /\nWon 1 of 1\nNot finished: 1 of 3\n/);
  };
  return visit(browser, inOrder, work, options);
});

test("replays change nothing of the first try, and are counted together", () => {
  const work = async (page) => {
    await click(page, "play", "skip", "next", "skip", "next", "quit");
    await page.fill("#pupil", "Ada");
    const before = await copied(page, "copy-result");
    await page.clock.setFixedTime(new Date(2027, 0, 6));
    await click(page, "retry", "hint");
    await solve(page, "banana split");
    await click(page, "next", "skip", "next", "retry");
    await solve(page, "top dog");
    await click(page, "next");
    assert.deepEqual(
      [await copied(page, "copy-result"), await text(page, "second-try")],
      [before, "Played again: won 2 of 2"],
    );
  };
  return visit(browser, inOrder, work, options);
});

test("an empty name is asked for once, and a name is remembered for other links", () => {
  const work = async (page) => {
    await click(page, "play", "quit", "copy-result");
    assert.equal(await text(page, "end-notice"), "Type your name first.");
    assert.match(await copied(page, "copy-result"), /\nName: \n/);
    await page.keyboard.type("Zoë");
    await open(page, `${url}#category=Food`);
    await click(page, "play", "quit");
    assert.equal(await page.inputValue("#pupil"), "Zoë");
  };
  return visit(browser, inOrder, work, options);
});

// Accidental input, such as double taps, stray keys and a second tab, must not cost a strike or lose work.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  LAPTOP,
  PHONE,
  board,
  button,
  click,
  launch,
  notice,
  openSetUp,
  pause,
  press,
  scores,
  shown,
  smallGame,
  solve,
  strikesLeft,
  text,
  visit,
} from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const { inOrder } = smallGame();
const inTeams = `${inOrder}&team=A&team=B`;

for (const hasTouch of [true, false]) {
  const twice = async (page, name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await pause(page);
    if (!hasTouch) return page.mouse.dblclick(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  };

  test(`a double ${hasTouch ? "tap" : "click"} is one move`, () => {
    const work = async (page) => {
      const tried = () => page.locator("#keys [aria-disabled=true]").count();
      await twice(page, "Play");
      await twice(page, "Wrong");
      await twice(page, "Hint");
      assert.deepEqual([await strikesLeft(page), await board(page)], [4, "B_____ _____"]);
      await twice(page, "Solve");
      await twice(page, "Cancel");
      await press(page, "Solve");
      await page.keyboard.type("a");
      await twice(page, "Check");
      assert.equal(await tried(), 2);
      await twice(page, "Undo");
      assert.deepEqual([await tried(), await strikesLeft(page)], [0, 5], "each tap on Undo counts");
      await click(page, "right");
      await twice(page, "Next");
      assert.deepEqual([await text(page, "number"), await tried()], ["Round 2 of 3", 0]);
      await click(page, "right", "next", "right");
      await twice(page, "Next");
      assert(await page.isVisible("#ranking"));
    };
    return visit(browser, inTeams, work, { hasTouch, viewport: PHONE });
  });
}

test("quick taps on different letters, and typed keys, all count", () => {
  const work = async (page) => {
    await press(page, "Play");
    await pause(page);
    const boxes = await Promise.all(["A", "B", "I"].map((name) => button(page, name).boundingBox()));
    for (const { x, y } of boxes) await page.touchscreen.tap(x + 8, y + 8);
    await page.keyboard.type("nsp");
    assert.equal(await board(page), "Banana sp_i_");
  };
  return visit(browser, inOrder, work, { hasTouch: true, viewport: PHONE });
});

for (const viewport of [PHONE, { width: 320, height: 568 }, { width: 568, height: 280 }, LAPTOP]) {
  test(`\`Next\` appears where no key was and nothing costs, and \`Undo\` stays in its place: ${viewport.width} px`, async () => {
    const boxes = (page, selector) =>
      page.$$eval(selector, (all) => all.map((item) => item.getBoundingClientRect().toJSON()));
    const work = async (page) => {
      await press(page, "Play");
      const [costly, undo] = [await boxes(page, "#keys, #skip, #hint, #right, #wrong"), await boxes(page, "#undo")];
      await page.keyboard.type("bansplit");
      const [next] = await boxes(page, "#next");
      const overlaps = (box) =>
        next.left < box.right && box.left < next.right && next.top < box.bottom && box.top < next.bottom;
      assert.deepEqual([costly.filter(overlaps), await boxes(page, "#undo")], [[], undo]);
    };
    for (const address of [inOrder, inTeams]) await visit(browser, address, work, { viewport });
  });
}

test("`Wrong` leaves the next team no text of the last one's", () =>
  visit(browser, inTeams, async (page) => {
    await press(page, "Play", "Solve");
    await page.keyboard.type("banana");
    await press(page, "Wrong", "Wrong");
    assert.deepEqual(
      [await page.isVisible("#entry"), await page.inputValue("#entry"), await strikesLeft(page)],
      [false, "", 5],
    );
  }));

test("typing on past a round's end does nothing, and a double Enter is one move", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    await page.keyboard.type("splitban ana\n");
    assert.deepEqual([await text(page, "number"), await text(page, "score")], ["Round 1 of 3", "Won 1 of 1"]);
    await pause(page);
    await page.keyboard.press("Enter");
    await solve(page, "top dog");
    await page.keyboard.press("Enter");
    assert.deepEqual([await text(page, "number"), await text(page, "score")], ["Round 2 of 3", "Won 2 of 2"]);
  }));

test("a slow double click is one move", () =>
  visit(browser, inTeams, async (page) => {
    await press(page, "Play");
    await pause(page);
    const { x, y } = await page.locator("#wrong").boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await pause(page, 450);
    await page.mouse.click(x + 9, y + 9);
    assert.equal(await strikesLeft(page), 5);
  }));

test("Enter and Space repeat no button that was clicked, and start no game from a name", () =>
  visit(browser, inTeams, async (page) => {
    await openSetUp(page, "classGame");
    await page.getByLabel("Team 1").fill("Reds");
    await page.keyboard.type("\nBlues\n");
    assert(await page.isVisible("#setup"));
    await press(page, "Play");
    await page.focus("#wrong");
    await press(page, "Wrong");
    await page.keyboard.type("a\n ");
    assert.equal(await strikesLeft(page), 5);
    assert.match(await page.locator("#teams").innerText(), /Reds[^]*Blues/);
  }));

test("a key that does nothing says so, and another script's costs nothing", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play");
    for (const [key, said] of [
      ["9", /not a letter/],
      ["ф", /Ф is from another alphabet/],
      ["Dead", /does nothing/],
      ["ñ", /Yes! N/],
    ]) {
      await page.dispatchEvent("#number", "keydown", { key });
      assert.match(await text(page, "message"), said);
    }
    await press(page, "Skip");
    await page.keyboard.press("a");
    assert.deepEqual([await text(page, "message"), await strikesLeft(page)], ["This round is over. Press Next.", 6]);
  }));

test("the Enter that ends a composition checks nothing", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play", "Solve");
    await page.keyboard.type("z");
    await page.dispatchEvent("#entry", "keydown", { key: "Enter", keyCode: 229 });
    assert.equal(await strikesLeft(page), 6);
  }));

test("`Undo` names its move, says that it took it back, and is on Ctrl+Z", () =>
  visit(browser, inTeams, async (page) => {
    await press(page, "Play");
    await page.keyboard.type("tz9");
    assert.equal(await text(page, "undo"), "Undo: Z");
    await page.keyboard.press("Control+z");
    assert.deepEqual(
      [await text(page, "message"), await text(page, "undo")],
      ["Taken back: Z. Your turn, A.", "Undo: T"],
    );
  }));

test("a slip on the last strike shows the room no answer", () =>
  visit(browser, inTeams, async (page) => {
    await press(page, "Play");
    await page.keyboard.type("qwxyzv");
    assert.equal(await board(page), "______ _____");
    assert.doesNotMatch(await page.locator("#round").evaluate((item) => item.outerHTML), /Banana/);
    await press(page, "Show answer");
    assert.deepEqual([await board(page), await text(page, "undo")], ["Banana split", "Undo: V"]);
  }));

test("alone there is no undo", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play", "Skip");
    await page.keyboard.press("Control+z");
    await click(page, "undo");
    assert.deepEqual([await page.isVisible("#undo"), await text(page, "score")], [false, "Won 0 of 1"]);
  }));

test("no button throws a typed answer away unasked", () =>
  visit(browser, inOrder, async (page) => {
    await press(page, "Play", "Solve");
    await page.keyboard.type("banana");
    await press(page, "Solve", "Hint", "Cancel", "Solve", "End", "Go on", "Solve", "Skip");
    assert.deepEqual([await page.inputValue("#entry"), await text(page, "score")], ["banana", ""]);
    await press(page, "Skip", "Next", "Solve");
    assert.equal(await page.inputValue("#entry"), "");
  }));

test("no single press destroys a ranking or the list of lost phrases", () =>
  visit(browser, inTeams, async (page) => {
    await press(page, "Play", "A", "Skip", "Next", "Skip", "Next", "End", "Play the lost ones again", "Right", "End");
    const before = await shown(page);
    assert.deepEqual(
      [before.ranking, before.lost],
      [
        ["1.B16", "2.A3"],
        ["Top dog", "The boss"],
      ],
    );
    await press(page, "New game");
    await page.reload();
    await press(page, "Last ranking");
    assert.deepEqual(await shown(page), before);
    await press(page, "New game", "Play");
    assert.match(await notice(page), /not finished/);
    await press(page, "Play");
    assert.equal(await scores(page), "0 0");
  }));

for (const hearsOfIt of [true, false]) {
  test(`an older tab never sets the game back, ${hearsOfIt ? "and follows it" : "even one that slept"}`, () => {
    const work = async (older) => {
      await press(older, "Play");
      const newer = await older.context().newPage();
      await newer.goto(inOrder);
      await solve(newer, "banana split");
      await press(newer, "Next", "O");
      if (hearsOfIt) await older.getByText("Round 2 of 3").waitFor();
      await older.keyboard.press("t");
      await newer.reload();
      const meant = hearsOfIt ? "To_ _o_" : "_o_ _o_";
      assert.deepEqual([await board(older), await board(newer)], [meant, meant]);
    };
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    return visit(browser, inOrder, work, { prepare: hearsOfIt ? undefined : deaf });
  });
}

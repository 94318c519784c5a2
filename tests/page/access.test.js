// Any screen, any reader, and no mouse.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { AWKWARD, LAPTOP, PHONE, PROJECTOR, SIX_TEAMS, build, launch, press, text, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const url = build(AWKWARD).page();

for (const [colorScheme, viewport] of [
  ["light", PHONE],
  ["dark", PHONE],
  ["light", LAPTOP],
  ["dark", PROJECTOR],
]) {
  test(`axe finds nothing on any screen: ${colorScheme}, ${viewport.width} px`, () => {
    const work = async (page) => {
      await page.evaluate(axe.source);
      const screens = [[], ["Play"], ["O", "Z"], ["Solve"], ["Cancel", "Right"], ["Next", "A", "Skip"], ["Next"]];
      for (const buttons of screens) {
        await press(page, ...buttons);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${buttons} ${id}: ${nodes[0].html}`),
          [],
        );
      }
    };
    return visit(browser, `${url}#seed=1&category=clue&category=eighty&${SIX_TEAMS}`, work, { colorScheme, viewport });
  });
}

for (const viewport of [PHONE, LAPTOP, PROJECTOR]) {
  test(`every puzzle fits ${viewport.width} px, and breaks no word that fits a row`, () => {
    const work = async (page) => {
      await press(page, "Play");
      for (let left = AWKWARD.length; left > 0; left--) {
        const { wide, high, broken, tile } = await page.evaluate(() => ({
          wide: document.documentElement.scrollWidth - innerWidth,
          high: document.documentElement.scrollHeight - innerHeight,
          broken: [...document.querySelectorAll("#board .word")]
            .filter((word) => word.firstChild.offsetTop !== word.lastChild.offsetTop)
            .map((word) => word.children.length),
          tile: document.querySelector("#board .tile").offsetHeight,
        }));
        const category = await text(page, "category");
        assert.deepEqual([wide, broken], [0, category === "word" ? [80] : []], category);
        assert(high <= 1 && tile >= viewport.height / 32, `${category}: ${high} px too high, tiles of ${tile} px`);
        await press(page, "Skip", "Next");
      }
    };
    return visit(browser, `${url}#seed=1&team=A&team=B`, work, { viewport });
  });
}

test("Arabic runs right to left, and its numbers left to right", () =>
  visit(browser, `${url}#category=arabic`, async (page) => {
    await press(page, "Play", "Skip");
    const left = async (character) =>
      (await page.locator("#board .tile", { hasText: character }).first().boundingBox()).x;
    assert((await left("كَ")) > (await left("تَ")) && (await left("1")) < (await left("2")));
  }));

test("a hidden letter is neither on the board nor spoken", () =>
  visit(browser, `${url}#category=short`, async (page) => {
    await press(page, "Play", "A");
    assert.equal(await page.locator("#board").textContent(), "a");
    assert.equal(await page.getAttribute("#board", "aria-label"), "Word 1: blank, a, blank.");
    assert.doesNotMatch(await page.locator("main").innerHTML(), /Cat\b/);
  }));

test("a game is finished by keyboard alone", () =>
  visit(browser, `${url}#category=short`, async (page) => {
    const tabTo = async (name) => {
      for (let tabs = 0; (await page.evaluate(() => document.activeElement.textContent)) !== name; tabs++) {
        assert(tabs < 50, `${name} is out of reach`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    await page.keyboard.press("Enter");
    await page.keyboard.press("c");
    await tabTo("A");
    await tabTo("Solve");
    await page.keyboard.type("cat\n");
    await page.keyboard.press("Enter");
    assert.equal(await text(page, "verdict"), "Won 1 of 1");
    await tabTo("New game");
    assert(await page.isVisible("#play"));
  }));

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`tiles, strikes and confetti move as the reader prefers: ${reducedMotion}`, () => {
    const work = async (page) => {
      await press(page, "Play");
      for (const button of ["#keys [value=a]", "#keys [value=z]", "#right"]) {
        const count = await page.$eval(button, (own) => {
          for (const earlier of document.getAnimations()) earlier.finish();
          own.click();
          return document.getAnimations().filter(({ playState }) => playState === "running").length;
        });
        assert.equal(count > 0, moves, button);
      }
    };
    return visit(browser, `${url}#category=short&team=A&team=B`, work, { reducedMotion });
  });
}

// Accessibility: axe checks on every screen, screen reader texts, keyboard-only play and reduced motion.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { AWKWARD } from "../support/banks.js";
import {
  CLIPBOARD,
  PHONE,
  PROJECTOR,
  SIX_TEAMS,
  click,
  handIn,
  homeworkSteps,
  hosted,
  launch,
  paste,
  pause,
  press,
  standInVoice,
  text,
  visit,
  write,
} from "../support/browser.js";
import { compiledPage } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const url = hosted(compiledPage(AWKWARD));
const TARGET_SIZE = { rules: { "target-size": { enabled: true } } };

async function violations(page, options = {}) {
  const found = await page.evaluate((given) => window.axe.run(given), options);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const [colorScheme, viewport] of [
  ["light", PHONE],
  ["dark", PROJECTOR],
]) {
  test(`axe finds nothing on any screen: ${colorScheme}, ${viewport.width} px`, () => {
    const work = async (page) => {
      await page.evaluate(axe.source);
      const screens = [
        [],
        ["Set up"],
        ["Answers"],
        ["Back", "Print"],
        ["Homework"],
        ["Back", "Play"],
        ["O", "Z"],
        ["Solve"],
        ["Cancel", "Right"],
        ["Next", "A", "Skip"],
        ["Show answer"],
        ["Next"],
      ];
      for (const buttons of screens) {
        await press(page, ...buttons);
        assert.deepEqual(await violations(page), [], `${buttons}`);
      }
    };
    return visit(browser, `${url}#seed=1&category=clue&category=eighty&${SIX_TEAMS}`, work, { colorScheme, viewport });
  });
}

test("axe finds nothing for a pupil alone, in a small window", () => {
  const work = async (page) => {
    await page.evaluate(axe.source);
    for (const buttons of [
      ["Words"],
      ["Cards"],
      ["Back", "Back", "Play"],
      ["Skip", "Next"],
      ["Home"],
      ["My results"],
    ]) {
      await press(page, ...buttons);
      assert.deepEqual(await violations(page, TARGET_SIZE), [], `${buttons}`);
    }
  };
  return visit(browser, `${url}#category=both&category=gone`, work, { viewport: { width: 568, height: 280 } });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing while a pupil writes, or in the markbook: ${colorScheme}`, () => {
    const work = async (page) => {
      await page.evaluate(axe.source);
      for (const step of [
        () => click(page, "learn"),
        () => click(page, "seen"),
        () => write(page, "Kat"),
        () => write(page, "cat", "cat"),
        () => click(page, "restart"),
        () => click(page, "listen", "give-up", "stop"),
        async () => {
          const result = await handIn(page, "Ada");
          await click(page, "open-setup", "tab-markbook");
          await paste(page, "paste", result);
          await page.locator("#grid-rows td").waitFor();
        },
        () => page.locator("#grid-head button").dispatchEvent("click"),
        () => press(page, "Ada"),
        () => click(page, "remove-row"),
        () => click(page, "close-setup", "open-results"),
      ]) {
        await step();
        assert.deepEqual(await violations(page, TARGET_SIZE), []);
      }
    };
    const options = { colorScheme, viewport: PHONE, prepare: standInVoice, permissions: CLIPBOARD };
    return visit(browser, `${url}#category=short&speak=en`, work, options);
  });

  test(`axe finds nothing on the screens of a homework: ${colorScheme}`, () => {
    const work = async (page) => {
      await page.evaluate(axe.source);
      for (const [name, step] of Object.entries(homeworkSteps(page))) {
        await step();
        assert.deepEqual(await violations(page, TARGET_SIZE), [], name);
      }
    };
    const link = `${url}#category=short&exercise=write&exercise=play&set=2027-01-04`;
    return visit(browser, link, work, { colorScheme, viewport: PHONE });
  });
}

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
    await tabTo("Play");
    await page.keyboard.press("c");
    await tabTo("A");
    await tabTo("Solve");
    await page.keyboard.type("cat\n");
    await pause(page);
    await page.keyboard.press("Enter");
    assert.equal(await text(page, "verdict"), "Won 1 of 1");
    await tabTo("Home");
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
        const count = await page.$eval(button, (item) => {
          for (const earlier of document.getAnimations()) earlier.finish();
          item.click();
          return document.getAnimations().filter(({ playState }) => playState === "running").length;
        });
        assert.equal(count > 0, moves, button);
      }
    };
    return visit(browser, `${url}#category=short&team=A&team=B`, work, { reducedMotion });
  });
}

test("no two elements have the same id", () =>
  visit(browser, url, async (page) => {
    const ids = await page.$$eval("[id]", (all) => all.map(({ id }) => id));
    assert.deepEqual(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      [],
    );
  }));

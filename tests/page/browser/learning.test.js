// What the screen of `Learn`, `Write` and `Listen` shows after each kind of answer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { GERMAN, WEEK } from "../support/banks.js";
import { PHONE, click, hosted, launch, press, standInVoice, text, texts, visit, write } from "../support/browser.js";
import { compiledPage, pageOf } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const url = hosted(compiledPage(GERMAN, "--seed", "1"));
const week = `${url}#category=Week`;
const onPhone = (address, work, options) => visit(browser, address, work, { viewport: PHONE, ...options });
const answer = async (page) => WEEK[await text(page, "word-clues")];
const box = (page, id) => page.locator(`#${id}`).boundingBox();
const toPicks = (page) => click(page, "learn", ...Array(5).fill("seen"));

/** Stops the page's timers, so that the praise for an answer stays until the test ends it. */
async function stopTimers(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Presses an option's digit as a French keyboard sends it, and gives that option. */
async function pick(page, isRight) {
  const [word, options] = [await answer(page), await texts(page, "#options bdi")];
  const place = options.findIndex((option) => (option === word) === isRight);
  await page.dispatchEvent("#feedback", "keydown", { key: "&é\"'"[place], code: `Digit${place + 1}` });
  return options[place];
}

test("picks fill a phone, and stay in their places with the chosen and the right one shown", () =>
  onPhone(week, async (page) => {
    await stopTimers(page);
    await toPicks(page);
    const [word, before] = [await answer(page), await box(page, "options")];
    assert(before.y + before.height > PHONE.height * 0.85);
    const wrong = await pick(page, false);
    assert.deepEqual([await texts(page, ".is-wrong bdi"), await texts(page, ".is-right bdi")], [[wrong], [word]]);
    assert.deepEqual(await box(page, "options"), before);
    await press(page, "Next");
    const right = await pick(page, true);
    assert.deepEqual([await texts(page, ".is-wrong bdi"), await texts(page, ".is-right bdi")], [[], [right]]);
    await page.clock.runFor(1000);
    assert.deepEqual([await texts(page, ".is-right"), await page.isVisible("#praise")], [[], false]);
  }));

test("`Learn` pauses after five words and lists them, and a disputed one has no tick", () =>
  onPhone(week, async (page) => {
    await stopTimers(page);
    await toPicks(page);
    for (let count = 0; count < 5; count++) await pick(page, true).then(() => page.clock.runFor(1000));
    const disputed = await answer(page);
    await write(page, "x");
    await press(page, "I was right");
    assert.deepEqual(await texts(page, "#praise p"), ["? It comes back tomorrow.", disputed]);
    for (let count = 0; count < 4; count++) await write(page, await answer(page));
    await page.clock.runFor(1000);
    assert.equal(await text(page, "pause-title"), "5 of 7 done");
    assert.deepEqual((await texts(page, "#pause-words b")).sort(), ["?", "✓", "✓", "✓", "✓"]);
    await press(page, "Go on");
    assert(await page.isVisible("#model"));
  }));

test("a letter that is typed while the last pick is praised starts the first written answer", () =>
  onPhone(week, async (page) => {
    await stopTimers(page);
    await toPicks(page);
    for (let count = 0; count < 4; count++) await pick(page, true).then(() => page.clock.runFor(1000));
    await pick(page, true);
    await page.keyboard.type("da");
    assert.equal(await page.inputValue("#writing"), "da");
  }));

for (const [colorScheme, viewport] of [
  ["light", { width: 320, height: 568 }],
  ["dark", { width: 568, height: 320 }],
]) {
  test(`a wrong pick and the pause fit ${viewport.width} px, and axe finds nothing: ${colorScheme}`, () => {
    const work = async (page) => {
      const flaws = () =>
        page.evaluate(async () => [
          ...(await window.axe.run()).violations.map(({ id }) => id),
          ...[...document.querySelectorAll("#drill, #prompt")]
            .filter((part) => part.scrollHeight > part.clientHeight + 1)
            .map(({ id }) => id),
        ]);
      await page.evaluate(axe.source);
      await toPicks(page);
      await pick(page, false);
      assert.deepEqual(await flaws(), []);
      await click(page, "seen");
      while (await page.isHidden("#after-pause")) {
        await ((await page.isVisible("#options")) ? pick(page, true) : write(page, await answer(page)));
        await click(page, "praise");
      }
      assert.deepEqual(await flaws(), []);
    };
    return visit(browser, `${week}&language=de`, work, { viewport, colorScheme });
  });
}

test("a missing article is asked for in an empty field, a wrong one is named, and a wrong copy marks its letters", () =>
  onPhone(hosted(pageOf([["die Eule", "owl"]])), async (page) => {
    await click(page, "write");
    await write(page, "Eule");
    assert.deepEqual(
      [await text(page, "feedback"), await page.inputValue("#writing")],
      ["Nearly! Write Eule again, with its article.", ""],
    );
    await write(page, "das Eule");
    assert.equal(await text(page, "feedback"), "Check the article. Copy it.");
    await write(page, "die Eale");
    assert.deepEqual([await texts(page, "#marked del"), await texts(page, "#marked ins")], [["a"], ["u"]]);
  }));

test("a self-check marks differences as no fault, and counts if she says so", () =>
  onPhone(hosted(pageOf([["el abuelo/a", "Opa"]])), async (page) => {
    await click(page, "write");
    await write(page, "la abuela");
    assert((await texts(page, "#marked mark")).length > 0);
    assert.deepEqual(await texts(page, "#marked del, #marked ins"), []);
    await press(page, "I was right");
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 1");
  }));

test("a covered word can be looked at again, and is then written from its start", () =>
  onPhone(`${url}#category=Spelling`, async (page) => {
    await click(page, "write");
    await page.keyboard.type("nes");
    await press(page, "Look again");
    assert.deepEqual([await text(page, "model"), await page.inputValue("#writing")], ["necessary", ""]);
  }));

test("`Listen` has a big button that says the word again", () => {
  const work = async (page) => {
    await click(page, "listen");
    assert((await box(page, "say")).height > 80);
    await press(page, "Say it");
    assert.deepEqual(await page.evaluate(() => window.spoken), ["necessary", "necessary"]);
  };
  return onPhone(`${url}#category=Spelling&speak=en`, work, { prepare: standInVoice });
});

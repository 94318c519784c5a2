// The `Learn` and `Write` exercises in the browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GERMAN, WEEK } from "../support/banks.js";
import {
  CLIPBOARD,
  button,
  click,
  hosted,
  giveName,
  handIn,
  launch,
  paste,
  pause,
  press,
  text,
  texts,
  visit,
  write,
} from "../support/browser.js";
import { compiledPage } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const url = hosted(compiledPage(GERMAN, "--seed", "1", "--title", "7a"));
const week = `${url}#category=Week`;
const answer = async (page) => WEEK[await text(page, "word-clues")];
const focused = (page) => page.evaluate(() => document.activeElement.id);
const day = (number) => new Date(2027, 0, number, 15);

/** Answers every word correctly, and returns the words, with `*` after any that the screen was showing. */
async function finish(page) {
  const asked = [];
  while (await page.isVisible("#drill")) {
    const word = await answer(page);
    asked.push(word + ((await page.isVisible("#model")) ? "*" : ""));
    assert.equal(await focused(page), "writing");
    await write(page, word);
  }
  return asked;
}

test("`Write` is type, Enter, the next word, and the field keeps the focus", () =>
  visit(browser, week, async (page) => {
    await press(page, "Write");
    assert.deepEqual((await finish(page)).sort(), Object.values(WEEK).sort());
    assert.equal(await text(page, "verdict"), "Right first time: 7 of 7");
  }));

test("`Learn` is look, pick and write by keyboard alone, and a key that is typed during the praise is not lost", () =>
  visit(browser, `${week}&rounds=4`, async (page) => {
    await press(page, "Learn");
    for (let card = 0; card < 4; card++) await pause(page).then(() => page.keyboard.press("Enter"));
    for (let pick = 0; pick < 4; pick++) {
      const word = await answer(page);
      await page.keyboard.press(String((await texts(page, "#options bdi")).indexOf(word) + 1));
      assert.deepEqual(await texts(page, "#praise p"), ["✓ Right!", word]);
      await page.keyboard.press("Shift");
    }
    await page.keyboard.type(await answer(page));
    assert.deepEqual([await page.inputValue("#writing"), await page.isVisible("#praise")], [await answer(page), false]);
    await page.keyboard.press("Enter");
    await finish(page);
    assert.deepEqual(await texts(page, "#done, #verdict"), ["All 4 done", "Right first time: 4 of 4"]);
  }));

test("`Words` lists the words, and a card turns at Space and leads to the next", () =>
  visit(browser, week, async (page) => {
    await press(page, "Words");
    assert.deepEqual(await texts(page, "#word-list .term"), Object.values(WEEK));
    await press(page, "Cards");
    const faces = [await text(page, "face")];
    for (let turn = 0; turn < 2; turn++)
      faces.push(
        await pause(page, 350)
          .then(() => page.keyboard.press(" "))
          .then(() => text(page, "face")),
      );
    const [[clue, first], [, second]] = Object.entries(WEEK);
    assert.deepEqual(
      faces.map((face) => face.trim().split(/\n+/)),
      [[first], [first, clue], [second]],
    );
    const isSwallowed = (altKey) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, bubbles: true, cancelable: true }),
      );
    assert.equal(await page.evaluate(isSwallowed, true), false);
    await press(page, "Back");
    assert.equal(await page.evaluate(() => document.activeElement.querySelector(".term").textContent), second);
  }));

test("a miss is marked, copied once, asked again a few words later, and listed with what was written", () => {
  const work = async (page) => {
    await press(page, "Write");
    const word = await answer(page);
    await write(page, `${word}x`);
    assert.deepEqual([await texts(page, "#marked dd"), await texts(page, "#marked del")], [[`${word}x`, word], ["x"]]);
    await write(page, "x");
    assert.deepEqual(
      [await text(page, "feedback"), await page.inputValue("#writing")],
      ["Not quite. Copy it letter by letter.", "x"],
    );
    await page.keyboard.press("Backspace");
    await write(page, word);
    const asked = await finish(page);
    assert.deepEqual([asked.length, asked.indexOf(word)], [7, 3]);
    assert.equal((await texts(page, "#lost p")).at(-1), `You wrote: ${word}x`);
    assert.deepEqual((await handIn(page, "Ada")).split("\n").slice(0, -1), [
      ...["7a", "Name: Ada", "Categories: Week", "Exercise: Write", "Date: January 4, 2027"],
      ...["Right first time: 6 of 7", "Missed:", `- ${word} (✗ ${word}x)`],
    ]);
  };
  return visit(browser, week, work, { permissions: CLIPBOARD, time: day(4) });
});

test("a word with no clue is shown and covered, by the first letter that is typed too", () =>
  visit(browser, `${url}#category=Spelling`, async (page) => {
    await press(page, "Write");
    assert.equal(await text(page, "model"), "necessary");
    await page.keyboard.type("n");
    assert(await page.isHidden("#model"));
    await write(page, "ecessary");
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 1");
  }));

test("an empty field costs nothing, `I don't know` is a miss, and `I was right` is counted apart", () =>
  visit(browser, `${week}&rounds=3`, async (page) => {
    await press(page, "Write", "Check");
    assert.equal(await text(page, "feedback"), "Write something first.");
    await press(page, "I don't know");
    assert(await page.isHidden("#overrule"));
    await write(page, await text(page, "model"), "a synonym");
    await press(page, "I was right");
    assert.equal((await finish(page)).length, 2);
    assert.deepEqual(await texts(page, "#verdict, #helped, #overruled s"), [
      "Right first time: 1 of 3",
      "Marked “I was right”: 1",
      "a synonym",
    ]);
  }));

test("the answer that is asked for is nowhere in the page's text, and the letter buttons never change", async () => {
  const letters = new Set();
  for (const [category, exercise, answers] of [
    ["Week", "write", WEEK],
    ["Obwohl+and+weil", "write", { "____ es regnet, gehe ich.": "obwohl" }],
  ]) {
    await visit(browser, `${url}#category=${category}&exercise=${exercise}`, async (page) => {
      await click(page, exercise);
      await giveName(page, "Ada");
      await page.locator("#drill").waitFor();
      while (await page.isVisible("#drill")) {
        await click(page, "praise");
        const word = answers[await text(page, "word-clues")];
        const heard = await page.locator("main").ariaSnapshot();
        assert.doesNotMatch(heard + (await page.innerHTML("#drill")), new RegExp(word, "i"));
        letters.add((await texts(page, "#rare button")).join(""));
        await write(page, word);
      }
    });
  }
  assert.deepEqual(
    [...letters].map((item) => [...item].sort().join("")),
    ["ßöü"],
  );
});

test("a letter's button types at the caret at each quick tap, and leaves the field its focus", () =>
  visit(browser, week, async (page) => {
    await press(page, "Write");
    await page.keyboard.type("schn");
    await page.keyboard.press("ArrowLeft");
    await press(page, "ö");
    await button(page, "ö").click();
    assert.deepEqual([await page.inputValue("#writing"), await focused(page)], ["schöön", "writing"]);
  }));

test("an input method's Enter ends its composition, and only the next one checks", () =>
  visit(browser, `${url}#category=Kana`, async (page) => {
    await press(page, "Write");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "がっこ", selectionStart: 3, selectionEnd: 3 });
    await page.dispatchEvent("#writing", "keydown", { key: "Enter", isComposing: true });
    await page.dispatchEvent("#writing", "keydown", { key: "Enter", keyCode: 229 });
    assert.equal(await text(page, "feedback"), "Write the word.");
    await page.keyboard.insertText("がっこう");
    // Android's Gboard sends its Go key as an Enter with `isComposing` set.
    await page.dispatchEvent("#writing", "keydown", { key: "Enter", keyCode: 13, isComposing: true });
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 1");
  }));

test("a pasted megabyte is refused", () => {
  const work = async (page) => {
    await press(page, "Write");
    await paste(page, "writing", "a".repeat(1_000_000));
    await page.getByText("That is too long for an answer.").waitFor();
    assert.equal(await page.inputValue("#writing"), "");
  };
  return visit(browser, week, work, { permissions: CLIPBOARD });
});

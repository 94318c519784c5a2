// `Learn` and `Write`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { notationOf } from "../../game/page/scripts/notation.js";
import { isSpelledRight } from "../../game/page/scripts/write/spelling.js";
import {
  CLIPBOARD,
  build,
  buildFile,
  click,
  copied,
  hosted,
  launch,
  open,
  paste,
  press,
  solve,
  text,
  texts,
  visit,
  write,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const WEEK = {
  pretty: "schön",
  street: "die Straße",
  owl: "die Eule",
  tree: "der Baum",
  door: "die Tür",
  egg: "das Ei",
  ice: "das Eis",
};
const url = hosted(
  build([
    ...Object.entries(WEEK).map(([clue, word]) => [word, clue, "Week"]),
    ["das Auto", "car", "Cars"],
    ["der Wagen", "car", "Elsewhere"],
    ["obwohl", "Obwohl es regnet, gehe ich.", "Obwohl and weil"],
    ["necessary", "", "Spelling"],
    ["がっこう", "school", "Japanese"],
    ["(sich) freuen", "to be glad", "Verbs"],
  ]).page("--seed", "1", "--title", "7a"),
);
const week = `${url}#category=Week`;
const answer = async (page) => WEEK[await text(page, "word-clues")];
const focused = (page) => page.evaluate(() => document.activeElement.id);
const day = (number) => new Date(2027, 0, number, 15);

/** Answers rightly to the end, and gives each word with `*` where it was in view. */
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
    await page.fill("#pupil", "Ada");
    assert.deepEqual((await copied(page, "copy-result")).split("\n").slice(0, -1), [
      ...["7a", "Name: Ada", "Categories: Week", "Exercise: Write", "Date: January 4, 2027"],
      ...["Right first time: 6 of 7", "Missed:", `- ${word} (✗ ${word}x)`],
    ]);
  };
  return visit(browser, week, work, { permissions: CLIPBOARD, time: day(4) });
});

test("`Learn` shows five words, asks them again unseen, and counts that as the first time", () =>
  visit(browser, week, async (page) => {
    await press(page, "Learn");
    const word = await answer(page);
    assert.equal(await text(page, "model"), word);
    await press(page, "Cover");
    await write(page, "wrong", word);
    const looks = (await finish(page)).map((own) => (own.endsWith("*") ? "*" : "?")).join("");
    assert.deepEqual([looks, await text(page, "verdict")], ["****?????**??", "Right first time: 7 of 7"]);
    assert(await page.isHidden("#hard-to-write"));
  }));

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
    assert.deepEqual(await texts(page, "#verdict, #helped, #hard-to-write"), [
      "Right first time: 1 of 3",
      "Marked “I was right”: 1",
      "My hard words to write (1)",
    ]);
  }));

test("another word with the same clue is no miss, and the other is asked for", () =>
  visit(browser, `${url}#category=Cars`, async (page) => {
    await press(page, "Write");
    await write(page, "der Wagen");
    assert.equal(await text(page, "feedback"), "der Wagen is right too. Now write the other word.");
    await write(page, "das Auto");
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 1");
  }));

test("the answer that is asked for is nowhere in the page's text, and the letter buttons never change", async () => {
  const letters = new Set();
  for (const [category, exercise, answers] of [
    ["Week", "learn", WEEK],
    ["Obwohl+and+weil", "write", { "____ es regnet, gehe ich.": "obwohl" }],
  ]) {
    await visit(browser, `${url}#category=${category}&exercise=${exercise}`, async (page) => {
      await click(page, exercise);
      while (await page.isVisible("#drill")) {
        if (await page.isVisible("#cover")) await click(page, "cover");
        const word = answers[await text(page, "word-clues")];
        const heard = await page.locator("main").ariaSnapshot();
        assert.doesNotMatch(heard + (await page.innerHTML("#drill")), new RegExp(word, "i"));
        letters.add((await texts(page, "#rare button")).join(""));
        await write(page, word);
      }
    });
  }
  assert.deepEqual(
    [...letters].map((own) => [...own].sort().join("")),
    ["ßöü"],
  );
});

test("a letter's button types at the caret, and leaves the field its focus", () =>
  visit(browser, week, async (page) => {
    await press(page, "Write");
    await page.keyboard.type("schn");
    await page.keyboard.press("ArrowLeft");
    await press(page, "ö");
    assert.deepEqual([await page.inputValue("#writing"), await focused(page)], ["schön", "writing"]);
  }));

test("an input method's Enter ends its composition, and only the next one checks", () =>
  visit(browser, `${url}#category=Japanese`, async (page) => {
    await press(page, "Write");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "がっこ", selectionStart: 3, selectionEnd: 3 });
    await page.dispatchEvent("#writing", "keydown", { key: "Enter", isComposing: true });
    await page.dispatchEvent("#writing", "keydown", { key: "Enter", keyCode: 229 });
    assert.equal(await text(page, "feedback"), "Write the word.");
    await write(page, "がっこう");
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

test("the notation is read unless the link says no, and the other direction asks for the clue", async () => {
  for (const [choices, entry, isRight] of [
    ["", "freuen", true],
    ["&vocabulary=0", "freuen", false],
    ["&reverse=1", "to be glad", true],
  ]) {
    const work = async (page) => {
      await press(page, "Write");
      await write(page, entry);
      return page.isVisible("#end");
    };
    assert.equal(await visit(browser, `${url}#category=Verbs${choices}`, work), isRight, choices);
  }
});

test("a misspelled word stays hard until it is written on two later days, however often it is guessed", () => {
  const cars = `${url}#category=Cars`;
  const work = async (page) => {
    await press(page, "Write");
    await write(page, "das Otto", "das Auto", "das Auto");
    await click(page, "restart");
    for (const [date, id, isStillHard] of [
      [5, "play", true],
      [6, "play", true],
      [7, "hard-to-write", true],
      [8, "hard-to-write", false],
    ]) {
      await page.clock.setFixedTime(day(date));
      await open(page, cars);
      await click(page, id);
      await (id === "play" ? solve(page, "das Auto").then(() => click(page, "next")) : write(page, "das Auto"));
      await click(page, "restart");
      assert.equal(await page.isVisible("#hard-to-write"), isStillHard, `day ${date}`);
    }
  };
  return visit(browser, cars, work, { time: day(4) });
});

test("a reload and `End` lose nothing, and each exercise has its own game", () =>
  visit(browser, week, async (page) => {
    await press(page, "Write");
    await write(page, await answer(page), "wrong");
    await page.reload();
    await press(page, "End");
    assert.deepEqual(await texts(page, "#verdict, #unfinished"), ["Right first time: 1 of 2", "Not finished: 1 of 7"]);
    await press(page, "Keep playing");
    assert.equal((await texts(page, "#marked dd"))[0], "wrong");
    await press(page, "End", "New game", "Learn", "End", "New game", "Last result: Write");
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 2");
  }));

test("a textbook's answers are right in writing too, and its half answers are not", () => {
  const cases = readFileSync(new URL("../answers.tsv", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1);
  const rows = cases.map((line, index) => `${line.split("\t")[0]}\tCase ${index}`);
  const html = buildFile(["# allow dashes", "phrase\tclue", ...rows].join("\n")).run(["page", "-"]);
  const { puzzles } = JSON.parse(/<script id="data"[^>]*>(.*)<\/script>/.exec(html)[1]);
  cases.forEach((line, index) => {
    const [phrase, ...notation] = [puzzles[index][0]].flat();
    const [right, wrong] = line
      .split("\t")
      .slice(1)
      .map((cell) => cell.split("|"));
    const isRight = (entry) => isSpelledRight(entry, notationOf({ phrase, notation }, true));
    assert.deepEqual([...right, ...wrong].filter(isRight), right);
  });
});

// Uses a release's page for some weeks in one browser, as a pupil and as her teacher. `record.js` runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { click, copied, open, paste, pause, shown, solve, text, texts, visit, write } from "../support/browser.js";

const PUPIL = "Zoë";
const TOWN = "#seed=7&category=Town&exercise=write";
const VERBS = "#seed=7&category=Verbs&reverse=1&exercise=write";
const ONE_VERB = "#seed=7&category=Verbs&rounds=1&exercise=write";
const WATER = "#seed=7&category=Water&rounds=2&exercise=play";
/**
 * Each is a day of September 2026, a link, and the steps. A step is a button, or one of `STEPS`. Words that are right
 * on the 7th, 8th, 11th and 20th get gaps of 1, 3, 9 and 27 days.
 */
const SITTINGS = [
  [7, TOWN, "#write right wrong right right hand-in"],
  [7, VERBS, "#write right right"],
  [7, WATER, "#play #skip #next #hint #skip #next"],
  [8, TOWN, "#write right overruled right hand-in"],
  [8, "#reverse=1", "#review right right"],
  [11, "#exercise=review", "#review right right right hand-in"],
  [11, "#reverse=1", "#review right wrong right"],
  [11, "#seed=7&category=Wood", "#learn right right"],
  [11, "#seed=7&category=Town&rounds=1", "#play #skip #next"],
  [12, "#seed=7&category=Town&rounds=1", "#play solved #more #skip #next"],
  [19, ONE_VERB, "#write right"],
  [20, ONE_VERB, "#write right"],
  [20, "#exercise=review", "#review right right wrong #stop"],
  [20, "#seed=7&reverse=1&rounds=1", "#play #skip #next"],
];
/** The screen that each of these ends on is recorded too. */
const LAST_SITTINGS = [
  [20, "#seed=7&rounds=1&team=Red&team=Blue", "#play #right #next"],
  [20, "#seed=7&category=Verbs&exercise=learn", "#learn right"],
  [20, "#reverse=1&exercise=review", "#review right"],
];
/** They use browsers of their own. */
const CLASSMATES = [
  ["Lena M.", [7, TOWN, "#write wrong wrong right right right hand-in"]],
  ["Lena", [8, WATER, "#play #skip #next #quit hand-in"]],
  ["Ben", [8, TOWN, "#write wrong #stop hand-in"]],
  ["Dad", [9, VERBS, "#write wrong right right hand-in"]],
  ["Test", [9, TOWN, "#write right right wrong right hand-in"]],
];
const CLASS_LIST = ["Ben", "Lena", "Omar", PUPIL];
/** Each is the name of a row, the teacher's button, and the name that she types. */
const CORRECTIONS = [
  ["Lena M.", "rename-pupil", "Lena"],
  ["Dad", "rename-row", "Ben"],
  ["Test", "remove-row", ""],
];
/** The words are counted on each day on which one comes due, and on the day before. */
const COUNT_TIMES = ["09-20", "09-21", "09-22", "09-23", "10-16", "10-17"].map((day) => `2026-${day}T18:00`);
/** No game has `capitals`, so these open the start screen, and no unfinished `Review` hides the button's number. */
const COUNT_LINKS = ["#capitals=1", "#capitals=1&reverse=1"];

/** These answer the clues of `homework.csv`, as the screen words them. */
const ANSWERS = {
  Lastwagen: "truck",
  Bank: "bank",
  Pianist: "le pianiste",
  mushroom: "der Pilz",
  Pfütze: "puddle",
  flüstern: "whisper",
  leihen: "to borrow",
  whisper: "flüstern",
  borrow: "leihen",
};

async function answerTo(page, id) {
  const asked = await text(page, id);
  return Object.entries(ANSWERS).find(([clue]) => asked.includes(clue))?.[1] ?? assert.fail(`No answer to ${asked}`);
}

const STEPS = {
  async right(page) {
    if (await page.isVisible("#cover")) await click(page, "cover");
    await write(page, await answerTo(page, "word-clues"));
  },
  async wrong(page) {
    await write(page, "no idea", await answerTo(page, "word-clues"));
  },
  async overruled(page) {
    await write(page, "nearly");
    await click(page, "overrule");
  },
  async solved(page) {
    await solve(page, await answerTo(page, "clues"));
    await click(page, "next");
  },
};

/** Gives the text of the result, if it was handed in. */
async function sit(page, url, name, [day, hash, steps], minute) {
  await page.clock.setFixedTime(new Date(2026, 8, day, 15, minute));
  await open(page, url + hash);
  for (const step of steps.split(" ")) {
    await pause(page);
    if (step === "hand-in") {
      await page.fill("#pupil", name);
      return copied(page, "copy-result");
    }
    await (step.startsWith("#") ? page.click(step) : STEPS[step](page));
  }
}

async function keepClass(page, url, pasted) {
  await open(page, url);
  await click(page, "open-class");
  await paste(page, "paste", pasted.join("\n"));
  await page.click("#class-list-title");
  await page.fill("#class-list", CLASS_LIST.join("\n"));
  for (const [name, button, typed] of CORRECTIONS) {
    await pause(page);
    await page.locator("#class-rows").getByRole("button", { name, exact: true }).click();
    await page.fill("#new-name", typed);
    await click(page, button);
  }
  const table = await copied(page, "copy-table");
  const missed = await texts(page, "#most-missed p:first-child");
  const missing = {};
  for (const label of (await page.locator("#homework option").allTextContents()).slice(1)) {
    await page.selectOption("#homework", { label });
    missing[label] = await text(page, "missing");
  }
  return { pasted, classList: CLASS_LIST, table, missed, missing, removed: await text(page, "bring-back") };
}

async function savedCopy(page, url) {
  await open(page, url);
  await click(page, "open-results");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "save-copy")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Gives each entry of `My results`, with the text that it hands in. */
async function listedResults(page, url, handedIn) {
  await open(page, url);
  await click(page, "open-results");
  const results = [];
  for (const [index, listed] of (await page.locator("#result-list button").allTextContents()).entries()) {
    await pause(page);
    await page.locator("#result-list button").nth(index).click();
    const text = await copied(page, "copy-result");
    results.push({ listed, text, wasCopied: handedIn.includes(text) });
    await click(page, "close-result");
  }
  return results;
}

/** Gives what the start screen and `My results` count at that time. */
async function wordCounts(page, url, time, hash) {
  await page.clock.setFixedTime(new Date(time));
  await open(page, url + hash);
  assert(await page.isVisible("#start"), hash);
  const count = async (id) => ((await page.isVisible(`#${id}`)) ? Number(/\d+/.exec(await text(page, id))[0]) : 0);
  const [due, hard] = [await count("review"), await count("hard")];
  await click(page, "open-results");
  const progress = await page.$$eval("#progress li", (all) => all.map((item) => item.innerText.replace(/\n+/g, ": ")));
  return { time, hash, due, hard, progress };
}

export async function recordTerm(browser, url, settings) {
  const ofClassmates = [];
  for (const [minute, [name, sitting]] of CLASSMATES.entries())
    ofClassmates.push(await visit(browser, url, (page) => sit(page, url, name, sitting, 30 + minute), settings));

  const work = async (page) => {
    const [handedIn, games, counts] = [[], [], []];
    for (const [minute, sitting] of [...SITTINGS, ...LAST_SITTINGS].entries()) {
      const result = await sit(page, url, PUPIL, sitting, minute);
      if (result) handedIn.push(result);
      if (LAST_SITTINGS.includes(sitting)) games.push({ hash: sitting[1], shown: await shown(page) });
    }
    const classTable = await keepClass(page, url, [...handedIn, ...ofClassmates]);
    const copy = await savedCopy(page, url);
    // This comes before the results are read, which copies every one of them.
    const storage = await page.evaluate(() => ({ ...localStorage }));
    const results = await listedResults(page, url, handedIn);
    for (const time of COUNT_TIMES)
      for (const hash of COUNT_LINKS) counts.push(await wordCounts(page, url, time, hash));
    return { storage, copy, name: PUPIL, games, results, counts, classTable };
  };
  return visit(browser, url, work, settings);
}

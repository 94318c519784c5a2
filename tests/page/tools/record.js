// Prints what a release's page does with links, and what it saves. `record-release` runs it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  CLIPBOARD,
  click,
  copied,
  launch,
  open,
  paste,
  pause,
  shown,
  skipAll,
  standInVoice,
  text,
  visit,
} from "../support/browser.js";
import { recordTerm } from "./record-term.js";

/** The release, built with `page.csv` and with `homework.csv`. */
const [game, homework] = process.argv.slice(2);
const BROWSER = { time: new Date(2026, 8, 7, 15), prepare: standInVoice, permissions: CLIPBOARD };
const OPTIONS = ["--seed", "5", "--rounds", "4", "--strikes", "3", "--free", "e", "--distinct", "ñ"];
const LINKS = [
  [[], "#seed=7"],
  [[], "#seed=18446744073709551615&rounds=3"],
  [[], "#seed=7&category=water&category=Sayings+%26+m%C3%A1s."],
  [[], "#seed=007&rounds=2&team=Red&team=Gr%C3%BCn+%26+Co"],
  [OPTIONS, ""],
  [OPTIONS, "#seed=1&rounds=0"],
  [["--category", "Wood"], "#seed=3"],
];
/** A step is a key to type, or a button to click if the release shows it. */
const GAMES = [
  [[], "", "#play e t #hint"],
  [[], "#seed=7", "#play #skip #next e z #hint"],
  [[], "#seed=7&rounds=2", "#play #skip #next #skip #next"],
  [[], "#seed=7&rounds=3", "#play #skip #next #skip #next #quit #retry o"],
  [[], "#seed=7&team=Red&team=Blue", "#play e z #right #next a #wrong o"],
  [[], "#seed=3&team=Red&team=Blue&team=Green", "#play #right #next #hint #right #next e #quit"],
  [OPTIONS, "#seed=1&rounds=0", "#play z q x #next t"],
];

const HOMEWORK_LINKS = [
  [[], "#seed=7&vocabulary=1"],
  [[], "#seed=7&reverse=1&category=Town"],
  [["--vocabulary", "--reverse"], "#seed=2&reverse=0&category=Verbs"],
  [["--vocabulary"], "#seed=2&vocabulary=0&category=Verbs&language=en"],
];
/** Those with the pianist and the truck hold moves that later rules judge otherwise. */
const HOMEWORK_GAMES = [
  [[], "#seed=1&vocabulary=1&category=Town", "#play u c k #skip #next u c k #skip #next u c k"],
  [[], "#seed=1&vocabulary=1&category=Town", "#play l e #solve #cancel #quit"],
  [[], "#seed=4&vocabulary=1&category=Town&rounds=2", "#play #solve l e Enter #next #solve l e Enter"],
  [[], "#seed=7&reverse=1&category=Water", "#play u f #hint #skip #next e"],
  [["--vocabulary"], "#seed=7&language=de&category=Verbs", "#play #hint #skip #next #skip #next #retry e"],
  [[], "#seed=7&rounds=2", "#play #skip #next #skip #next #restart #hard e"],
  [[], "#seed=7&rounds=1&team=Red&team=Blue", "#play e #skip #reveal #next #more e #quit #retry o"],
];
/** They end at the start, where the hard words are counted. */
const HARD_WORDS = [
  [[], "#seed=7&rounds=3", "#play #skip #next #hint #skip #next #skip #next #restart"],
  [[], "#seed=7&reverse=1&rounds=2", "#play #skip #next #skip #next #restart"],
  [[], "#seed=7&category=Wood", "#play #skip #next #restart #hard d e r p i l z #next #restart"],
];

const WRITTEN_GAMES = [
  [[], "#seed=7&exercise=write", "#write x Enter"],
  [[], "#seed=7&category=Town", "#learn #cover x Enter #overrule #cover #give-up"],
  [["--exercise", "write"], "#seed=7&rounds=2&reverse=1", "#write x Enter #overrule #give-up #stop"],
  [[], "#seed=7&category=Town&speak=en", "#listen x Enter #overrule #give-up"],
  [[], "#seed=7&rounds=2", "#write x Enter #overrule x Enter #overrule"],
  [[], "#seed=7&rounds=1", "#write x Enter #overrule #more #stop"],
  [[], "#seed=7&rounds=1", "#play #skip #next #more e #quit"],
  [[], "#seed=7&rounds=2", "#learn #cover x Enter #overrule #cover x Enter #overrule x Enter #overrule"],
];
const WORDS_TO_WRITE = [[[], "#seed=7&category=Town", "#write #give-up #stop #restart"]];
/** Each is a pupil's name, her link, and the buttons that she presses. */
const HANDED_IN = [
  ["Ada", "#seed=7&category=Town&rounds=2", "play skip next hint skip next"],
  ["Zoë", "#seed=7&category=Town", "write give-up stop"],
  ["Ada", "#seed=7&reverse=1", "play skip quit"],
];

function pageWith(binary, options) {
  execFileSync(binary, ["page", `${binary}.html`, ...options]);
  return pathToFileURL(`${binary}.html`).href;
}

const browser = await launch();

async function recordLinks(binary, bank, links) {
  const records = [];
  for (const [options, hash] of links) {
    records.push({ bank, options, hash, rounds: await visit(browser, pageWith(binary, options) + hash, skipAll) });
  }
  return records;
}

async function recordGames(binary, bank, games, look = shown) {
  const records = [];
  for (const [options, hash, steps] of games) {
    const play = async (page) => {
      for (const step of steps.split(" ")) {
        if (!step.startsWith("#")) await page.keyboard.press(step);
        else if (await page.isVisible(step)) await page.click(step);
        await pause(page, 550);
      }
      const [storage, hash, state] = await page.evaluate(() => [{ ...localStorage }, location.hash, history.state]);
      return { bank, options, hash, state: state ?? undefined, storage, shown: await look(page) };
    };
    records.push(await visit(browser, pageWith(binary, options) + hash, play, BROWSER));
  }
  return records;
}

async function recordClass(binary, bank) {
  const options = ["--title", "7a"];
  const url = pageWith(binary, options);
  const work = async (page) => {
    const results = [];
    for (const [name, hash, buttons] of HANDED_IN) {
      await open(page, url + hash);
      await click(page, ...buttons.split(" "));
      await page.fill("#pupil", name);
      results.push(await copied(page, "copy-result"));
    }
    await page.evaluate(() => localStorage.clear());
    await open(page, url);
    await click(page, "open-class");
    await paste(page, "paste", results.join("\n"));
    const [table, missed] = [await copied(page, "copy-table"), await page.locator("#most-missed p").allTextContents()];
    return { bank, options, results, storage: await page.evaluate(() => ({ ...localStorage })), table, missed };
  };
  return visit(browser, url, work, BROWSER);
}

const record = {
  links: await recordLinks(game, "page.csv", LINKS),
  games: await recordGames(game, "page.csv", GAMES),
  hardWords: [],
};
const help = execFileSync(game, ["--help"], { encoding: "utf8" });
if (help.includes("--reverse")) {
  record.links.push(...(await recordLinks(homework, "homework.csv", HOMEWORK_LINKS)));
  record.games.push(...(await recordGames(homework, "homework.csv", HOMEWORK_GAMES)));
  record.hardWords = await recordGames(homework, "homework.csv", HARD_WORDS, (page) => text(page, "hard"));
}
if (help.includes("--exercise")) {
  record.games.push(...(await recordGames(homework, "homework.csv", WRITTEN_GAMES)));
  const button = (page) => page.locator("#hard-to-write, button#review").innerText();
  record.wordsToWrite = await recordGames(homework, "homework.csv", WORDS_TO_WRITE, button);
  record.classTable = await recordClass(homework, "homework.csv");
  const options = ["--title", "7a"];
  const url = pageWith(homework, options);
  if (readFileSync(new URL(url), "utf8").includes('id="save-copy"'))
    record.term = { bank: "homework.csv", options, ...(await recordTerm(browser, url, BROWSER)) };
}
await browser.close();
console.log(JSON.stringify(record, undefined, 2));

// Prints what a release's page does with links, and what it saves. `record-release` runs it.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { launch, shown, skipAll, visit } from "../tests/page/support.js";

const game = process.argv[2];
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
/** A step is a key to type, or what to click. */
const GAMES = [
  [[], "", "#play e t #hint"],
  [[], "#seed=7", "#play #skip #next e z #hint"],
  [[], "#seed=7&rounds=2", "#play #skip #next #skip #next"],
  [[], "#seed=7&rounds=3", "#play #skip #next #skip #next #quit #retry o"],
  [[], "#seed=7&team=Red&team=Blue", "#play e z #right #next a #wrong o"],
  [[], "#team=Red&team=Blue&team=Green", "#play #right #next #hint #right #next e #quit"],
  [OPTIONS, "#seed=1&rounds=0", "#play z q x #next t"],
];

function pageWith(options) {
  execFileSync(game, ["page", `${game}.html`, ...options]);
  return pathToFileURL(`${game}.html`).href;
}

const browser = await launch();
const record = { links: [], games: [] };
for (const [options, hash] of LINKS) {
  record.links.push({ options, hash, rounds: await visit(browser, pageWith(options) + hash, skipAll) });
}
for (const [options, hash, steps] of GAMES) {
  const play = async (page) => {
    for (const step of steps.split(" ")) {
      await (step.startsWith("#") ? page.click(step) : page.keyboard.press(step));
      await page.waitForTimeout(450);
    }
    const [storage, hash] = await page.evaluate(() => [{ ...localStorage }, location.hash]);
    return { options, hash, storage, shown: await shown(page) };
  };
  record.games.push(await visit(browser, pageWith(options) + hash, play));
}
await browser.close();
console.log(JSON.stringify(record, undefined, 2));

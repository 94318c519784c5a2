// What the page costs: `npm run bench`. Prints a Markdown table. `docs/build-cost.md` has the method.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { encodeResult, shortHash } from "../../../game/page/scripts/class/code.js";
import { CLIPBOARD, PHONE, build, click, launch, paste, press, text, visit } from "../support/browser.js";

const REPEATS = 15;
const SLOWDOWN = 4;
const WORDS = ["otter", "lantern", "biscuit", "meadow", "comet", "violin", "harbour"];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function row(number) {
  const word = (step) => WORDS[Math.floor(number / step) % WORDS.length];
  return [`The ${word(1)}, a ${word(7)} and ${number} ${word(49)}s!`, `See number ${number}`, word(1)];
}

/** Each pupil has missed five words. */
const RESULTS = Array.from({ length: 1000 }, (_, number) =>
  encodeResult({
    ...{ title: shortHash("Three Strikes"), name: `Pupil ${number}`, exercise: "write", list: "", reverse: false },
    ...{ time: 1_800_000_000 + number, right: 15, played: 20, done: 20, total: 20, helped: 0, categories: [] },
    missed: [1, 2, 3, 5, 7].map((step) => shortHash(row((number + step) % 50)[0])),
  }),
).join(`\n${"The text of a result. ".repeat(10)}\n`);

function bankOf(count) {
  const game = build(Array.from({ length: count }, (_, number) => row(number)));
  const url = game.page("--strikes", "30");
  const listed = Buffer.byteLength(game.run(["list", "--answers"]));
  return { count, url, listed, size: statSync(new URL(url)).size, ready: [], keys: [], answers: [], pastes: [] };
}

/** In the page: notes the time from an event to the end of the frame that follows it. */
function watch() {
  const afterFrame = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  window.times = [];
  addEventListener("DOMContentLoaded", () => afterFrame((now) => (window.ready = now)));
  const note = ({ timeStamp, ctrlKey }) => ctrlKey || afterFrame((now) => window.times.push(now - timeStamp));
  for (const name of ["keydown", "paste"]) addEventListener(name, note, true);
}

async function measure(page, bank) {
  const session = await page.context().newCDPSession(page);
  const slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  const timeOf = async (input) => {
    await page.waitForTimeout(500);
    await input();
    return (await page.waitForFunction(() => window.times.pop(), undefined, { polling: 200 })).jsonValue();
  };
  bank.ready.push(await (await page.waitForFunction(() => window.ready)).jsonValue());
  await press(page, "Play");
  await slowDown(SLOWDOWN);
  for (const key of "eatn") bank.keys.push(await timeOf(() => page.keyboard.press(key)));

  await click(page, "quit", "restart", "write");
  for (const typo of ["", "x", "", "", "", "x", "", ""]) {
    await page.keyboard.insertText(row(Number((await text(page, "word-clues")).match(/\d+/)))[0] + typo);
    bank.answers.push(await timeOf(() => page.keyboard.press("Enter")));
  }

  await slowDown(1);
  await click(page, "stop", "restart", "open-class");
  bank.pastes.push(await timeOf(() => paste(page, "paste", RESULTS)));
  assert.match(await text(page, "class-count"), /^Results: 1000/);
}

const banks = [50, 10_000].map(bankOf);
const browser = await launch();
for (let repeat = 0; repeat < REPEATS; repeat++) {
  for (const bank of banks) {
    const options = { prepare: watch, viewport: PHONE, reducedMotion: "no-preference", permissions: CLIPBOARD };
    await visit(browser, bank.url, (page) => measure(page, bank), options);
  }
}
await browser.close();

console.log("| phrases | page | `list --answers` | ready | ready ÷ with 50 | a key | an answer | 1,000 results |");
console.log("|--:|--:|--:|--:|--:|--:|--:|--:|");
for (const { count, size, listed, ready, keys, answers, pastes } of banks) {
  const ratio = median(ready.map((time, index) => time / banks[0].ready[index]));
  const sizes = [size, listed].map((bytes) => `${(bytes / 1000).toFixed(1)} kB`);
  const [first, ...others] = [ready, keys, answers, pastes].map(
    (times) => `${median(times).toFixed(0)} (${Math.max(...times).toFixed(0)}) ms`,
  );
  console.log(`| ${[count, ...sizes, first, ratio.toFixed(2), ...others].join(" | ")} |`);
}

// What the page costs: `npm run bench`. Prints a Markdown table. `docs/build-cost.md` has the method.

import { statSync } from "node:fs";
import { PHONE, build, launch, press, visit } from "../support.js";

const REPEATS = 15;
const SLOWDOWN = 4;
const WORDS = ["otter", "lantern", "biscuit", "meadow", "comet", "violin", "harbour"];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function bankOf(count) {
  const row = (_, number) => {
    const word = (step) => WORDS[Math.floor(number / step) % WORDS.length];
    return [`The ${word(1)}, a ${word(7)} and ${number} ${word(49)}s!`, `See number ${number}`, word(1)];
  };
  const game = build(Array.from({ length: count }, row));
  const url = game.page("--strikes", "30");
  const listed = Buffer.byteLength(game.run(["list", "--answers"]));
  return { count, url, listed, size: statSync(new URL(url)).size, ready: [], keys: [] };
}

/** In the page: notes the time from an event to the end of the frame that follows it. */
function watch() {
  const afterFrame = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  window.times = [];
  addEventListener("DOMContentLoaded", () => afterFrame((now) => (window.ready = now)));
  addEventListener("keydown", ({ timeStamp }) => afterFrame((now) => window.times.push(now - timeStamp)));
}

async function measure(page, bank) {
  bank.ready.push(await (await page.waitForFunction(() => window.ready)).jsonValue());
  await press(page, "Play");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const key of "eatn") {
    await page.waitForTimeout(500);
    await page.keyboard.press(key);
  }
  await page.waitForTimeout(500);
  bank.keys.push(...(await page.evaluate(() => window.times)));
}

const banks = [50, 10_000].map(bankOf);
const browser = await launch();
for (let repeat = 0; repeat < REPEATS; repeat++) {
  for (const bank of banks) {
    const options = { prepare: watch, viewport: PHONE, reducedMotion: "no-preference" };
    await visit(browser, bank.url, (page) => measure(page, bank), options);
  }
}
await browser.close();

console.log("| phrases | page | `list --answers` | ready | ready ÷ with 50 | a key: median, slowest |");
console.log("|--:|--:|--:|--:|--:|--:|");
for (const { count, size, listed, ready, keys } of banks) {
  const ratio = median(ready.map((time, index) => time / banks[0].ready[index]));
  const sizes = [size, listed].map((bytes) => `${(bytes / 1000).toFixed(1)} kB`);
  const key = `${median(keys).toFixed(0)} ms, ${Math.max(...keys).toFixed(0)} ms`;
  console.log(`| ${[count, ...sizes, `${median(ready).toFixed(0)} ms`, ratio.toFixed(2), key].join(" | ")} |`);
}

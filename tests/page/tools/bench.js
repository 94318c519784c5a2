// What the page costs: `npm run bench`. Prints a Markdown table. `docs/build-cost.md` has the method.

import assert from "node:assert/strict";
import { encodeResult, shortHash } from "../../../game/page/scripts/rules/code.js";
import { CLIPBOARD, PHONE, click, hosted, launch, paste, text, visit } from "../support/browser.js";
import { Device, finish } from "../support/device.js";
import { bankFile, compile, dataOf, run, upTo } from "../support/pages.js";

const REPEATS = 9;
const SLOWDOWN = 4;
const WORDS = ["otter", "lantern", "biscuit", "meadow", "comet", "violin", "harbour"];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function row(number) {
  const word = (step) => WORDS[Math.floor(number / step) % WORDS.length];
  return [
    `The ${word(1)}, a ${word(7)} and ${number} ${word(49)}s!`,
    `See number ${number}`,
    `Unit ${Math.floor(number / 25)}`,
  ];
}

/** Gives the results of 30 pupils for a piece of homework. Each has missed five words. */
function handedIn(piece) {
  const codes = upTo(30).map((pupil) =>
    encodeResult({
      ...{ title: shortHash("Three Strikes"), name: `Pupil ${pupil}`, exercise: "write", list: "", reverse: false },
      ...{ id: piece * 30 + pupil, tryNumber: 1, isExtra: false, clock: 1_800_000_000 + piece * 200_000 },
      ...{ right: 15, played: 20, done: 20, total: 20, helped: 0, categories: [shortHash(`Unit ${piece}`)] },
      missed: [1, 2, 3, 5, 7].map((step) => shortHash(row((pupil + piece + step) % 50)[0])),
    }),
  );
  return codes.join(`\n${"The text of a result. ".repeat(10)}\n`);
}

/** Gives the storage of a pupil who has written that many words, in games of 25, at the page's address. */
function storageAfter(words, html, url) {
  const { pathname } = new URL(url);
  const tab = new Device().publish(dataOf(html), pathname).open("", pathname);
  for (const unit of upTo(words / 25)) {
    tab.setUp({ ...tab.choices, categories: [`Unit ${unit}`] });
    tab.begin("write");
    finish(tab, row(unit * 25)[0], row(unit * 25 + 1)[0]);
  }
  return tab.browser.storage();
}

function bankOf([count, written]) {
  compile("bench.csv", bankFile(upTo(count).map(row)));
  const html = run("bench.csv", ["page", "-", "--strikes", "30"]);
  const [size, listed] = [html, run("bench.csv", ["list", "--answers"])].map((output) => Buffer.byteLength(output));
  const url = hosted(html);
  const times = { start: [], key: [], answer: [], paste: [], copy: [] };
  return { count, written, url, size, listed, storage: storageAfter(written, html, url), times };
}

/** In the page: notes the time from an event to the end of the frame that follows it. */
function watch() {
  const afterFrame = (start) =>
    requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - start)));
  window.times = [];
  addEventListener("DOMContentLoaded", () => afterFrame(0));
  const note = ({ timeStamp, ctrlKey, type, isTrusted }) =>
    ctrlKey || (type === "click" && !isTrusted) || afterFrame(timeStamp);
  for (const name of ["keydown", "paste", "click"]) addEventListener(name, note, true);
}

async function measure(page, { times, storage }) {
  const session = await page.context().newCDPSession(page);
  const slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  const timeOf = async (input) => {
    await page.waitForTimeout(550);
    await page.evaluate(() => (window.times = []));
    await input();
    return (await page.waitForFunction(() => window.times.pop(), undefined, { polling: 200 })).jsonValue();
  };
  await page.evaluate((items) => void Object.assign(localStorage, items), { ...storage });
  await slowDown(SLOWDOWN);
  times.start.push(await timeOf(() => page.reload()));
  await click(page, "play");
  for (const key of "eatn") times.key.push(await timeOf(() => page.keyboard.press(key)));

  await click(page, "quit", "restart", "write");
  for (const typo of ["", "x", "", ""]) {
    await page.keyboard.insertText(row(Number((await text(page, "word-clues")).match(/\d+/)))[0] + typo);
    times.answer.push(await timeOf(() => page.keyboard.press("Enter")));
  }

  await slowDown(1);
  await click(page, "stop", "restart", "open-class");
  await paste(page, "paste", upTo(99).map(handedIn).join("\n"));
  await page.locator("#homework").selectOption({ index: 1 });
  times.paste.push(await timeOf(() => paste(page, "paste", handedIn(99))));
  await page.locator("#homework").selectOption({ index: 0 });
  assert.match(await text(page, "class-count"), /^Results: 3000/);
  times.copy.push(await timeOf(() => page.click("#copy-table")));
  assert(await page.isHidden("#class .forgetful"), "the storage is full");
}

const banks = [
  [50, 0],
  [5000, 0],
  [5000, 5000],
].map(bankOf);
const browser = await launch();
for (let repeat = 0; repeat < REPEATS; repeat++) {
  for (const bank of banks) {
    const options = {
      prepare: watch,
      hasRealClock: true,
      viewport: PHONE,
      reducedMotion: "no-preference",
      permissions: CLIPBOARD,
    };
    await visit(browser, `${bank.url}#start`, (page) => measure(page, bank), options);
  }
}
await browser.close();

console.log(
  "| phrases | written | page | bank | stored | start | start ÷ first row | a key | an answer | a paste | a copy |",
);
console.log(`|${"--:|".repeat(11)}`);
for (const { count, written, size, listed, storage, times } of banks) {
  const ratio = median(times.start.map((time, index) => time / banks[0].times.start[index]));
  const sizes = [size, listed, storage.used()].map((bytes) => `${Math.round(bytes / 1000)} kB`);
  const [first, ...others] = Object.values(times).map((all) => `${Math.round(median(all) / 10) * 10} ms`);
  console.log(`| ${[count, written, ...sizes, first, ratio.toFixed(1), ...others].join(" | ")} |`);
}

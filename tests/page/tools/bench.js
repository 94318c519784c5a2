// Measures the page's size and speed for `npm run bench`, as a Markdown table. `docs/build-cost.md` has the method.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { backupOf } from "../../../game/page/scripts/kept/backup.js";
import { spareGames } from "../../../game/page/scripts/kept/games.js";
import { encodeResult, checksum } from "../../../game/page/scripts/rules/code.js";
import { planFor } from "../../../game/page/scripts/session/plans.js";
import { CLIPBOARD, PHONE, click, hosted, launch, onDisk, paste, text, visit } from "../support/browser.js";
import { Device, finish } from "../support/device.js";
import { bankFile, compile, dataOf, run, upTo } from "../support/pages.js";

const REPEATS = 5;
const SLOWDOWN = 4;
/** Chromium stores a little over this many characters for a site. */
const STORAGE_ROOM = 5_000_000;
const DAYS_OF_A_YEAR = [-365, -364, -361, -352, -325, -244];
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

/** Returns the results of 30 pupils for a homework. Each has missed five words. */
function handedIn(homework) {
  const codes = upTo(30).map((pupil) =>
    encodeResult({
      ...{ title: checksum("Three Strikes"), name: `Pupil ${pupil}`, exercise: "write", list: "", reverse: false },
      ...{ id: homework * 30 + pupil, tryNumber: 1, isExtra: false, clock: 1_800_000_000 + homework * 200_000 },
      ...{
        right: 15,
        played: 20,
        done: 20,
        total: 20,
        helped: 0,
        disputed: 0,
        categories: [checksum(`Unit ${homework}`)],
      },
      link: { exercise: "write", rounds: 0, set: 20_500 + homework, isPractice: false },
      missed: [1, 2, 3, 5, 7].map((step) => checksum(row((pupil + homework + step) % 50)[0])),
    }),
  );
  return codes.join(`\n${"The text of a result. ".repeat(10)}\n`);
}

/**
 * Returns the storage of a pupil who wrote that many words in games of 25, and again whenever they were due.
 * The moves of finished games stay, unless a browser would have had to drop them for room.
 */
function storageAfter(words, html, url) {
  const { pathname } = new URL(url);
  const device = new Device().publish(dataOf(html), pathname);
  const tab = device.open("", pathname);
  for (const day of DAYS_OF_A_YEAR) {
    device.on(day);
    for (const unit of upTo(words / 25)) {
      tab.start(planFor({ bank: tab.bank, choices: { ...tab.choices, categories: [`Unit ${unit}`] } }, "write"));
      finish(tab, row(unit * 25)[0], row(unit * 25 + 1)[0]);
    }
  }
  for (const key of spareGames(tab.kept.store))
    if (device.storage.used() > STORAGE_ROOM) device.storage.removeItem(key);
  return { storage: device.storage, backup: onDisk(backupOf(tab.kept)) };
}

function bankOf([count, written]) {
  compile("bench.csv", bankFile(upTo(count).map(row)));
  const html = run("bench.csv", ["page", "-", "--strikes", "30"]);
  const [size, listed] = [html, run("bench.csv", ["list", "--answers"])].map((output) => Buffer.byteLength(output));
  const url = hosted(html);
  const times = { start: [], key: [], answer: [], paste: [], copy: [], opening: [] };
  return { count, written, url, size, listed, ...storageAfter(written, html, url), times };
}

/** Runs in the browser, and records the time from each event to the end of the next frame. */
function watch() {
  const afterFrame = (start) =>
    requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - start)));
  window.times = [];
  addEventListener("DOMContentLoaded", () => afterFrame(0));
  const note = ({ timeStamp, ctrlKey, type, isTrusted }) =>
    ctrlKey || (type === "click" && !isTrusted) || afterFrame(timeStamp);
  for (const name of ["keydown", "paste", "click"]) addEventListener(name, note, true);
}

/** Enters a class list with surnames, and merges each pupil's name with its entry in the list. */
async function joinNames(page) {
  await page.$eval(
    "#class-list",
    (list, names) => {
      list.value = names.join("\n");
      list.dispatchEvent(new Event("change"));
    },
    upTo(30).map((pupil) => `Pupil ${pupil} Smith`),
  );
  for (const pupil of upTo(30))
    await page
      .locator("#joins button", { hasText: `“Pupil ${pupil}” is “Pupil ${pupil} Smith”` })
      .dispatchEvent("click");
  assert.equal(await page.locator("#corrections li").count(), 30);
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
  await click(page, "stop", "restart", "open-setup", "tab-markbook");
  await paste(page, "paste", upTo(79).map(handedIn).join("\n"));
  await joinNames(page);
  times.paste.push(await timeOf(() => paste(page, "paste", handedIn(79))));
  assert.match(await text(page, "result-count"), /^Results: 2400/);
  times.copy.push(await timeOf(() => page.click("#copy-table")));
  assert(await page.isHidden("#markbook .forgetful"), "the storage is full");
}

/** Times opening the pupil's backup in a browser with an empty storage. */
async function measureBackup(page, { times, backup }) {
  await click(page, "open-results");
  await page.evaluate(() => addEventListener("change", ({ timeStamp }) => (window.start = timeStamp), true));
  await page.setInputFiles("#backup-file", fileURLToPath(backup));
  const elapsed = () =>
    /added/.test(document.querySelector("#results .part .notice").textContent) && performance.now() - window.start;
  times.opening.push(await (await page.waitForFunction(elapsed)).jsonValue());
}

const banks = [
  [50, 0],
  [5000, 0],
  [500, 500],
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
    await visit(browser, `${bank.url}`, (page) => measure(page, bank), options);
    await visit(browser, bank.url, (page) => measureBackup(page, bank), { hasRealClock: true });
  }
}
await browser.close();

console.log(
  "| phrases | written | page | bank | stored | start | start ÷ first row | a key | an answer | a paste | copy table | open a copy |",
);
console.log(`|${"--:|".repeat(12)}`);
for (const { count, written, size, listed, storage, times } of banks) {
  const ratio = median(times.start.map((time, index) => time / banks[0].times.start[index]));
  const sizes = [size, listed, storage.used()].map((bytes) => `${Math.round(bytes / 1000)} kB`);
  const [first, ...others] = Object.values(times).map((all) => `${Math.round(median(all) / 10) * 10} ms`);
  console.log(`| ${[count, written, ...sizes, first, ratio.toFixed(1), ...others].join(" | ")} |`);
}

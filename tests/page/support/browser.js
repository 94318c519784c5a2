// Opens pages in Chromium, from a disk or from a stand-in for a web host. No test waits for real time to pass.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { IN_ORDER, SMALL, pageOf } from "./pages.js";

const scratch = mkdtempSync(join(tmpdir(), "three-strikes-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let files = 0;
const HOST = "https://school.example";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** Writes a page to the disk, and gives its address there. */
export function onDisk(html) {
  const file = join(scratch, `${files++}.html`);
  writeFileSync(file, html);
  return pathToFileURL(file).href;
}

/** Returns the address that a page has on a web host, which `visit` stands in for. */
export const hosted = (html) => onDisk(html).replace("file://", HOST);

/** Overwrites the page at a `hosted` address. */
export const replace = (url, html) => writeFileSync(fileURLToPath(url.replace(HOST, "file://")), html);

/** Runs in the browser. Freezes the event timestamps that detect double taps, so that only `pause` advances them. */
export function stopGestureClock() {
  window.gestureTime = 10_000;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.gestureTime });
}

/** Advances the gesture clock, in milliseconds. The default is just too long for a double tap. */
export const pause = (page, time = 520) => page.evaluate((more) => (window.gestureTime += more), time);

export function onPath(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`Install ${names[0]}.`);
}

/**
 * Launches Chromium with the scrollbars that Playwright would hide. Without `flags` it prefers the headless shell,
 * which opens a page in a third of the time but has no speech.
 */
export function launch(flags = [], env = process.env) {
  const names = [...(flags.length ? [] : ["chromium-headless-shell"]), "chromium", "chromium-browser", "google-chrome"];
  const executablePath = process.env.CHROMIUM || onPath(...names);
  const args = ["--disable-quic", ...flags];
  return chromium.launch({ executablePath, args, env, ignoreDefaultArgs: ["--hide-scrollbars"] });
}

/** Runs `work` on a fresh page, and fails if the page makes a request, logs an error or opens a dialog. */
export async function visit(browser, url, work, { prepare, time, hasRealClock, ...options } = {}) {
  const context = await browser.newContext({ viewport: LAPTOP, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(Number(process.env.TIMEOUT) || 20_000);
  await context.route(`${HOST}/**`, (route) => {
    const body = readFileSync(new URL(route.request().url().replace(HOST, "file://")));
    return route.fulfill({ body, contentType: "text/html" });
  });
  if (time) await context.clock.setFixedTime(time);
  if (!hasRealClock) await context.addInitScript(stopGestureClock);
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  try {
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    const result = await work(page);
    assert.deepEqual(trouble, []);
    return result;
  } finally {
    await context.close();
  }
}

/** Loads the address afresh, as a new tab would, with no history state. */
export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];

/** Returns what a button puts on the clipboard. */
export async function copied(page, id) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click(page, id);
  for (let tries = 0; tries < 100; tries++) {
    const content = await page.evaluate(() => navigator.clipboard.readText());
    if (content) return content;
  }
  assert.fail("nothing was copied");
}

export async function paste(page, id, content) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), content);
  await page.focus(`#${id}`);
  await page.keyboard.press("ControlOrMeta+v");
}

export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}($|:| \\(| .* · )`) });

/** Clicks buttons by label, with a pause before each, so that no two clicks count as a double tap. */
export async function press(page, ...names) {
  for (const name of names) {
    await pause(page);
    await button(page, name).click();
  }
}

/** Clicks elements by id from a script, which is faster than `press` and involves no pointer. */
export const click = (page, ...ids) =>
  page.evaluate((all) => all.forEach((id) => document.getElementById(id).click()), ids);

/** Opens a tab of `Set up`, with its further choices unfolded. */
export async function openSetUp(page, tab = "homework") {
  await click(page, "open-setup", `tab-${tab}`);
  await page.$eval("#more-choices", (fold) => (fold.open = true));
}

export const scores = async (page) => (await texts(page, "#teams b")).join(" ");
export const strikesLeft = async (page) => Number((await page.getAttribute("#strikes", "aria-label")).match(/\d+/)[0]);

export async function solve(page, entry) {
  await click(page, "solve");
  await write(page, entry);
}

/** Types each answer into whatever has the focus, and presses Enter. */
export async function write(page, ...entries) {
  for (const entry of entries) {
    await page.keyboard.insertText(entry);
    await page.keyboard.press("Enter");
  }
}

/** Answers the question for the pupil's name. */
export async function giveName(page, name) {
  await page.fill("#pupil", name);
  await click(page, "take-name");
}

/** From the end of a game, on a device that has no name yet: gives the message, and goes back to the start. */
export async function handIn(page, name) {
  await click(page, "end-hand-in");
  await giveName(page, name);
  const message = await copied(page, "copy-result");
  await click(page, "close-hand-in");
  return message;
}

/**
 * Returns the steps through each screen of a homework, for a link to Play and Write on a new device. The link's
 * category must have one puzzle.
 */
export const homeworkSteps = (page, name = "Maximiliane Featherstonehaugh") => ({
  checklist: () => page.locator("#checklist").waitFor(),
  name: () => click(page, "write"),
  "no name": () => click(page, "take-name"),
  begun: () => giveName(page, name).then(() => click(page, "give-up", "stop", "restart")),
  end: async () => {
    await page.locator("#checklist button").last().dispatchEvent("click");
    await click(page, "skip", "next");
  },
  done: () => click(page, "restart"),
  "hand in": () => click(page, "open-hand-in"),
  "not you": () => click(page, "hand-in-not-you").then(() => page.$eval("#move-box", (fold) => (fold.open = true))),
  correcting: () => page.fill("#pupil", "Max").then(() => click(page, "correct-name")),
  "open homework": () => click(page, "close-name", "leave-link").then(() => page.locator("#open-homework").waitFor()),
  "other pupils": () =>
    click(page, "not-you")
      .then(() => giveName(page, "Ben"))
      .then(() => click(page, "not-you")),
  "put away": async () => {
    await page.locator("#other-pupils button").dispatchEvent("click");
    await page.locator("#open-homework .quiet").dispatchEvent("click");
    await click(page, "open-results");
    await page.$eval("#closed-box", (fold) => (fold.open = true));
  },
  "may add": async () => {
    // Only an earlier release could store homework with no name.
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage).filter((one) => one.startsWith("three-strikes/result")))
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), name: "" });
    });
    await click(page, "close-results", "play", "skip", "quit", "end-hand-in");
    await page.locator("#optional").waitFor();
  },
});

/** Returns the tiles, with `_` for a blank. */
export function board(page) {
  const words = (all) => all.map((word) => [...word.querySelectorAll(".tile")].map((tile) => tile.textContent || "_"));
  return page.$$eval("#board .word", words).then((all) => all.map((word) => word.join("")).join(" "));
}

export const text = (page, id) => page.locator(`#${id}`).innerText();
export const texts = (page, selector) => page.locator(selector).allInnerTexts();

/** Runs in the browser. Replaces speech synthesis with a fake English voice that records what it is asked to say. */
export function standInVoice({ isLocal = true, delay = 0, outcome = "start" } = {}) {
  const voice = { name: "Ann", voiceURI: "ann", lang: "en_gb", localService: isLocal };
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speechSynthesis = {
    getVoices: () => (performance.now() >= delay ? [voice] : []),
    speak(utterance) {
      window.spoken.push(utterance.text);
      setTimeout(() => utterance[`on${outcome}`]?.({ error: "synthesis-failed" }));
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
}

/** Returns the URL of a page with three puzzles, and a URL whose seed puts them in the bank's order. */
export function smallGame(...options) {
  const url = hosted(pageOf(SMALL, ...options));
  return { url, inOrder: url + IN_ORDER };
}

export const SIX_TEAMS = ["Otters", "Comets", "Violins", "Lanterns", "Biscuits", "Meadows"]
  .map((name) => `team=The+Magnificent+${name}+of+Room+12`)
  .join("&");

/** Returns the state of a round, a word or the end, as a player sees it. */
export async function shown(page) {
  const all = (selector) => page.locator(selector).allTextContents();
  if (await page.isVisible("#end")) {
    return { verdict: await text(page, "verdict"), ranking: await all("#ranking li"), lost: await all("#lost p") };
  }
  if (await page.isVisible("#drill"))
    return { number: await text(page, "word-number"), asked: await text(page, "asked") };
  return {
    number: await text(page, "number"),
    clues: await all("#clues p"),
    board: await board(page),
    strikes: await page.getAttribute("#strikes", "aria-label"),
    teams: await all("#teams li"),
    turn: await all("#teams [aria-current=true] bdi"),
  };
}

export const notice = async (page) => (await texts(page, ".notice:visible")).join("");

// Builds the game with a bank of the test's own, and opens its page from a disk in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const target = join(root, "target/tmp/page");
const suffix = process.platform === "win32" ? ".exe" : "";
const scratch = mkdtempSync(join(tmpdir(), "three-strikes-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let files = 0;
const HOST = "https://school.example";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** Each row is a phrase, its clue and its category. */
export function build(rows) {
  const cells = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");
  return buildFile(["phrase,clue,category", ...rows.map(cells)].join("\n"));
}

export function buildFile(content) {
  const bank = join(scratch, `${files++}.txt`);
  writeFileSync(bank, content);
  const env = { ...process.env, PHRASE_BANK: bank };
  execFileSync("cargo", ["build", "--quiet", "--target-dir", target], { cwd: root, env, stdio: "pipe" });
  const binary = `${bank}.game${suffix}`;
  copyFileSync(join(target, `debug/three-strikes${suffix}`), binary);
  const run = (args, input = "") => execFileSync(binary, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const page = (...args) => {
    const file = join(scratch, `${files++}.html`);
    run(["page", file, ...args]);
    return pathToFileURL(file).href;
  };
  /** Publishes this bank where another page was. */
  const replace = (url, ...args) => run(["page", fileURLToPath(url.replace(HOST, "file://")), ...args]);
  return { run, page, replace };
}

export function onPath(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`Install ${names[0]}.`);
}

/** With scrollbars that take room, which Playwright would hide. */
export function launch(flags = [], env = process.env) {
  const executablePath = process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
  const args = ["--disable-quic", ...flags];
  return chromium.launch({ executablePath, args, env, ignoreDefaultArgs: ["--hide-scrollbars"] });
}

/** The address that a page's file has on a web host, which `visit` stands in for. */
export const hosted = (url) => url.replace("file://", HOST);

/** Runs `work` on a fresh page, which may make no request and have no error. */
export async function visit(browser, url, work, { prepare, time, ...options } = {}) {
  const context = await browser.newContext({ viewport: LAPTOP, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(Number(process.env.TIMEOUT) || 20_000);
  await context.route(`${HOST}/**`, (route) => {
    const body = readFileSync(new URL(route.request().url().replace(HOST, "file://")));
    return route.fulfill({ body, contentType: "text/html" });
  });
  if (time) await context.clock.setFixedTime(time);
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

/** As in a new tab, which knows only the address. */
export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];

/** Gives what a button puts on the clipboard. */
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
  await page.evaluate((own) => navigator.clipboard.writeText(own), content);
  await page.focus(`#${id}`);
  await page.keyboard.press("ControlOrMeta+v");
}

export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}($|:| \\()`) });

/** Longer than a double tap. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, 520));
let lastPressed;

/** Clicks each button, as someone who means each click. */
export async function press(page, ...names) {
  for (const name of names) {
    const box = await button(page, name).boundingBox();
    const isNear = (start, size) =>
      Math.abs(box[start] + box[size] / 2 - lastPressed[start] - lastPressed[size] / 2) < lastPressed[size] / 2 + 20;
    if (lastPressed && (lastPressed.name === name || (isNear("x", "width") && isNear("y", "height")))) await pause();
    await button(page, name).click();
    lastPressed = { name, ...box };
  }
}

/** For a test that is not about the pointer. */
export const click = (page, ...ids) =>
  page.evaluate((all) => all.forEach((id) => document.getElementById(id).click()), ids);

export const openSetUp = (page) => page.locator("#setup").evaluate((own) => (own.open = true));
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

/** The tiles, with `_` for a blank. */
export function board(page) {
  const words = (all) => all.map((word) => [...word.querySelectorAll(".tile")].map((tile) => tile.textContent || "_"));
  return page.$$eval("#board .word", words).then((all) => all.map((word) => word.join("")).join(" "));
}

export const text = (page, id) => page.locator(`#${id}`).innerText();
export const texts = (page, selector) => page.locator(selector).allInnerTexts();

/** Runs in the page, in place of its speech: an English voice that notes what it is asked to say. */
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

/** Three puzzles, and the address at which they come in this order. */
export function smallGame() {
  const game = build([
    ["Banana split", "A sundae", "Food"],
    ["Top dog", "The boss", "Pets."],
    ["Hot dog", "In a bun", "Food"],
  ]);
  const isInOrder = (seed) =>
    /Clue: A sundae[^]*Clue: The boss[^]*Clue: In a bun/.test(
      game.run(["play", "--seed", `${seed}`], "/skip\n/skip\n"),
    );
  const url = hosted(game.page());
  return { game, url, inOrder: `${url}#seed=${[...Array(50).keys()].find(isInOrder)}` };
}

export function random(seed) {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** A bank with every shape that strains the layout, each in a category of its own. */
export const AWKWARD = [
  ["Cat", "It purrs", "short"],
  ["When the last of the summer visitors had gone, the keeper locked both iron gates", "A long one", "eighty"],
  ["Donaudampfschifffahrtselektrizitaetenhauptbetriebswerkbauunterbeamtengesellschaf", "One word", "word"],
  ["Top dog", "A clue that goes on, and then goes on some more. ".repeat(25), "clue"],
  [
    "It was a bright cold day for the keeper, who had locked both of the iron gates",
    "A clue of some length goes on for a while. ".repeat(5).slice(0, 200),
    "both",
  ],
  ["No clue", "", "A category that has to stand in for the clue"],
  ["学而时习之不亦说乎有朋自远方来不亦乐乎人不知而不愠", "Three old questions", "chinese"],
  ["كَتَبَ الولد 12 رسالة", "The boy wrote some letters", "arabic"],
  ["नमस्ते दुनिया", "Hello, world", "hindi"],
  ["猫に小判", "Gold coins to a cat", "japanese"],
];

export const SIX_TEAMS = ["Otters", "Comets", "Violins", "Lanterns", "Biscuits", "Meadows"]
  .map((name) => `team=The+Magnificent+${name}+of+Room+12`)
  .join("&");

/** The state of a round, a word or the end, as a player sees it. */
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

/** Starts the game, and gives what each of its rounds shows at first. */
export async function skipAll(page) {
  const rounds = [];
  await press(page, "Play");
  while (await page.isVisible("#round")) {
    rounds.push(Object.values(await shown(page)).join(" | "));
    await click(page, "skip", "next");
  }
  return rounds;
}

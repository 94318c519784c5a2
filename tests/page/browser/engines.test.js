// One whole game, and one word written, each in Firefox and in WebKit, with real clicks and keys.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onDisk, onPath, stopGestureClock } from "../support/browser.js";
import { pageOf } from "../support/pages.js";

const html = pageOf([
  ["el año", "The year", "Time"],
  ["שלום 10", "Hello", "Talk"],
]).replace('"rareLetters":""', '"rareLetters":"ñ"');
const url = `${onDisk(html)}#seed=1&language=en&team=Red&team=Blue`;

/** Plays a team game and writes a word. `browser` is an adapter with `open`, `click`, `type` and `run`. */
async function playWholeGame(browser) {
  const press = async (...selectors) => {
    for (const selector of selectors)
      await browser.run("window.gestureTime += 520").then(() => browser.click(selector));
  };
  const texts = (selector) =>
    browser.run(`[...document.querySelectorAll("${selector}")].map((item) => item.textContent)`);
  const openAt = (address) => browser.open(address).then(() => browser.run(`(${stopGestureClock})()`));
  await openAt(url);
  await press("#play", "#keys [value=e]", "#wrong");
  await browser.type("nz");
  await press("#undo");
  await browser.open("about:blank");
  await openAt(url);
  assert.deepEqual(
    [await texts("#board .tile"), await texts("#teams b")],
    [
      ["e", "", "", "ñ", ""],
      ["1", "1"],
    ],
  );
  assert(await browser.run("document.documentElement.scrollHeight <= innerHeight"), "it scrolls");
  await press("#solve");
  await browser.type("el ano");
  await press("#check", "#next", "#skip", "#reveal");
  assert.equal((await texts("#board .tile")).join(""), "שלום01");
  await press("#next");
  assert.deepEqual(
    [await texts("#ranking li"), await texts("#lost p")],
    [
      ["1.Blue9", "2.Red1"],
      ["שלום 10", "Hello"],
    ],
  );

  await browser.open("about:blank");
  await openAt(`${url.split("#")[0]}#category=Time&language=en`);
  await press("#write");
  await browser.type("el ano");
  await press("#submit");
  assert.deepEqual(await texts("#marked del, #marked ins"), ["n", "ñ"]);
  for (let times = 0; times < 2; times++) {
    await browser.type("el a");
    await press("#rare button");
    await browser.type("o");
    await press("#submit");
  }
  assert.deepEqual(await texts("#verdict"), ["Right first time: 0 of 1"]);
}

test("a whole game in Firefox", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX || onPath("firefox-esr", "firefox"),
  });
  try {
    const page = await firefox.newPage();
    await playWholeGame({
      open: (address) => page.goto(address),
      click: (selector) => page.click(selector),
      type: (keys) => page.keyboard.type(keys),
      run: (script) => page.evaluate(script),
    });
  } finally {
    await firefox.close();
  }
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("a whole game in WebKit", async () => {
  const port = await freePort();
  // The driver gets its own process group, so that its display and its browser can be killed with it.
  const driver = spawn(onPath("xvfb-run"), ["-a", onPath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let session = "";
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    for (
      let tries = 0;
      !(await send("/status", undefined, "GET").catch(() => assert(tries < 50, "no driver")));
      tries++
    )
      await setTimeout(200);
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const strokes = (keys) => [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await playWholeGame({
      open: (address) => send("/url", { url: address }),
      async click(value) {
        const [id] = Object.values(await send("/element", { using: "css selector", value }));
        await send(`/element/${id}/click`, {});
      },
      type: (keys) => send("/actions", { actions: [{ type: "key", id: "keys", actions: strokes(keys) }] }),
      run: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }),
    });
    await send("", undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
});

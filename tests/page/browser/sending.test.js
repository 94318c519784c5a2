// A result or a link counts as sent only when the browser has really copied or shared it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { click, giveName, launch, notice, openSetUp, smallGame, text, visit } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const { url } = smallGame();
const homework = `${url}#seed=1&exercise=play&rounds=1&set=2027-01-04`;

function refuseToCopy() {
  document.execCommand = () => false;
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  navigator.share = () => (window.shares ? Promise.resolve() : Promise.reject(new DOMException("", "AbortError")));
}

async function statusAfter(page, send) {
  await click(page, "play");
  await giveName(page, "Ada");
  await click(page, "skip", "next", "end-hand-in");
  await send();
  await click(page, "close-hand-in", "open-results");
  return (await text(page, "result-list")).split(" · ").pop();
}

const cases = {
  "a cancelled share": [(page) => click(page, "share"), "Not handed in yet"],
  "a refused clipboard": [
    (page) => click(page, "copy-result").then(() => page.waitForSelector("#copy-box")),
    "Not handed in yet",
  ],
  "a share": [(page) => page.evaluate(() => (window.shares = true)).then(() => click(page, "share")), "Copied ✓"],
  "a copy by hand": [
    async (page) => {
      await click(page, "copy-result");
      await page.waitForSelector("#copy-box");
      await page.keyboard.press("ControlOrMeta+c");
    },
    "Copied ✓",
  ],
};
for (const [name, [send, status]] of Object.entries(cases)) {
  test(`after ${name}, the result says "${status}"`, () =>
    visit(browser, homework, async (page) => assert.equal(await statusAfter(page, () => send(page)), status), {
      prepare: refuseToCopy,
    }));
}

test("a link that could not be copied is not entered in the markbook", () =>
  visit(
    browser,
    url,
    async (page) => {
      await openSetUp(page);
      await click(page, "copy");
      await page.waitForSelector("#copy-box");
      assert.match(await notice(page), /Copy this text yourself/);
      await click(page, "tab-markbook");
      assert(await page.isHidden("#markbook-grid"));
    },
    { prepare: refuseToCopy },
  ));

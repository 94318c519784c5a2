import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, launch, openSetUp, press, text, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const long = "Donaudampfschifffahrtsgesellschaftskapitän";
const words = Array.from({ length: 301 }, (_, number) => [`the word ${number}`, `Clue number ${number}`, "Words"]);
const url = build([...words, [long, "A captain", "Long"]]).page();

test("twelve words and a word bank take one page, and their answers another", () =>
  visit(browser, `${url}#seed=77&rounds=12&category=words`, async (page) => {
    await openSetUp(page);
    await page.getByLabel("word bank").check();
    for (const format of ["A4", "Letter"]) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
    }
    await page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await page.locator("#worksheet > ol").innerText(), /word/);
    assert.equal(await page.locator("#worksheet .blank").count(), 12 * 7);
    const numbers = async (selector) =>
      (await page.locator(selector).allInnerTexts()).map((own) => own.match(/\d+/)[0]);
    assert.deepEqual(await numbers(".answers li"), await numbers("#worksheet > ol p"));
    assert.deepEqual(await numbers(".word-bank bdi"), (await numbers(".answers li")).sort());
    assert.match(await text(page, "worksheet"), /Name: _[^]*order 77, rounds 12 · Categories: Words/);
    assert(!(await page.isVisible("#start")));
  }));

test("a word that goes on in the next row has a mark, and stays on the paper", () =>
  visit(browser, `${url}#category=long`, async (page) => {
    await page.pdf();
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.$$eval(".blanks .row", (rows) => rows.map((row) => row.className)), [
      "row goes-on",
      "row",
    ]);
    const { x, width } = await page.locator(".blanks .word").first().boundingBox();
    assert(((x + width) * 25.4) / 96 < 210 - 2 * 16 - 4);
  }));

test("past 300 puzzles it asks for fewer", () =>
  visit(browser, url, async (page) => {
    await press(page, "Print worksheet");
    assert.match(await text(page, "start-notice"), /up to 300/);
    assert.match(await page.locator("#worksheet").textContent(), /^That is too many/);
  }));

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { click, giveName, launch, notice, onDisk, openSetUp, press, text, texts, visit } from "../support/browser.js";
import { pageOf } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const long = "Donaudampfschifffahrtsgesellschaftskapitän";
const words = Array.from({ length: 301 }, (_, number) => [`the word ${number}`, `Clue number ${number}`, "Words"]);
const url = onDisk(
  pageOf([
    ...words,
    [long, "A captain", "Long"],
    ["owl", "", "Bare"],
    ["emu", "", "Bare"],
    ["كتاب", "شيء نقرأه", "Arabic"],
  ]),
);
const pageCount = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
const numbers = async (page, selector) => (await texts(page, selector)).map((item) => item.match(/\d+/)[0]);

test("twelve words and a word bank take one page, and their answers another", () =>
  visit(browser, `${url}#seed=77&rounds=12&category=words`, async (page) => {
    await openSetUp(page, "print");
    await page.getByLabel("word bank").check();
    for (const format of ["A4", "Letter"]) assert.equal(await pageCount(page, format), 2, format);
    await page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await page.locator("#worksheet td > ol").innerText(), /word/);
    assert.equal(await page.locator("#worksheet .blank").count(), 12 * 7);
    assert.deepEqual(await numbers(page, ".answers li"), await numbers(page, "#worksheet td > ol p"));
    assert.deepEqual(await numbers(page, ".word-bank bdi"), (await numbers(page, ".answers li")).sort());
    assert.match(await text(page, "worksheet"), /Name: _[^]*order 77, rounds 12 · Categories: Words/);
    assert.deepEqual(
      (await text(page, "worksheet")).split("Name:").map((part) => part.split("To print")[0].match(/Words/g)?.length),
      [1, undefined],
    );
    assert(!(await page.isVisible("#setup")));
  }));

test("a word that goes on in the next row has a mark, and stays on the paper", () =>
  visit(browser, `${url}#category=long`, async (page) => {
    await openSetUp(page, "print");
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
    await press(page, "Set up", "Print", "Print worksheet");
    assert.match(await notice(page), /up to 300/);
    assert.match(await page.locator("#worksheet").textContent(), /^That is too many/);
  }));

async function printed(page, id) {
  await page.evaluate(() => (window.print = () => {}));
  await openSetUp(page, "print");
  await click(page, id);
  await page.emulateMedia({ media: "print" });
}

test("a worksheet with no clues has a word bank, and Arabic blanks stand by their clue", async () => {
  await visit(browser, `${url}#category=bare`, async (page) => {
    await printed(page, "print");
    assert.deepEqual(await texts(page, ".word-bank bdi"), ["emu", "owl"]);
  });
  await visit(browser, `${url}#category=arabic`, async (page) => {
    await printed(page, "print");
    const [clue, blanks] = await Promise.all(
      ["li p bdi", ".word"].map((item) => page.locator(`#worksheet ${item}`).first().boundingBox()),
    );
    assert(clue.x < blanks.x + blanks.width && blanks.x < clue.x + clue.width);
  });
});

test("a test has versions A and B in different orders, a page each, and one sheet with the answers to both", () =>
  visit(browser, `${url}#seed=77&rounds=20&category=words`, async (page) => {
    await printed(page, "print-test");
    for (const format of ["A4", "Letter"]) assert.equal(await pageCount(page, format), 3, format);
    const [asked, answers] = await Promise.all([".test li", ".keys li"].map((selector) => numbers(page, selector)));
    const [first, second] = [asked.slice(0, 20), asked.slice(20)];
    assert.deepEqual([answers, second.toSorted()], [asked, first.toSorted()]);
    assert(first.every((number, index) => number !== second[index]));
    const [sheet] = await texts(page, ".test");
    assert.match(sheet, /Words[^]*Version A[^]*Name: _[^]*Date: _[^]*Score: ____ \/ 20/);
    assert.doesNotMatch(sheet, /the word/);
  }));

test("a test with no clues is numbered lines, and a list to read aloud", () =>
  visit(browser, `${url}#category=bare`, async (page) => {
    await printed(page, "print-test");
    assert.deepEqual(
      [await texts(page, ".test li"), (await texts(page, ".keys b")).sort()],
      [
        ["", ""],
        ["emu", "owl"],
      ],
    );
    assert.match(await text(page, "worksheet"), /Read the words in bold aloud/);
  }));

test("the browser's own Print gives a pupil her screen, and never the answers", () =>
  visit(browser, `${url}#seed=1&exercise=play&category=bare`, async (page) => {
    for (const step of [() => {}, () => click(page, "play").then(() => giveName(page, "Ada"))]) {
      await page.emulateMedia({ media: "screen" });
      await step();
      await page.pdf();
      await page.emulateMedia({ media: "print" });
      assert.match(await page.innerText("main"), /Bare/);
      assert.doesNotMatch(await page.innerText("main"), /owl|emu/);
    }
  }));

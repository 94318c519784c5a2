import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  CLIPBOARD,
  PHONE,
  click,
  launch,
  open,
  notice,
  onDisk,
  openSetUp,
  pause,
  press,
  smallGame,
  text,
  texts,
  visit,
} from "../support/browser.js";
import { SMALL, pageOf } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const { url } = smallGame();
const link = (page) => page.textContent("#link");

test("the address follows the choices, through a reload, until they are shuffled", () =>
  visit(browser, url, async (page) => {
    await openSetUp(page);
    await page.getByLabel("Food").check();
    await page.getByLabel("Rounds").fill("1");
    const sent = await link(page);
    assert.match(sent, /#seed=\d+&rounds=1&exercise=learn&set=\d{4}-\d\d-\d\d&category=Food$/);
    await page.reload();
    assert.deepEqual([page.url(), await link(page), await page.getByLabel("Food").isChecked()], [sent, sent, true]);
    await press(page, "Shuffle");
    assert.deepEqual([(await link(page)) === sent, await link(page)], [false, page.url()]);
  }));

test("a homework link shows what will be played, and not the teacher's form", () =>
  visit(browser, `${url}#seed=7&category=food&exercise=play`, async (page) => {
    assert.deepEqual(await texts(page, "#homework-name, #summary"), ["Food", "2 puzzles"]);
    assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Home", "My results", "Play\nTo do", "Play"]);
  }));

test("the browser's Back leads from every screen to the start, also from a game that a link resumed", () =>
  visit(browser, `${url}#seed=7`, async (page) => {
    for (const ids of [
      ["open-words", "first-card"],
      ["open-results"],
      ["open-setup", "tab-classGame"],
      ["write"],
      ["play", "skip", "quit"],
      ["learn"],
      [],
    ]) {
      if (!ids.length) {
        await open(page, `${url}#seed=7`);
        await page.click("#word-number");
      }
      await click(page, ...ids);
      assert(await page.isHidden("#start"), `${ids}`);
      await page.goBack();
      await page.locator("#start").waitFor();
      assert.equal(page.url(), `${url}#seed=7`);
    }
  }));

test("a category that the page lacks is said, and one that lost its full stop is found", async () => {
  await visit(browser, `${url}#category=Drinks`, async (page) => {
    await page.reload();
    assert.match(await text(page, "warnings"), /no category “Drinks”/);
  });
  await visit(browser, `${url}#seed=1&category=Pets`, async (page) => {
    assert.deepEqual(await texts(page, "#warnings:visible, [aria-pressed=true] b"), ["Pets."]);
  });
});

test("the order's field shows the number that holds", () =>
  visit(browser, url, async (page) => {
    await openSetUp(page);
    for (const typed of ["7", "7a", "2.5", "", "9".repeat(20)]) {
      await page.getByLabel("Order").fill(typed);
      await page.keyboard.press("Tab");
      assert.deepEqual([await page.inputValue("#seed"), /#seed=7&/.test(await link(page))], ["7", true]);
    }
  }));

test("a link that works only on this computer is not offered for others", async () => {
  const file = onDisk(pageOf(SMALL));
  await visit(browser, file, async (page) => {
    await openSetUp(page);
    assert.match(await text(page, "link-for"), /^Homework needs a published page/);
    assert.deepEqual([await page.isVisible("#link"), await page.isVisible("#copy")], [false, false]);
    await page.route("http://localhost/", (route) =>
      route.fulfill({ body: readFileSync(new URL(file)), contentType: "text/html" }),
    );
    await page.goto("http://localhost/");
    await openSetUp(page);
    assert.match(await text(page, "link-for"), /only on this computer/);
  });
  const copying = async (page) => {
    await press(page, "Set up", "Copy link");
    const { y, height } = await page.getByText("Copied.").boundingBox();
    assert(y >= 0 && y + height <= PHONE.height, "the message is out of view");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await link(page));
  };
  await visit(browser, url, copying, { permissions: CLIPBOARD, viewport: PHONE });
});

test("rounds that are no whole number are said, and not changed into another", () =>
  visit(browser, `${url}#seed=7&rounds=2.&reverse=maybe`, async (page) => {
    assert.match(await text(page, "warnings"), /makes no sense: reverse=maybe$/);
    await openSetUp(page);
    await page.getByLabel("Rounds").fill("2.5");
    assert.deepEqual([await notice(page), /rounds=2&/.test(await link(page))], ["Type a whole number.", true]);
  }));

test("the ticks outlast a reload, and are in the advice for handing out a file", () =>
  visit(browser, onDisk(pageOf(SMALL, "--seed", "7", "--exercise", "write")), async (page) => {
    await openSetUp(page, "print");
    await page.getByLabel("word bank").check();
    await click(page, "tab-homework");
    for (const label of ["Capital letters", "The other way round", "Food"])
      await pause(page).then(() => page.getByLabel(label).check());
    await page.reload();
    assert(await page.isChecked("#wordBank"));
    assert(await page.isChecked("#capitals"));
    await click(page, "tab-classGame");
    assert.match(await text(page, "link-for"), /order 7, rounds All · Categories: Food · The other way round/);
  }));

test("a link or an option offers one exercise alone, and `all` undoes the option", async () => {
  const onlyLearn = smallGame("--exercise", "learn").url;
  for (const [address, offered] of [
    [`${url}#exercise=write`, ["Write"]],
    [`${onlyLearn}#seed=1`, ["Learn"]],
    [`${onlyLearn}#exercise=play`, ["Play"]],
    [`${onlyLearn}#exercise=all`, ["Play", "Learn", "Write"]],
  ]) {
    assert.deepEqual(
      await visit(browser, address, (page) => texts(page, "#exercises button:not(#open-words, #open-teams):visible")),
      offered,
    );
  }
});

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { homeworkSteps, hosted, launch, onDisk, press, text, visit } from "../support/browser.js";
import { pageOf } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());

test("markup stays text wherever a user can write it", () => {
  const markup = `</script><img src=x onerror=alert(1)>"'\\&amp;{data}`;
  const [clue, title, team] = [
    "<!--<script></script><img src=y onerror=alert(2)>",
    `</title>${markup}`,
    "<img src=x onerror=alert(1)>",
  ];
  const url = onDisk(
    pageOf(
      [
        [markup, clue, markup],
        ["Other", "", "Plain"],
      ],
      "--title",
      title,
    ),
  );
  const fragment = new URLSearchParams([
    ["category", markup],
    ["category", `${markup}x`],
    ["team", team],
    ["team", "B"],
    ["seed", markup],
  ]);
  return visit(browser, `${url}#${fragment}`, async (page) => {
    assert.deepEqual([await page.title(), await text(page, "title")], [title, title]);
    assert.equal(await page.locator("[aria-pressed=true] b").textContent(), markup);
    assert((await text(page, "warnings")).includes(markup));
    await press(page, "Play", "S");
    assert.deepEqual([await text(page, "clues"), await text(page, "category")], [clue, markup]);
    assert((await text(page, "message")).includes(team));
    await press(page, "Skip", "Show answer");
    assert.equal(await text(page, "answer"), markup);
    await press(page, "Next");
    await page.pdf();
    assert.equal(await text(page, "verdict"), `Winner: ${team}!`);
    assert.deepEqual(await page.locator("#lost p").allTextContents(), [markup, clue]);
    assert.equal(await page.locator(".answers li").textContent(), markup);
    assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 2]);
  });
});

test("a name, a category and a word stay text on the screens of a homework", () => {
  const markup = "<img src=x onerror=alert(1)>";
  const url = hosted(
    pageOf([
      [`${markup}a`, `${markup}b`, markup],
      ["Other", "", "Plain"],
    ]),
  );
  const work = async (page) => {
    for (const [name, step] of Object.entries(homeworkSteps(page, `${markup}c`))) {
      await step();
      assert.equal(await page.locator("img").count(), 0, name);
    }
    assert.equal(await text(page, "hand-in-pupil"), `${markup}c`);
    assert((await text(page, "optional")).includes(markup));
  };
  return visit(browser, `${url}#${new URLSearchParams({ category: markup })}&exercise=write&exercise=play`, work);
});

test("the policy refuses a request", async () => {
  const page = await browser.newPage();
  await page.goto(onDisk(pageOf([["Top dog"]])));
  const fetched = await page.evaluate(() =>
    fetch("data:,x").then(
      () => "allowed",
      () => "refused",
    ),
  );
  assert.equal(fetched, "refused");
});

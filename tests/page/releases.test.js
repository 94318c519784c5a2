// Today's page against the links that each release took, and the games that it saved.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { buildFile, launch, shown, skipAll, text, visit } from "./support.js";

const folder = new URL("../releases/", import.meta.url);
const releases = readdirSync(folder).filter((name) => existsSync(new URL(`${name}/page.json`, folder)));
assert(releases.length, "the records are missing");

const browser = await launch();
after(() => browser.close());
const banks = Object.fromEntries(
  ["page.csv", "homework.csv"].map((name) => [name, buildFile(readFileSync(new URL(name, folder)))]),
);
const addressOf = ({ bank = "page.csv", options, hash }) => banks[bank].page(...options) + hash;
/** df5c547 put half an answer on the board of `le / la pianiste`. */
const corrected = (round) => round.replace("| Pianist | __ |", "| Pianist | __ ________ |");

for (const release of releases) {
  const { links, games, hardWords = [] } = JSON.parse(readFileSync(new URL(`${release}/page.json`, folder)));

  test(`the links of ${release} open the same games`, async () => {
    for (const link of links)
      assert.deepEqual(await visit(browser, addressOf(link), skipAll), link.rounds.map(corrected), link.hash);
  });

  async function reopen(record, look) {
    const prepare = `localStorage.length || Object.assign(localStorage, ${JSON.stringify(record.storage)})`;
    const work = async (page) => {
      assert.deepEqual(await look(page), record.shown, record.hash);
      await page.reload();
      assert.deepEqual(await look(page), record.shown, record.hash);
    };
    await visit(browser, addressOf(record), work, { prepare });
  }

  test(`the games and hard words that ${release} saved open whole`, async () => {
    for (const record of games) await reopen(record, shown);
    for (const record of hardWords) await reopen(record, (page) => text(page, "hard"));
  });
}

test("a game of version 1 keeps the strike of a hamza that found nothing then", async () => {
  const url = buildFile("سؤال\ncat").page("--strikes", "1");
  const [, id] = readFileSync(new URL(url), "utf8").match(/"id":"(\w+)"/);
  const saved = { order: [0, 1], teams: [], moves: [["enter", "ء"], ["next"], ["enter", "a"]] };
  const prepare = `localStorage.setItem("three-strikes ${id} ", ${JSON.stringify(JSON.stringify(saved))})`;
  const { number, board } = await visit(browser, url, shown, { prepare });
  assert.deepEqual([number, board], ["Round 2 of 2", "_a_"]);
});

test("a damaged game of version 2 leads to the start", async () => {
  const url = buildFile("cat\ndog").page();
  const [, id] = readFileSync(new URL(url), "utf8").match(/"id":"(\w+)"/);
  const opens = (change) => {
    const saved = JSON.stringify({ version: 2, first: [], moves: [], ...change });
    const prepare = `localStorage.setItem("three-strikes game ${id} #seed=1", ${JSON.stringify(saved)})`;
    return visit(browser, `${url}#seed=1`, (page) => page.isHidden("#play"), { prepare });
  };
  assert(await opens({}));
  const changes = [{ version: 3 }, { first: [0, 9] }, { first: [0, "length"] }, { first: 1 }, { moves: 3 }];
  for (const change of [...changes, { moves: [["enter", 7]] }, { moves: [null] }]) {
    assert(!(await opens(change)), JSON.stringify(change));
  }
});

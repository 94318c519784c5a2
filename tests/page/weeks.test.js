// What a page has saved, while its bank changes, its file moves and the storage fills up.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  CLIPBOARD,
  board,
  build,
  click,
  copied,
  hosted,
  launch,
  open,
  shown,
  solve,
  text,
  texts,
  visit,
  write,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const UNIT = ["cat", "dog", "emu", "fox", "gnu"].map((word) => [
  word,
  `Clue ${[...word].reverse().join("")}`,
  "Unit 1",
]);
const first = build([...UNIT, ["pie", "Kuchen", "Unit 4"]]);
const grown = build([["jam", "Marmelade", "Unit 4"], ["hen", "Clue neh", "Unit 1"], ...UNIT.toReversed()]);
const LINK = "#seed=7&category=Unit+1";

/** A clue ends with its word, backwards. */
const asked = async (page, id = "clues") => [...(await text(page, id)).slice(5)].reverse().join("");

/** Wins the rest of the game, and gives its words. */
async function winRest(page) {
  const words = [];
  while (await page.isVisible("#round")) {
    words.push(await asked(page));
    await solve(page, words.at(-1));
    await click(page, "next");
  }
  return words;
}

test("a result that is not yet handed in outlasts next week's words, to the letter", () => {
  const url = hosted(first.page());
  const work = async (page) => {
    await click(page, "play", "skip", "next", "hint");
    await winRest(page);
    await page.fill("#pupil", "Ada");
    const before = [await shown(page), await copied(page, "copy-result")];
    grown.replace(url);
    for (const address of [url + LINK, `${url}#category=unit+1`]) {
      await open(page, address);
      assert.deepEqual([await shown(page), await copied(page, "copy-result")], before);
    }
    await click(page, "more");
    assert.deepEqual(await winRest(page), ["hen"]);
  };
  return visit(browser, url + LINK, work, { permissions: CLIPBOARD });
});

test("a game goes on in its round with today's bank, and no puzzle comes twice", () => {
  const url = hosted(first.page());
  return visit(browser, url + LINK, async (page) => {
    await click(page, "play");
    const lost = await asked(page);
    await click(page, "skip", "next", "hint");
    const before = await shown(page);
    grown.replace(url);
    await page.reload();
    assert.deepEqual(await shown(page), { ...before, number: "Round 2 of 6" });
    assert.deepEqual([lost, ...(await winRest(page))].sort(), ["cat", "dog", "emu", "fox", "gnu", "hen"]);
    assert.equal(await text(page, "verdict"), "Won 5 of 6");
  });
});

test("a finished round keeps its outcome when its row is corrected or removed, and an open one gives way", () => {
  const url = hosted(first.page());
  return visit(browser, url + LINK, async (page) => {
    await click(page, "play");
    const lost = await asked(page);
    await click(page, "skip", "next");
    const won = await asked(page);
    await solve(page, won);
    await click(page, "next", "hint");
    const present = await asked(page);
    const kept = UNIT.filter(([word]) => word !== lost && word !== present);
    build(kept.map(([word, ...rest]) => [word === won ? `${word}s` : word, ...rest])).replace(url);
    await page.reload();
    assert.deepEqual([await text(page, "score"), await board(page)], ["Won 1 of 2", "___"]);
    assert.match(await text(page, "message"), /The list has changed/);
    assert.equal(new Set([lost, won, present, ...(await winRest(page))]).size, 5);
    assert.deepEqual([await text(page, "verdict"), (await texts(page, "#lost p"))[0]], ["Won 3 of 4", lost]);
  });
});

test("`Write` goes on through a changed bank, with its miss", () => {
  const url = hosted(first.page());
  return visit(browser, url + LINK, async (page) => {
    await click(page, "write");
    const missed = await asked(page, "word-clues");
    await write(page, "owl");
    grown.replace(url);
    await page.reload();
    assert.deepEqual(await texts(page, "#marked dd"), ["owl", missed]);
    while (await page.isVisible("#drill")) await write(page, await asked(page, "word-clues"));
    assert.equal(await text(page, "verdict"), "Right first time: 5 of 6");
  });
});

test("a word that is corrected while it is asked for comes as it is now, once", () => {
  const url = hosted(first.page());
  return visit(browser, `${url}#category=Unit+4`, async (page) => {
    await click(page, "write");
    build([["cake", "Kuchen", "Unit 4"]]).replace(url);
    await page.reload();
    await write(page, "cake");
    assert.equal(await text(page, "verdict"), "Right first time: 1 of 1");
  });
});

test("a game follows a moved file, even when its bank changes there, and another bank elsewhere shares none", () => {
  const [url, moved] = [first.page(), first.page()];
  return visit(browser, url + LINK, async (page) => {
    await click(page, "play", "skip", "next");
    await open(page, grown.page() + LINK);
    assert(await page.isVisible("#play"));
    await open(page, moved + LINK);
    assert.equal(await text(page, "number"), "Round 2 of 5");
    grown.replace(moved);
    await page.reload();
    assert.equal(await text(page, "number"), "Round 2 of 6");
  });
});

test("a folder's address and its `index.html` are one page", () =>
  visit(browser, "about:blank", async (page) => {
    let game = first;
    await page.route("https://week.example/**", (route) =>
      route.fulfill({ body: game.run(["page", "-"]), contentType: "text/html" }),
    );
    await page.goto(`https://week.example/7a/${LINK}`);
    await click(page, "play", "skip", "next");
    game = grown;
    await page.goto(`https://week.example/7a/index.html${LINK}`);
    assert.equal(await text(page, "number"), "Round 2 of 6");
  }));

test("a unit that is ticked under `Set up` finds its game, and its result after `New game`", () => {
  const url = hosted(first.page());
  const tick = async (page) => {
    await open(page, url);
    await page.getByLabel("Unit 1").check();
  };
  return visit(browser, url, async (page) => {
    await tick(page);
    await click(page, "play", "skip", "next");
    await tick(page);
    await click(page, "play");
    assert.equal(await text(page, "number"), "Round 2 of 5");
    await click(page, "quit", "restart");
    await tick(page);
    await click(page, "last");
    assert.equal(await text(page, "verdict"), "Won 0 of 1");
  });
});

test("a team game is offered after its tab was closed", () => {
  const url = hosted(first.page());
  return visit(browser, `${url}#team=Otters&team=Comets`, async (page) => {
    await click(page, "play", "right", "next");
    const before = await shown(page);
    await open(page, url);
    assert.equal(await text(page, "resume"), "Back to the game of Otters · Comets");
    await click(page, "resume");
    assert.deepEqual(await shown(page), before);
  });
});

/** In the page: takes all the room that is left. */
function fillStorage() {
  let filler = "";
  for (let step = 1 << 23; step >= 1; step /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler = localStorage.getItem("filler");
    } catch {
      // Half as much may still fit.
    }
  }
}

test("a full storage loses its oldest finished game, and no unfinished one", () => {
  const url = hosted(first.page());
  const seeds = (page) =>
    page.evaluate(() =>
      Object.keys(localStorage).flatMap((key) => /^three-strikes games .* (\d+)$/.exec(key)?.[1] ?? []),
    );
  return visit(browser, `${url}#seed=1`, async (page) => {
    await click(page, "play");
    for (const seed of [3, 2]) {
      await open(page, `${url}#seed=${seed}`);
      await click(page, "play", "skip", "next", "skip", "quit");
    }
    await page.evaluate(fillStorage);
    await open(page, `${url}#seed=4`);
    await click(page, "play");
    assert.deepEqual([(await seeds(page)).sort(), await page.isVisible("#round .forgetful")], [["1", "2", "4"], false]);
  });
});

test("where no room can be made, the game plays on and says that it will not be remembered", () =>
  visit(browser, hosted(first.page()) + LINK, async (page) => {
    await click(page, "play");
    await page.evaluate(fillStorage);
    await click(page, "skip", "next", "skip", "next");
    assert.deepEqual(
      [
        await text(page, "number"),
        await page.locator("#round .forgetful").innerText(),
        await page.isVisible("#round .forgetful"),
      ],
      ["Round 3 of 5", "This browser will not remember your game.", true],
    );
  }));

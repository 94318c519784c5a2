// Checks that every screen fits windows of many sizes, with scrollbars that take up space.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { AWKWARD, FRENCH, LONG_WORD } from "../support/banks.js";
import {
  LAPTOP,
  PHONE,
  PROJECTOR,
  SIX_TEAMS,
  click,
  homeworkSteps,
  hosted,
  launch,
  onDisk,
  standInVoice,
  text,
  visit,
  write,
} from "../support/browser.js";
import { compiledPage, pageOf, upTo } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const url = hosted(compiledPage(AWKWARD));
const WINDOWS = [
  [320, 568],
  [568, 280],
  [640, 360],
  [768, 1024],
].map(([width, height]) => ({ width, height }));

/** Runs in the browser, and lists the layout faults of the current screen. */
function flaws({ mayScroll }) {
  const { documentElement: root } = document;
  const found = [];
  const box = (item) => item.getBoundingClientRect();
  const size = (item) => parseFloat(getComputedStyle(item).fontSize);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((item) => item.checkVisibility({ visibilityProperty: true }));
  if (root.scrollWidth > root.clientWidth) found.push("too wide");
  if (!mayScroll && root.scrollHeight > root.clientHeight)
    found.push(`${root.scrollHeight - root.clientHeight} px too high`);

  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [clues] = shown("#clues");
  while (walker.nextNode()) {
    const { data, parentElement: item } = walker.currentNode;
    if (!data.trim() || !item.checkVisibility()) continue;
    if (size(item) < 14) found.push(`small: ${data}`);
    if (clues && !item.closest("#board, #clues, #entry") && size(item) > size(clues))
      found.push(`larger than the clue: ${data}`);
    for (const { index, 0: word } of item.closest("button, label, summary, legend") ? data.matchAll(/\p{L}+/gu) : []) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1 && !item.matches("#undo")) found.push(`broken: ${word}`);
    }
  }
  for (const item of shown("button:not(#keys button, #undo), #clues:not(.long), #message")) {
    if (item.scrollWidth > item.clientWidth + 1 || (item.scrollHeight > item.clientHeight + 2 && item.id !== "face"))
      found.push(`cut: ${item.id}`);
  }
  for (const item of shown("#round button")) {
    if (
      box(item).right > root.clientWidth ||
      Math.min(box(item).width, box(item).height) < (item.id === "quit" ? 44 : 24)
    )
      found.push(`hard to hit: ${item.textContent}`);
  }
  const [stage] = shown("#stage").map(box);
  const isOutside = ({ left, right, top, bottom }) =>
    left < stage.left || right > stage.right || top < stage.top || bottom > stage.bottom;
  if (shown("#board .tile").map(box).some(isOutside)) found.push("a tile is off the stage");
  return found;
}

for (const viewport of [...WINDOWS, PHONE, LAPTOP, PROJECTOR]) {
  for (const teams of ["", SIX_TEAMS]) {
    test(`every puzzle fits ${viewport.width} by ${viewport.height}, ${teams ? "in six teams" : "alone"}`, () => {
      const work = async (page) => {
        await click(page, "play");
        const found = [];
        while (await page.isVisible("#round")) {
          const name = (await text(page, "category")) || (await text(page, "clues"));
          for (const ids of [[], ["hint"], ["solve"], ["cancel", "skip"], ["reveal"]]) {
            await click(page, ...ids);
            found.push(...(await page.evaluate(flaws, {})).map((flaw) => `${name} ${ids}: ${flaw}`));
          }
          const broken = await page.locator(".goes-on").count();
          assert.equal(broken > 0, name === "word", name);
          await click(page, "next");
        }
        assert.deepEqual(found, []);
        const { y, height } = await page.locator(teams ? "#ranking li:first-child" : "#verdict").boundingBox();
        assert(y >= 0 && y + height <= viewport.height, "the ranking is out of view");
        const buttons = await page.locator("#onward > .buttons > :visible").first().boundingBox();
        assert(!teams || buttons.y + buttons.height <= viewport.height, "the end's buttons are below the edge");
        const cut = await page.$$eval(
          "#ranking bdi",
          (all) => all.filter((item) => item.scrollWidth > item.clientWidth + 1).length,
        );
        assert.equal(cut, 0, "a name is cut");
      };
      return visit(browser, `${url}#seed=1&${teams}`, work, { viewport });
    });
  }
}

async function eachScreen(page, mayScroll) {
  const found = [];
  for (const ids of [
    [],
    ["open-setup", "tab-homework"],
    ["tab-markbook"],
    ["tab-print"],
    ["tab-classGame"],
    ["open-answers"],
    ["close-answers", "close-setup", "open-words"],
    ["first-card", "face"],
    ["close-card", "close-words", "play"],
    ["hint"],
    ["solve"],
    ["cancel", "skip"],
    ["reveal", "next"],
    ["restart"],
    ["open-results"],
  ]) {
    await click(page, ...ids);
    const ofScreen = await page.evaluate(flaws, { mayScroll: mayScroll || !(await page.isVisible("#round")) });
    found.push(...ofScreen.map((flaw) => `${ids}: ${flaw}`));
  }
  assert.deepEqual(found, []);
}

const LANGUAGES = readdirSync(new URL("../../../game/page/words/", import.meta.url)).map((file) =>
  file.toLowerCase().replace(".txt", ""),
);

for (const language of LANGUAGES) {
  test(`each screen fits a phone in ${language}`, async () => {
    for (const [viewport, teams] of [
      [PHONE, ""],
      [WINDOWS[0], ""],
      [WINDOWS[0], SIX_TEAMS],
      [WINDOWS[1], SIX_TEAMS],
    ]) {
      const work = async (page) => {
        assert.equal(await page.getAttribute("html", "lang"), language);
        await eachScreen(page, false);
      };
      await visit(browser, `${url}#category=both&language=${language}&${teams}`, work, { viewport });
    }
  });

  test(`each screen of a homework fits a small phone in ${language}`, () => {
    const work = async (page) => {
      const found = [];
      for (const [name, step] of Object.entries(homeworkSteps(page))) {
        await step();
        found.push(...(await page.evaluate(flaws, { mayScroll: true })).map((flaw) => `${name}: ${flaw}`));
      }
      assert.deepEqual(found, []);
    };
    const link = `${url}#category=short&exercise=write&exercise=play&set=2027-01-04&language=${language}`;
    return visit(browser, link, work, { viewport: WINDOWS[0], prepare: () => (navigator.share = async () => {}) });
  });
}

/** Runs in the browser, and lists the controls for writing that are not fully in view. */
function outOfView() {
  const needed = document.querySelectorAll("#prompt, #writing, #drill button");
  const isOut = (item) => item.checkVisibility() && item.getBoundingClientRect().bottom > innerHeight;
  const { scrollHeight, clientHeight } = document.getElementById("prompt");
  return [
    ...[...needed].filter(isOut).map(({ id }) => `out of view: ${id}`),
    ...(scrollHeight > clientHeight + 1 ? ["the clue scrolls"] : []),
  ];
}

const words = hosted(compiledPage(LONG_WORD, "--speak", "en"));

for (const language of LANGUAGES) {
  test(`writing fits above a phone's keyboard in ${language}`, async () => {
    for (const viewport of [{ width: 360, height: 300 }, WINDOWS[0], WINDOWS[1]]) {
      const work = async (page) => {
        const found = [];
        for (const step of [
          () => click(page, "learn"),
          () => click(page, "seen"),
          () => write(page, "die Fusgangerbrücke"),
          () => click(page, "stop", "restart", "listen"),
          () => click(page, "give-up"),
          () => click(page, "stop"),
          () => click(page, "restart"),
          () => click(page, "open-results"),
        ]) {
          await step();
          const isWriting = await page.isVisible("#drill");
          const ofScreen = [
            ...(await page.evaluate(flaws, { mayScroll: !isWriting })),
            ...(await page.evaluate(outOfView)),
          ];
          found.push(...ofScreen.map((flaw) => `${viewport.width} ${step}: ${flaw}`));
        }
        assert.deepEqual(found, []);
      };
      await visit(browser, `${words}#language=${language}`, work, { viewport, prepare: standInVoice });
    }
  });
}

test("four words to pick from fit a small phone, either way up", async () => {
  const list = hosted(
    pageOf(upTo(4).map((number) => [`la salle de bains numéro ${number}`, `das Badezimmer ${number}`])),
  );
  for (const viewport of WINDOWS.slice(0, 2)) {
    const work = async (page) => {
      await click(page, "learn", "seen", "seen", "seen", "seen");
      assert.equal(await page.locator("#options button").count(), 4);
      assert.deepEqual([...(await page.evaluate(flaws, {})), ...(await page.evaluate(outOfView))], []);
    };
    await visit(browser, list, work, { viewport });
  }
});

test("in a small window the right answer is whole, and the first letter button can be reached", () => {
  const work = async (page) => {
    await click(page, "write");
    await write(page, "When the last of the somer visitors had gone, the keeper locked both of the gates");
    const [answer, prompt] = await Promise.all(
      ["dd.rightAnswer", "#prompt"].map((selector) => page.locator(selector).boundingBox()),
    );
    assert(answer.y >= prompt.y && answer.y + answer.height <= prompt.y + prompt.height);
    assert((await page.locator("#rare button").first().boundingBox()).x >= 0);
  };
  return visit(browser, `${hosted(compiledPage([...AWKWARD, ...FRENCH]))}#category=eighty`, work, {
    viewport: { width: 320, height: 300 },
  });
});

test("each tab of `Set up` fits a laptop's window, with twelve units and six teams", () => {
  const units = hosted(pageOf(upTo(12).map((number) => [`word ${number}`, "Wort", `Unit ${number}: At the station`])));
  return visit(
    browser,
    `${units}#language=de&${SIX_TEAMS}`,
    async (page) => {
      await click(page, "open-setup");
      for (const tab of ["homework", "classGame", "markbook", "print"]) {
        await click(page, `tab-${tab}`);
        assert.deepEqual(await page.evaluate(flaws, {}), [], tab);
      }
    },
    { viewport: { width: 1366, height: 660 } },
  );
});

test("Solve's field comes into view above a keyboard", () => {
  const work = async (page) => {
    await click(page, "play", "solve");
    await page.setViewportSize({ width: 360, height: 300 });
    await page.waitForFunction(
      () =>
        document.activeElement.id === "entry" &&
        document.activeElement.getBoundingClientRect().bottom <= innerHeight + 1,
    );
  };
  return visit(browser, `${url}#category=both&${SIX_TEAMS}`, work, { viewport: PHONE });
});

test("enlarged text breaks no label and is not cut", () => {
  const work = async (page) => {
    await page.addStyleTag({ content: ":root { font-size: 24px }" });
    await eachScreen(page, true);
  };
  return visit(browser, `${url}#category=both&language=de&${SIX_TEAMS}`, work, { viewport: PHONE });
});

test("a score stands beside its own team's name, and a Chinese sentence takes rows", () =>
  visit(browser, `${url}#category=chinese&team=A&team=B`, async (page) => {
    await click(page, "play");
    const [name, score, next] = await page.$$eval("#teams bdi, #teams b", (all) =>
      all.map((item) => item.getBoundingClientRect().toJSON()),
    );
    assert(score.left - name.right < (next.left - score.right) / 4);
    await page.setViewportSize(PHONE);
    await page.waitForFunction(() => document.querySelectorAll("#board .row").length > 2);
  }));

test("tiles stand as the browser sets the same text", () => {
  // Each phrase maps to its tiles as seen from left to right. Brackets in right-to-left text are mirrored.
  const cases = {
    "و10:30": "10:30و",
    "עם 12.": ".12םע",
    "יש Windows 10": "Windows10שי",
    "Go שלום!": "Goםולש!",
    "א (ב)": "(ב)א",
  };
  const work = async (page) => {
    await click(page, "play");
    while (await page.isVisible("#round")) {
      await click(page, "skip");
      const drawn = await page.$$eval("#board .tile", (all) => {
        const mirrored = (item) => (item.dir === "rtl" && { "(": ")", ")": "(" }[item.textContent]) || item.textContent;
        return all
          .sort((one, other) => one.offsetLeft - other.offsetLeft)
          .map(mirrored)
          .join("");
      });
      assert.equal(drawn, cases[await text(page, "answer")]);
      await click(page, "next");
    }
  };
  return visit(browser, onDisk(pageOf(Object.keys(cases).map((phrase) => [phrase]))), work, {
    viewport: { width: 4000, height: 620 },
  });
});

// The page and `play` are two programs with one set of rules.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, launch, press, random, text, visit } from "./support.js";

const PHRASES =
  `el año|Straße|cœur de ﬁlet|Hawaiʻi|1º de maio|Işık İzmir|Đặng ăn|Ｔｏｋｙｏ|Οδυσσεύς|за́мок мой|שָׁלוֹם|كَتَبَ أرنب|کتابی
  |नमस्ते किताब|शिक्षा ज़रा|கொடி|น้ำแข็ง|한글 닭 과|かぎ コーヒー|猫に小判|ქართული|ሰላም|1999|Don’t ℹ️|EL AÑO
  |(to) feed|rabbit / bunny|colo(u)r [BE] / hue (art)|(sic)|a) b (c / d) e|سؤال شيء`.split(/\s*\|/);
const OTHER_ENTRIES = "ñ n æ å ß I ı İ ﬁ ם ى ㅗ ㄱ 하 ि ् क्ष ़ ้ َ ʻ 7 ء ab feed bunny color hue strasse /hint /hint".split(
  " ",
);

const browser = await launch();
after(() => browser.close());
const categoryOf = (index) => (index % 3 ? "Most" : "Some");
const game = build(PHRASES.map((phrase, index) => [phrase, `Clue ${index}`, categoryOf(index)]));
/** Played in reverse, it has the same puzzles, and some that are left out. */
const turned = build(
  [...PHRASES, "", "x".repeat(81), "well-known"].map((clue, index) => [`Clue ${index}`, clue, categoryOf(index)]),
);

/** Makes a move through the page's own controls, and says what it shows then. */
function act(entry) {
  const byId = (id) => document.getElementById(id);
  byId("entry").value = "";
  if (/^\/\w+$/.test(entry)) byId(entry.slice(1)).click();
  else {
    byId("solve").click();
    byId("entry").value = entry;
    byId("check").click();
  }
  return {
    said: byId("message").textContent,
    left: byId("strikes").ariaLabel,
    tiles: [...document.querySelectorAll("#board .tile")].map((tile) => tile.textContent || "_").join(""),
    answer: byId("answer").textContent,
  };
}

for (const [seed, options] of [
  ["7", []],
  ["18446744073709551615", ["--distinct", "ñıăßى", "--strikes", "9"]],
  ["0", ["--category", "some", "--free", "aㅏ", "--strikes", "4", "--rounds", "7"]],
  ["12", ["--strikes", "20"]],
  ["3", ["--vocabulary", "--strikes", "12"]],
  ["5", ["--reverse"]],
  ["8", ["--reverse", "--vocabulary", "--category", "most", "--strikes", "12"]],
]) {
  const own = options.includes("--reverse") ? turned : game;
  test(`a random game is the same as in play: seed ${seed} ${options.join(" ")}`, () =>
    visit(browser, `${own.page(...options)}#seed=${seed}`, async (page) => {
      const pick = random(seed.length + Number(seed[0]));
      const turns = [];
      await press(page, "Play");
      while (await page.isVisible("#round")) {
        if (await page.isVisible("#next")) {
          await page.locator("#next").dispatchEvent("click");
          continue;
        }
        const phrase = PHRASES[(await text(page, "clues")).match(/\d+/)[0]] ?? "well-known";
        const parts = [...phrase.normalize("NFD"), ...phrase.toUpperCase()].filter((part) => part !== " ");
        const bare = phrase.normalize("NFKD").replace(/[\u0300-\u036f\u05b0-\u05c2\u064b-\u0652]/g, "");
        const solutions = [phrase, bare, phrase.toUpperCase(), [...bare].reverse().join(""), "/skip"];
        solutions.push(...phrase.replace(/\(.*?\)/, "").split(" / "));
        const entry = pick(pick([parts, parts, parts, parts, OTHER_ENTRIES, OTHER_ENTRIES, solutions]));
        turns.push({ entry, ...(await page.evaluate(act, entry)) });
      }

      const screen = own.run(["play", "--seed", seed, ...options], turns.map(({ entry }) => entry).join("\n"));
      const replies = screen.split("Letter or phrase: \n").slice(1);
      assert.equal(replies.length, turns.length);
      turns.forEach(({ entry, said, left, tiles, answer }, index) => {
        const [reply, context] = [replies[index], `${entry} in turn ${index}: ${replies[index]}`];
        if (answer) {
          const ending = said.includes("got it") ? "You got it!" : "The answer was:";
          return assert(reply.includes(`${ending}\n  ${answer}\n`), context);
        }
        assert.equal(said, reply.split("\n")[0], context);
        assert.equal(left, reply.match(/Strikes left: \d+/)[0], context);
        assert.equal(tiles, reply.match(/\n\n {2}(.*)\n\nTried/)[1].replaceAll(" ", ""), context);
      });
      assert.equal(await text(page, "verdict"), screen.trimEnd().split("\n").at(-1));
    }));
}

test("every puzzle is won with the keys on the screen, which are the same for a whole script", () =>
  visit(browser, game.page("--strikes", "500", "--distinct", "ñ"), async (page) => {
    await press(page, "Play");
    const keyboards = {};
    while (await page.isVisible("#round")) {
      const keys = await page.$$eval("#keys button", (all) => all.map((key) => (key.click(), key.textContent)));
      keyboards[await text(page, "answer")] = keys;
      await page.locator("#next").dispatchEvent("click");
    }
    assert.equal(await text(page, "verdict"), "Won 30 of 30");
    for (const phrase of ["el año", "Straße"]) assert.equal(keyboards[phrase].join(""), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
    assert.deepEqual(keyboards["नमस्ते किताब"], keyboards["शिक्षा ज़रा"]);
    for (const phrase of ["猫に小判", "かぎ コーヒー", "ሰላም"]) assert.equal(keyboards[phrase].length, 60);
  }));

test("the keys are in their own language's order", async () => {
  for (const [phrase, options, keys] of [
    ["گربه", [], "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء"],
    ["ılık", ["--distinct", "çğıöşü"], "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"],
    ["får", ["--distinct", "åäö"], "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"],
    ["їжа є", [], "АБВГДЕЁЄЖЗИЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"],
  ]) {
    await visit(browser, build([[phrase]]).page("--strikes", "99", ...options), async (page) => {
      await press(page, "Play");
      const shown = await page.$$eval("#keys button", (all) => all.map((key) => (key.click(), key.textContent)));
      assert.deepEqual([shown.join(""), await text(page, "score")], [keys, "Won 1 of 1"]);
    });
  }
});

// Checks that the web page (JavaScript) and the terminal's `play` command (Rust) follow the same rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreLine, sentenceFor } from "../../../game/page/scripts/rules/describe.js";
import { keysFor } from "../../../game/page/scripts/rules/keys.js";
import { FRENCH, KEYBOARDS, SCRIPTS, SCRIPT_PHRASES, TURNED } from "../support/banks.js";
import { Device, boardOf, moves, puzzleOf } from "../support/device.js";
import { categoryOptions, compiledPage, dataOf, random, run } from "../support/pages.js";

const OTHER_ENTRIES = "ñ n æ å ß I ı İ ﬁ ם ى ㅗ ㄱ 하 ि ् क्ष ़ ้ َ ʻ 7 ء ab feed bunny color hue strasse /hint /hint".split(
  " ",
);

const started = (rows, options, fragment) =>
  new Device().publish(dataOf(compiledPage(rows, ...options))).begin("play", fragment);
const within = (rows, group) => rows.filter((row) => row[2].endsWith(group));

for (const [seed, rows, options] of [
  ["7", SCRIPTS, ""],
  ["18446744073709551615", SCRIPTS, "--distinct ñıăßى --strikes 9"],
  ["0", within(SCRIPTS, "some"), "--free aㅏ --strikes 4 --rounds 7"],
  ["12", SCRIPTS, "--strikes 20"],
  ["3", SCRIPTS, "--vocabulary --strikes 12"],
  ["5", TURNED, "--reverse"],
  ["8", within(TURNED, "most"), "--reverse --vocabulary --strikes 12"],
]) {
  test(`a random game is the same as in play: seed ${seed} ${options}`, () => {
    // By default only the page reveals notes such as `(to)`. `--no-vocabulary` makes both programs hide them.
    const flags = ["--no-vocabulary", ...options.split(" ").filter(Boolean)];
    const tab = started(rows, flags, `#seed=${seed}`);
    const [{ game, language }, pick, turns] = [tab, random(seed.length + Number(seed[0])), []];
    while (!game.isOver) {
      if (tab.move("next")) continue;
      const { round } = game;
      const phrase = SCRIPT_PHRASES[/\d+/.exec(round.puzzle.clues[0])] ?? "well-known";
      const parts = [...phrase.normalize("NFD"), ...phrase.toUpperCase()].filter((part) => part !== " ");
      const bare = phrase.normalize("NFKD").replace(/[\u0300-\u036f\u05b0-\u05c2\u064b-\u0652]/g, "");
      const solutions = [phrase, bare, phrase.toUpperCase(), [...bare].reverse().join(""), "/skip"];
      solutions.push(...phrase.replace(/\(.*?\)/, "").split(" / "));
      const entry = pick(pick([parts, parts, parts, parts, OTHER_ENTRIES, OTHER_ENTRIES, solutions]));
      moves(tab, /^\/\w+$/.test(entry) ? entry.slice(1) : ["enter", entry]);
      const { outcome, strikes, maxStrikes, puzzle } = round;
      const ending = outcome && `${outcome === "won" ? "You got it!" : "The answer was:"}\n  ${puzzle.phrase}\n`;
      turns.push({
        entry,
        ending,
        sentence: sentenceFor(game.effect, strikes),
        left: maxStrikes - strikes,
        board: boardOf(tab),
      });
    }

    const screen = run(
      "all.csv",
      ["play", "--seed", seed, ...categoryOptions(rows), ...flags],
      turns.map(({ entry }) => entry).join("\n"),
    );
    const replies = screen.split("Letter or phrase: \n").slice(1);
    assert.equal(replies.length, turns.length);
    turns.forEach(({ entry, ending, sentence, left, board }, index) => {
      const [reply, context] = [replies[index], `${entry} in turn ${index}: ${replies[index]}`];
      if (ending) return assert(reply.includes(ending), context);
      assert.equal(language.say(sentence.name, sentence.gaps), reply.split("\n")[0], context);
      assert.equal(left, Number(reply.match(/Strikes left: (\d+)/)[1]), context);
      assert.equal(board.replaceAll(" ", ""), reply.match(/\n\n {2}(.*)\n\nTried/)[1].replaceAll(" ", ""), context);
    });
    assert.equal(scoreLine(tab.result, language), screen.trimEnd().split("\n").at(-1));
  });
}

/** Checks that pressing all the on-screen keys wins each puzzle, and returns the keys for each phrase. */
function keyboardsOf(rows, ...options) {
  const tab = started(rows, ["--strikes", "500", ...options]);
  const keyboards = {};
  while (!tab.game.isOver) {
    const keys = keysFor(tab.game);
    for (const key of keys) tab.move("enter", key);
    keyboards[puzzleOf(tab).phrase] = keys.map((key) => tab.bank.letters.label(key)).join("");
    assert.equal(tab.game.round.outcome, "won", puzzleOf(tab).phrase);
    moves(tab, "next");
  }
  return keyboards;
}

test("every puzzle is won with the keys on the screen, which are the same for a whole script", () => {
  const keyboards = keyboardsOf(SCRIPTS, "--distinct", "ñ");
  for (const phrase of ["el año", "Straße"]) assert.equal(keyboards[phrase], "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
  assert.equal(keyboards["नमस्ते किताब"], keyboards["शिक्षा ज़रा"]);
  for (const phrase of ["猫に小判", "かぎ コーヒー", "ሰላም"]) assert.equal(keyboards[phrase].length, 60);
});

test("the keys are in their own language's order", () => {
  const cases = [
    [[], "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء"],
    [["--distinct", "çğıöşü"], "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"],
    [["--distinct", "åäö"], "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"],
    [[], "АБВГДЕЁЄЖЗИЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"],
  ];
  cases.forEach(([options, keys], index) =>
    assert.deepEqual(Object.values(keyboardsOf([KEYBOARDS[index]], ...options)), [keys]),
  );
});

test("a transcription puts no key on other puzzles, and no button under the field", () => {
  const rows = FRENCH.slice(0, 2);
  const withExtraKey = (...options) =>
    Object.entries(keyboardsOf(rows, ...options)).filter(([, keys]) => keys.includes("Ʀ"));
  assert.deepEqual(
    [withExtraKey("--no-vocabulary").map(([phrase]) => phrase), withExtraKey()],
    [["la rue [laʀy]"], []],
  );
  assert.equal(dataOf(compiledPage(rows)).forward.rareLetters, "é");
});

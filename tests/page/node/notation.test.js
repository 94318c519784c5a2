// What `Play` shows of an entry, and which clues are the same.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bank } from "../../../game/page/scripts/rules/bank.js";
import { isDoubtful, notationOf } from "../../../game/page/scripts/rules/notation.js";
import { Device, boardOf, dataWith, moves } from "../support/device.js";

const play = (phrase, fragment = "", ...options) => new Device([[phrase]], ...options).begin("play", fragment);
const isWonBy = (tab, entry) => moves(tab, ["enter", entry]).game.round.outcome === "won";

test("`Play` shows brackets, labels and placeholders from the start", () => {
  for (const [phrase, board, entry] of [
    ["(to) whisper", "(to) _______", "whisper"],
    ["l'oncle m.", "_'_____ m.", "l'oncle"],
    ["to laugh at sb/sth", "__ _____ __ sb/sth", "to laugh at"],
    ["to help sb.", "__ ____ sb.", "to help somebody"],
  ]) {
    for (const fragment of ["", "#vocabulary=1"]) {
      const tab = play(phrase, fragment);
      assert.deepEqual([boardOf(tab), isWonBy(tab, entry)], [board, true]);
    }
  }
});

test("only `vocabulary` parts alternatives", () => {
  for (const [phrase, entry] of [
    ["AC/DC", "AC"],
    ["(to) whisper / murmur", "whisper"],
  ]) {
    assert.deepEqual([isWonBy(play(phrase), entry), isWonBy(play(phrase, "#vocabulary=1"), entry)], [false, true]);
  }
});

test("a link or an option hides the notes again", () => {
  const boards = [["#vocabulary=0"], ["", "--no-vocabulary"], ["#vocabulary=1", "--no-vocabulary"]].map((choices) =>
    boardOf(play("(to) whisper", ...choices)),
  );
  assert.deepEqual(boards, ["(__) _______", "(__) _______", "(to) _______"]);
});

test("a game that was saved before notes were shown keeps its board", () => {
  const device = new Device([["to help sb."]]);
  const tab = device.begin("play");
  delete tab.game.plan.settings.showsNotes;
  assert.equal(boardOf(device.reload(moves(tab, ["enter", "b"]))), "__ ____ _b.");
});

test("a saved reading that names no main words still needs a word of the entry", () => {
  const saved = notationOf({ phrase: "le / la pianiste", notation: {} }, true);
  assert.deepEqual(
    ["pianiste", "la"].map((entry) => isDoubtful(entry, saved, ["le", "la"])),
    [true, false],
  );
});

test("two clues are the same if one only adds an article to the other", () => {
  for (const [one, other, areSame] of [
    ["car", "the car", true],
    ["Car", "The car", true],
    ["eau", "l’eau", true],
    ["der See", "die See", false],
    ["essen", "das Essen", false],
    ["book", "to book", false],
  ]) {
    const bank = new Bank(
      dataWith([
        ["x", one],
        ["y", other],
      ]),
    );
    const fits = (clue, phrase) => bank.synonymsOf({ clues: [clue] }, false).some((word) => word.phrase === phrase);
    assert.deepEqual([fits(one, "y"), fits(other, "x")], [areSame, areSame], other);
  }
});

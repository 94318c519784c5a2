// What a worksheet and a test ask.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bank } from "../../../game/page/scripts/rules/bank.js";
import { testVersions, worksheetRows } from "../../../game/page/scripts/rules/paper.js";
import { dataWith } from "../support/device.js";

function puzzlesOf(rows) {
  const bank = new Bank(dataWith(rows));
  return [bank.deck({ categories: [], reverse: false }).puzzles, bank];
}

function worksheet(rows, wordBank = false) {
  const [puzzles, bank] = puzzlesOf(rows);
  const blanks = (tiles) => tiles.map(({ text, isHidden }) => (isHidden ? "_" : text)).join("");
  return worksheetRows(puzzles, { wordBank }, bank).map(({ clue, tiles }) => `${clue} ${blanks(tiles)}`.trim());
}

test("a worksheet shows an entry's notes, unless that is turned off", () => {
  const [puzzles, bank] = puzzlesOf([["to help sb.", "helfen"]]);
  const blanksWith = (choices) => worksheetRows(puzzles, choices, bank)[0].tiles.filter((tile) => tile.isHidden).length;
  assert.deepEqual([{ showsNotes: true }, { showsNotes: true, vocabulary: false }].map(blanksWith), [6, 8]);
});

test("letters are given until each word fits just one row", () => {
  assert.deepEqual(worksheet([["cat"], ["car"], ["hat"], ["bird"], ["a cat"]]), ["c_t", "__r", "h__", "____", "_ ___"]);
  assert.deepEqual(
    worksheet([
      ["big", "groß"],
      ["bog", "groß"],
      ["bag", "Tasche"],
    ]),
    ["groß _i_", "groß _o_", "Tasche ___"],
  );
  assert.deepEqual(worksheet([["cat"], ["dog", "Hund"]], true), ["c__", "Hund ___"]);
});

test("an example hides its answer on both sheets, and a clue that only looks like it stays", () => {
  const rows = [
    ["necessary", "It is necessary to wear a helmet."],
    ["le bus", "der Bus"],
  ];
  assert.deepEqual(worksheet(rows), ["It is ____ to wear a helmet. _________", "der Bus __ ___"]);
  assert.deepEqual(
    testVersions(puzzlesOf(rows)[0], "1")[0].map(({ clue }) => clue),
    ["It is ____ to wear a helmet.", "der Bus"],
  );
});

test("in a test, words that share a clue are one question, and only a word that is read aloud keeps its number", () => {
  const [puzzles] = puzzlesOf([["big", "groß"], ["owl"], ["large", "Groß"], ["emu"], ["small", "klein"]]);
  assert.deepEqual(
    testVersions(puzzles, "1").map((version) => version.map(({ phrases }) => phrases.join("+")).join(" ")),
    ["big+large owl emu small", "small owl emu big+large"],
  );
});

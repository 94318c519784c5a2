// What a worksheet and a test ask, so that each question has one answer.

import { askingClues } from "./clue.js";
import { shuffled } from "./order.js";
import { Round } from "./round.js";
import { grouped, identity } from "./text.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {import("./round.js").Tile} Tile
 * @typedef {{clue: string, phrases: string[]}} TestQuestion
 */

/** @param {Puzzle} puzzle */
const printedClue = (puzzle) => askingClues(puzzle).join(" / ");

/** @type {(word: Tile[], row: Tile[]) => boolean} */
const fitsRow = (word, row) =>
  word.length === row.length &&
  row.every(({ isHidden, text }, at) => (isHidden ? word[at].isToGuess : identity(text) === identity(word[at].text)));

/**
 * Returns each puzzle's clue and tiles. Where no clue tells two words apart, letters are given until only one fits.
 * @param {Puzzle[]} puzzles
 * @param {{vocabulary?: boolean, showsNotes?: boolean, wordBank: boolean}} choices
 * @param {import("./bank.js").Bank} bank
 */
export function worksheetRows(puzzles, { vocabulary, showsNotes, wordBank }, bank) {
  const rows = puzzles.map((puzzle) => ({
    puzzle,
    clue: printedClue(puzzle),
    tiles: new Round(puzzle, { vocabulary, showsNotes: vocabulary ?? showsNotes }, bank).tiles,
  }));
  for (const { clue, tiles } of rows) {
    const rivals = rows.filter((other) => identity(other.clue) === identity(clue) || (wordBank && !clue));
    for (const { tiles: rival } of rivals.filter((other) => other.tiles !== tiles)) {
      const telling =
        fitsRow(rival, tiles) && tiles.find(({ text }, at) => identity(text) !== identity(rival[at].text));
      if (telling) telling.isHidden = false;
    }
  }
  return rows;
}

/**
 * Returns a test's questions in versions A and B. Words that share a clue are one question. A word with no clue is read
 * aloud to the whole class, so it has the same number in both.
 * @type {(puzzles: Puzzle[], seed: string) => TestQuestion[][]}
 */
export function testVersions(puzzles, seed) {
  const groups = grouped(puzzles, (puzzle) => [identity(printedClue(puzzle)) || `\n${puzzle.phrase}`]);
  const questions = [...groups.values()].map((group) => ({
    clue: printedClue(group[0]),
    phrases: group.map(({ phrase }) => phrase),
  }));
  const asked = questions.filter(({ clue }) => clue);
  if (asked.length < 2) return [questions];
  // Version B replaces each question with the next in a shuffled cycle, so that none keeps its number.
  const circle = shuffled(asked, BigInt(seed) + 1n);
  return [questions, questions.map((item) => (item.clue ? circle[(circle.indexOf(item) + 1) % circle.length] : item))];
}

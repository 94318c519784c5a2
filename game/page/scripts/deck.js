// The puzzles of some categories, in one direction: the filter and the reversal of `game/puzzles.rs`.

import { cached } from "./cached.js";
import { data } from "./data.js";
import { isLetter } from "./letters.js";
import { characters, identity } from "./text.js";

/**
 * @typedef {object} Puzzle It is plain data, and saved games hold copies of it.
 * @property {string} phrase
 * @property {string[]} clues
 * @property {string[]} categories
 * @property {import("./notation.js").Pieces[]} notation Its board and its answers, as `data.rs` packs them.
 * @property {boolean} [hasOldRules] It was begun in a page that saved version 1 or 2.
 *
 * @typedef {{clue: import("./data.js").Text, category: number | null}} BankRow
 */

/** @param {import("./data.js").Text} text */
function unpacked(text) {
  const [phrase, ...notation] = typeof text === "string" ? [text] : text;
  return { phrase, notation };
}

const BANK = data.puzzles.map(([text, ...cells]) => {
  /** @type {BankRow[]} */
  const rows = [];
  for (let at = 0; at < cells.length; at += 2) rows.push({ clue: cells[at], category: cells[at + 1] });
  /** @param {string[]} texts */
  const eachOnce = (texts) => texts.filter((own, index) => own && texts.indexOf(own) === index);
  const { phrase, notation } = unpacked(text);
  const clues = eachOnce(rows.map(({ clue }) => unpacked(clue).phrase));
  const categories = eachOnce(rows.map(({ category }) => data.categories[category ?? -1]));
  return { puzzle: /** @type {Puzzle} */ ({ phrase, clues, categories, notation }), rows };
});

/** @param {string} clue */
const isPlayable = (clue) =>
  [...clue].some(isLetter) && (clue.length <= data.maxPhrase || characters(clue).length <= data.maxPhrase);

/**
 * Makes each clue a puzzle. Phrases that share a clue are one.
 * @param {{puzzle: Puzzle, rows: BankRow[]}[]} entries
 */
function reversed(entries) {
  /** @type {Map<string, Puzzle>} */
  const byClue = new Map();
  let leftOut = 0;
  for (const { puzzle, rows } of entries) {
    const { phrase, notation } = unpacked(rows.find(({ clue }) => clue)?.clue ?? "");
    const shared = byClue.get(identity(phrase));
    if (!isPlayable(phrase)) leftOut++;
    else if (!shared) byClue.set(identity(phrase), { ...puzzle, phrase, notation, clues: [puzzle.phrase] });
    else if (shared.clues[shared.clues.length - 1] !== puzzle.phrase) {
      shared.clues.push(puzzle.phrase);
      shared.categories = [...new Set([...shared.categories, ...puzzle.categories])];
    }
  }
  return { puzzles: [...byClue.values()], leftOut };
}

/**
 * Gives the puzzles in the bank's order, and the number of phrases whose clue cannot be played.
 * @param {number[]} categories None means all.
 * @param {boolean} isReversed
 * @param {boolean} takesAnyClue Versions 1 and 2 took a phrase's first clue, even from another category.
 */
export function deckOf(categories, isReversed, takesAnyClue = false) {
  /** @param {BankRow} row */
  const isChosen = ({ category }) => (categories.length ? categories.includes(category ?? -1) : category !== -1);
  const chosen = BANK.filter(({ rows }) => rows.some(isChosen));
  if (!isReversed) return { puzzles: chosen.map(({ puzzle }) => puzzle), leftOut: 0 };
  return reversed(takesAnyClue ? chosen : chosen.map(({ puzzle, rows }) => ({ puzzle, rows: rows.filter(isChosen) })));
}

/** @param {Puzzle[]} puzzles */
export const byPhrase = (puzzles) => new Map(puzzles.map((puzzle) => [identity(puzzle.phrase), puzzle]));

/** Gives every puzzle that some choice of categories has, by its phrase's identity. */
export const everyPuzzle = cached((/** @type {boolean} */ isReversed) => {
  if (!isReversed) return byPhrase(BANK.map(({ puzzle }) => puzzle));
  return byPhrase(reversed(BANK.flatMap(({ puzzle, rows }) => rows.map((row) => ({ puzzle, rows: [row] })))).puzzles);
});

/** Gives those puzzles by the identity of each of their clues. */
export const puzzlesByClue = cached((/** @type {boolean} */ isReversed) => {
  /** @type {Map<string, Puzzle[]>} */
  const byClue = new Map();
  for (const puzzle of everyPuzzle(isReversed).values()) {
    for (const clue of puzzle.clues.map(identity)) byClue.get(clue)?.push(puzzle) ?? byClue.set(clue, [puzzle]);
  }
  return byClue;
});

/** @param {boolean} isReversed */
export const sideOf = (isReversed) => (isReversed ? data.reversed : data.forward);

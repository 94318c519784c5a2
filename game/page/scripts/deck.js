// The puzzles of some categories, in one direction: the filter and the reversal of `game/puzzles.rs`.

import { data, identity } from "./data.js";
import { characters, isLetter } from "./letters.js";

/** @typedef {{phrase: string, clues: string[], categories: string[]}} Puzzle */

/**
 * @param {number} index
 * @returns {Puzzle}
 */
function inBank(index) {
  const [phrase, ...rest] = data.puzzles[index];
  const clues = rest.filter((part) => typeof part === "string");
  const categories = rest.filter((part) => typeof part === "number").map((own) => data.categories[own]);
  return { phrase, clues, categories };
}

/** @param {string} clue */
const isPlayable = (clue) =>
  [...clue].some(isLetter) && (clue.length <= data.maxPhrase || characters(clue).length <= data.maxPhrase);

/** A puzzle goes by its index in the bank. A reversed one has that of the first phrase with its clue. */
export class Deck {
  /**
   * @param {number[]} categories None means all.
   * @param {boolean} isReversed
   */
  constructor(categories, isReversed) {
    /** @param {string | number} part */
    const isWanted = (part) => typeof part === "number" && categories.includes(part);
    const all = [...data.puzzles.keys()];
    this.isReversed = isReversed;
    this.side = isReversed ? data.reversed : data.forward;
    this.indexes = categories.length ? all.filter((index) => data.puzzles[index].some(isWanted)) : all;
    /** The phrases whose clue cannot be played. */
    this.leftOut = 0;
    /** @type {Map<number, Puzzle>} */
    this.reversed = new Map();
    if (isReversed) this.reverse();
  }

  /** @param {number} index */
  has(index) {
    return this.isReversed ? this.reversed.has(index) : Number.isInteger(index) && index in data.puzzles;
  }

  /** @param {number} index */
  at(index) {
    return this.reversed.get(index) ?? inBank(index);
  }

  /** @private */
  reverse() {
    /** @type {Map<string, Puzzle>} */
    const byClue = new Map();
    for (const index of this.indexes) {
      const { phrase, clues, categories } = inBank(index);
      const [clue = ""] = clues;
      const shared = byClue.get(identity(clue));
      if (!isPlayable(clue)) this.leftOut++;
      else if (shared) {
        shared.clues.push(phrase);
        shared.categories = [...new Set([...shared.categories, ...categories])];
      } else {
        const puzzle = { phrase: clue, clues: [phrase], categories };
        byClue.set(identity(clue), puzzle);
        this.reversed.set(index, puzzle);
      }
    }
    this.indexes = [...this.reversed.keys()];
  }
}

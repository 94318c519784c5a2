// What today's bank has for a game, which may have been begun with another.

import { byPhrase, deckOf, everyPuzzle, puzzlesByClue } from "./deck.js";
import { shuffled } from "./order.js";
import { identity } from "./text.js";

/** @typedef {import("./deck.js").Puzzle} Puzzle */

export class Plan {
  /**
   * @param {import("./address.js").Choices} choices
   * @param {string[]} first These phrases come before those that the choices give.
   * @param {number} rounds 0 for all.
   */
  constructor(choices, first = [], rounds = choices.list ? 0 : choices.rounds) {
    const { seed, categories, lacking, reverse, list } = choices;
    this.choices = choices;
    this.first = first;
    this.rounds = rounds;
    const isEmpty = list || (lacking.length && !categories.length);
    const chosen = byPhrase(isEmpty ? [] : shuffled(deckOf(categories, reverse).puzzles, BigInt(seed)));
    const listed = first.map(identity).flatMap((key) => chosen.get(key) ?? everyPuzzle(reverse).get(key) ?? []);
    this.puzzles = listed.length ? new Map([...byPhrase(listed), ...chosen]) : chosen;
    this.order = [...this.puzzles.values()];
  }

  /**
   * Gives a saved puzzle as the bank has it now, unless it was removed. Where its phrase is gone and just one puzzle
   * has its clue, that is taken for the same row, corrected.
   * @param {Puzzle} puzzle
   */
  today({ phrase, clues: [clue = ""] }) {
    const { reverse } = this.choices;
    const same = this.puzzles.get(identity(phrase)) ?? everyPuzzle(reverse).get(identity(phrase));
    if (same) return same;
    const [corrected, another] = puzzlesByClue(reverse).get(identity(clue)) ?? [];
    return corrected && !another ? this.puzzles.get(identity(corrected.phrase)) : undefined;
  }

  /**
   * Gives the puzzles that are still to come after these.
   * @param {Puzzle[]} dealt
   */
  after(dealt) {
    const taken = new Set(dealt.map((puzzle) => this.today(puzzle)));
    return this.order.filter((puzzle) => !taken.has(puzzle));
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Puzzle | undefined} other
 * @returns {other is Puzzle}
 */
export const hasSamePhrase = (puzzle, other) => !!other && identity(puzzle.phrase) === identity(other.phrase);

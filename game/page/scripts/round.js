// The rules of one phrase, as in `game/play/turn.rs`. Nothing here draws.

import { data } from "./data.js";
import { countLetters, isKey, isLetter, keyOf, keysOf, label, solves } from "./letters.js";
import { notationOf } from "./vocabulary.js";

/**
 * @typedef {object} Tile
 * @property {string} text
 * @property {string[]} keys None, if it is no letter.
 * @property {boolean} isToGuess
 * @property {boolean} isHidden
 *
 * @typedef {{kind: "found", letter: string, count: number}
 *   | {kind: "missed" | "hinted", letter: string}
 *   | {kind: "repeated", letter: string, forms: string[]}
 *   | {kind: "typo", typed: number, needed: number}
 *   | {kind: "solved" | "notSolved" | "skipped" | "noHint" | "noLetter"}} Effect What a move did.
 */

export class Round {
  /**
   * @param {import("./deck.js").Puzzle} puzzle
   * @param {boolean} readsNotation
   */
  constructor(puzzle, readsNotation) {
    this.puzzle = puzzle;
    this.notation = notationOf(puzzle.phrase, readsNotation);
    /** @type {Tile[]} */
    this.tiles = this.notation.board.map(({ text, isGiven }) => {
      const keys = isLetter(text) ? keysOf(text) : [];
      const isToGuess = keys.length > 0 && !isGiven;
      return { text, keys, isToGuess, isHidden: isToGuess };
    });
    /** @type {Map<string, string>} Each key, and the form in which it was typed. */
    this.tried = new Map();
    this.strikes = 0;
    this.isSkipped = false;
    this.wasHinted = false;
    for (const letter of data.free) this.reveal(keyOf(letter), label(letter));
  }

  get hidden() {
    return this.tiles.filter((tile) => tile.isHidden);
  }

  get outcome() {
    if (this.strikes >= data.strikes || this.isSkipped) return "lost";
    return this.hidden.length ? undefined : "won";
  }

  /** A hint is refused on the last strike. */
  get hasHint() {
    return this.strikes + 1 < data.strikes;
  }

  /** @param {string} key */
  foundBy(key) {
    return this.tiles.filter((tile) => tile.keys.includes(key));
  }

  /**
   * One letter is a guess, and more are a solution.
   * @param {string} entry
   * @returns {Effect}
   */
  enter(entry) {
    if (isKey(entry)) return this.guess(entry);
    const { forms, others } = this.notation;
    const [typed, needed] = [countLetters(entry), this.tiles.filter((tile) => tile.isToGuess).length];
    const isRight = [...forms, ...others].some((solution) => solves(entry, solution));
    if (isRight || forms.some((form) => countLetters(form) === typed)) return this.judge(isRight);
    return typed ? { kind: "typo", typed, needed } : { kind: "noLetter" };
  }

  /**
   * @param {boolean} isRight Of a solution.
   * @returns {Effect}
   */
  judge(isRight) {
    if (isRight) for (const tile of this.tiles) tile.isHidden = false;
    else this.strikes++;
    return { kind: isRight ? "solved" : "notSolved" };
  }

  /** @returns {Effect} */
  hint() {
    if (!this.hasHint) return { kind: "noHint" };
    const [key] = this.hidden[0].keys;
    this.reveal(key, label(key));
    this.strikes++;
    this.wasHinted = true;
    return { kind: "hinted", letter: label(key) };
  }

  /** @returns {Effect} */
  skip() {
    this.isSkipped = true;
    return { kind: "skipped" };
  }

  /**
   * @private
   * @param {string} typed
   * @returns {Effect}
   */
  guess(typed) {
    const [key, form] = [keyOf(typed), label(typed)];
    const [letter, earlier] = [label(key), this.tried.get(key)];
    if (earlier === form) return { kind: "repeated", letter: form, forms: [] };
    if (earlier) return { kind: "repeated", letter, forms: [earlier, form].filter((own) => own !== letter) };
    const found = this.reveal(key, form);
    if (!found.length) {
      this.strikes++;
      return { kind: "missed", letter };
    }
    const isAsTyped = found.every((tile) => label(tile.text) === form);
    return { kind: "found", letter: isAsTyped ? form : letter, count: found.length };
  }

  /**
   * @private
   * @param {string} key
   * @param {string} form
   */
  reveal(key, form) {
    const found = this.foundBy(key);
    for (const tile of found) tile.isHidden = false;
    this.tried.set(key, form);
    return found;
  }
}

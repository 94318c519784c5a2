// The rules of one phrase, as in `game/play/turn.rs`. Nothing here draws.

import { data, puzzleAt } from "./data.js";
import { characters, isKey, isLetter, keyOf, keysOf, label, solves } from "./letters.js";

/**
 * @typedef {{text: string, keys: string[], isHidden: boolean}} Tile One that is no letter has no keys.
 *
 * @typedef {{kind: "found", letter: string, count: number}
 *   | {kind: "missed" | "hinted", letter: string}
 *   | {kind: "repeated", letter: string, forms: string[]}
 *   | {kind: "typo", typed: number, needed: number}
 *   | {kind: "solved" | "notSolved" | "skipped" | "noHint" | "noLetter"}} Effect What a move did.
 */

export class Round {
  /** @param {number} index The puzzle's. */
  constructor(index) {
    this.index = index;
    this.puzzle = puzzleAt(index);
    /** @type {Tile[]} */
    this.tiles = characters(this.puzzle.phrase).map((text) => {
      const isHidden = isLetter(text);
      return { text, keys: isHidden ? keysOf(text) : [], isHidden };
    });
    /** @type {Map<string, string>} Each key, and the form in which it was typed. */
    this.tried = new Map();
    this.strikes = 0;
    this.isSkipped = false;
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
    const typed = characters(entry).filter(isLetter).length;
    const needed = this.tiles.filter((tile) => tile.keys.length).length;
    const isRight = solves(entry, this.puzzle.phrase);
    if (isRight || typed === needed) return this.judge(isRight);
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

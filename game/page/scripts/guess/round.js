// The rules of one phrase, as in `game/play/turn.rs`. Nothing here draws.

import { data } from "../data.js";
import { countLetters, isKey, isLetter, keyOf, keysOf, label, solves } from "../letters.js";
import { formsOf, notationOf } from "../notation.js";
import { characters } from "../text.js";

/**
 * @typedef {object} Tile
 * @property {string} text
 * @property {string[]} keys None, if it is no letter.
 * @property {boolean} isToGuess
 * @property {boolean} isHidden
 *
 * @typedef {{kind: "found", letter: string, count: number}
 *   | {kind: "missed" | "hinted" | "elsewhere", letter: string}
 *   | {kind: "repeated", letter: string, forms: string[]}
 *   | {kind: "typo", typed: number, needed: number}
 *   | {kind: "solved" | "notSolved" | "skipped" | "noHint" | "noLetter" | "listChanged"}} Effect What a move did.
 *
 * @typedef {object} Facts What came of a move.
 * @property {string} [key] The letter that it tried.
 * @property {boolean} [isStrike]
 * @property {number} [points]
 * @property {"won" | "lost"} [outcome]
 *
 * @typedef {import("../exercises.js").Move & Facts} GuessMove
 */

/** The effects that change nothing, and so are no move. */
const HARMLESS = ["repeated", "typo", "noHint", "noLetter"];
const STRIKING = ["missed", "hinted", "notSolved"];
const FINISHING_BONUS = 5;

export class Round {
  /**
   * @param {import("../deck.js").Puzzle} puzzle
   * @param {boolean | undefined} readsNotation
   */
  constructor(puzzle, readsNotation) {
    this.puzzle = puzzle;
    this.notation = notationOf(puzzle, !!readsNotation);
    /** @type {Tile[]} */
    this.tiles = this.notation.board.flatMap((piece, index) =>
      characters(piece).map((text) => {
        const keys = isLetter(text) ? keysOf(text) : [];
        const isToGuess = keys.length > 0 && index % 2 === 0;
        return { text, keys, isToGuess, isHidden: isToGuess };
      }),
    );
    /** @type {Map<string, string>} Each key, and the form in which it was typed. */
    this.tried = new Map();
    this.strikes = 0;
    this.isSkipped = false;
    this.wasHinted = false;
    /** @type {"won" | "lost" | "removed" | undefined} */
    this.outcome = undefined;
    for (const letter of data.free) this.reveal(keyOf(letter), label(letter));
  }

  get hidden() {
    return this.tiles.filter((tile) => tile.isHidden);
  }

  /** A hint is refused on the last strike. */
  get hasHint() {
    return this.strikes + 1 < data.strikes && this.hidden.length > 0;
  }

  /** @param {string} key */
  foundBy(key) {
    return this.tiles.filter((tile) => tile.keys.includes(key));
  }

  /**
   * Says what a move would do, and changes nothing. One that is harmless has no facts.
   * @param {string} kind
   * @param {string} entry
   * @returns {{effect: Effect, facts?: Facts}}
   */
  judge(kind, entry) {
    const { hidden } = this;
    const key = kind === "hint" ? hidden[0]?.keys[0] : isKey(entry) ? keyOf(entry) : undefined;
    const effect = this.effectOf(kind, entry, key);
    if (HARMLESS.includes(effect.kind)) return { effect };
    const found = effect.kind === "solved" ? hidden : hidden.filter((tile) => key && tile.keys.includes(key));
    const isStrike = STRIKING.includes(effect.kind) || undefined;
    const isLost = kind === "skip" || (isStrike && this.strikes + 1 >= data.strikes);
    const outcome = isLost ? "lost" : found.length === hidden.length ? "won" : undefined;
    // The tiles of a hint are nobody's work.
    const points = (kind === "hint" ? 0 : found.length) + (outcome === "won" ? FINISHING_BONUS : 0);
    return { effect, facts: { key, isStrike, outcome, points: points || undefined } };
  }

  /** @param {GuessMove} move */
  apply({ kind, entry, key, isStrike, outcome }) {
    if (key) this.reveal(key, label(entry ?? key));
    if (isStrike) this.strikes++;
    if (outcome === "won") for (const tile of this.tiles) tile.isHidden = false;
    this.wasHinted ||= kind === "hint";
    this.isSkipped = kind === "skip";
    this.outcome = outcome;
  }

  /**
   * @private
   * @param {string} kind
   * @param {string} entry
   * @param {string} [key]
   * @returns {Effect}
   */
  effectOf(kind, entry, key) {
    if (kind === "skip") return { kind: "skipped" };
    if (kind === "hint") return key && this.hasHint ? { kind: "hinted", letter: label(key) } : { kind: "noHint" };
    if (kind !== "enter") return { kind: kind === "right" ? "solved" : "notSolved" };
    return key ? this.guess(key, label(entry)) : this.solve(entry);
  }

  /**
   * @private
   * @param {string} entry
   * @returns {Effect}
   */
  solve(entry) {
    const { phrase, board, answers } = this.notation;
    const [forms, isToday] = [formsOf(board), !this.puzzle.hasOldRules];
    const isRight =
      solves(entry, [...forms, phrase], 1, isToday) ||
      solves(entry, answers.flatMap(formsOf), isToday ? answers.length : 1, isToday);
    if (isRight) return { kind: "solved" };
    const [typed, needed] = [countLetters(entry), this.tiles.filter((tile) => tile.isToGuess).length];
    if (forms.some((form) => countLetters(form) === typed)) return { kind: "notSolved" };
    return typed ? { kind: "typo", typed, needed } : { kind: "noLetter" };
  }

  /**
   * @private
   * @param {string} key
   * @param {string} form As it was typed.
   * @returns {Effect}
   */
  guess(key, form) {
    const [letter, earlier] = [label(key), this.tried.get(key)];
    if (earlier === form) return { kind: "repeated", letter: form, forms: [] };
    if (earlier) return { kind: "repeated", letter, forms: [earlier, form].filter((own) => own !== letter) };
    const found = this.foundBy(key);
    const isAsTyped = found.every((tile) => label(tile.text) === form);
    if (found.length) return { kind: "found", letter: isAsTyped ? form : letter, count: found.length };
    const letters = this.puzzle.hasOldRules ? [] : characters(this.puzzle.phrase).filter(isLetter);
    return { kind: letters.some((own) => keysOf(own).includes(key)) ? "elsewhere" : "missed", letter };
  }

  /**
   * @private
   * @param {string} key
   * @param {string} form
   */
  reveal(key, form) {
    for (const tile of this.foundBy(key)) tile.isHidden = false;
    this.tried.set(key, form);
  }
}

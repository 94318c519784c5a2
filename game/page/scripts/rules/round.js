// The rules of one phrase, as in `game/play/turn.rs`.

import { asWritten, formsOf, isDoubtful, notationToGuess } from "./notation.js";
import { characters } from "./text.js";

/**
 * @typedef {object} Tile
 * @property {string} text
 * @property {string[]} keys The keys that reveal the tile. Empty if it is not a letter.
 * @property {boolean} isToGuess
 * @property {boolean} isHidden
 *
 * @typedef {{kind: "found", letter: string, count: number}
 *   | {kind: "missed" | "hinted" | "elsewhere", letter: string}
 *   | {kind: "repeated", letter: string, forms: string[]}
 *   | {kind: "typo", typed: number, needed: number}
 *   | {kind: "solved" | "notSolved" | "doubtful" | "skipped" | "noHint" | "noLetter"}} Effect This is what a move did.
 *
 * @typedef {object} RoundMove A move stores its outcome, so that changes to the bank or the rules cannot alter a saved
 *   game.
 * @property {"enter" | "hint" | "skip" | "right" | "wrong" | "gift"} kind `gift` wins a round that starts with no
 *   hidden letter.
 * @property {string} [entry]
 * @property {string} [key] The letter that it tried.
 * @property {boolean} [isStrike]
 * @property {number} [points]
 * @property {"won" | "lost"} [outcome]
 */

/** These effects change nothing, so no move is recorded. */
const HARMLESS = ["repeated", "doubtful", "typo", "noHint", "noLetter"];
const STRIKING = ["missed", "hinted", "notSolved"];
const FINISHING_BONUS = 5;

export class Round {
  /**
   * @param {import("./bank.js").Puzzle} puzzle
   * @param {{vocabulary?: boolean, showsNotes?: boolean}} settings
   * @param {{letters: import("./letters.js").Letters, data: import("./data.js").Data}} bank
   */
  constructor(puzzle, settings, { letters, data }) {
    this.puzzle = puzzle;
    this.letters = letters;
    this.maxStrikes = data.strikes;
    this.articles = data.articles;
    this.notation = notationToGuess(puzzle, settings);
    const { board, reading } = this.notation;
    const last = board[board.length - 1];
    this.caption = reading?.hasCaption && last === reading.board?.slice(-1)[0] ? last : "";
    const pieces = this.caption ? [...board.slice(0, -2), board[board.length - 2].trimEnd()] : board;
    /** @type {Tile[]} */
    this.tiles = pieces.flatMap((piece, index) =>
      characters(piece).map((text) => {
        const keys = letters.isLetter(text) ? letters.keysOf(text) : [];
        const isToGuess = keys.length > 0 && index % 2 === 0;
        return { text, keys, isToGuess, isHidden: isToGuess };
      }),
    );
    /** @type {Map<string, string>} Maps each tried key to the form in which it was typed. */
    this.tried = new Map();
    this.strikes = 0;
    this.isSkipped = false;
    this.wasHinted = false;
    /** @type {RoundMove["outcome"]} */
    this.outcome = undefined;
    for (const letter of data.free) this.reveal(letters.keyOf(letter), letters.label(letter));
  }

  get hidden() {
    return this.tiles.filter((tile) => tile.isHidden);
  }

  /** A hint is refused on the last strike. */
  get hasHint() {
    return this.strikes + 1 < this.maxStrikes && this.hidden.length > 0;
  }

  /** @param {string} key */
  foundBy(key) {
    return this.tiles.filter((tile) => tile.keys.includes(key));
  }

  /**
   * Works out an input's effect and move, without applying them. A `HARMLESS` effect has no move.
   * @type {(kind: RoundMove["kind"], entry: string) => {effect: Effect, move?: RoundMove}}
   */
  judge(kind, entry) {
    const { hidden, letters } = this;
    const key = kind === "hint" ? hidden[0]?.keys[0] : letters.isKey(entry) ? letters.keyOf(entry) : undefined;
    const effect = this.effectOf(kind, entry, key);
    if (HARMLESS.includes(effect.kind)) return { effect };
    const found = effect.kind === "solved" ? hidden : hidden.filter((tile) => key && tile.keys.includes(key));
    const isStrike = STRIKING.includes(effect.kind) || undefined;
    const isLost = kind === "skip" || (isStrike && this.strikes + 1 >= this.maxStrikes);
    const outcome = isLost ? "lost" : found.length === hidden.length ? "won" : undefined;
    // Tiles revealed by a hint score no points.
    const points = (kind === "hint" ? 0 : found.length) + (outcome === "won" ? FINISHING_BONUS : 0);
    return { effect, move: { kind, entry: entry || undefined, key, isStrike, outcome, points: points || undefined } };
  }

  /** @param {RoundMove} move */
  apply({ kind, entry, key, isStrike, outcome }) {
    if (key) this.reveal(key, this.letters.label(entry ?? key));
    if (isStrike) this.strikes++;
    if (outcome === "won") for (const tile of this.tiles) tile.isHidden = false;
    this.wasHinted ||= kind === "hint";
    this.isSkipped = kind === "skip";
    this.outcome = outcome;
  }

  /** @param {string} entry */
  isSolvedBy(entry) {
    const { answers } = this.notation;
    return (
      this.letters.solves(entry, asWritten(this.notation, entry), 1) ||
      this.letters.solves(entry, answers.flatMap(formsOf), answers.length)
    );
  }

  /**
   * Says whether the key finds a letter anywhere in the phrase, of which the board may be a part.
   * @param {string} key
   */
  isInPhrase(key) {
    return this.letters.lettersOf(this.puzzle.phrase).some((letter) => this.letters.keysOf(letter).includes(key));
  }

  /** @private @type {(kind: RoundMove["kind"], entry: string, key?: string) => Effect} */
  effectOf(kind, entry, key) {
    switch (kind) {
      case "enter":
        return key ? this.guess(key, this.letters.label(entry)) : this.solve(entry);
      case "hint":
        return key && this.hasHint ? { kind: "hinted", letter: this.letters.label(key) } : { kind: "noHint" };
      case "skip":
        return { kind: "skipped" };
      case "wrong":
        return { kind: "notSolved" };
      case "right":
      case "gift":
        return { kind: "solved" };
    }
  }

  /** @private @type {(entry: string) => Effect} */
  solve(entry) {
    if (this.isSolvedBy(entry)) return { kind: "solved" };
    if (isDoubtful(entry, this.notation, this.articles)) return { kind: "doubtful" };
    const [typed, ...lengths] = [entry, ...formsOf(this.notation.board)].map(
      (text) => this.letters.lettersOf(text).length,
    );
    if (lengths.includes(typed)) return { kind: "notSolved" };
    return typed
      ? { kind: "typo", typed, needed: this.tiles.filter((tile) => tile.isToGuess).length }
      : { kind: "noLetter" };
  }

  /**
   * @private
   * @param {string} key
   * @param {string} form The key as it was typed.
   * @returns {Effect}
   */
  guess(key, form) {
    const [letter, earlier] = [this.letters.label(key), this.tried.get(key)];
    if (earlier === form) return { kind: "repeated", letter: form, forms: [] };
    if (earlier) return { kind: "repeated", letter, forms: [earlier, form].filter((typed) => typed !== letter) };
    const found = this.foundBy(key);
    const isAsTyped = found.every((tile) => this.letters.label(tile.text) === form);
    if (found.length) return { kind: "found", letter: isAsTyped ? form : letter, count: found.length };
    return { kind: this.isInPhrase(key) ? "elsewhere" : "missed", letter };
  }

  /** @private @type {(key: string, form: string) => void} */
  reveal(key, form) {
    for (const tile of this.foundBy(key)) tile.isHidden = false;
    this.tried.set(key, form);
  }
}

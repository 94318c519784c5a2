// The page's puzzles, by category and direction. Filtering and reversing must match `game/puzzles.rs`.

import { cached } from "./cached.js";
import { Letters } from "./letters.js";
import { shuffled } from "./order.js";
import { characters, grouped, identity } from "./text.js";

/**
 * @typedef {{phrase: string, clues: string[], categories: string[]}} Word Enough of a puzzle to find it in a later
 *   bank.
 * @typedef {Word & {notation?: import("./notation.js").Reading}} Puzzle
 * @typedef {{phrase: string, clue: string, category: string}} BankRow
 */

/** @param {{phrase: string}} word */
export const phraseKey = ({ phrase }) => identity(phrase);

/** @type {(puzzle: Word) => Word} */
export const wordOf = ({ phrase, clues, categories }) => ({ phrase, clues, categories });

/** @param {string[]} texts */
const eachOnce = (texts) => texts.filter((text, index) => text && texts.indexOf(text) === index);

/** @type {(row: BankRow, word: Word) => boolean} */
const isInCategoryOf = ({ category }, { categories }) =>
  category ? categories.some((name) => identity(name) === identity(category)) : !categories.length;

/**
 * Serialises a puzzle's boards for comparison. The boards with notes are left out if `saved` is from a release without
 * them.
 * @type {(puzzle: Puzzle, saved: Puzzle) => string}
 */
const boardsOf = ({ notation: { board, notedPhrase, notedBoard } = {} }, saved) =>
  JSON.stringify(saved.notation?.mainWords ? [board, notedPhrase, notedBoard] : [board]);

export class Bank {
  /** @param {import("./data.js").Data} data */
  constructor(data) {
    const { phrase, clue, category } = data.columns;
    this.data = data;
    this.letters = new Letters(data);
    this.notations = new Map(Object.entries(data.notations));
    /** @type {BankRow[]} */
    this.rows = phrase.map((text, index) => ({ phrase: text, clue: clue[index], category: category[index] }));
    /** Each of these cached lookups takes `reverse` as its argument. */
    this.rowsOf = cached((/** @type {boolean} */ reverse) => (reverse ? this.turned(this.rows) : this.rows));
    this.rowsByPhrase = cached((/** @type {boolean} */ reverse) =>
      grouped(this.rowsOf(reverse), (row) => [phraseKey(row)]),
    );
    this.rowsByMeaning = cached((/** @type {boolean} */ reverse) =>
      grouped(this.rowsOf(reverse), ({ clue }) => this.meaningsOf(clue)),
    );
    this.rowsByName = cached((/** @type {boolean} */ reverse) =>
      grouped(this.rowsOf(reverse), ({ clue }) => this.namesOf(clue)),
    );
    this.rowsByNoun = cached((/** @type {boolean} */ reverse) =>
      grouped(this.rowsOf(reverse), ({ clue }) => eachOnce(this.namesOf(clue).map((name) => this.nounOf(name)))),
    );
  }

  /** @param {boolean} reverse */
  side(reverse) {
    return reverse ? this.data.reversed : this.data.forward;
  }

  /** Returns a list with the bank's only category if every row is in it, and otherwise an empty list. */
  onlyCategory() {
    return this.data.categories.length === 1 && this.rows.every(({ category }) => category) ? this.data.categories : [];
  }

  /**
   * Returns the puzzles in the bank's order, and how many phrases a reversed deck leaves out for lack of a playable
   * clue.
   * @param {{categories: string[], reverse: boolean}} choices No categories means all.
   */
  deck({ categories, reverse }) {
    const wanted = categories.map(identity);
    const names = new Set(this.data.categories.filter((name) => wanted.includes(identity(name))));
    const chosen = wanted.length ? this.rows.filter(({ category }) => names.has(category)) : this.rows;
    const phrases = [...grouped(chosen, ({ phrase }) => [phrase]).values()];
    if (!reverse) return { puzzles: phrases.map((rows) => this.puzzleOf(rows)), leftOut: 0 };
    const turned = phrases.map((rows) => {
      const clue = rows.find((row) => row.clue)?.clue ?? "";
      return this.turned(rows.map((row) => ({ ...row, clue })));
    });
    const puzzles = [...grouped(turned.flat(), (row) => [phraseKey(row)]).values()].map((rows) => this.puzzleOf(rows));
    return { puzzles, leftOut: turned.filter((rows) => !rows.length).length };
  }

  /** @param {{categories: string[], reverse: boolean, seed: string}} choices */
  inOrder(choices) {
    return shuffled(this.deck(choices).puzzles, BigInt(choices.seed));
  }

  /**
   * Returns the puzzle of a phrase, with the clues of all its categories.
   * @param {string} phrase
   * @param {boolean} reverse
   */
  find(phrase, reverse) {
    const rows = this.rowsByPhrase(reverse).get(identity(phrase));
    return rows && this.puzzleOf(rows);
  }

  /**
   * Finds a word from an earlier bank in this one: by its phrase, or else as the only entry with its clue and category.
   * @param {Word} word
   * @param {boolean} reverse
   */
  follow(word, reverse) {
    const same = this.find(word.phrase, reverse);
    if (same) return same;
    const [corrected, another] = this.phrasesLike(word, reverse);
    return corrected && !another ? this.find(corrected, reverse) : undefined;
  }

  /**
   * Returns the keys of the phrases that have one of the word's clues, in one of its categories.
   * @param {Word} word
   * @param {boolean} reverse
   */
  phrasesLike(word, reverse) {
    const alike = word.clues.flatMap((clue) =>
      (this.rowsByMeaning(reverse).get(identity(clue)) ?? []).filter((row) => identity(row.clue) === identity(clue)),
    );
    return [...new Set(alike.filter((row) => isInCategoryOf(row, word)).map(phraseKey))];
  }

  /**
   * Applies the bank's corrections to a saved game's puzzles. A puzzle that has left the bank stays unchanged.
   * @param {Puzzle[]} puzzles
   * @param {boolean} reverse
   */
  corrected(puzzles, reverse) {
    const taken = new Set(puzzles.map(phraseKey));
    return puzzles.map((puzzle) => {
      const key = phraseKey(this.follow(puzzle, reverse) ?? puzzle);
      const rows = this.rowsByPhrase(reverse)
        .get(key)
        ?.filter((row) => isInCategoryOf(row, puzzle));
      // A word that was removed would otherwise turn into its synonym, which the game asks anyway.
      if (!rows?.length || (key !== phraseKey(puzzle) && taken.has(key))) return puzzle;
      taken.add(key);
      const today = this.puzzleOf(rows);
      // Saved moves were made on the old board, so an unchanged phrase keeps its old notation.
      const hasOtherBoard = boardsOf(today, puzzle) !== boardsOf(puzzle, puzzle);
      return today.phrase === puzzle.phrase && hasOtherBoard ? { ...today, notation: puzzle.notation } : today;
    });
  }

  /**
   * Returns the puzzles that share a clue with this one, or one of a clue's synonyms. `car` and `the car` are one clue,
   * and `der See` and `die See` are two.
   * @param {Word} word
   * @param {boolean} reverse
   */
  synonymsOf({ clues }, reverse) {
    const rows = clues
      .flatMap((clue) => this.namesOf(clue))
      .flatMap((name) => [
        ...(this.rowsByMeaning(reverse).get(identity(name)) ?? []),
        ...(this.rowsByNoun(reverse).get(name) ?? []),
        ...(this.rowsByName(reverse).get(this.nounOf(name)) ?? []),
      ]);
    return rows.map((row) => this.puzzleOf([row]));
  }

  /**
   * Says whether a clue can be a puzzle.
   * @param {string} clue
   */
  isPlayable(clue) {
    const { maxPhrase } = this.data;
    const hasLetter = [...clue].some((part) => this.letters.isLetter(part));
    return hasLetter && (clue.length <= maxPhrase || characters(clue).length <= maxPhrase);
  }

  /**
   * Returns the clue and each of its synonyms.
   * @private
   * @param {string} clue
   */
  namesOf(clue) {
    return eachOnce([clue, ...(this.notations.get(clue)?.synonyms ?? [])]);
  }

  /** @private @type {(clue: string) => string[]} */
  meaningsOf(clue) {
    return eachOnce(this.namesOf(clue).map(identity));
  }

  /**
   * Returns the noun after a leading article, or "" if there is no article. Case is kept, since `das Essen` is not
   * `essen`, and a capitalised article capitalises the noun. `to` is no article here, since `to book` is not `book`.
   * @private
   * @param {string} name
   */
  nounOf(name) {
    const [, first = "", noun = ""] = /^(l(?=['’])|\S+(?= ))['’ ]+(.+)$/i.exec(name) ?? [];
    const article = first.toLowerCase();
    if (article === "to" || !this.data.articles.includes(article)) return "";
    return first === article ? noun : noun[0].toUpperCase() + noun.slice(1);
  }

  /** @private @type {(rows: BankRow[]) => Puzzle} */
  puzzleOf(rows) {
    const [{ phrase }] = rows;
    const [clues, categories] = [rows.map((row) => row.clue), rows.map((row) => row.category)].map(eachOnce);
    return { phrase, clues, categories, notation: this.notations.get(phrase) };
  }

  /**
   * Swaps phrase and clue in the rows whose clue can be a puzzle.
   * @private
   * @param {BankRow[]} rows
   */
  turned(rows) {
    const playable = rows.filter(({ clue }) => this.isPlayable(clue));
    return playable.map(({ phrase, clue, category }) => ({ phrase: clue, clue: phrase, category }));
  }
}

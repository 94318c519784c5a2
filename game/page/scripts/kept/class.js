// A page's class table, as one log of pasted codes and the teacher's corrections.

import { phraseKey, wordOf } from "../rules/bank.js";
import { shortHash } from "../rules/code.js";
import { decoded } from "../rules/paste.js";
import { correctionId, resultIn, tableOf } from "../rules/table.js";
import { grouped, pupilOf } from "../rules/text.js";
import { isExercise, isList } from "./games.js";
import { Logs } from "./log.js";
import { oldTableKeys } from "./migrations/old-keys.js";
import { forgetRecords } from "./pages.js";
import { isCount, isDays, isFlag, isMoment, isText, listOf, objectOf, optional, wordWith } from "./shapes.js";

/**
 * @typedef {import("../rules/table.js").ClassFact} ClassFact
 * @typedef {import("../rules/table.js").Change} Change
 */

/** This many of its words are enough to know a category under a new name. */
const WORDS_OF_CATEGORY = 20;

/** @type {import("./shapes.js").Shape} */
export const isCode = (code) => isText(code) && !!decoded(code);

const isPiece = objectOf({
  exercise: isExercise,
  categories: listOf(isCount),
  list: isList,
  reverse: isFlag,
  isExtra: isFlag,
  isPractice: isFlag,
  rounds: isCount,
  set: isDays,
  week: isDays,
  total: isCount,
});

/** @type {Record<ClassFact["kind"], Record<string, import("./shapes.js").Shape>>} */
const FACT_FIELDS = {
  code: { code: isCode },
  removed: { code: isCode },
  given: { code: isCode, name: isText },
  joined: { from: isText, to: isText },
  undone: { correction: isCount },
  listed: { name: isText, isListed: isFlag },
  word: { hash: isCount, reverse: isFlag, word: wordWith() },
  category: { name: isText, words: optional(listOf(isCount)) },
  homework: { piece: isPiece, hash: isText },
  pieceJoined: { piece: isPiece, to: isPiece },
  pieceRemoved: { piece: isPiece },
};
const FACT_SHAPES = new Map(
  Object.entries(FACT_FIELDS).map(([kind, fields]) => [kind, objectOf({ ...fields, time: isMoment })]),
);

/** @type {import("./shapes.js").Shape} */
export const isClassFact = (fact) => !!FACT_SHAPES.get(fact?.kind)?.(fact);

/** @param {string} place */
const marksKey = (place) => `three-strikes/marks ${place} `;

export class ClassTable {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {import("../rules/bank.js").Bank} bank
   * @param {() => number} now
   */
  constructor(store, place, bank, now) {
    this.store = store;
    this.place = place;
    this.bank = bank;
    this.now = now;
    this.key = marksKey(place);
    /** @type {Logs<ClassFact>} */
    this.logs = new Logs(store, isClassFact);
    this.last = { facts: /** @type {ClassFact[]} */ ([]), table: tableOf([]) };
  }

  facts() {
    return this.logs.facts(this.key);
  }

  /** Gives the same object for as long as the table is unchanged. */
  get() {
    const facts = this.facts();
    if (facts !== this.last.facts) this.last = { facts, table: tableOf(facts) };
    return this.last.table;
  }

  /**
   * Adds facts from a copy or from an earlier release. Says whether the browser has them.
   * @param {ClassFact[]} facts
   */
  add(facts) {
    return this.logs.add(this.key, facts);
  }

  /**
   * Makes changes that come after all that is known, even by a clock that has been set back.
   * @param {Change[]} changes
   */
  change(changes) {
    const first = this.facts().reduce((latest, { time }) => Math.max(latest, time + 1), this.now());
    const facts = changes.map((change, index) => ({ ...change, time: first + index }));
    return this.logs.add(this.key, facts, []);
  }

  /**
   * Adds pasted codes, and gives the rows that are new or have changed.
   * @param {string[]} codes
   */
  paste(codes) {
    const before = this.get();
    const news = [...new Set(codes)].filter((code) => !before.codes.has(code));
    const meanings = this.newMeanings(news.map((code) => resultIn({ code })));
    this.change([...news.map((code) => /** @type {const} */ ({ kind: "code", code })), ...meanings]);
    const names = new Map(before.rows.map(({ code, name }) => [code, name]));
    return this.get().rows.filter(({ code, name, removal }) => !removal && names.get(code) !== name);
  }

  /**
   * Enters a piece of homework with its words, so that no later correction of the bank can orphan them.
   * @param {import("../rules/piece.js").Piece} piece
   * @param {string} hash That of its link.
   * @param {import("../rules/bank.js").Puzzle[]} puzzles
   */
  enter(piece, hash, puzzles) {
    const missed = puzzles.map(({ phrase }) => shortHash(phrase));
    this.change([{ kind: "homework", piece, hash }, ...this.newMeanings([{ ...piece, missed }])]);
  }

  /** @param {import("../rules/table.js").Correction} correction */
  takeBack(correction) {
    this.change([{ kind: "undone", correction: correctionId(correction) }]);
  }

  /**
   * Notes only what an edit has changed, so that the names which another tab has added meanwhile stay.
   * @type {(before: string[], after: string[]) => void}
   */
  editList(before, after) {
    const kept = new Set(after.map(pupilOf));
    /** @type {(isListed: boolean) => (name: string) => Change} */
    const listed = (isListed) => (name) => ({ kind: "listed", name, isListed });
    this.change([
      ...before.filter((name) => !kept.has(pupilOf(name))).map(listed(false)),
      ...after.filter((name) => !before.includes(name)).map(listed(true)),
    ]);
  }

  /** Notes the words and categories of the codes as today's bank has them. */
  followBank() {
    if (this.facts().length) this.change(this.newMeanings(this.get().rows.map(resultIn)));
  }

  /** Says whether the browser has forgotten this page's table. */
  clear() {
    return forgetRecords(
      this,
      (place) => [marksKey(place), ...Object.values(oldTableKeys(place))],
      (place) => this.store.read(marksKey(place))?.split("\n") ?? [],
    );
  }

  /**
   * Gives what the table lacks of the results' words, and the words that the bank has corrected since they were noted.
   * @private @type {(results: {reverse: boolean, missed: number[], categories: number[]}[]) => Change[]}
   */
  newMeanings(results) {
    const [{ words, categories }, { bank }] = [this.get(), this];
    const corrected = words.flatMap(({ hash, reverse, word }) => {
      const today = wordOf(bank.follow(word, reverse) ?? word);
      return JSON.stringify(today) === JSON.stringify(wordOf(word)) ? [] : [{ hash, reverse, word: today }];
    });
    const found = [false, true].flatMap((reverse) => {
      const unknown = new Set(results.flatMap((result) => (result.reverse === reverse ? result.missed : [])));
      for (const known of words) if (known.reverse === reverse) unknown.delete(known.hash);
      return (unknown.size ? [...bank.rowsByPhrase(reverse).keys()] : []).flatMap((phrase) => {
        const puzzle = unknown.has(shortHash(phrase)) && bank.find(phrase, reverse);
        return puzzle ? [{ hash: shortHash(phrase), reverse, word: wordOf(puzzle) }] : [];
      });
    });
    // A result may come in after its unit has been renamed, so every category is noted.
    const noted = new Map(categories.map((known) => [known.name, known]));
    const named = new Set(results.flatMap((result) => result.categories));
    const rows = grouped(bank.rows, ({ category }) => [category]);
    const newCategories = bank.data.categories.flatMap((name) => {
      if (noted.get(name)?.words || (noted.has(name) && !named.has(shortHash(name)))) return [];
      const words = (rows.get(name) ?? []).slice(0, WORDS_OF_CATEGORY).map((row) => shortHash(phraseKey(row)));
      return [{ name, words: named.has(shortHash(name)) ? words : undefined }];
    });
    return [
      ...[...corrected, ...found].map((meaning) => /** @type {const} */ ({ kind: "word", ...meaning })),
      ...newCategories.map((category) => /** @type {const} */ ({ kind: "category", ...category })),
    ];
  }
}

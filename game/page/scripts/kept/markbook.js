// A page's markbook, as one log of pasted codes and the teacher's corrections.

import { phraseKey, wordOf } from "../rules/bank.js";
import { checksum } from "../rules/code.js";
import { correctionId, resultIn, recordsOf } from "../rules/markbook-records.js";
import { decoded } from "../rules/paste.js";
import { grouped, identity } from "../rules/text.js";
import { isExercise, isList } from "./games.js";
import { Logs } from "./log.js";
import { oldMarkbookKeys } from "./migrations/old-keys.js";
import { forgetRecords } from "./pages.js";
import { isCount, isDays, isFlag, isMoment, isText, listOf, objectOf, optional, wordWith } from "./shapes.js";

/**
 * @typedef {import("../rules/markbook-records.js").MarkbookFact} MarkbookFact
 * @typedef {import("../rules/markbook-records.js").Change} Change
 */

/** How many of a category's words are recorded, to recognise the category after a rename. */
const WORDS_OF_CATEGORY = 20;

/** @type {import("./shapes.js").Shape} */
export const isCode = (code) => isText(code) && !!decoded(code);

const isHomeworkRecord = objectOf({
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

/** @type {Record<MarkbookFact["kind"], Record<string, import("./shapes.js").Shape>>} */
const FACT_FIELDS = {
  code: { code: isCode },
  removed: { code: isCode },
  given: { code: isCode, name: isText },
  joined: { from: isText, to: isText },
  undone: { correction: isCount },
  listed: { name: isText, isListed: isFlag, isExact: optional(isFlag) },
  apart: { from: isText, to: isText },
  word: { hash: isCount, reverse: isFlag, word: wordWith() },
  category: { name: isText, words: optional(listOf(isCount)) },
  homework: { piece: isHomeworkRecord, hash: isText },
  pieceJoined: { piece: isHomeworkRecord, to: isHomeworkRecord },
  pieceRemoved: { piece: isHomeworkRecord },
};
const FACT_SHAPES = new Map(
  Object.entries(FACT_FIELDS).map(([kind, fields]) => [kind, objectOf({ ...fields, time: isMoment })]),
);

/** @type {import("./shapes.js").Shape} */
export const isMarkbookFact = (fact) => !!FACT_SHAPES.get(fact?.kind)?.(fact);

/** @param {string} place */
const markbookKey = (place) => `three-strikes/marks ${place} `;

export class MarkbookLog {
  /** @param {import("./kept.js").Kept} page */
  constructor(page) {
    this.page = page;
    this.key = markbookKey(page.place);
    /** @type {Logs<MarkbookFact>} */
    this.logs = new Logs(page.store, isMarkbookFact);
    this.last = { facts: /** @type {MarkbookFact[]} */ ([]), records: recordsOf([]) };
  }

  facts() {
    return this.logs.facts(this.key);
  }

  /** Returns the same object for as long as the markbook is unchanged. */
  get() {
    const facts = this.facts();
    if (facts !== this.last.facts) this.last = { facts, records: recordsOf(facts) };
    return this.last.records;
  }

  /**
   * Imports facts from a backup or an earlier release. Returns whether they were saved.
   * @param {MarkbookFact[]} facts
   */
  add(facts) {
    return this.logs.add(this.key, facts);
  }

  /**
   * Appends changes, timed after every existing fact even if the clock has been set back.
   * @param {Change[]} changes
   */
  change(changes) {
    const first = this.facts().reduce((latest, { time }) => Math.max(latest, time + 1), this.page.now());
    const facts = changes.map((change, index) => ({ ...change, time: first + index }));
    return this.logs.add(this.key, facts, []);
  }

  /**
   * Adds pasted codes, and returns the rows that are new or have changed.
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
   * Records a homework together with its words, so that results can still name them after the bank is corrected.
   * @param {import("../rules/homework.js").Homework} homework
   * @param {string} fragment The URL fragment of the homework's link.
   * @param {import("../rules/bank.js").Puzzle[]} puzzles
   */
  enter(homework, fragment, puzzles) {
    const missed = puzzles.map(({ phrase }) => checksum(phrase));
    this.change([
      { kind: "homework", piece: homework, hash: fragment },
      ...this.newMeanings([{ ...homework, missed }]),
    ]);
  }

  /** @param {import("../rules/markbook-records.js").Correction} correction */
  takeBack(correction) {
    this.change([{ kind: "undone", correction: correctionId(correction) }]);
  }

  /**
   * Saves an edit of the class list. Only the differences are recorded, so names that another tab has added meanwhile
   * stay.
   * @type {(before: string[], after: string[]) => void}
   */
  editList(before, after) {
    const kept = new Set(after.map(identity));
    /** @type {(isListed: boolean) => (name: string) => Change} */
    const listed = (isListed) => (name) => ({ kind: "listed", name, isListed, isExact: true });
    this.change([
      ...before.filter((name) => !kept.has(identity(name))).map(listed(false)),
      ...after.filter((name) => !before.includes(name)).map(listed(true)),
    ]);
  }

  /** Updates the recorded words and categories to match the current bank. */
  followBank() {
    if (this.facts().length) this.change(this.newMeanings(this.get().rows.map(resultIn)));
  }

  /** Deletes this page's markbook, and returns whether that succeeded. */
  clear() {
    return forgetRecords(
      this.page,
      (place) => [markbookKey(place), ...Object.values(oldMarkbookKeys(place))],
      (place) => this.page.store.read(markbookKey(place))?.split("\n") ?? [],
    );
  }

  /**
   * Returns the changes that record the results' missed words and the categories, and that update any recorded word
   * which the bank has since corrected. Codes hold only checksums, so the markbook needs these to show names.
   * @private @type {(results: {reverse: boolean, missed: number[], categories: number[]}[]) => Change[]}
   */
  newMeanings(results) {
    const [{ words, categories }, { bank }] = [this.get(), this.page];
    const corrected = words.flatMap(({ hash, reverse, word }) => {
      const today = wordOf(bank.follow(word, reverse) ?? word);
      return JSON.stringify(today) === JSON.stringify(wordOf(word)) ? [] : [{ hash, reverse, word: today }];
    });
    const found = [false, true].flatMap((reverse) => {
      const unknown = new Set(results.flatMap((result) => (result.reverse === reverse ? result.missed : [])));
      for (const known of words) if (known.reverse === reverse) unknown.delete(known.hash);
      return (unknown.size ? [...bank.rowsByPhrase(reverse).keys()] : []).flatMap((phrase) => {
        const puzzle = unknown.has(checksum(phrase)) && bank.find(phrase, reverse);
        return puzzle ? [{ hash: checksum(phrase), reverse, word: wordOf(puzzle) }] : [];
      });
    });
    // A result may come in after its unit has been renamed, so every category is noted.
    const noted = new Map(categories.map((known) => [known.name, known]));
    const named = new Set(results.flatMap((result) => result.categories));
    const rows = grouped(bank.rows, ({ category }) => [category]);
    const newCategories = bank.data.categories.flatMap((name) => {
      if (noted.get(name)?.words || (noted.has(name) && !named.has(checksum(name)))) return [];
      const words = (rows.get(name) ?? []).slice(0, WORDS_OF_CATEGORY).map((row) => checksum(phraseKey(row)));
      return [{ name, words: named.has(checksum(name)) ? words : undefined }];
    });
    return [
      ...[...corrected, ...found].map((meaning) => /** @type {const} */ ({ kind: "word", ...meaning })),
      ...newCategories.map((category) => /** @type {const} */ ({ kind: "category", ...category })),
    ];
  }
}

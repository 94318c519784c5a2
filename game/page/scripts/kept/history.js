// Each word's history. It is a record of its own, so that two tabs cannot overwrite each other's words, and any page
// in the browser finds it by its phrase.

import { phraseKey } from "../rules/bank.js";
import { dayOf } from "../rules/days.js";
import { hardnessAfter, scheduleAfter } from "../rules/practice.js";
import { isFlag, isMoment, isText, isTexts, listOf, objectOf, oneOf, optional } from "./shapes.js";

/**
 * @typedef {import("../rules/bank.js").Puzzle} Puzzle
 *
 * @typedef {object} WordRecord
 * @property {1} version
 * @property {string} phrase
 * @property {boolean} reverse
 * @property {number} time It was last answered then.
 * @property {{place: string, clues: string[], categories: string[]}[]} pages Each finds a correction by what it had.
 * @property {string} [firstPhrase] It has been corrected from this.
 * @property {import("../rules/practice.js").Hardness} [hardness]
 * @property {import("../rules/practice.js").Schedule} [schedule]
 */

export const WORD_PREFIX = "three-strikes/word ";
/** @type {import("./shapes.js").Shape} This is a day before the year 4800, or a gap that is no longer. */
const isDays = (days) => Number.isInteger(days) && Math.abs(days) < 2 ** 20;
/** @type {import("./shapes.js").Shape} */
const isGapOfDays = (days) => isDays(days) && days > 0;

export const isWordRecord = objectOf({
  version: oneOf(1),
  phrase: isText,
  reverse: isFlag,
  time: isMoment,
  pages: listOf(objectOf({ place: isText, clues: isTexts, categories: isTexts })),
  firstPhrase: optional(isText),
  hardness: optional(objectOf({ day: isDays, wasWon: isFlag })),
  schedule: optional(objectOf({ day: isDays, gap: isGapOfDays, gapIfRight: optional(isGapOfDays) })),
});

/** @param {boolean} reverse */
const wordPrefix = (reverse) => `${WORD_PREFIX}${reverse ? "reverse" : "forward"} `;

/** @param {WordRecord} record */
const lineageOf = ({ firstPhrase, phrase }) => firstPhrase ?? phrase;

export class WordHistory {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {import("../rules/bank.js").Bank} bank
   */
  constructor(store, place, bank) {
    this.store = store;
    this.place = place;
    this.bank = bank;
  }

  /**
   * Gives the puzzles of this page's bank that have a history, with that history.
   * @param {boolean} reverse
   */
  ofBank(reverse) {
    return this.records(wordPrefix(reverse)).flatMap((record) => {
      const puzzle = this.bank.find(record.phrase, reverse);
      return puzzle ? [{ puzzle, hardness: record.hardness, schedule: record.schedule }] : [];
    });
  }

  /** Gives the records of the words that this page has, or has had. */
  ofPage() {
    return this.records(WORD_PREFIX).filter(
      (record) => this.pageOf(record) || this.bank.find(record.phrase, record.reverse),
    );
  }

  /**
   * @param {import("../rules/game.js").Lesson} lesson
   * @param {boolean} reverse
   * @param {number} time
   */
  note({ puzzle, skill, verdict }, reverse, time) {
    this.change(puzzle, reverse, time, ({ hardness, schedule }) =>
      skill === "writing"
        ? { schedule: scheduleAfter(schedule, dayOf(time), verdict) }
        : { hardness: hardnessAfter(hardness, dayOf(time), verdict) },
    );
  }

  /**
   * Says whether the browser took the change.
   * @param {Puzzle} puzzle
   * @param {boolean} reverse
   * @param {number} time
   * @param {(before: Partial<WordRecord>) => Partial<WordRecord>} changeOf
   */
  change(puzzle, reverse, time, changeOf) {
    const phrase = phraseKey(puzzle);
    const before = this.get(phrase, reverse);
    /** @type {WordRecord} */
    const record = { version: 1, phrase, reverse, pages: [], ...before, ...changeOf(before ?? {}), time };
    if (!before && !record.hardness && !record.schedule) return true;
    return this.save(this.withPage(record, this.bank.find(phrase, reverse) ?? puzzle));
  }

  /**
   * Takes the history of each word that the bank has corrected to its new phrase. The old record stays, since a host
   * may serve last week's page once more, or another page may have that phrase.
   */
  followBank() {
    for (const record of this.records(WORD_PREFIX)) {
      const { phrase, reverse } = record;
      const page = this.pageOf(record);
      const today = page ? this.bank.follow({ ...page, phrase }, reverse) : this.bank.find(phrase, reverse);
      if (!today) continue;
      const known = this.get(phraseKey(today), reverse);
      const isCorrected = phraseKey(today) !== phrase;
      // A synonym that this page already knew is a word of its own.
      if (isCorrected && known && this.pageOf(known) && lineageOf(known) !== lineageOf(record)) continue;
      const moved = isCorrected
        ? { ...record, phrase: phraseKey(today), firstPhrase: lineageOf(record), pages: [] }
        : record;
      this.add(this.withPage(moved, today));
    }
  }

  /**
   * Adds a record to the one that is there. Of two things that both have, the newer stays.
   * @param {WordRecord} record
   */
  add(record) {
    const known = this.get(record.phrase, record.reverse) ?? record;
    const [newer, older] = record.time > known.time ? [record, known] : [known, record];
    const isLater = (older.schedule?.day ?? -Infinity) > (newer.schedule?.day ?? -Infinity);
    const others = known.pages.filter(({ place }) => !record.pages.some((page) => page.place === place));
    const firstPhrase = record.firstPhrase ?? known.firstPhrase;
    const merged = {
      ...newer,
      pages: [...others, ...record.pages],
      firstPhrase,
      schedule: (isLater ? older : newer).schedule,
    };
    this.save(merged);
  }

  clear() {
    for (const { phrase, reverse } of this.ofPage()) this.store.write(wordPrefix(reverse) + phrase, null);
  }

  /** @param {WordRecord} record */
  pageOf({ pages }) {
    return pages.find(({ place }) => place === this.place);
  }

  /**
   * @private
   * @param {WordRecord} record
   * @param {Puzzle} puzzle
   * @returns {WordRecord}
   */
  withPage(record, { clues, categories }) {
    const { place } = this;
    return { ...record, pages: [...record.pages.filter((page) => page.place !== place), { place, clues, categories }] };
  }

  /**
   * @private
   * @param {string} prefix
   * @returns {WordRecord[]}
   */
  records(prefix) {
    return this.store.records(prefix, isWordRecord);
  }

  /**
   * @private
   * @param {string} phrase
   * @param {boolean} reverse
   * @returns {WordRecord | undefined}
   */
  get(phrase, reverse) {
    return [this.store.record(wordPrefix(reverse) + phrase)].find(isWordRecord);
  }

  /**
   * @private
   * @param {WordRecord} record
   */
  save(record) {
    return this.store.write(wordPrefix(record.reverse) + record.phrase, record);
  }
}

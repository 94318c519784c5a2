// Each word's answer history. A word has one log per direction, keyed by its phrase and shared by all pages in the
// browser.

import { phraseKey } from "../rules/bank.js";
import { checksum } from "../rules/code.js";
import { dayOf } from "../rules/days.js";
import { Logs } from "./log.js";
import { isOldSchedule } from "./migrations/old-shapes.js";
import { isCount, isDays, isFlag, isMoment, isText, isTexts, listOf, objectOf, oneOf, tupleOf } from "./shapes.js";

/**
 * @typedef {import("../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("../rules/answers.js").Answer} Answer
 *
 * @typedef {[kind: "meant", page: number, clues: string[], categories: string[], synonyms: string[]]} Meaning
 *   The clues and categories that the word had on one page, which identify the word after its phrase is corrected.
 *   `synonyms` are other phrases that already had such a clue, and so must not be mistaken for the correction.
 *
 * @typedef {Answer | Meaning | [kind: "cleared", page: number]} WordFact
 * @typedef {{phrase: string, reverse: boolean, facts: WordFact[]}} WordLog
 */

export const WORD_PREFIX = "three-strikes/history ";
const MAX_SYNONYMS = 10;

const WORD_FACTS = [
  tupleOf(oneOf("right", "missed", "won", "lost"), isMoment, isDays),
  tupleOf(oneOf("overruled"), isMoment, isMoment),
  tupleOf(oneOf("meant"), isCount, isTexts, isTexts, isTexts),
  isOldSchedule,
];
/** @type {import("./shapes.js").Shape} */
const isAnswerOrMeaning = (fact) => WORD_FACTS.some((shape) => shape(fact));
const isClearing = tupleOf(oneOf("cleared"), isCount);
export const isWordLog = objectOf({ phrase: isText, reverse: isFlag, facts: listOf(isAnswerOrMeaning) });

/** @param {boolean} reverse */
const wordPrefix = (reverse) => `${WORD_PREFIX}${reverse ? "reverse" : "forward"} `;

/** @type {(fact: WordFact) => fact is Meaning} */
const isMeaning = (fact) => fact[0] === "meant";
/** @type {(fact: WordFact) => fact is Answer} */
const isAnswer = (fact) => fact[0] !== "meant" && fact[0] !== "cleared";

/** @type {(page: number, facts: WordFact[]) => boolean} */
const hasMet = (page, facts) => facts.some((fact) => isMeaning(fact) && fact[1] === page);

/**
 * Returns the facts after the last `cleared` fact that applies to this page. A page's own clearing always applies.
 * Another page's applies if that page had recorded the word by then and this page had not.
 * @type {(page: number, facts: WordFact[]) => WordFact[]}
 */
function seenBy(page, facts) {
  const hides = facts.map(([kind, by], at) => {
    if (kind !== "cleared") return false;
    const before = facts.slice(0, at);
    return by === page || (hasMet(by, before) && !hasMet(page, before));
  });
  return facts.slice(hides.lastIndexOf(true) + 1);
}

/**
 * Returns the log with all its `meant` facts assigned to the given page.
 * @type {(log: WordLog, page: number) => WordLog}
 */
export const onPage = (log, page) => ({
  ...log,
  facts: log.facts.map((fact) => (isMeaning(fact) ? ["meant", page, fact[2], fact[3], fact[4]] : fact)),
});

export class WordHistory {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {import("../rules/bank.js").Bank} bank
   */
  constructor(store, place, bank) {
    this.store = store;
    this.page = checksum(place);
    this.bank = bank;
    /** @type {Logs<WordFact>} */
    this.logs = new Logs(store, (fact) => isAnswerOrMeaning(fact) || isClearing(fact));
  }

  /**
   * Returns each puzzle of this page's bank that has been answered, with its answers.
   * @param {boolean} reverse
   */
  ofBank(reverse) {
    return this.phrases(reverse).flatMap((phrase) => {
      const puzzle = this.bank.find(phrase, reverse);
      const answers = puzzle ? this.answersOf(phrase, reverse) : [];
      return puzzle && answers.length ? [{ puzzle, answers }] : [];
    });
  }

  /**
   * @param {string} phrase
   * @param {boolean} reverse
   */
  answersOf(phrase, reverse) {
    return this.inView(phrase, reverse).filter(isAnswer);
  }

  /**
   * Returns the logs of the words that are or were in this page's bank, without the cleared facts.
   * @returns {WordLog[]}
   */
  ofPage() {
    return [false, true].flatMap((reverse) =>
      this.phrases(reverse).flatMap((phrase) => {
        const facts = this.inView(phrase, reverse).filter((fact) => isAnswer(fact) || fact[1] === this.page);
        const isOfPage = facts.some(isMeaning) || !!this.bank.find(phrase, reverse);
        return isOfPage && facts.some(isAnswer) ? [{ phrase, reverse, facts }] : [];
      }),
    );
  }

  /**
   * Records a move's verdict in the word's log.
   * @type {(lesson: import("../rules/game.js").Lesson, reverse: boolean, time: number) => void}
   */
  note({ puzzle, skill, verdict }, reverse, time) {
    const phrase = phraseKey(puzzle);
    const kind = skill === "writing" ? verdict : verdict === "missed" ? "lost" : "won";
    const meaning = this.meaningOf(this.bank.find(phrase, reverse) ?? puzzle, reverse);
    this.add({ phrase, reverse, facts: [[kind, time, dayOf(time)], meaning] });
  }

  /**
   * Adds the facts that are new to this page. Returns whether they were saved.
   * @param {WordLog} log
   */
  add({ phrase, reverse, facts }) {
    return this.logs.add(wordPrefix(reverse) + phrase, facts, this.inView(phrase, reverse));
  }

  /**
   * Records each word's current clues and categories, and copies a corrected word's answers to its new phrase. The old
   * log stays, because a web server may serve the old page again, or another page may use the old phrase.
   */
  followBank() {
    for (const { phrase, reverse, facts } of this.ofPage()) {
      const same = this.bank.find(phrase, reverse);
      const today = same ?? this.correctionOf(phrase, reverse, facts.filter(isMeaning));
      if (!today) continue;
      const answers = same ? [] : facts.filter(isAnswer);
      this.add({ phrase: phraseKey(today), reverse, facts: [...answers, this.meaningOf(today, reverse)] });
    }
  }

  /**
   * Deletes the logs that no other page uses, and marks the shared ones as cleared for this page. Returns whether that
   * succeeded.
   */
  clear() {
    const logs = this.store.keys(WORD_PREFIX).map((key) => ({ key, facts: this.logs.facts(key) }));
    /** @param {{facts: WordFact[]}} log */
    const isShared = ({ facts }) =>
      facts.filter(isMeaning).some(([, page]) => page !== this.page && hasMet(page, seenBy(page, facts)));
    const isRemoved = this.store.remove(logs.filter((log) => !isShared(log)).map(({ key }) => key));
    const shared = logs.filter((log) => isShared(log) && seenBy(this.page, log.facts).length);
    const ignore = () => shared.forEach(({ key }) => this.logs.add(key, [["cleared", this.page]], []));
    return this.store.wholly(ignore, { mayEvict: false }) && isRemoved;
  }

  /**
   * @private
   * @param {string} phrase
   * @param {boolean} reverse
   * @param {Meaning[]} meanings
   */
  correctionOf(phrase, reverse, meanings) {
    const synonyms = meanings.flatMap((meaning) => meaning[4]);
    const followed = meanings.map(([, , clues, categories]) =>
      this.bank.follow({ phrase, clues, categories }, reverse),
    );
    return followed.reverse().find((puzzle) => puzzle && !synonyms.includes(phraseKey(puzzle)));
  }

  /** @private @type {(puzzle: Puzzle, reverse: boolean) => Meaning} */
  meaningOf(puzzle, reverse) {
    const isInBank = !!this.bank.find(puzzle.phrase, reverse);
    const alike = isInBank ? this.bank.phrasesLike(puzzle, reverse).filter((key) => key !== phraseKey(puzzle)) : [];
    // A corrected phrase is recognised only if exactly one entry has its clue, so a long list of synonyms adds nothing.
    return ["meant", this.page, puzzle.clues, puzzle.categories, alike.slice(0, MAX_SYNONYMS)];
  }

  /** @private @param {boolean} reverse */
  phrases(reverse) {
    const prefix = wordPrefix(reverse);
    return this.store.keys(prefix).map((key) => key.slice(prefix.length));
  }

  /**
   * @private
   * @param {string} phrase
   * @param {boolean} reverse
   */
  inView(phrase, reverse) {
    return seenBy(this.page, this.logs.facts(wordPrefix(reverse) + phrase));
  }
}

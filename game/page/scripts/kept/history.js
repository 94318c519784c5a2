// Each word's history is a log of its own, which any page in the browser finds by the word's phrase.

import { phraseKey } from "../rules/bank.js";
import { shortHash } from "../rules/code.js";
import { dayOf } from "../rules/days.js";
import { Logs } from "./log.js";
import {
  anyOf,
  isCount,
  isDays,
  isFlag,
  isMoment,
  isText,
  isTexts,
  listOf,
  objectOf,
  oneOf,
  tupleOf,
} from "./shapes.js";

/**
 * @typedef {import("../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("../rules/answers.js").Answer} Answer
 *
 * @typedef {[kind: "meant", page: number, clues: string[], categories: string[], synonyms: string[]]} Meaning
 *   The clues and categories that the word had on a page, by which that page finds its corrected phrase. The synonyms
 *   had the same, and so are no correction of it.
 *
 * @typedef {Answer | Meaning | [kind: "cleared", page: number]} WordFact A page ignores all above its last `cleared`.
 * @typedef {{phrase: string, reverse: boolean, facts: WordFact[]}} WordLog
 */

export const WORD_PREFIX = "three-strikes/history ";
const MAX_SYNONYMS = 10;

const isAnswerOrMeaning = anyOf(
  tupleOf(oneOf("right", "missed", "won", "lost"), isMoment, isDays),
  tupleOf(oneOf("overruled"), isMoment, isMoment),
  tupleOf(oneOf("knew"), isMoment, isDays, (gap) => isDays(gap) && gap > 0, isFlag),
  tupleOf(oneOf("meant"), isCount, isTexts, isTexts, isTexts),
);
export const isWordLog = objectOf({ phrase: isText, reverse: isFlag, facts: listOf(isAnswerOrMeaning) });

/** @param {boolean} reverse */
const wordPrefix = (reverse) => `${WORD_PREFIX}${reverse ? "reverse" : "forward"} `;

/** @type {(fact: WordFact) => fact is Meaning} */
const isMeaning = (fact) => fact[0] === "meant";
/** @type {(fact: WordFact) => fact is Answer} */
const isAnswer = (fact) => fact[0] !== "meant" && fact[0] !== "cleared";

/**
 * Gives the log with its meanings as those of one page.
 * @param {WordLog} log
 * @param {number} page
 * @returns {WordLog}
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
    this.page = shortHash(place);
    this.bank = bank;
    /** @type {Logs<WordFact>} */
    this.logs = new Logs(store, anyOf(isAnswerOrMeaning, tupleOf(oneOf("cleared"), isCount)));
  }

  /**
   * Gives the puzzles of this page's bank that have answers, with those.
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
   * Gives what this page sees of the words that it has, or has had.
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
   * Notes what a move has said of a word.
   * @param {import("../rules/game.js").Lesson} lesson
   * @param {boolean} reverse
   * @param {number} time
   */
  note({ puzzle, skill, verdict }, reverse, time) {
    const phrase = phraseKey(puzzle);
    /** @type {Answer[]} */
    let answers = [[verdict === "missed" ? "lost" : "won", time, dayOf(time)]];
    if (verdict === "overruled") {
      const misses = this.answersOf(phrase, reverse).filter(([kind]) => kind === "missed");
      answers = misses.slice(-1).map(([, timeOfMiss]) => ["overruled", time, timeOfMiss]);
    } else if (skill === "writing") answers = [[verdict, time, dayOf(time)]];
    this.add({
      phrase,
      reverse,
      facts: [...answers, this.meaningOf(this.bank.find(phrase, reverse) ?? puzzle, reverse)],
    });
  }

  /**
   * Adds the facts that this page does not see. Says whether the browser has them.
   * @param {WordLog} log
   */
  add({ phrase, reverse, facts }) {
    return this.logs.add(wordPrefix(reverse) + phrase, facts, this.inView(phrase, reverse));
  }

  /**
   * Notes what each word means in today's bank, and takes the answers of a corrected word to its new phrase. The old
   * log stays, since a host may serve last week's page once more, or another page may have that phrase.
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
   * Makes this page ignore every answer so far. Where no other page could want them, they are removed.
   * @param {boolean} isOnlyPage
   */
  clear(isOnlyPage) {
    for (const reverse of [false, true]) {
      for (const phrase of this.phrases(reverse)) {
        const key = wordPrefix(reverse) + phrase;
        if (isOnlyPage) this.store.write(key, null);
        else if (this.inView(phrase, reverse).length) this.logs.add(key, [["cleared", this.page]], []);
      }
    }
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

  /**
   * @private
   * @param {Puzzle} puzzle
   * @param {boolean} reverse
   * @returns {Meaning}
   */
  meaningOf(puzzle, reverse) {
    const isInBank = !!this.bank.find(puzzle.phrase, reverse);
    const alike = isInBank ? this.bank.phrasesLike(puzzle, reverse).filter((key) => key !== phraseKey(puzzle)) : [];
    // With two or more left, no correction is followed. So a clue that many words share needs no long list.
    return ["meant", this.page, puzzle.clues, puzzle.categories, alike.slice(0, MAX_SYNONYMS)];
  }

  /**
   * @private
   * @param {boolean} reverse
   */
  phrases(reverse) {
    const prefix = wordPrefix(reverse);
    return this.store.keys(prefix).map((key) => key.slice(prefix.length));
  }

  /**
   * Gives the facts that came after this page was last cleared. No clock has a say in that.
   * @private
   * @param {string} phrase
   * @param {boolean} reverse
   */
  inView(phrase, reverse) {
    const facts = this.logs.facts(wordPrefix(reverse) + phrase);
    return facts.slice(facts.map(([kind, page]) => kind === "cleared" && page === this.page).lastIndexOf(true) + 1);
  }
}

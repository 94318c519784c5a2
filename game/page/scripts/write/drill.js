// Which word is asked when. `make` judges by today's rules and bank, and `apply` only follows what came of it.

import { puzzlesByClue } from "../deck.js";
import { notationOf } from "../notation.js";
import { hasSamePhrase } from "../plan.js";
import { identity } from "../text.js";
import { askingClues, hiderOf } from "./clue.js";
import { isSpelledRight } from "./spelling.js";

/**
 * @typedef {import("../deck.js").Puzzle} Puzzle
 * @typedef {"learn" | "write" | "listen"} Way
 * @typedef {{entry: string, hasLooked: boolean, verdict: "right" | "missed" | "overruled"}} Try
 *
 * @typedef {object} Word
 * @property {Puzzle} puzzle
 * @property {Try[]} tries
 * @property {number} [due] It comes back after this many questions in all. With Infinity it waits for its batch.
 *
 * @typedef {object} Question
 * @property {Puzzle} puzzle
 * @property {Word} word
 * @property {boolean} hasLooked
 * @property {"look" | "write" | "copy" | "done"} step
 *
 * @typedef {import("../exercises.js").Move & {word?: number, looks?: boolean, isRight?: boolean, done?: number}} DrillMove
 */

/** `Learn` shows this many words before it asks them again. */
const BATCH = 5;
/** A missed word comes back after this many others. */
const WORDS_BETWEEN = 3;
/** @type {Record<string, string[]>} */
const STEP_MOVES = { look: ["cover"], write: ["check", "giveUp"], copy: ["check", "overrule"], done: [] };

export class Drill {
  /**
   * @param {import("../plan.js").Plan} plan
   * @param {DrillMove[]} moves
   * @param {Way} way
   */
  constructor(plan, moves, way) {
    this.plan = plan;
    this.way = way;
    /** @type {DrillMove[]} */
    this.moves = [];
    /** @type {Word[]} */
    this.words = [];
    this.limit = plan.rounds || Infinity;
    this.asked = this.time = this.done = this.total = 0;
    this.isOver = false;
    this.lastMove = -1;
    /** @type {import("../words.js").Notice | undefined} What the last move did. */
    this.effect = undefined;
    /** @type {import("../exercises.js").Lesson | undefined} */
    this.lesson = undefined;
    // This is worked out now, so that no answer waits for it.
    this.byClue = puzzlesByClue(plan.choices.reverse);
    const all = moves.length ? moves : [{ ...this.asking(plan.order[0]), time: Date.now() }];
    const puzzle = /** @type {Puzzle} */ (all[0].puzzle);
    /** @type {Question} */
    this.question = { puzzle, word: { puzzle, tries: [] }, hasLooked: false, step: "done" };
    for (const move of all) this.apply(move);
    /** Those of today's bank, in their order. It is kept, since a large bank is slow to go through at each answer. */
    this.unasked = this.findUnasked();
    this.goOn();
  }

  get lastTry() {
    return /** @type {Try | undefined} */ (this.question.word.tries.slice(-1)[0]);
  }

  /** The number of words, with those that are still to come. */
  get rounds() {
    return this.words.length + this.fresh().length;
  }

  /** @param {Puzzle} puzzle */
  notationOf(puzzle) {
    return notationOf(puzzle, !!this.plan.choices.vocabulary);
  }

  /** @returns {import("../exercises.js").Result} */
  result() {
    const firstTries = this.words.flatMap(({ puzzle, tries }) => {
      const first = tries.find(({ hasLooked }) => !hasLooked) ?? tries[0];
      return first ? [{ puzzle, wrote: first.entry, verdict: first.verdict }] : [];
    });
    const [right, overruled, missed] = ["right", "overruled", "missed"].map((wanted) =>
      firstTries.filter(({ verdict }) => verdict === wanted),
    );
    const { done, total, time } = this;
    const counts = { right: right.length, played: firstTries.length, helped: overruled.length };
    return { ...counts, done, total, time, missed, review: missed, teams: [] };
  }

  /** @param {string} kind */
  allows(kind) {
    if (!this.isOver) {
      return (
        kind === "quit" ||
        (STEP_MOVES[this.question.step].includes(kind) && (kind !== "overrule" || !!this.lastTry?.entry))
      );
    }
    const isOpen = this.question.step !== "done";
    return kind === "more" && (isOpen || this.unasked.length > 0);
  }

  /**
   * @param {string} kind
   * @param {string} entry
   */
  make(kind, entry = "") {
    if (!this.allows(kind)) return false;
    this.effect = this.lesson = undefined;
    if (kind === "check") this.check(entry.trim());
    else if (kind === "giveUp") this.answer("", false);
    else if (kind === "quit") this.end(this.words.filter(({ tries, due }) => tries.length && due === undefined).length);
    else this.apply({ kind });
    if (kind === "overrule") this.teach("overruled");
    this.goOn();
    return true;
  }

  /**
   * @private
   * @param {DrillMove} move
   */
  apply(move) {
    const { kind, puzzle, entry = "" } = move;
    const { question, words, lastTry } = this;
    const { word, hasLooked } = question;
    this.moves.push(move);
    this.time = move.time ?? this.time;
    this.isOver = kind === "end";
    if (puzzle) {
      const next = words[move.word ?? words.push({ puzzle, tries: [] }) - 1];
      this.question = { puzzle, word: next, hasLooked: !!move.looks, step: move.looks ? "look" : "write" };
      this.asked++;
    } else if (kind === "answer") {
      const waitsForBatch = this.way === "learn" && !word.tries.length;
      word.tries.push({ entry, hasLooked, verdict: move.isRight ? "right" : "missed" });
      word.due = waitsForBatch ? Infinity : move.isRight ? undefined : this.asked + WORDS_BETWEEN;
      question.step = move.isRight ? "done" : "copy";
    } else if (kind === "overrule" && lastTry) {
      lastTry.verdict = "overruled";
      if (word.due !== Infinity) word.due = undefined;
    } else if (kind === "recall") {
      for (const waiting of words) if (waiting.due === Infinity) waiting.due = 0;
    } else if (kind === "end") [this.done, this.total] = [move.done ?? 0, move.total ?? 0];
    else if (kind === "more" && question.step === "done") this.limit = words.length + (this.plan.rounds || Infinity);
    else if (kind === "cover") question.step = "write";
    else if (kind === "remove" && !word.tries.length) words.pop();
    if (["copy", "overrule", "remove"].includes(kind)) question.step = "done";
  }

  /**
   * @private
   * @param {string} entry
   */
  check(entry) {
    const { puzzle, step } = this.question;
    /** @param {Puzzle} word */
    const isWritten = (word) => isSpelledRight(entry, this.notationOf(word));
    const isRight = isWritten(puzzle);
    if (!entry) this.effect = { name: "emptyField" };
    else if (step === "copy" && !isRight) this.effect = { name: "notCopied" };
    else if (step === "copy") this.apply({ kind: "copy" });
    else if (!isRight && puzzle.clues.some((clue) => this.byClue.get(identity(clue))?.some(isWritten))) {
      this.effect = { name: "alsoRight", gaps: { word: entry } };
    } else this.answer(entry, isRight);
  }

  /**
   * @private
   * @param {string} entry
   * @param {boolean} isRight
   */
  answer(entry, isRight) {
    const { puzzle, word } = this.question;
    const isFirstTry = word.tries.every(({ hasLooked }) => hasLooked);
    this.apply({ kind: "answer", entry, isRight, time: isFirstTry ? Date.now() : undefined });
    this.teach(isRight ? "won" : "missed");
    if (isRight) this.effect = { name: "isRight", gaps: { word: puzzle.phrase } };
  }

  /**
   * A word that has just been shown says nothing about what is hard.
   * @private
   * @param {import("../exercises.js").Lesson["kind"]} kind
   */
  teach(kind) {
    if (this.way !== "learn") this.lesson = { phrase: this.question.puzzle.phrase, kind };
  }

  /**
   * Asks the next word, once the present one is done or has left the bank.
   * @private
   */
  goOn() {
    const { question, words, plan } = this;
    if (this.isOver) return;
    if (question.step !== "done") {
      const today = plan.today(question.puzzle);
      if (hasSamePhrase(question.puzzle, today)) {
        if (question.puzzle !== today && this.hasClue(today)) question.puzzle = today;
        return;
      }
      this.apply({ kind: "remove" });
      this.unasked = this.findUnasked();
      this.effect = { name: "listChanged" };
    }
    const fresh = this.fresh();
    const waiting = words.filter(({ due }) => due === Infinity).length;
    // One last word joins the batch before it, or it would be asked again at once.
    if (waiting && (!fresh.length || (waiting >= BATCH && fresh.length > 1))) this.apply({ kind: "recall" });
    const [back] = words
      .flatMap(({ puzzle, due = Infinity }, word) => {
        const today = due < Infinity && plan.today(puzzle);
        return today ? [{ today, due, word }] : [];
      })
      .sort((one, other) => one.due - other.due);
    if (back && (back.due <= this.asked || !fresh.length)) this.apply(this.asking(back.today, back.word));
    else if (fresh.length) {
      this.unasked.shift();
      this.apply(this.asking(fresh[0]));
    } else this.end(words.length);
  }

  /**
   * @private
   * @param {number} done
   */
  end(done) {
    this.apply({ kind: "end", done, total: this.rounds });
  }

  /** @private */
  findUnasked() {
    return this.plan.after(this.words.map(({ puzzle }) => puzzle));
  }

  /** @private */
  fresh() {
    return this.unasked.slice(0, Math.max(0, this.limit - this.words.length));
  }

  /**
   * @private
   * @param {Puzzle} puzzle
   */
  hasClue(puzzle) {
    return askingClues(puzzle.clues, hiderOf(this.notationOf(puzzle))).length > 0;
  }

  /**
   * @private
   * @param {Puzzle} puzzle
   * @param {number} [word] Its index, if it was asked before.
   * @returns {DrillMove}
   */
  asking(puzzle, word) {
    const looks = this.way === "learn" && word === undefined;
    return { kind: "ask", puzzle, word, looks: looks || (this.way !== "listen" && !this.hasClue(puzzle)) };
  }
}

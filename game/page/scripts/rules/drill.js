// Which word is written when. `make` judges by today's rules, and `apply` only follows what came of it.

import { wordOf } from "./bank.js";
import { reaches } from "./game.js";
import { isDoubtful, notationOf } from "./notation.js";
import { shuffled } from "./order.js";
import { othersFor } from "./picks.js";
import { isSpelledRight } from "./spelling.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {import("./answers.js").Verdict} Verdict
 * @typedef {"card" | "pick" | "look" | "clue" | "voice"} Prompt A word is only shown, or picked from four. To be written,
 *   it is shown and covered, asked by its clue, or said.
 *
 * @typedef {object} Teaching This is how an exercise asks.
 * @property {boolean} introduces Each word is looked at and picked before it is written.
 * @property {(puzzle: Puzzle, canSpeak: boolean) => Prompt} promptFor
 *
 * @typedef {{kind: "ask", index: number, prompt: Prompt, others?: string[]}
 *   | {kind: "answer" | "pick", entry: string, missed?: string}
 *   | {kind: "doubt", entry: string}
 *   | {kind: "end", done: number}
 *   | {kind: "seen" | "cover" | "copy" | "overrule" | "more"}} DrillMove A miss holds the phrase as it was asked.
 *
 * @typedef {"seen" | "pick" | "check" | "giveUp" | "cover" | "overrule" | "admit" | "quit" | "more"} DrillInput
 *
 * @typedef {object} Try
 * @property {string} entry
 * @property {string} [missed]
 * @property {boolean} hasLooked
 * @property {boolean} isRehearsal In games of version 4, `Learn` introduced a word by having it written.
 * @property {Verdict} verdict
 *
 * @typedef {object} Asked This is a word that the game has come to.
 * @property {Try[]} tries
 * @property {boolean} isSeen
 * @property {boolean} isPicked
 * @property {boolean} isDone
 * @property {number} [backAt] After a miss, it comes back when the game has asked this many questions.
 *
 * @typedef {object} Question
 * @property {number} index
 * @property {Prompt} prompt
 * @property {"card" | "pick" | "look" | "write" | "call" | "copy" | "done"} step
 * @property {string[]} [others] The phrases that stand beside the right one.
 * @property {string} [doubted] At the step `call`, the pupil says whether this answer was right.
 */

/** `Learn` introduces this many words before it has them written. */
const BATCH = 5;
/** A missed word comes back after this many others. */
const WORDS_BETWEEN = 3;
/** @type {Record<Question["step"], DrillInput[]>} */
const STEP_INPUTS = {
  card: ["seen"],
  pick: ["pick"],
  look: ["cover"],
  write: ["check", "giveUp"],
  call: ["overrule", "admit"],
  copy: ["check", "overrule"],
  done: [],
};

export class Drill {
  /**
   * @param {import("./game.js").Plan} plan
   * @param {DrillMove[]} moves
   * @param {import("./game.js").Surroundings} surroundings
   * @param {Teaching} teaching
   */
  constructor(plan, moves, surroundings, teaching) {
    this.plan = plan;
    this.surroundings = surroundings;
    this.teaching = teaching;
    /** @type {DrillMove[]} */
    this.moves = [];
    /** @type {Asked[]} They stand as their puzzles do in the plan. */
    this.words = [];
    this.questions = 0;
    /** @type {number | undefined} */
    this.doneAtEnd = undefined;
    this.lastMove = -1;
    /** @type {import("./language.js").Notice | undefined} */
    this.effect = undefined;
    /** @type {import("./game.js").Lesson | undefined} */
    this.lesson = undefined;
    /** @type {Puzzle | undefined} The last move had this word right. */
    this.praised = undefined;
    /** @type {Question} */
    this.question = { index: 0, prompt: "clue", step: "done" };
    for (const move of moves) this.apply(move);
    this.uncover();
    this.goOn();
  }

  get isOver() {
    return this.doneAtEnd !== undefined;
  }

  get isFirstTry() {
    return !this.isOver;
  }

  get openIndex() {
    return this.question.step === "done" ? undefined : this.question.index;
  }

  get puzzle() {
    return this.plan.puzzles[this.question.index];
  }

  get word() {
    return this.words[this.question.index];
  }

  get lastTry() {
    return /** @type {Try | undefined} */ (this.word.tries.slice(-1)[0]);
  }

  /** Gives the share of the steps that are done, which never gets smaller. */
  get progress() {
    /** @param {Asked} word */
    const stepsOf = ({ isSeen, isPicked, isDone }) =>
      this.teaching.introduces ? [isSeen, isPicked, isDone] : [isDone];
    const steps = this.words.flatMap(stepsOf);
    return steps.filter(Boolean).length / (steps.length / this.words.length) / this.plan.total;
  }

  /** @returns {import("./game.js").Tally} */
  tally() {
    const verdicts = this.words.map(({ tries }) => this.firstTimeOf(tries)?.verdict).filter(Boolean);
    /** @param {Verdict} wanted */
    const listed = (wanted) =>
      this.words.flatMap(({ tries }, index) => {
        // A slip in copying a word that is in view is listed only where the pupil has no worse miss of it.
        const found = [this.firstTimeOf(tries), ...tries].find((attempt) => attempt?.verdict === wanted);
        const word = wordOf(this.plan.puzzles[index]);
        return found ? [{ ...word, phrase: found.missed ?? word.phrase, wrote: found.entry }] : [];
      });
    const [missed, overruled] = [listed("missed"), listed("overruled")];
    const right = verdicts.filter((verdict) => verdict === "right").length;
    const done = this.doneAtEnd ?? this.words.filter(({ isDone }) => isDone).length;
    return { right, played: verdicts.length, done, helped: overruled.length, missed, overruled };
  }

  /** @param {DrillInput} input */
  allows(input) {
    const { step } = this.question;
    if (this.isOver)
      return input === "more" && this.tally().done < this.plan.total && (step !== "done" || this.hasFresh(1));
    if (input === "overrule" && step === "copy") return !!this.lastTry?.entry && !this.question.doubted;
    return input === "quit" || STEP_INPUTS[step].includes(input);
  }

  /**
   * Says whether the input could be taken now.
   * @param {DrillInput} input
   * @param {string} entry
   */
  make(input, entry = "") {
    if (!this.allows(input)) return false;
    this.effect = this.lesson = this.praised = undefined;
    const { doubted } = this.question;
    switch (input) {
      case "check":
        this.check(entry.trim());
        break;
      case "pick":
        this.praised = entry === this.puzzle.phrase ? this.puzzle : undefined;
        this.apply({ kind: input, entry, missed: this.praised ? undefined : this.puzzle.phrase });
        break;
      case "giveUp":
        this.answer("", false);
        break;
      case "quit":
        this.apply({ kind: "end", done: this.tally().done });
        break;
      case "admit":
        this.answer(doubted ?? "", false);
        break;
      case "overrule":
        this.teach(doubted ? "right" : "overruled");
        this.praised = this.puzzle;
        if (doubted) this.apply({ kind: "answer", entry: doubted, missed: this.puzzle.phrase });
        this.apply({ kind: input });
        break;
      default:
        this.apply({ kind: input });
    }
    this.goOn();
    return true;
  }

  /** Asks the present word again, since it has been corrected. */
  takeCorrection() {
    if (this.question.step === "write") this.askToWrite(this.question.index);
  }

  /**
   * @private
   * @param {DrillMove} move
   */
  apply(move) {
    const { question, words } = this;
    this.moves.push(move);
    switch (move.kind) {
      case "ask": {
        const { index, prompt, others } = move;
        if (index > words.length || !this.plan.puzzles[index]) throw new RangeError("No such word");
        if (index === words.length) words.push({ tries: [], isSeen: false, isPicked: false, isDone: false });
        this.question = { index, prompt, others, step: prompt === "clue" || prompt === "voice" ? "write" : prompt };
        this.questions++;
        break;
      }
      case "seen":
        this.word.isSeen = true;
        question.step = "done";
        break;
      case "pick":
        this.word.isPicked = true;
        question.step = move.missed ? "card" : "done";
        break;
      case "answer":
        this.noteAnswer(move.entry, move.missed);
        question.step = move.missed ? "copy" : "done";
        break;
      case "overrule":
        if (this.lastTry) this.lastTry.verdict = "overruled";
        Object.assign(this.word, { isDone: !this.lastTry?.isRehearsal, backAt: undefined });
        question.step = "done";
        break;
      case "doubt":
        Object.assign(question, { step: "call", doubted: move.entry });
        break;
      case "cover":
        question.step = "write";
        break;
      case "copy":
        question.step = "done";
        break;
      case "end":
        this.doneAtEnd = move.done;
        break;
      case "more":
        this.doneAtEnd = undefined;
        this.uncover();
    }
  }

  /**
   * @private
   * @param {string} entry
   * @param {string} [missed]
   */
  noteAnswer(entry, missed) {
    const { word, question } = this;
    const isRehearsal = this.teaching.introduces && !word.isSeen;
    const verdict = missed ? "missed" : "right";
    word.tries.push({ entry, missed, hasLooked: question.prompt === "look", isRehearsal, verdict });
    word.isSeen = word.isPicked = true;
    word.isDone = !missed && !isRehearsal;
    word.backAt = missed && !isRehearsal ? this.questions + WORDS_BETWEEN : undefined;
  }

  /**
   * Shows a covered word again after a break, since nothing else says what to write.
   * @private
   */
  uncover() {
    if (this.question.prompt === "look" && this.question.step === "write") this.question.step = "look";
  }

  /**
   * Gives the try that counts: the first without a look. A word with no clue has none, and counts by its first miss.
   * @private
   * @param {Try[]} tries
   * @returns {Try | undefined}
   */
  firstTimeOf(tries) {
    if (tries.every(({ isRehearsal }) => isRehearsal)) return undefined;
    return tries.find(({ hasLooked }) => !hasLooked) ?? tries.find(({ verdict }) => verdict !== "right") ?? tries[0];
  }

  /**
   * @private
   * @param {string} entry
   */
  check(entry) {
    const { puzzle, question, plan } = this;
    const { vocabulary, capitals, reverse } = plan.settings;
    /** @param {Puzzle} word */
    const isEntry = (word) => isSpelledRight(entry, notationOf(word, vocabulary), capitals);
    const isRight = isEntry(puzzle);
    if (!entry) this.effect = { name: "emptyField" };
    else if (question.step === "copy" && isRight) this.apply({ kind: "copy" });
    else if (question.step === "copy") this.effect = { name: "notCopied" };
    else if (isRight) this.answer(entry, true);
    else if (this.surroundings.bank.synonymsOf(puzzle, reverse).some(isEntry)) {
      this.effect = { name: "alsoRight", gaps: { word: entry } };
    } else if (question.prompt === "voice" && !puzzle.clues.length && plan.puzzles.some(isEntry)) {
      this.effect = { name: "otherWord", gaps: { word: entry } };
    } else if (this.isHerCall(entry)) this.apply({ kind: "doubt", entry });
    else this.answer(entry, false);
  }

  /**
   * An answer that lacks only its capitals is surely a miss.
   * @private
   * @param {string} entry
   */
  isHerCall(entry) {
    const notation = notationOf(this.puzzle, this.plan.settings.vocabulary);
    return isDoubtful(entry, notation, this.surroundings.bank.data.articles) && !isSpelledRight(entry, notation);
  }

  /**
   * @private
   * @param {string} entry
   * @param {boolean} isRight
   */
  answer(entry, isRight) {
    const { phrase } = this.puzzle;
    this.teach(isRight ? "right" : "missed");
    this.apply({ kind: "answer", entry, missed: isRight ? undefined : phrase });
    if (isRight) this.praised = this.puzzle;
  }

  /**
   * A word that she has just looked at says nothing of what she knows, unless it can be asked in no other way.
   * @private
   * @param {Verdict} verdict
   */
  teach(verdict) {
    const { puzzle, question } = this;
    if (question.prompt !== "look" || !puzzle.clues.length) this.lesson = { puzzle, skill: "writing", verdict };
  }

  /**
   * Asks the next word, once the present one is done.
   * @private
   */
  goOn() {
    const { words } = this;
    if (this.isOver || this.question.step !== "done") return;
    const indexes = words.map((_, index) => index);
    const unwritten = indexes.filter((index) => !words[index].isDone && words[index].backAt === undefined);
    // One last word joins the batch before it, or it would be asked at once.
    const isFilling = this.question.prompt === "card" && (unwritten.length < BATCH || !this.hasFresh(2));
    if (isFilling && this.hasFresh(1)) return this.askFresh();
    // In the order of the cards, she could answer without reading.
    const batch = shuffled(unwritten, BigInt(this.questions + this.plan.id));
    if (batch.some((index) => this.askToPick(index))) return;
    /** @param {number} index */
    const backAt = (index) => words[index].backAt ?? Infinity;
    const [back] = indexes
      .filter((index) => backAt(index) < Infinity)
      .sort((one, other) => backAt(one) - backAt(other));
    if (back !== undefined && backAt(back) <= this.questions) this.askToWrite(back);
    else if (unwritten.length)
      this.askToWrite(unwritten.find((index) => index !== this.question.index) ?? unwritten[0]);
    else if (this.hasFresh(1)) this.askFresh();
    else if (back !== undefined) this.askToWrite(back);
    else this.apply({ kind: "end", done: words.length });
  }

  /**
   * Says whether that many words are still to be asked for the first time.
   * @private
   * @param {number} count
   */
  hasFresh(count) {
    return reaches(this.plan, this.words.length + count - 1, this.surroundings.bank);
  }

  /** @private */
  askFresh() {
    const index = this.words.length;
    if (this.teaching.introduces) this.apply({ kind: "ask", index, prompt: "card" });
    else this.askToWrite(index);
  }

  /**
   * Says whether it did. A word that has been picked, or that has too few others, skips this step.
   * @private
   * @param {number} index
   */
  askToPick(index) {
    const others = this.words[index].isPicked ? undefined : othersFor(this.plan, index, this.surroundings.bank);
    if (others) this.apply({ kind: "ask", index, prompt: "pick", others });
    return !!others;
  }

  /**
   * @private
   * @param {number} index
   */
  askToWrite(index) {
    const prompt = this.teaching.promptFor(this.plan.puzzles[index], this.surroundings.canSpeak());
    this.apply({ kind: "ask", index, prompt });
  }
}

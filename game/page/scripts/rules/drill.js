// Which word is written when. `make` judges by today's rules, and `apply` only follows what came of it.

import { wordOf } from "./bank.js";
import { reaches } from "./game.js";
import { isDoubtful, notationOf } from "./notation.js";
import { isSpelledRight } from "./spelling.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {import("./answers.js").Verdict} Verdict
 * @typedef {"look" | "clue" | "voice"} Prompt A word is shown and covered, asked by its clue, or said.
 *
 * @typedef {object} Teaching This is how an exercise asks.
 * @property {boolean} showsFirst Each word is looked at first, and asked again after a few more.
 * @property {(puzzle: Puzzle, canSpeak: boolean) => Prompt} promptFor
 *
 * @typedef {{kind: "ask", index: number, prompt: Prompt}
 *   | {kind: "answer", entry: string, missed?: string}
 *   | {kind: "doubt", entry: string}
 *   | {kind: "end", done: number}
 *   | {kind: "cover" | "copy" | "overrule" | "recall" | "more"}} DrillMove A miss holds the phrase as it was asked.
 *
 * @typedef {"check" | "giveUp" | "cover" | "overrule" | "admit" | "quit" | "more"} DrillInput
 * @typedef {{entry: string, missed?: string, hasLooked: boolean, verdict: Verdict}} Try
 *
 * @typedef {object} Asked This is a word that the game has come to.
 * @property {Try[]} tries
 * @property {number} [due] It comes back after this many questions in all. With Infinity it waits for its batch.
 *
 * @typedef {{index: number, prompt: Prompt, step: "look" | "write" | "call" | "copy" | "done", doubted?: string}} Question
 *   At the step `call`, the pupil says whether her `doubted` answer was right.
 */

/** `Learn` shows this many words before it asks them again. */
const BATCH = 5;
/** A missed word comes back after this many others. */
const WORDS_BETWEEN = 3;
/** @type {Record<Question["step"], DrillInput[]>} */
const STEP_INPUTS = {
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
    const done = this.doneAtEnd ?? this.words.filter(({ tries, due }) => tries.length && due === undefined).length;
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
    this.effect = this.lesson = undefined;
    const { doubted } = this.question;
    switch (input) {
      case "check":
        this.check(entry.trim());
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
    if (this.question.step === "write") this.ask(this.question.index);
  }

  /**
   * @private
   * @param {DrillMove} move
   */
  apply(move) {
    const { question, words } = this;
    this.moves.push(move);
    switch (move.kind) {
      case "ask":
        if (move.index > words.length || !this.plan.puzzles[move.index]) throw new RangeError("No such word");
        if (move.index === words.length) words.push({ tries: [] });
        this.question = { index: move.index, prompt: move.prompt, step: move.prompt === "look" ? "look" : "write" };
        this.questions++;
        break;
      case "answer": {
        const { entry, missed } = move;
        if (this.teaching.showsFirst && !this.word.tries.length) this.word.due = Infinity;
        else this.word.due = missed ? this.questions + WORDS_BETWEEN : undefined;
        this.word.tries.push({
          entry,
          missed,
          hasLooked: question.prompt === "look",
          verdict: missed ? "missed" : "right",
        });
        question.step = missed ? "copy" : "done";
        break;
      }
      case "overrule":
        if (this.lastTry) this.lastTry.verdict = "overruled";
        if (this.word.due !== Infinity) this.word.due = undefined;
        question.step = "done";
        break;
      case "doubt":
        Object.assign(question, { step: "call", doubted: move.entry });
        break;
      case "recall":
        for (const word of words) if (word.due === Infinity) word.due = 0;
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
   * Shows a covered word again after a break, since nothing else says what to write.
   * @private
   */
  uncover() {
    if (this.question.prompt === "look" && this.question.step === "write") this.question.step = "look";
  }

  /**
   * Gives the try that counts: the first without a look. A word with no clue has none, and counts by its first miss.
   * Where each word is shown first, one that has not yet been asked again does not count.
   * @private
   * @param {Try[]} tries
   * @returns {Try | undefined}
   */
  firstTimeOf(tries) {
    if (this.teaching.showsFirst && tries.length < 2) return undefined;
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
    if (isRight) this.effect = { name: "isRight", gaps: { word: phrase } };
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
    const hasFresh = this.hasFresh(1);
    const waiting = words.filter(({ due }) => due === Infinity).length;
    // One last word joins the batch before it, or it would be asked again at once.
    if (waiting && (!hasFresh || (waiting >= BATCH && this.hasFresh(2)))) this.apply({ kind: "recall" });
    const [back] = words
      .map(({ due = Infinity }, index) => ({ due, index }))
      .filter(({ due }) => due < Infinity)
      .sort((one, other) => one.due - other.due);
    if (back && (back.due <= this.questions || !hasFresh)) this.ask(back.index);
    else if (hasFresh) this.ask(words.length);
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

  /**
   * @private
   * @param {number} index
   */
  ask(index) {
    const { showsFirst, promptFor } = this.teaching;
    const isShown = showsFirst && !this.words[index]?.tries.length;
    const prompt = isShown ? "look" : promptFor(this.plan.puzzles[index], this.surroundings.canSpeak());
    this.apply({ kind: "ask", index, prompt });
  }
}

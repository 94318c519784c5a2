// The state of a written exercise. `make` judges an input and turns it into moves. `apply` replays a move without
// judging it, so that a saved game keeps its score when the rules change.

import { judgeTyped } from "./drill-judge.js";
import { hasFreshWords, nextQuestion } from "./drill-order.js";
import { drillTally } from "./drill-tally.js";
import { settleUpTo } from "./game.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {import("./answers.js").Verdict} Verdict
 * @typedef {"card" | "pick" | "look" | "clue" | "voice"} Prompt How a word is presented. `card` only shows it, and
 *   `pick` is multiple choice. The others ask for it in writing: after it is shown and covered, from its clue, or from
 *   speech.
 *
 * @typedef {object} Teaching How an exercise asks its words.
 * @property {boolean} introduces Each word is looked at and picked before it is written.
 * @property {(puzzle: Puzzle, canSpeak: boolean) => Prompt} promptFor
 *
 * @typedef {{kind: "ask", index: number, prompt: Prompt, others?: string[]}
 *   | {kind: "answer" | "pick", entry: string, missed?: string}
 *   | {kind: "doubt" | "confirm", entry: string}
 *   | {kind: "end", done: number}
 *   | {kind: "seen" | "cover" | "copy" | "overrule" | "pause" | "more"}} DrillMove `missed` holds the phrase as it was
 *   asked. `confirm` is a self-check that the pupil marked right, and scores. `overrule` disputes a miss, and does not
 *   score. Earlier releases saved a self-check as a miss plus `overrule`, and those games keep the score that they had.
 *
 * @typedef {"seen" | "pick" | "check" | "giveUp" | "cover" | "lookAgain" | "overrule" | "admit" | "goOn"
 *   | "quit" | "more"} DrillInput
 *
 * @typedef {object} Try
 * @property {string} entry
 * @property {string} [missed]
 * @property {boolean} hasLooked
 * @property {boolean} isSelfCheck
 * @property {boolean} isRehearsal In games of version 4, `Learn` introduced a word by having it written.
 * @property {Verdict | "overruled"} verdict
 *
 * @typedef {object} Asked The state of a word that has been asked.
 * @property {Try[]} tries
 * @property {boolean} isSeen
 * @property {boolean} isPicked
 * @property {boolean} isDone
 * @property {number} [doneAfter] The number of pauses before the one that first showed this word as done.
 * @property {number} [backAt] After a miss, the word is asked again once the game has asked this many questions.
 *
 * @typedef {object} Question
 * @property {number} index
 * @property {Prompt} prompt
 * @property {"card" | "pick" | "picked" | "look" | "write" | "selfCheck" | "copy" | "pause" | "done"} step
 * @property {string[]} [others] The wrong options of a multiple-choice question.
 * @property {string} [picked] The option that the pupil chose.
 * @property {string} [selfCheckEntry] At the step `selfCheck`, the pupil says whether this answer was right.
 */

/** A missed word comes back after this many others. */
const WORDS_BETWEEN = 3;
/** @type {Record<Question["step"], DrillInput[]>} */
const STEP_INPUTS = {
  card: ["seen"],
  pick: ["pick"],
  picked: ["seen"],
  look: ["cover"],
  write: ["check", "giveUp"],
  selfCheck: ["overrule", "admit"],
  copy: ["check", "overrule"],
  pause: ["goOn"],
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
    /** @type {Asked[]} In the same order as `plan.puzzles`. */
    this.words = [];
    this.questions = 0;
    this.pauses = 0;
    /** @type {number | undefined} */
    this.doneAtEnd = undefined;
    this.lastMove = -1;
    /** @type {import("./language.js").Notice | undefined} */
    this.effect = undefined;
    /** @type {import("./game.js").Lesson | undefined} */
    this.lesson = undefined;
    /** @type {Puzzle | undefined} The word that the last input got right. */
    this.praised = undefined;
    /** @type {Question | undefined} The multiple-choice question that the last input got right. */
    this.rightPick = undefined;
    /** @type {Puzzle | undefined} The word whose miss the last input disputed. */
    this.disputed = undefined;
    /** @type {string | undefined} The last input, if it was a failed attempt to copy the answer. */
    this.wrongCopy = undefined;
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
    return ["done", "pause"].includes(this.question.step) ? undefined : this.question.index;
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

  /** The fraction of steps that are done, which never decreases. */
  get progress() {
    /** @param {Asked} word */
    const stepsOf = ({ isSeen, isPicked, isDone }) =>
      this.teaching.introduces ? [isSeen, isPicked, isDone] : [isDone];
    const steps = this.words.flatMap(stepsOf);
    return steps.filter(Boolean).length / (steps.length / this.words.length) / this.plan.total;
  }

  tally() {
    return drillTally(this);
  }

  /** @param {DrillInput} input */
  allows(input) {
    const { step } = this.question;
    if (this.isOver)
      return input === "more" && this.tally().done < this.plan.total && (step !== "done" || hasFreshWords(this, 1));
    if (input === "overrule" && step === "copy") return !!this.lastTry?.entry && !this.question.selfCheckEntry;
    if (input === "lookAgain") return step === "write" && this.question.prompt === "look";
    return input === "quit" || STEP_INPUTS[step].includes(input);
  }

  /**
   * Handles an input, and returns false if it is not allowed now.
   * @param {DrillInput} input
   * @param {string} entry
   */
  make(input, entry = "") {
    if (!this.allows(input)) return false;
    this.effect = this.lesson = this.praised = this.rightPick = this.disputed = this.wrongCopy = undefined;
    const { selfCheckEntry } = this.question;
    switch (input) {
      case "check":
        this.check(entry.trim());
        break;
      case "pick":
        this.praised = entry === this.puzzle.phrase ? this.puzzle : undefined;
        this.rightPick = this.praised && this.question;
        this.apply({ kind: input, entry, missed: this.praised ? undefined : this.puzzle.phrase });
        break;
      case "quit":
        this.apply({ kind: "end", done: this.tally().done });
        break;
      case "giveUp":
      case "admit":
        this.answer(selfCheckEntry ?? "", "missed");
        break;
      case "overrule":
        if (selfCheckEntry) {
          this.teach("right");
          this.praised = this.puzzle;
          this.apply({ kind: "confirm", entry: selfCheckEntry });
        } else {
          // The miss stays in the word's history, so the word is due tomorrow.
          this.disputed = this.puzzle;
          this.apply({ kind: input });
        }
        break;
      case "lookAgain":
        this.uncover();
        break;
      case "goOn":
        this.askNext();
        break;
      case "more":
        this.apply({ kind: input });
        if (this.question.step === "pause") this.askNext();
        break;
      default:
        this.apply({ kind: input });
    }
    this.goOn();
    return true;
  }

  /** Asks the present word again, since it has been corrected. */
  takeCorrection() {
    if (this.question.step === "write") this.ask({ index: this.question.index });
  }

  /** @private @param {DrillMove} move */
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
        this.word.isPicked = !move.missed;
        Object.assign(question, { step: move.missed ? "picked" : "done", picked: move.entry });
        break;
      case "answer":
        this.noteAnswer(move.entry, move.missed);
        question.step = move.missed ? "copy" : "done";
        break;
      case "confirm":
        this.noteAnswer(move.entry);
        question.step = "done";
        break;
      case "overrule":
        if (this.lastTry) this.lastTry.verdict = "overruled";
        Object.assign(this.word, { isDone: !this.lastTry?.isRehearsal, backAt: undefined });
        question.step = "done";
        break;
      case "doubt":
        Object.assign(question, { step: "selfCheck", selfCheckEntry: move.entry });
        break;
      case "cover":
        question.step = "write";
        break;
      case "copy":
        question.step = "done";
        break;
      case "pause":
        for (const word of words) if (word.isDone) word.doneAfter ??= this.pauses;
        this.pauses++;
        question.step = "pause";
        break;
      case "end":
        this.doneAtEnd = move.done;
        break;
      case "more":
        this.doneAtEnd = undefined;
        this.uncover();
    }
  }

  /** @private @type {(entry: string, missed?: string) => void} */
  noteAnswer(entry, missed) {
    const { word, question } = this;
    const isRehearsal = this.teaching.introduces && !word.isSeen;
    const verdict = missed ? "missed" : "right";
    word.tries.push({
      entry,
      missed,
      isSelfCheck: !!question.selfCheckEntry,
      hasLooked: question.prompt === "look",
      isRehearsal,
      verdict,
    });
    word.isSeen = word.isPicked = true;
    word.isDone = !missed && !isRehearsal;
    word.backAt = missed && !isRehearsal ? this.questions + WORDS_BETWEEN : undefined;
  }

  /**
   * Shows a covered word again. Resuming a game does so too, since nothing else tells the pupil what to write.
   * @private
   */
  uncover() {
    if (this.question.prompt === "look" && this.question.step === "write") this.question.step = "look";
  }

  /** @private @param {string} entry */
  check(entry) {
    const outcome = judgeTyped(this, entry);
    if (this.question.step === "copy" && outcome !== "copied") this.wrongCopy = entry || undefined;
    if (typeof outcome === "object") this.effect = outcome;
    else if (outcome === "copied") this.apply({ kind: "copy" });
    else if (outcome === "doubtful") this.apply({ kind: "doubt", entry });
    else this.answer(entry, outcome);
  }

  /** @private @type {(entry: string, verdict: Verdict) => void} */
  answer(entry, verdict) {
    this.teach(verdict);
    this.praised = verdict === "right" ? this.puzzle : undefined;
    this.apply({ kind: "answer", entry, missed: this.praised ? undefined : this.puzzle.phrase });
  }

  /**
   * Sets the verdict for the word's history. Writing a word just seen proves nothing, so it counts only if the word has
   * no clue.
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
    if (!this.isOver && this.question.step === "done") this.askNext();
  }

  /** @private */
  askNext() {
    const next = nextQuestion(this);
    if (next === "pause") this.apply({ kind: next });
    else if (next) this.ask(next);
    else this.apply({ kind: "end", done: this.words.length });
  }

  /**
   * @private
   * @param {{index: number, prompt?: Prompt, others?: string[]}} question With no prompt, the word is to be written.
   */
  ask({ index, prompt, others }) {
    const { plan, surroundings, teaching } = this;
    settleUpTo(plan, index, surroundings.bank);
    prompt ??= teaching.promptFor(plan.puzzles[index], surroundings.canSpeak());
    this.apply({ kind: "ask", index, prompt, others });
  }
}

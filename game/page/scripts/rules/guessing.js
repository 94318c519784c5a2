// The rounds, turns and scores of `Play`. `make` judges an input and turns it into a move. `apply` replays a move
// without judging it, so that a saved game keeps its score when the rules change.

import { wordOf } from "./bank.js";
import { reaches, settleUpTo } from "./game.js";
import { Round } from "./round.js";

/**
 * @typedef {import("./round.js").RoundMove} RoundMove
 * @typedef {{index: number, opener: number}} Deal A puzzle's index in the plan, and the team that starts its round.
 *
 * @typedef {RoundMove
 *   | {kind: "next", deal: Deal}
 *   | {kind: "retry" | "more", deal?: Deal}
 *   | {kind: "quit" | "finish" | "showAnswer" | "corrected"}} GuessMove A `retry` or `more` with no `deal` returns to
 *   the unfinished round.
 *
 * @typedef {"enter" | "hint" | "skip" | "right" | "wrong" | "next" | "retry" | "more" | "quit" | "showAnswer"} GuessInput
 *
 * @typedef {object} Run A series of rounds: the main game, or a replay of the lost puzzles.
 * @property {number[]} dealt The indexes of the puzzles so far. The last is the current round's.
 * @property {Round} round
 * @property {number} opener
 * @property {number} turn
 * @property {number} won
 * @property {number[]} lost
 */

const ROUND_INPUTS = ["enter", "hint", "skip", "right", "wrong"];
/** Undo takes these back together with the move before them. */
const FOLLOWING_MOVES = ["showAnswer", "corrected", "gift"];

export class Guessing {
  /**
   * @param {import("./game.js").Plan} plan
   * @param {GuessMove[]} moves
   * @param {{bank: import("./bank.js").Bank}} surroundings
   */
  constructor(plan, moves, { bank }) {
    this.plan = plan;
    this.bank = bank;
    this.teams = plan.settings.teams;
    /** @type {GuessMove[]} */
    this.moves = [];
    this.scores = this.teams.map((_, team) => plan.earlier?.scores[team] ?? 0);
    /** The teams open the rounds in turn, through replays and `Keep playing` too. */
    this.roundsOpened = plan.earlier?.phrases.length ?? 0;
    this.hints = 0;
    /** @type {Map<number, boolean>} Whether each replayed puzzle was won, by its index. */
    this.replayed = new Map();
    this.isOver = false;
    /** Teams see a lost round's answer only when the host says so. */
    this.isAnswerWithheld = false;
    /** @type {import("./round.js").Effect | undefined} */
    this.effect = undefined;
    /** @type {import("./game.js").Lesson | undefined} */
    this.lesson = undefined;
    /** @type {Run | undefined} */
    this.replay = undefined;
    this.main = this.runWith(this.dealOf(0));
    for (const move of moves) this.apply(move);
    this.giveGift();
  }

  get run() {
    return this.replay ?? this.main;
  }

  get round() {
    return this.run.round;
  }

  /** The index of the current puzzle, or undefined once its round is over. */
  get openIndex() {
    return this.round.outcome ? undefined : this.run.dealt.slice(-1)[0];
  }

  /** Says whether the game's rounds are being played for the first time, and so count. */
  get isFirstTry() {
    return !this.isOver && !this.replay;
  }

  /**
   * The index of the move that Undo takes back, or -1. Solo games have no Undo, because the player has already seen the
   * answer.
   */
  get lastMove() {
    let last = this.moves.length - 1;
    while (FOLLOWING_MOVES.includes(this.moves[last]?.kind)) last--;
    return this.teams.length ? last : -1;
  }

  /** Returns the number of rounds of the present run. */
  get rounds() {
    return this.replay ? this.replay.dealt.length + this.stillToReplay().length : this.plan.total;
  }

  /** @returns {import("./game.js").Tally} */
  tally() {
    const { won, lost } = this.main;
    const missed = lost.map((index) => wordOf(this.plan.puzzles[index]));
    const played = won + lost.length;
    return { right: won, played, done: played, helped: this.hints, disputed: 0, missed, overruled: [] };
  }

  /** Returns the puzzles that were lost, and not won since. */
  stillLost() {
    return this.main.lost.filter((index) => !this.replayed.get(index));
  }

  /** @param {GuessInput} input */
  allows(input) {
    const isOpen = !this.round.outcome;
    switch (input) {
      case "retry":
        return this.isOver && this.stillLost().length > 0;
      case "more":
        return this.isOver && this.tally().done < this.plan.total && (!this.main.round.outcome || this.hasNext());
      case "showAnswer":
        return !this.isOver && this.isAnswerWithheld;
      case "quit":
        return !this.isOver;
      case "next":
        return !this.isOver && !isOpen;
      default:
        return !this.isOver && isOpen && ROUND_INPUTS.includes(input);
    }
  }

  /**
   * Handles an input, and returns false if it is not allowed now.
   * @param {GuessInput} input
   * @param {string} entry
   */
  make(input, entry = "") {
    if (!this.allows(input)) return false;
    this.effect = this.lesson = undefined;
    const move = this.moveFor(input, entry.trim());
    if (move) this.apply(move);
    this.giveGift();
    return true;
  }

  /** Starts the open round again, since its phrase has been corrected. What was scored in it stays. */
  takeCorrection() {
    this.apply({ kind: "corrected" });
    this.giveGift();
  }

  /** @private @type {(input: GuessInput, entry: string) => GuessMove | undefined} */
  moveFor(input, entry) {
    const { main, replay } = this;
    switch (input) {
      case "quit":
      case "showAnswer":
        return { kind: input };
      case "next": {
        const index = replay ? this.stillToReplay()[0] : this.hasNext() ? main.dealt.length : undefined;
        return index === undefined ? { kind: "finish" } : { kind: input, deal: this.dealOf(index) };
      }
      case "retry":
      case "more":
        // Resumes a replay round that `End` interrupted. Dealing it again would count its points twice.
        if (replay && !replay.round.outcome) return { kind: "retry" };
        if (input === "retry") return { kind: input, deal: this.dealOf(this.stillLost()[0]) };
        return { kind: input, deal: main.round.outcome && this.dealOf(main.dealt.length) };
      default:
        return this.judge(input, entry);
    }
  }

  /**
   * @private
   * @param {RoundMove["kind"]} kind
   * @param {string} entry
   */
  judge(kind, entry) {
    const { puzzle, wasHinted } = this.round;
    const { effect, move } = this.round.judge(kind, entry);
    this.effect = effect;
    if (!move || this.teams.length) return move;
    if (move.outcome === "lost" || kind === "hint") this.lesson = { puzzle, skill: "guessing", verdict: "missed" };
    else if (move.outcome && !wasHinted) this.lesson = { puzzle, skill: "guessing", verdict: "right" };
    return move;
  }

  /** @param {GuessMove} move */
  apply(move) {
    this.moves.push(move);
    this.isOver = this.isAnswerWithheld = false;
    switch (move.kind) {
      case "quit":
      case "finish":
        this.isOver = true;
        break;
      case "showAnswer":
        break;
      case "corrected":
        this.run.round = this.roundOf(this.run.dealt.slice(-1)[0]);
        this.run.turn = this.run.opener;
        break;
      case "retry":
        if (move.deal) this.replay = this.runWith(move.deal);
        break;
      case "more":
        this.replay = undefined;
        if (move.deal) this.main = this.runWith(move.deal, this.main);
        break;
      case "next":
        Object.assign(this.run, this.runWith(move.deal, this.run));
        break;
      default:
        this.score(move);
    }
  }

  /** @private @param {RoundMove} move */
  score(move) {
    const { run, teams } = this;
    const [index] = run.dealt.slice(-1);
    run.round.apply(move);
    if (move.kind === "hint" && !this.replay) this.hints++;
    if (teams.length) this.scores[run.turn] += move.points ?? 0;
    if (teams.length && move.isStrike && move.kind !== "hint") run.turn = (run.turn + 1) % teams.length;
    if (move.outcome === "won") run.won++;
    if (move.outcome === "lost") run.lost.push(index);
    if (move.outcome && this.replay) this.replayed.set(index, move.outcome === "won");
    this.isAnswerWithheld = move.outcome === "lost" && teams.length > 0;
  }

  /** @private */
  giveGift() {
    if (!this.isOver && !this.round.outcome && !this.round.hidden.length) this.apply({ kind: "gift", outcome: "won" });
  }

  /** @private */
  hasNext() {
    return reaches(this.plan, this.main.dealt.length, this.bank);
  }

  /** @private */
  stillToReplay() {
    return this.stillLost().filter((index) => !this.replay?.dealt.includes(index));
  }

  /** @private @param {number} index */
  dealOf(index) {
    settleUpTo(this.plan, index, this.bank);
    return { index, opener: this.roundsOpened % (this.teams.length || 1) };
  }

  /**
   * Returns a run with one more round, or a new one.
   * @private
   * @param {Deal} deal
   * @param {Pick<Run, "dealt" | "won" | "lost">} run
   * @returns {Run}
   */
  runWith({ index, opener }, { dealt, won, lost } = { dealt: [], won: 0, lost: [] }) {
    this.roundsOpened++;
    return { dealt: [...dealt, index], round: this.roundOf(index), opener, turn: opener, won, lost };
  }

  /** @private @param {number} index */
  roundOf(index) {
    return new Round(this.plan.puzzles[index], this.plan.settings, this.bank);
  }
}

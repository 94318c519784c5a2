// Rounds, turns and scores. `make` judges a move by today's rules and bank, and `apply` only follows what came of it.

import { hasSamePhrase } from "../plan.js";
import { Round } from "./round.js";

/**
 * @typedef {import("../deck.js").Puzzle} Puzzle
 * @typedef {import("./round.js").GuessMove} GuessMove
 *
 * @typedef {object} Run The game's own rounds, or those of the lost puzzles played again.
 * @property {Puzzle[]} dealt The last is the present round's.
 * @property {Round} round
 * @property {number} turn
 * @property {number} won
 * @property {Puzzle[]} lost
 */

const ROUND_MOVES = ["enter", "hint", "skip", "right", "wrong"];
/** Undo takes these back together with the move before them. */
const FOLLOWING_MOVES = ["showAnswer", "replace"];

export class Game {
  /**
   * @param {import("../plan.js").Plan} plan
   * @param {GuessMove[]} moves
   */
  constructor(plan, moves, now = Date.now) {
    this.plan = plan;
    this.now = now;
    this.teams = plan.choices.teams;
    /** @type {GuessMove[]} */
    this.moves = [];
    this.scores = this.teams.map(() => 0);
    /** The number of rounds, unless the puzzles run out first. */
    this.limit = plan.rounds || Infinity;
    /** These three are those of the first try. The total is fixed when it ends. */
    this.hints = this.time = this.total = 0;
    /** @type {Puzzle[]} Those that were lost, and not won since. */
    this.missed = [];
    this.isOver = this.wasReplayed = false;
    /** Teams see a lost round's answer only when the host says so. */
    this.isAnswerWithheld = false;
    /** Whether the text field is open. */
    this.isSolving = false;
    /** @type {import("./round.js").Effect | undefined} What the last move did. */
    this.effect = undefined;
    /** @type {import("../exercises.js").Lesson | undefined} */
    this.lesson = undefined;
    /** @type {Run | undefined} */
    this.replay = undefined;
    const all = moves.length ? moves : [{ ...this.dealing("start", plan.order[0]), time: now() }];
    this.main = this.newRun(/** @type {Puzzle} */ (all[0].puzzle));
    for (const move of all) this.apply(move);
    this.followBank();
  }

  get run() {
    return this.replay ?? this.main;
  }

  get round() {
    return this.run.round;
  }

  /** Alone, an undo would take back the sight of an answer. */
  get lastMove() {
    let last = this.moves.length - 1;
    while (FOLLOWING_MOVES.includes(this.moves[last].kind)) last--;
    return this.teams.length && last > 0 ? last : -1;
  }

  /** The number of rounds of the present run. */
  get rounds() {
    return Math.min(this.replay ? Infinity : this.limit, this.run.dealt.length + this.upcoming(this.run).length);
  }

  /** @returns {import("../exercises.js").Result} */
  result() {
    const { main, missed, total, time } = this;
    const played = main.won + main.lost.length;
    const again = this.wasReplayed ? { won: main.lost.length - missed.length, played: main.lost.length } : undefined;
    return {
      ...{ right: main.won, played, done: played, total, helped: this.hints, time, again },
      missed: main.lost.map((puzzle) => ({ puzzle })),
      review: missed.map((puzzle) => ({ puzzle })),
      teams: this.teams.map((name, team) => ({ name, score: this.scores[team] })),
    };
  }

  /** @param {string} kind */
  allows(kind) {
    const isOpen = !this.round.outcome;
    if (kind === "retry") return this.isOver && this.stillMissed().length > 0;
    if (kind === "more") return this.isOver && (isOpen || !this.main.round.outcome || !!this.upcoming(this.main)[0]);
    if (kind === "showAnswer") return !this.isOver && this.isAnswerWithheld;
    return !this.isOver && (kind === "quit" || (isOpen ? ROUND_MOVES.includes(kind) : kind === "next"));
  }

  /**
   * @param {string} kind
   * @param {string} entry
   */
  make(kind, entry = "") {
    if (!this.allows(kind)) return false;
    this.effect = this.lesson = undefined;
    if (ROUND_MOVES.includes(kind)) this.play(kind, entry.trim());
    else this.apply(this.onward(kind));
    this.followBank();
    return true;
  }

  /** @param {GuessMove} move */
  apply(move) {
    const { kind, puzzle, total, time, outcome } = move;
    this.moves.push(move);
    this.time = time ?? this.time;
    if (!this.replay) this.total = total ?? this.total;
    this.isOver = total !== undefined;
    this.isAnswerWithheld = outcome === "lost" && this.teams.length > 0;
    if (kind === "more") this.replay = undefined;
    if (kind === "replace") {
      this.run.dealt.pop();
      this.round.outcome = "removed";
    }
    if (kind === "retry" && puzzle) [this.replay, this.wasReplayed] = [this.newRun(puzzle), true];
    else if (puzzle && kind !== "start") this.advance(puzzle);
    if (puzzle || ROUND_MOVES.includes(kind)) this.score(move);
    if (this.isOver || this.round.outcome) this.isSolving = false;
  }

  /**
   * @private
   * @param {string} kind
   * @param {string} entry
   */
  play(kind, entry) {
    const { round } = this;
    const { effect, facts } = round.judge(kind, entry);
    this.effect = effect;
    if (!facts) return;
    const time = facts.outcome && !this.replay ? this.now() : undefined;
    this.apply({ kind, entry: entry || undefined, ...facts, time });
    const { phrase } = round.puzzle;
    if (this.teams.length) return;
    if (round.outcome === "lost" || kind === "hint") this.lesson = { phrase, kind: "missed" };
    else if (round.outcome && !round.wasHinted) this.lesson = { phrase, kind: "won" };
  }

  /**
   * Gives the move that leads out of a round or into one. A round that `End` left open is always gone back to.
   * @private
   * @param {string} kind
   * @returns {GuessMove}
   */
  onward(kind) {
    const { main, run, rounds } = this;
    if (kind === "showAnswer") return { kind };
    if (kind === "quit" || (kind === "next" && run.dealt.length >= rounds)) return { kind, total: rounds };
    if (kind === "next") return this.dealing(kind, this.upcoming(run)[0]);
    if (this.replay && !run.round.outcome) return { kind: "retry" };
    if (kind === "retry") return this.dealing(kind, this.stillMissed()[0]);
    return main.round.outcome ? this.dealing(kind, this.upcoming(main)[0]) : { kind };
  }

  /**
   * An open round whose phrase the bank no longer has gives way to another. What was scored in it stays.
   * @private
   */
  followBank() {
    const { round, run } = this;
    if (this.isOver || round.outcome) return;
    const today = this.plan.today(round.puzzle);
    if (hasSamePhrase(round.puzzle, today)) {
      round.puzzle = { ...round.puzzle, clues: today.clues, categories: today.categories };
      return;
    }
    const isUnplayed = !run.dealt.some((puzzle) => hasSamePhrase(puzzle, today));
    const next = (isUnplayed && today) || this.upcoming(run)[0];
    this.apply(next ? this.dealing("replace", next) : { kind: "replace", total: run.dealt.length - 1 });
    if (!this.round.outcome) this.effect = { kind: "listChanged" };
  }

  /** @private */
  stillMissed() {
    return [...new Set(this.missed.flatMap((puzzle) => this.plan.today(puzzle) ?? []))];
  }

  /**
   * @private
   * @param {Run} run
   */
  upcoming(run) {
    if (run === this.main) return this.plan.after(run.dealt);
    const dealt = new Set(run.dealt.map((puzzle) => this.plan.today(puzzle)));
    return this.stillMissed().filter((puzzle) => !dealt.has(puzzle));
  }

  /**
   * A puzzle with no letter to guess is won from the start.
   * @private
   * @param {string} kind
   * @param {Puzzle} puzzle
   * @returns {GuessMove}
   */
  dealing(kind, puzzle) {
    return { kind, puzzle, outcome: this.roundOf(puzzle).hidden.length ? undefined : "won" };
  }

  /**
   * @private
   * @param {Puzzle} puzzle
   */
  advance(puzzle) {
    const { run } = this;
    if (run === this.main && run.dealt.length >= this.limit) this.limit += this.plan.rounds;
    run.turn = run.dealt.length % (this.teams.length || 1);
    run.dealt.push(puzzle);
    run.round = this.roundOf(puzzle);
  }

  /**
   * @private
   * @param {GuessMove} move
   */
  score(move) {
    const { run, teams, plan } = this;
    const { puzzle } = run.round;
    run.round.apply(move);
    if (move.kind === "hint" && !this.replay) this.hints++;
    if (teams.length) this.scores[run.turn] += move.points ?? 0;
    if (teams.length && move.isStrike && move.kind !== "hint") run.turn = (run.turn + 1) % teams.length;
    if (move.outcome === "won") run.won++;
    if (move.outcome === "lost") run.lost.push(puzzle);
    if (move.outcome === "lost" && !this.replay) this.missed.push(puzzle);
    if (move.outcome === "won" && this.replay) {
      this.missed = this.missed.filter((own) => !hasSamePhrase(puzzle, own) && !hasSamePhrase(puzzle, plan.today(own)));
    }
  }

  /**
   * @private
   * @param {Puzzle} puzzle
   * @returns {Run}
   */
  newRun(puzzle) {
    return { dealt: [puzzle], round: this.roundOf(puzzle), turn: 0, won: 0, lost: [] };
  }

  /**
   * @private
   * @param {Puzzle} puzzle
   */
  roundOf(puzzle) {
    return new Round(puzzle, this.plan.choices.vocabulary);
  }
}

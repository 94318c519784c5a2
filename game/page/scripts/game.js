// Rounds, turns and scores. A game is its moves: to undo or to resume is to play them again.

import { Deck } from "./deck.js";
import { shuffled } from "./order.js";
import { Round } from "./round.js";

/**
 * @typedef {[kind: string, entry?: string]} Move The kind is one of `MOVES`.
 * @typedef {ReturnType<typeof planOf>} Plan
 *
 * @typedef {object} Run The game's own rounds, or those of the lost puzzles played again.
 * @property {number[]} order
 * @property {number} limit The number of its rounds.
 * @property {number} number The present round's, from 0.
 * @property {Round} round
 * @property {number} turn
 * @property {number} won
 * @property {number[]} lost
 */

export const MOVES = ["enter", "hint", "skip", "right", "wrong", "showAnswer", "next", "quit", "retry", "more"];
const FINISHING_BONUS = 5;
/** The effects that change nothing, and so leave nothing to undo. */
const HARMLESS = ["repeated", "typo", "noHint", "noLetter"];

/**
 * @param {import("./address.js").Choices} choices
 * @param {number[]} first Puzzles that the choices do not give, and that then make the game.
 */
export function planOf({ seed, rounds, categories, teams, vocabulary, reverse, isHard }, first = []) {
  const deck = new Deck(isHard ? [] : categories, reverse);
  const taken = new Set(first);
  const rest = isHard ? [] : shuffled(deck.indexes, BigInt(seed)).filter((index) => !taken.has(index));
  const order = [...first, ...rest];
  return { deck, first, order, rounds: first.length || rounds || order.length, teams: isHard ? [] : teams, vocabulary };
}

export class Game {
  /**
   * @param {Plan} plan
   * @param {Move[]} moves
   */
  constructor(plan, moves = []) {
    this.plan = plan;
    this.teams = plan.teams;
    /** @type {Move[]} */
    this.moves = [];
    this.scores = this.teams.map(() => 0);
    this.hints = 0;
    /** @type {Set<number>} The puzzles that were lost, and not won since. */
    this.missed = new Set();
    this.isOver = false;
    /** Teams see a lost round's answer only when the host says so. */
    this.isAnswerWithheld = false;
    /** @type {import("./round.js").Effect | undefined} What the last move did. */
    this.effect = undefined;
    /** What the last move scored. */
    this.points = 0;
    /** @type {Run | undefined} */
    this.replay = undefined;
    this.main = this.startRun(plan.order, plan.rounds);
    for (const move of moves) this.make(move);
  }

  get run() {
    return this.replay ?? this.main;
  }

  get round() {
    return this.run.round;
  }

  /** The index of the move that `undone` takes back, or -1. An answer that was shown goes with its round's end. */
  get lastMove() {
    const last = this.moves.length - 1;
    return this.moves[last]?.[0] === "showAnswer" ? last - 1 : last;
  }

  undone() {
    return new Game(this.plan, this.moves.slice(0, this.lastMove));
  }

  /** @param {string} kind */
  allows(kind) {
    const { round, number, order } = this.main;
    if (kind === "retry") return this.isOver && this.missed.size > 0;
    if (kind === "more") return this.isOver && (!round.outcome || number + 1 < order.length);
    if (kind === "showAnswer") return !this.isOver && this.isAnswerWithheld;
    return !this.isOver && (kind === "quit" || !!this.round.outcome === (kind === "next"));
  }

  /**
   * Says whether the move could be made now.
   * @param {Move} move
   */
  make(move) {
    const [kind, entry = ""] = move;
    if (!this.allows(kind)) return false;
    const { run } = this;
    this.points = 0;
    this.effect = undefined;
    this.isOver = kind === "quit" || (kind === "next" && run.number + 1 === run.limit);
    this.isAnswerWithheld = false;
    if (kind === "retry") this.replay = this.startRun([...this.missed], Infinity);
    else if (kind === "more") this.goOn();
    else if (kind === "next" && !this.isOver) this.advance(run);
    else if (kind !== "showAnswer" && !this.isOver) this.effect = this.play(kind, entry.trim());
    if (!this.effect || !HARMLESS.includes(this.effect.kind)) this.moves.push(move);
    return true;
  }

  /**
   * @private
   * @param {string} kind
   * @param {string} entry
   */
  play(kind, entry) {
    const { run, round, teams } = this;
    const hidden = round.hidden.length;
    let effect;
    if (kind === "enter") effect = round.enter(entry);
    else if (kind === "hint" || kind === "skip") effect = round[kind]();
    else effect = round.judge(kind === "right");
    if (effect.kind === "hinted") this.hints++;
    this.count(run);
    if (!teams.length) return effect;
    // The tiles of a hint are nobody's work.
    const tiles = kind === "hint" ? 0 : hidden - round.hidden.length;
    this.points = tiles + (round.outcome === "won" ? FINISHING_BONUS : 0);
    this.scores[run.turn] += this.points;
    this.isAnswerWithheld = round.outcome === "lost";
    if (effect.kind === "missed" || effect.kind === "notSolved") run.turn = (run.turn + 1) % teams.length;
    return effect;
  }

  /**
   * @private
   * @param {number[]} order
   * @param {number} rounds
   * @returns {Run}
   */
  startRun(order, rounds) {
    const limit = Math.min(rounds, order.length);
    const run = { order, limit, number: 0, round: this.roundOf(order[0]), turn: 0, won: 0, lost: [] };
    this.count(run);
    return run;
  }

  /**
   * With the round that was left unfinished, or else with the next.
   * @private
   */
  goOn() {
    const { main } = this;
    this.replay = undefined;
    if (!main.round.outcome) return;
    if (main.number + 1 === main.limit) main.limit = Math.min(main.order.length, main.limit + this.plan.rounds);
    this.advance(main);
  }

  /**
   * @private
   * @param {Run} run
   */
  advance(run) {
    run.round = this.roundOf(run.order[++run.number]);
    run.turn = run.number % (this.teams.length || 1);
    this.count(run);
  }

  /**
   * A round counts as soon as it is finished. One with no letter to guess is from the start.
   * @private
   * @param {Run} run
   */
  count(run) {
    const index = run.order[run.number];
    if (run.round.outcome === "won") {
      run.won++;
      this.missed.delete(index);
    } else if (run.round.outcome) {
      run.lost.push(index);
      this.missed.add(index);
    }
  }

  /**
   * @private
   * @param {number} index
   */
  roundOf(index) {
    return new Round(this.plan.deck.at(index), this.plan.vocabulary);
  }
}

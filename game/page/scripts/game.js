// Rounds, turns and scores. A game is its moves: to undo or to resume is to play them again.

import { Round } from "./round.js";

/**
 * @typedef {[kind: string, entry?: string]} Move The kind is one of `MOVES`.
 * @typedef {{order: number[], teams: string[], moves: Move[]}} Saved
 */

export const MOVES = ["enter", "hint", "skip", "right", "wrong", "next", "quit"];
const FINISHING_BONUS = 5;
/** The effects that change nothing, and so leave nothing to undo. */
const HARMLESS = ["repeated", "typo", "noHint", "noLetter"];

export class Game {
  /** @param {Saved} saved */
  constructor({ order, teams, moves }) {
    this.order = order;
    this.teams = teams;
    /** @type {Move[]} */
    this.moves = [];
    this.scores = teams.map(() => 0);
    this.turn = 0;
    this.number = 0;
    this.round = new Round(order[0]);
    this.won = 0;
    /** @type {number[]} The indexes of the puzzles. */
    this.lost = [];
    this.isOver = false;
    /** @type {import("./round.js").Effect | undefined} What the last move did. */
    this.effect = undefined;
    /** What the last move scored. */
    this.points = 0;
    for (const move of moves) this.make(move);
  }

  /** @returns {Saved} */
  get saved() {
    return { order: this.order, teams: this.teams, moves: this.moves };
  }

  undone() {
    return new Game({ ...this.saved, moves: this.moves.slice(0, -1) });
  }

  /**
   * Says whether the move could be made now.
   * @param {Move} move
   */
  make(move) {
    const [kind, entry = ""] = move;
    const isFinished = !!this.round.outcome;
    if (this.isOver || (kind !== "quit" && isFinished !== (kind === "next"))) return false;
    this.points = 0;
    this.effect = undefined;
    if (kind === "next" || kind === "quit") this.leaveRound(kind === "quit");
    else this.effect = this.play(kind, entry.trim());
    if (!this.effect || !HARMLESS.includes(this.effect.kind)) this.moves.push(move);
    return true;
  }

  /**
   * @private
   * @param {string} kind
   * @param {string} entry
   */
  play(kind, entry) {
    const { round, teams } = this;
    const hidden = round.hidden.length;
    let effect;
    if (kind === "enter") effect = round.enter(entry);
    else if (kind === "hint" || kind === "skip") effect = round[kind]();
    else effect = round.judge(kind === "right");
    if (!teams.length) return effect;
    // The tiles of a hint are nobody's work.
    const tiles = kind === "hint" ? 0 : hidden - round.hidden.length;
    this.points = tiles + (round.outcome === "won" ? FINISHING_BONUS : 0);
    this.scores[this.turn] += this.points;
    if (effect.kind === "missed" || effect.kind === "notSolved") this.turn = (this.turn + 1) % teams.length;
    return effect;
  }

  /**
   * @private
   * @param {boolean} isQuitting An unfinished round does not count.
   */
  leaveRound(isQuitting) {
    if (this.round.outcome === "won") this.won++;
    if (this.round.outcome === "lost") this.lost.push(this.round.index);
    this.isOver = isQuitting || this.number + 1 === this.order.length;
    if (this.isOver) return;
    this.round = new Round(this.order[++this.number]);
    this.turn = this.number % (this.teams.length || 1);
  }
}

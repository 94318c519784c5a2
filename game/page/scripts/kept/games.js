// A page's games, one record for each.

import { EXERCISES } from "../rules/exercises.js";
import { isSeed } from "../rules/order.js";
import { grouped } from "../rules/text.js";
import { OLD_MOVES } from "./migrations/old-shapes.js";
import { isCount, isFlag, isMoment, isText, isTexts, listOf, objectOf, oneOf, optional, wordWith } from "./shapes.js";

/**
 * @typedef {object} SavedGame
 * @property {4 | 5} version Version 5 only adds to version 4.
 * @property {string} place
 * @property {import("../rules/game.js").Plan} plan
 * @property {{kind: string}[]} moves
 * @property {number} time The time of its last move.
 * @property {number} done The number of finished puzzles. This and `isOver` let a list of games be shown without
 *   replaying their moves.
 * @property {boolean} isOver
 */

const GAME_PREFIX = "three-strikes/game ";

const GUESSING_MOVES = "enter hint skip right wrong gift next retry more quit finish showAnswer corrected".split(" ");
const DRILL_MOVES = "ask seen pick answer doubt confirm cover copy overrule pause end".split(" ");

export const isExercise = oneOf(...Object.keys(EXERCISES));
export const isList = oneOf("", "hard", "missed", "again");

const isSettings = objectOf({
  exercise: isExercise,
  categories: isTexts,
  list: isList,
  seed: (seed) => isText(seed) && isSeed(seed),
  rounds: isCount,
  teams: isTexts,
  vocabulary: isFlag,
  showsNotes: optional(isFlag),
  reverse: isFlag,
  capitals: isFlag,
  set: optional(isCount),
});
const isReading = objectOf({
  board: optional(isTexts),
  answers: optional(listOf(isTexts)),
  words: optional(isTexts),
  mainWords: optional(listOf(listOf(isTexts))),
  nouns: optional(listOf(isTexts)),
  notedPhrase: optional(isTexts),
  notedBoard: optional(isTexts),
});
const isPlan = objectOf({
  id: isCount,
  settings: isSettings,
  categories: isTexts,
  puzzles: (puzzles) => listOf(wordWith({ notation: optional(isReading) }))(puzzles) && puzzles.length > 0,
  total: isCount,
  startedAt: optional(isMoment),
  standsInFor: optional(isExercise),
  pupil: optional(isText),
  link: optional(isText),
  earlier: optional(objectOf({ phrases: isTexts, scores: listOf(isCount) })),
});
const isMove = objectOf({
  kind: oneOf(...GUESSING_MOVES, ...DRILL_MOVES, ...OLD_MOVES),
  entry: optional(isText),
  missed: optional(isText),
  others: optional(isTexts),
  points: optional(isCount),
  done: optional(isCount),
});
export const isSavedGame = objectOf({
  version: oneOf(4, 5),
  place: isText,
  plan: isPlan,
  moves: listOf(isMove),
  time: isMoment,
  done: isCount,
  isOver: isFlag,
});

/** @param {Pick<SavedGame, "done" | "plan">} saved */
export const isFinished = ({ done, plan }) => done >= plan.total;

/** Moves that do not count as starting a game. Every other kind is a guess or an answer. */
const IDLE_MOVES = ["ask", "seen", "cover", "next", "more", "end", "quit", "corrected"];

/** @param {Pick<SavedGame, "moves">} saved */
export const isBegun = ({ moves }) => moves.some(({ kind }) => !IDLE_MOVES.includes(kind));

/** @type {(game: import("../rules/game.js").Game, time: number) => Omit<SavedGame, "place">} */
export function savedFrom(game, time) {
  const { plan, moves, isOver, isFirstTry } = game;
  // A solo game has no result until `Next` is pressed after the last round, so it must not count as finished before.
  const done = Math.min(game.tally().done, isFirstTry && !plan.settings.teams.length ? plan.total - 1 : Infinity);
  return { version: 5, plan, moves, time, done, isOver };
}

export class Games {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   */
  constructor(store, place) {
    this.store = store;
    this.place = place;
    this.prefix = `${GAME_PREFIX}${place} `;
  }

  /**
   * Returns the valid games, the latest first.
   * @returns {SavedGame[]}
   */
  all() {
    return this.store
      .latest(this.prefix, isSavedGame)
      .filter(({ plan }) => !this.store.damaged.has(this.prefix + plan.id));
  }

  /** @type {(id: number) => SavedGame | undefined} */
  get(id) {
    return this.store.validRecord(this.prefix + id, isSavedGame);
  }

  /**
   * Hides a game whose moves cannot be replayed. Its record stays in storage.
   * @param {number} id
   */
  noteDamage(id) {
    this.store.damaged.add(this.prefix + id);
  }

  /**
   * Returns the game's raw stored text. A tab compares this to detect that another tab has changed the game.
   * @param {number} id
   */
  stamp(id) {
    return this.store.read(this.prefix + id);
  }

  /** @param {Omit<SavedGame, "place">} saved */
  save(saved) {
    return this.store.write(this.prefix + saved.plan.id, { ...saved, place: this.place });
  }

  /**
   * Imports a game, unless the stored version got at least as far. Times are ignored, because clocks may be wrong.
   * @param {SavedGame} saved
   */
  add(saved) {
    const known = this.get(saved.plan.id);
    if (!known || (saved.done - known.done || saved.moves.length - known.moves.length) > 0) this.save(saved);
  }

  /** @param {number} id */
  remove(id) {
    this.store.write(this.prefix + id, null);
  }
}

/**
 * Returns the keys that may be evicted when storage is full: every page's finished games, oldest first. Each page's
 * latest team game is excluded, to keep its ranking. Results are separate records, and stay.
 * @param {import("./store.js").Store} store
 */
export function spareGames(store) {
  /** @type {SavedGame[]} */
  const finished = store.records(GAME_PREFIX).filter(isSavedGame).filter(isFinished);
  finished.sort((one, other) => one.time - other.time);
  const ofTeams = finished.filter(({ plan }) => plan.settings.teams.length);
  const rankings = new Set([...grouped(ofTeams, ({ place }) => [place]).values()].map((ofPage) => ofPage.pop()));
  return finished.filter((saved) => !rankings.has(saved)).map(({ place, plan }) => `${GAME_PREFIX}${place} ${plan.id}`);
}

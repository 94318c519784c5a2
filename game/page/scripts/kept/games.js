// A page's games, one record for each.

import { EXERCISES } from "../rules/exercises.js";
import { isSeed } from "../rules/order.js";
import { grouped } from "../rules/text.js";
import {
  WORD_FIELDS,
  isCount,
  isFlag,
  isMoment,
  isText,
  isTexts,
  listOf,
  objectOf,
  oneOf,
  optional,
} from "./shapes.js";

/**
 * @typedef {object} SavedGame
 * @property {4} version
 * @property {string} place
 * @property {import("../rules/game.js").Plan} plan
 * @property {object[]} moves
 * @property {number} time It was last changed then.
 * @property {number} done These two spare a replay where games are only listed.
 * @property {boolean} isOver
 */

export const GAME_PREFIX = "three-strikes/game ";

const GUESSING_MOVES = "enter hint skip right wrong gift next retry more quit finish showAnswer corrected".split(" ");
const DRILL_MOVES = "ask answer cover copy overrule recall end".split(" ");

export const isExercise = oneOf(...Object.keys(EXERCISES));
export const isList = oneOf("", "hard", "missed");

const hasGameShape = objectOf({
  version: oneOf(4),
  place: isText,
  plan: objectOf({
    id: isCount,
    settings: objectOf({
      exercise: isExercise,
      categories: isTexts,
      list: isList,
      seed: (seed) => isText(seed) && isSeed(seed),
      rounds: isCount,
      teams: isTexts,
      vocabulary: isFlag,
      reverse: isFlag,
      capitals: isFlag,
    }),
    categories: isTexts,
    puzzles: listOf(
      objectOf({
        ...WORD_FIELDS,
        notation: optional(objectOf({ board: optional(isTexts), answers: optional(listOf(isTexts)) })),
      }),
    ),
    total: isCount,
    earlier: optional(objectOf({ phrases: isTexts, scores: listOf(isCount) })),
  }),
  moves: listOf(
    objectOf({
      kind: oneOf(...GUESSING_MOVES, ...DRILL_MOVES),
      entry: optional(isText),
      missed: optional(isText),
      points: optional(isCount),
      done: optional(isCount),
    }),
  ),
  time: isMoment,
  done: isCount,
  isOver: isFlag,
});

/** @type {import("./shapes.js").Shape} */
export const isSavedGame = (saved) => hasGameShape(saved) && saved.plan.puzzles.length > 0;

/** @param {Pick<SavedGame, "done" | "plan">} saved */
export const isFinished = ({ done, plan }) => done >= plan.total;

/**
 * @param {import("../rules/game.js").Game} game
 * @param {number} time
 * @returns {Omit<SavedGame, "place">}
 */
export function savedFrom(game, time) {
  const { plan, moves, isOver, isFirstTry } = game;
  // The last round stays on the screen until `Next`, and the game has no result before that.
  const done = Math.min(game.tally().done, isFirstTry ? plan.total - 1 : Infinity);
  return { version: 4, plan, moves, time, done, isOver };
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

  /** @returns {SavedGame[]} The latest comes first. */
  all() {
    return this.store.latest(this.prefix, isSavedGame);
  }

  /**
   * @param {number} id
   * @returns {SavedGame | undefined}
   */
  get(id) {
    return [this.store.record(this.prefix + id)].find(isSavedGame);
  }

  /**
   * Gives the record as text, by which a tab sees that another has changed it.
   * @param {number} id
   */
  stamp(id) {
    return this.store.read(this.prefix + id);
  }

  /** @param {Omit<SavedGame, "place">} saved */
  save(saved) {
    return this.store.write(this.prefix + saved.plan.id, { ...saved, place: this.place });
  }

  /** @param {number} id */
  remove(id) {
    this.store.write(this.prefix + id, null);
  }
}

/**
 * Gives the keys of every page's finished games, and then of its unfinished ones but the latest, the oldest first.
 * @param {import("./store.js").Store} store
 */
export function spareGames(store) {
  const games = store.keys(GAME_PREFIX).map((key) => ({ key, saved: store.record(key) }));
  const sound = games.filter(({ saved }) => isSavedGame(saved)).sort((one, other) => one.saved.time - other.saved.time);
  const unfinished = sound.filter(({ saved }) => !isFinished(saved));
  const latest = [...grouped(unfinished, ({ saved }) => [saved.place]).values()].map((ofPage) => ofPage.pop());
  const spare = [
    ...sound.filter(({ saved }) => isFinished(saved)),
    ...unfinished.filter((game) => !latest.includes(game)),
  ];
  return spare.map(({ key }) => key);
}

// A result is written once, when a game alone ends, and is then a fact.

import { encodeResult, shortHash } from "./code.js";
import { clockAt, mondayOf } from "./days.js";
import { EXERCISES } from "./exercises.js";

/**
 * @typedef {object} Homework This is what the pupil and the teacher both know of a result.
 * @property {string} exercise
 * @property {import("./game.js").List} list
 * @property {boolean} reverse
 * @property {boolean} isExtra It is of a game that `Keep playing` made.
 * @property {number} total
 * @property {number} clock The seconds since 1970 that the pupil's clock showed, as if it stood in Greenwich.
 *
 * @typedef {object} Facts
 * @property {number} id That of its game.
 * @property {string} title
 * @property {string[]} categories The names of those that the game had.
 * @property {boolean} isOfAll No category was chosen, of the several that there were.
 * @property {number} tryNumber
 * @property {number} time
 *
 * @typedef {Homework & Facts & import("./game.js").Tally} Result
 */

/**
 * Gives the Monday of a piece of homework that only its week tells from others.
 * @param {Homework} homework
 * @param {boolean} hasCategories
 */
export const weekOf = ({ exercise, clock }, hasCategories) =>
  EXERCISES[exercise].takesDueWords || !hasCategories ? mondayOf(clock) : undefined;

/**
 * Gives what the results of one piece of homework share.
 * @param {Homework} homework
 * @param {number[]} hashes Those of the chosen categories.
 * @param {number | undefined} week
 */
export const homeworkKey = ({ exercise, list, reverse, isExtra, total }, hashes, week) =>
  [[...hashes].sort(), exercise, list, reverse, isExtra, EXERCISES[exercise].takesDueWords ? "" : total, week].join(
    " ",
  );

/** @param {Result} result */
const categoryHashes = ({ categories, isOfAll }) => (isOfAll ? [] : categories.map(shortHash));

/** @param {Result} result */
const keyOfResult = (result) =>
  homeworkKey(result, categoryHashes(result), weekOf(result, result.categories.length > 0));

/**
 * @param {import("./game.js").Game} game
 * @param {string} title
 * @param {number} time
 * @param {Result[]} others The pupil's results so far.
 * @returns {Result}
 */
export function resultOf(game, title, time, others) {
  const { id, settings, categories, total, earlier } = game.plan;
  const { exercise, list, reverse, categories: chosen } = settings;
  const isOfAll = !chosen.length && (categories.length > 1 || !!EXERCISES[exercise].takesDueWords);
  const homework = { exercise, list, reverse, isExtra: !!earlier, total, clock: clockAt(time) };
  const result = { id, title, categories, isOfAll, time, tryNumber: 1, ...homework, ...game.tally() };
  const tries = others.filter((other) => keyOfResult(other) === keyOfResult(result)).map(({ tryNumber }) => tryNumber);
  return { ...result, tryNumber: others.find((other) => other.id === id)?.tryNumber ?? Math.max(0, ...tries) + 1 };
}

/**
 * @param {Result} result
 * @param {string} name
 */
export const codeOf = (result, name) =>
  encodeResult({
    ...result,
    name,
    title: shortHash(result.title),
    categories: categoryHashes(result),
    missed: result.missed.map(({ phrase }) => shortHash(phrase)),
  });

/**
 * Says whether a result of a game got further than the one that is known of it, if any.
 * @param {Pick<Result, "done" | "played">} result
 * @param {Pick<Result, "done" | "played"> | undefined} known
 */
export const gotFurther = (result, known) =>
  !known || result.done > known.done || (result.done === known.done && result.played > known.played);

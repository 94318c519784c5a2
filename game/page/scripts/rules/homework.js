// A homework is identified by its link's settings, not by its puzzles. So adding a word mid-week does not split its
// results.

import { mondayOf } from "./days.js";
import { EXERCISES } from "./exercises.js";

/**
 * @typedef {object} Homework
 * @property {string} exercise
 * @property {number[]} categories The checksums of the categories that the link named.
 * @property {import("./game.js").List} list
 * @property {boolean} reverse
 * @property {boolean} isExtra
 * @property {boolean} isPractice
 * @property {number} rounds
 * @property {number} set The day on which it was set, or 0.
 * @property {number} week For a homework with no date, the Monday of the week in which it was done. Otherwise 0.
 * @property {number} total The number of puzzles, for codes of versions 1 and 2, which lack the link's settings.
 *   Otherwise 0.
 */

/** A week's homework was set on one day, or on up to this many before it. */
export const REST_OF_WEEK = 6;

/** @type {(homework: {exercise: string, categories: unknown[]}) => boolean} */
export const isDailyReview = ({ exercise, categories }) => !!EXERCISES[exercise].takesDueWords && !categories.length;

/**
 * Returns the homework for one exercise of a link, done at the time `clock`. A link with no date is a new homework each
 * week, and so is a Review of all categories, even with a date.
 * @param {Pick<Homework, "exercise" | "categories" | "reverse" | "rounds" | "set">} link
 * @param {number} clock
 * @returns {Homework}
 */
export function homeworkOfLink({ exercise, categories, reverse, rounds, set }, clock) {
  const homework = {
    exercise,
    categories,
    list: /** @type {const} */ (""),
    reverse,
    isExtra: false,
    isPractice: false,
    rounds,
    set,
    week: set ? 0 : mondayOf(clock),
    total: 0,
  };
  return isDailyReview(homework) ? { ...homework, reverse: false, rounds: 0, set: 0, week: mondayOf(clock) } : homework;
}

/**
 * @param {import("./result.js").ResultBasics & Pick<import("./code.js").Coded, "categories" | "link" | "disputed">} result
 * @param {boolean} bankHasCategories
 * @returns {Homework}
 */
export function homeworkOf({ categories, list, reverse, isExtra, clock, link, ...played }, bankHasCategories = false) {
  const { exercise = played.exercise, rounds = 0, set = 0, isPractice = false } = link ?? {};
  if (played.disputed !== undefined)
    return { ...homeworkOfLink({ exercise, categories, reverse, rounds, set }, clock), list, isExtra, isPractice };
  // Codes of versions 1 to 3 are grouped the old way, because teachers' stored corrections refer to those columns.
  const isReview = !!EXERCISES[exercise].takesDueWords;
  const isWeekly = isReview || (!set && !categories.length && (!!link || !bankHasCategories));
  const when = isWeekly ? { set: 0, week: mondayOf(clock) } : { set, week: 0 };
  const total = link || isReview ? 0 : played.total;
  return { exercise, categories, list, reverse, isExtra, isPractice, rounds, ...when, total };
}

/**
 * Says whether a teacher set it, as against practice and the games that a pupil chose to add.
 * @param {Homework} homework
 */
export const wasAssigned = ({ isPractice, isExtra, list }) => !isPractice && !isExtra && !list;

/**
 * Returns a key that is equal for equal homework.
 * @param {Homework} homework
 */
export const homeworkKey = ({ exercise, categories, list, reverse, isExtra, isPractice, rounds, set, week, total }) =>
  [[...categories].sort(), exercise, list, reverse, isExtra, isPractice, rounds, set, week, total].join(" ");

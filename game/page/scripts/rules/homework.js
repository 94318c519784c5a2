// A homework is its link, and not what the bank made of it. So a word that is added in mid-week splits nothing.

import { mondayOf } from "./days.js";
import { EXERCISES } from "./exercises.js";

/**
 * @typedef {object} Homework
 * @property {string} exercise
 * @property {number[]} categories The checksums of those that the link named.
 * @property {import("./game.js").List} list
 * @property {boolean} reverse
 * @property {boolean} isExtra
 * @property {boolean} isPractice
 * @property {number} rounds
 * @property {number} set The day on which it was set, or 0.
 * @property {number} week The Monday that stands in for that day, or 0.
 * @property {number} total A code of version 1 or 2 does not know its link, so its length tells it from others. Else it is 0.
 */

/** A week's homework was set on one day, or on up to this many before it. */
export const REST_OF_WEEK = 6;

/** @type {(homework: {exercise: string, categories: unknown[]}) => boolean} */
export const isDailyReview = ({ exercise, categories }) => !!EXERCISES[exercise].takesDueWords && !categories.length;

/**
 * Gives the homework of one exercise of a link, when it is done at that time. A link with no date is a new homework each
 * week, and so is the Review of all categories, whatever its link says.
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
  // Codes of versions 1 to 3 keep their columns, which a teacher's stored corrections name.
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
 * Gives what equal homeworks share.
 * @param {Homework} homework
 */
export const homeworkKey = ({ exercise, categories, list, reverse, isExtra, isPractice, rounds, set, week, total }) =>
  [[...categories].sort(), exercise, list, reverse, isExtra, isPractice, rounds, set, week, total].join(" ");

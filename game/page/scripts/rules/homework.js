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

/**
 * @param {import("./result.js").ResultBasics & {categories: number[], link?: import("./code.js").CodedLink}} result
 * @param {boolean} bankHasCategories
 * @returns {Homework}
 */
export function homeworkOf({ categories, list, reverse, isExtra, clock, link, ...played }, bankHasCategories = false) {
  const { exercise = played.exercise, rounds = 0, set = 0, isPractice = false } = link ?? {};
  const isReview = !!EXERCISES[exercise].takesDueWords;
  const isWeekly = isReview || (!set && !categories.length && (!!link || !bankHasCategories));
  const when = isWeekly ? { set: 0, week: mondayOf(clock) } : { set, week: 0 };
  const total = link || isReview ? 0 : played.total;
  return { exercise, categories, list, reverse, isExtra, isPractice, rounds, ...when, total };
}

/**
 * Gives what equal homeworks share.
 * @param {Homework} homework
 */
export const homeworkKey = ({ exercise, categories, list, reverse, isExtra, isPractice, rounds, set, week, total }) =>
  [[...categories].sort(), exercise, list, reverse, isExtra, isPractice, rounds, set, week, total].join(" ");

// Which words `Review` asks, and the pupil's progress in each category.

import { phraseKey } from "./bank.js";
import { grouped } from "./text.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {{puzzle: Puzzle, schedule: import("./answers.js").Schedule}} Written
 */

export const MAX_REVIEW = 20;
/** A word moves up a step when its interval reaches each of these. At the last step it counts as known. */
const STEP_INTERVALS = [1, 3, 9];

/** @param {Written} word */
export const dueDay = ({ schedule }) => schedule.day + schedule.interval;

/**
 * Returns the due words: the latest misses first, and then the most overdue relative to their review interval.
 * @param {Written[]} written
 * @param {number} day
 */
export function dueWords(written, day) {
  /** @param {Written} word */
  const lateness = ({ schedule }) => (day - schedule.day) / schedule.interval;
  /** @param {Written} word */
  const dayOfMiss = ({ schedule }) => (schedule.wasMissed ? schedule.day : 0);
  return written
    .filter((word) => dueDay(word) <= day)
    .sort((one, other) => dayOfMiss(other) - dayOfMiss(one) || lateness(other) - lateness(one))
    .map(({ puzzle }) => puzzle);
}

/**
 * Returns the words for a `Review` homework, most urgent first. With `fills`, unwritten words and those due soonest
 * follow the due ones. Without it, other words are used only if none is due.
 * @param {Written[]} written
 * @param {Puzzle[]} unwritten
 * @param {number} day
 * @param {boolean} fills
 */
export function reviewWords(written, unwritten, day, fills) {
  const due = dueWords(written, day);
  const later = written.filter((word) => dueDay(word) > day).sort((one, other) => dueDay(one) - dueDay(other));
  const soonest = later.map(({ puzzle }) => puzzle);
  if (fills) return [...due, ...unwritten, ...soonest];
  return [due, soonest].find((words) => words.length) ?? unwritten;
}

/**
 * Counts each category's known, partly learned and never written words. `share` is the fraction of their
 * `STEP_INTERVALS` steps reached. Words with no category come last, under an empty name.
 * @param {Written[]} written
 * @param {import("./bank.js").Bank} bank
 * @param {boolean} reverse
 */
export function progressOf(written, bank, reverse) {
  const schedules = new Map(written.map(({ puzzle, schedule }) => [phraseKey(puzzle), schedule]));
  const rows = grouped(bank.rowsOf(reverse), ({ category }) => [category]);
  return [...bank.data.categories, ""]
    .filter((category) => rows.has(category))
    .map((category) => {
      const steps = [...new Set(rows.get(category)?.map(phraseKey))].map((key) => {
        const interval = schedules.get(key)?.interval ?? 0;
        return STEP_INTERVALS.filter((least) => interval >= least).length;
      });
      const [unmet, known] = [0, STEP_INTERVALS.length].map((wanted) => steps.filter((step) => step === wanted).length);
      const share = steps.reduce((sum, step) => sum + step, 0) / (steps.length * STEP_INTERVALS.length);
      return { category, known, learning: steps.length - known - unmet, unmet, share };
    });
}

// Which written words `Review` asks, and how many of a category she knows.

import { phraseKey } from "./bank.js";
import { grouped } from "./text.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {{puzzle: Puzzle, schedule: import("./answers.js").Schedule}} Written
 */

export const MAX_REVIEW = 20;
/** A word with at least this interval counts as known. */
const KNOWN_INTERVAL = 9;

/** @param {Written} word */
export const dueDay = ({ schedule }) => schedule.day + schedule.interval;

/**
 * Gives the words whose interval has passed, those longest overdue for their interval first.
 * @param {Written[]} written
 * @param {number} day
 */
export function dueWords(written, day) {
  /** @param {Written} word */
  const lateness = ({ schedule }) => (day - schedule.day) / schedule.interval;
  const due = written.filter((word) => dueDay(word) <= day);
  return due.sort((one, other) => lateness(other) - lateness(one)).map(({ puzzle }) => puzzle);
}

/**
 * Gives the words for `Review` as homework, the most urgent first. Without `fills` they are only the due ones, unless
 * none is due.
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
 * Counts for each category the words that she knows, had right the last time, missed the last time, and has not met.
 * The words that are in no category come last, under an empty name.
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
      const counts = { category, known: 0, learning: 0, missed: 0, unmet: 0 };
      for (const key of new Set(rows.get(category)?.map(phraseKey))) {
        const schedule = schedules.get(key);
        if (!schedule) counts.unmet++;
        else if (schedule.wasMissed) counts.missed++;
        else counts[schedule.interval >= KNOWN_INTERVAL ? "known" : "learning"]++;
      }
      return counts;
    });
}

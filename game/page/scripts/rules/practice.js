// When a word comes back: a guessed one as a hard word, and a written one in `Review`.

import { phraseKey } from "./bank.js";
import { grouped } from "./text.js";

/**
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {"right" | "missed" | "overruled"} Verdict
 *
 * @typedef {object} Hardness
 * @property {number} day That of its last miss, or of the win since.
 * @property {boolean} wasWon
 *
 * @typedef {object} Schedule
 * @property {number} day She was last asked on this day.
 * @property {number} gap It comes back this many days later.
 * @property {number} [gapIfRight] `I was right` turns the day's first miss into this.
 *
 * @typedef {{puzzle: Puzzle, schedule: Schedule}} Written
 */

export const MAX_REVIEW = 20;
const GAP_GROWTH = 3;
/** A word with at least this gap counts as known. */
const KNOWN_GAP = 9;

/**
 * A word stops being hard once it has been won on two days after that of its last miss.
 * @param {Hardness | undefined} hardness
 * @param {number} day
 * @param {Verdict} verdict
 * @returns {Hardness | undefined}
 */
export function hardnessAfter(hardness, day, verdict) {
  if (verdict === "missed") return { day, wasWon: false };
  if (!hardness || day <= hardness.day) return hardness;
  return hardness.wasWon ? undefined : { day, wasWon: true };
}

/**
 * Only the first answer of a day counts. A miss makes the gap 1. A right answer makes it three times the days since
 * she was last asked, if that is more than it was.
 * @param {Schedule | undefined} schedule
 * @param {number} day
 * @param {Verdict} verdict
 * @returns {Schedule}
 */
export function scheduleAfter(schedule, day, verdict) {
  if (!schedule) return { day, gap: 1 };
  const { day: last, gap, gapIfRight = gap } = schedule;
  if (verdict === "overruled") return { day: last, gap: gapIfRight };
  if (day === last) return { day, gap };
  const longer = Math.max(gap, GAP_GROWTH * (day - last));
  // A clock that is behind must not move the day back, or the days until it is set right would count as remembered.
  const latest = Math.max(day, last);
  return verdict === "missed" ? { day: latest, gap: 1, gapIfRight: longer } : { day: latest, gap: longer };
}

/** @param {Written} word */
export const dueDay = ({ schedule }) => schedule.day + schedule.gap;

/**
 * Gives the words whose gap has passed, those longest overdue for their gap first.
 * @param {Written[]} written
 * @param {number} day
 */
export function dueWords(written, day) {
  /** @param {Written} word */
  const lateness = ({ schedule }) => (day - schedule.day) / schedule.gap;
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
 * Counts the words that she knows, is learning and has not met, in each category that she has begun.
 * @param {Written[]} written
 * @param {import("./bank.js").Bank} bank
 * @param {boolean} reverse
 */
export function progressOf(written, bank, reverse) {
  const gaps = new Map(written.map(({ puzzle, schedule }) => [phraseKey(puzzle), schedule.gap]));
  const rows = grouped(bank.rowsOf(reverse), ({ category }) => [category]);
  const counts = [...bank.data.categories, ""].map((category) => {
    const all = [...new Set(rows.get(category)?.map(phraseKey))].map((key) => gaps.get(key) ?? 0);
    const [known, met] = [KNOWN_GAP, 1].map((least) => all.filter((gap) => gap >= least).length);
    return { category, known, learning: met - known, unmet: all.length - met };
  });
  return counts.filter(({ known, learning }) => known + learning);
}

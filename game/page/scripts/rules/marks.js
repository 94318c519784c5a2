// Derives a mark from a pupil's tries at one homework.

import { dayOfClock } from "./days.js";
import { EXERCISES } from "./exercises.js";
import { isDailyReview } from "./homework.js";
import { isComplete } from "./result.js";

/**
 * @typedef {import("./markbook.js").Line} Line
 *
 * @typedef {object} Mark
 * @property {"score" | "done" | "days" | "unfinished"} kind
 * @property {Line} line The try that counts: the first finished one, preferring a test to a lesson, or else the one
 *   that got furthest.
 * @property {number} days The number of days on which the pupil finished a try.
 * @property {number} tries
 * @property {number} disputed
 * @property {boolean} isMuchDisputed
 * @property {boolean} followsAbandoned The pupil saw most of the words in an earlier, unfinished try.
 */

/** @param {Line} line */
const isWhole = ({ result }) => isComplete(result);

/** @param {Line} line */
const isOfTest = ({ result, homework }) => [result, homework].every(({ exercise }) => !EXERCISES[exercise].isLesson);

/**
 * @param {Line[]} tries One pupil's tries in one column, earliest first. Must not be empty.
 * @returns {Mark}
 */
export function markOf(tries) {
  const finished = tries.filter(isWhole);
  const line =
    finished.find(isOfTest) ??
    finished[0] ??
    tries.reduce((best, next) => (next.result.done > best.result.done ? next : best));
  const isDaily = isDailyReview(line.homework);
  const kind = !finished.length ? "unfinished" : isDaily ? "days" : isOfTest(line) ? "score" : "done";
  const counted = (kind === "days" ? finished : [line]).map(({ result }) => result);
  return {
    kind,
    line,
    days: new Set(finished.map(({ result }) => dayOfClock(result.clock))).size,
    tries: Math.max(tries.length, tries[tries.length - 1].tryNumber),
    disputed: counted.reduce((sum, { disputed = 0 }) => sum + disputed, 0),
    isMuchDisputed: counted.some(({ disputed = 0, total }) => disputed * 3 > total),
    followsAbandoned:
      kind === "score" &&
      tries.some(
        (other) => other.tryNumber < line.tryNumber && !isWhole(other) && other.result.played * 2 > other.result.total,
      ),
  };
}

/**
 * Returns the mark, and after it that of each other first try under the name, which may be a second pupil's.
 * @param {Line[]} tries
 */
export function marksOf(tries) {
  const mark = markOf(tries);
  const others = mark.kind === "days" ? [] : tries.filter((line) => line.isDoubtful && line !== mark.line);
  return [mark, ...others.map((line) => markOf([line]))];
}

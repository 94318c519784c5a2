// Derives from a word's answers when it is due for review, and whether it is hard. The answers may be in any order.

import { grouped } from "./text.js";

/**
 * @typedef {"right" | "missed"} Verdict
 *
 * @typedef {[kind: "right" | "missed" | "won" | "lost", time: number, day: number]
 *   | [kind: "overruled", time: number, timeOfMiss: number]
 *   | [kind: "knew", time: number, day: number, interval: number, wasMissed: boolean]} Answer
 *   `right` and `missed` are written answers, and `won` and `lost` are rounds of a guessing game. The others come from
 *   earlier releases: `overruled` cancels a miss, and `knew` is a migrated schedule from which later answers continue.
 *
 * @typedef {object} Schedule
 * @property {number} day The day of the last answer that counted.
 * @property {number} interval The word is due this many days later.
 * @property {boolean} wasMissed
 */

const INTERVAL_GROWTH = 3;
const MAX_INTERVAL = 180;
/** A hard word has to be won on this many days after its last loss. */
const DAYS_TO_WIN = 2;

/**
 * Returns the review schedule, or undefined if the word has never been written. Answers dated after today are ignored.
 * @param {Answer[]} answers
 * @param {number} today
 */
export function scheduleOf(answers, today) {
  const takenBack = new Set(answers.flatMap(([kind, , timeOfMiss]) => (kind === "overruled" ? timeOfMiss : [])));
  const written = answers.filter(([kind, , day]) => ["right", "missed", "knew"].includes(kind) && day <= today);
  written.sort((one, other) => one[2] - other[2] || one[1] - other[1]);
  /** @type {Schedule | undefined} */
  let schedule;
  for (const ofDay of grouped(written, ([, , day]) => [String(day)]).values()) {
    const [[, , day]] = ofDay;
    for (const answer of ofDay) if (answer[0] === "knew") schedule = withEarlierRelease(schedule, answer);
    const times = ofDay.filter(([kind]) => kind !== "knew");
    if (times.some(([kind, time]) => kind === "missed" && !takenBack.has(time)))
      schedule = { day, interval: 1, wasMissed: true };
    else if (times.length) schedule = afterRightAnswer(schedule, day);
  }
  return schedule;
}

/**
 * Before the word is due, a right answer changes nothing. So cramming neither lengthens nor shifts an interval.
 * @type {(schedule: Schedule | undefined, day: number) => Schedule}
 */
function afterRightAnswer(schedule, day) {
  if (!schedule) return { day, interval: 1, wasMissed: false };
  const passed = day - schedule.day;
  if (passed < schedule.interval) return schedule;
  return { day, interval: Math.min(INTERVAL_GROWTH * passed, MAX_INTERVAL), wasMissed: false };
}

/**
 * Applies a migrated schedule. An earlier release treated a word as new whenever it lacked the history, so a shorter
 * migrated interval is accepted only if it came from a miss.
 * @type {(schedule: Schedule | undefined, knew: Answer & {0: "knew"}) => Schedule}
 */
function withEarlierRelease(schedule, [, , day, interval, wasMissed]) {
  return schedule && schedule.interval > interval && !wasMissed
    ? schedule
    : { day, interval: Math.min(interval, MAX_INTERVAL), wasMissed };
}

/**
 * Returns the number of days on which the word has still to be won before it stops being hard.
 * @param {Answer[]} answers
 * @param {number} today
 */
export function winsNeeded(answers, today) {
  /** @param {Answer[0]} wanted */
  const daysOf = (wanted) => answers.flatMap(([kind, , day]) => (kind === wanted && day <= today ? day : []));
  const lastLoss = Math.max(...daysOf("lost"));
  const wins = new Set(daysOf("won").filter((day) => day > lastLoss));
  return lastLoss === -Infinity ? 0 : Math.max(0, DAYS_TO_WIN - wins.size);
}

// Which homework the teacher's choices mean, and the links of those that she has set.

import { checksum } from "../rules/code.js";
import { clockAt, dayOf, mondayOf } from "../rules/days.js";
import { EXERCISES } from "../rules/exercises.js";
import { MAX_SETTLED } from "../rules/game.js";
import { REST_OF_WEEK, homeworkKey, homeworkOfLink, isDailyReview, wasAssigned } from "../rules/homework.js";
import { choicesIn, fragmentOf } from "./choices.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("./session.js").Session} Session
 */

/**
 * Says whether the link has a date. That of `Review` alone, with no category, stays the same all year.
 * @param {Choices} choices
 */
export const isDated = ({ exercises, categories }) =>
  exercises.some((exercise) => !isDailyReview({ exercise, categories }));

/**
 * Gives the choices as a link says them, so that it will mean the same after the bank has grown.
 * @param {Choices} choices
 * @param {import("../rules/bank.js").Bank} bank
 */
export function choicesForLink(choices, bank) {
  const isNamed = choices.categories.length || (choices.exercises.length && !isDated(choices));
  return { ...choices, categories: isNamed ? choices.categories : bank.onlyCategory(), lacking: [] };
}

/**
 * Gives a homework for each exercise. Beside others, `Review` covers all categories.
 * @param {Choices} choices
 * @param {number} time
 */
function homeworkOfEach({ exercises, categories, reverse, rounds, set }, time) {
  return exercises.map((exercise) => {
    const named = EXERCISES[exercise].takesDueWords && exercises.length > 1 ? [] : categories;
    return homeworkOfLink({ exercise, categories: named.map(checksum), reverse, rounds, set }, clockAt(time));
  });
}

/**
 * Gives the link that she has already copied for these choices, in the last six days if it has a date. One exercise in
 * common is enough, so that adding another in mid-week splits no column.
 * @param {Session} session
 * @param {Choices} choices
 */
export function earlierLink({ markbook, bank, now }, choices) {
  const [time, wanted] = [now(), choicesForLink(choices, bank)];
  const links = markbook.grid.links.filter(({ homework }) => {
    if (!isDated(wanted)) return wanted.exercises.length > 0 && isDailyReview(homework);
    const { set } = homework;
    const isRecent = set <= dayOf(time) && set >= dayOf(time) - REST_OF_WEEK;
    return (
      isRecent &&
      homeworkOfEach({ ...wanted, set }, time)
        .map(homeworkKey)
        .includes(homeworkKey(homework))
    );
  });
  const given = links.map(({ fragment }) => choicesIn(fragment, bank.data));
  const last = given
    .filter(({ set }) => isDated(wanted) || !set)
    .sort((one, other) => one.set - other.set)
    .pop();
  return (
    last && {
      set: last.set,
      seed: last.seed,
      isOfLastWeek: last.set > 0 && last.set < mondayOf(clockAt(time)),
    }
  );
}

/**
 * Gives each exercise of the session's link its column in the markbook, also one that she had removed.
 * @param {Session} session
 */
export function enterHomework({ kept, markbook, bank, now, choices: chosen }) {
  const choices = choicesForLink(chosen, bank);
  const all = homeworkOfEach(choices, now());
  const keys = all.map(homeworkKey);
  const { today } = markbook.grid;
  for (const correction of kept.markbook.get().corrections) {
    if (correction.kind === "pieceRemoved" && keys.includes(homeworkKey(today(correction.piece))))
      kept.markbook.takeBack(correction);
  }
  const puzzles = bank.inOrder(choices).slice(0, MAX_SETTLED);
  for (const homework of all)
    kept.markbook.enter(homework, fragmentOf(choices, bank.data), isDailyReview(homework) ? [] : puzzles);
}

/**
 * Gives the whole link that a column's homework was part of, with today's names of its categories.
 * @param {Session} session
 * @param {import("../rules/markbook.js").Column} column
 */
export function linkOfColumn({ route, bank: { data }, markbook: { grid } }, column) {
  if (column.homework.total || !wasAssigned(column.homework) || route.reach() === "nobody") return undefined;
  const copied = grid.links.filter(({ homework }) => homeworkKey(homework) === column.key).pop();
  const choices = choicesIn(copied?.fragment ?? "", data);
  const named = copied
    ? grid.namesOf({ categories: [...choices.categories, ...choices.lacking].map(checksum) })
    : column.categories;
  if (!named.every((name) => name && data.categories.includes(name))) return undefined;
  const categories = data.categories.filter((name) => named.includes(name));
  const ofResults = copied ? {} : choicesOfResults(column, grid.columns);
  return route.withFragment(fragmentOf({ ...choices, ...ofResults, categories, lacking: [] }, data));
}

/**
 * Gives what the results say of a link that was copied on another device.
 * @param {import("../rules/markbook.js").Column} column
 * @param {import("../rules/markbook.js").Column[]} columns
 */
function choicesOfResults({ homework }, columns) {
  const { rounds, set, reverse } = homework;
  const keys = columns.map(({ key }) => key);
  /** @param {string} exercise */
  const wasSetWithIt = (exercise) =>
    set > 0 &&
    ![exercise, homework.exercise].some((name) => EXERCISES[name].takesDueWords) &&
    keys.includes(homeworkKey({ ...homework, exercise }));
  const exercises = Object.keys(EXERCISES).filter((name) => name === homework.exercise || wasSetWithIt(name));
  return { exercises, rounds, set, reverse };
}

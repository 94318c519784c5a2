// Setting homework: matches the teacher's choices to homework that is already set, and rebuilds its links.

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
 * Returns whether the homework's link has a date. A link to `Review` alone, with no category, is the same all year.
 * @param {Choices} choices
 */
export const isDated = ({ exercises, categories }) =>
  exercises.some((exercise) => !isDailyReview({ exercise, categories }));

/**
 * Returns the choices to put in a link. A bank's only category is named, so that the link keeps its meaning when more
 * categories are added.
 * @param {Choices} choices
 * @param {import("../rules/bank.js").Bank} bank
 */
export function choicesForLink(choices, bank) {
  const isNamed = choices.categories.length || (choices.exercises.length && !isDated(choices));
  return { ...choices, categories: isNamed ? choices.categories : bank.onlyCategory(), lacking: [] };
}

/**
 * Returns one homework for each exercise. When set with other exercises, `Review` covers all categories.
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
 * Returns the date and seed of the link that the teacher already copied for these choices (in the last six days, if it
 * is dated). One shared exercise is enough, so adding an exercise in mid-week does not split a markbook column.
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
 * Adds a markbook column for each exercise of the current link, and restores any that the teacher had removed.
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
 * Returns the link that set a column's homework, with all its exercises and the categories' current names.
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
 * Infers a link's choices from the pupils' results, for a link that was copied on another device.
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

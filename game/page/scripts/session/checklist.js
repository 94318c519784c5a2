// A homework's checklist: the exercises of its link, each of which the pupil has still to do, has begun or has done.

import { CHECKSUM_RANGE } from "../rules/code.js";
import { clockAt, dayOfClock, mondayOf } from "../rules/days.js";
import { EXERCISES } from "../rules/exercises.js";
import { isDailyReview } from "../rules/homework.js";
import { isComplete, isToHandIn } from "../rules/result.js";
import { areSameNames, isSameName } from "../rules/text.js";
import { categoryWithWords, todaysNames, withTodaysCategories } from "./categories.js";
import { choicesIn, fragmentOf, isHomework } from "./choices.js";
import { unfinishedGame } from "./offers.js";
import { settingsFor } from "./plans.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("../rules/result.js").Result} Result
 * @typedef {ReturnType<typeof checklistOf>} Checklist
 */

/** Sorts the exercises: the written ones first, then the guessing game, and `Review` last. */
const inWorkingOrder = (/** @type {string[]} */ exercises) => {
  /** @param {string} name */
  const step = (name) => (EXERCISES[name].takesDueWords ? 2 : EXERCISES[name].checksSpelling ? 0 : 1);
  return [...exercises].sort((one, other) => step(one) - step(other));
};

/** @param {Session} session */
const herHomework = ({ kept }) =>
  kept.results.all().filter((one) => !one.isPractice && !one.isExtra && isSameName(one.name, kept.name));

/**
 * Returns the pupil's results for one exercise of a link, the earliest try first.
 * @type {(session: Session, choices: Choices, exercise: string, all: Result[]) => Result[]}
 */
function triesOf(session, choices, exercise, all) {
  const { categories, reverse, rounds } = settingsFor(choices, exercise);
  const monday = mondayOf(clockAt(session.now()));
  const tries = all
    .filter((one) => (one.standsInFor ?? one.exercise) === exercise)
    .sort((one, other) => one.serial - other.serial);
  if (isDailyReview({ exercise, categories })) {
    const since = tries.filter(({ isOfAll, clock }) => isOfAll && dayOfClock(clock) >= (choices.set || monday));
    const first = since.find(isComplete) ?? since[since.length - 1];
    return since.filter(({ clock }) => mondayOf(clock) === mondayOf(first.clock));
  }
  /** @param {Result} result */
  const hasCategories = (result) =>
    categories.length
      ? !result.isOfAll && areSameNames(todaysNames(session, result.categories), categories)
      : result.isOfAll || (result.categories.length < 2 && session.bank.data.categories.length < 2);
  /** @param {Result} result */
  const hasDate = ({ set = 0, clock }) => set === choices.set && (set > 0 || mondayOf(clock) === monday);
  return tries.filter((one) => one.reverse === reverse && one.rounds === rounds && hasDate(one) && hasCategories(one));
}

/** @type {(session: Session, choices?: Choices, all?: Result[]) => {choices: Choices, items: {exercise: string, tries: Result[], finished?: Result}[], results: Result[], isDone: boolean, isHandedIn: boolean}} */
export function checklistOf(session, choices = session.choices, all = herHomework(session)) {
  const items = inWorkingOrder(choices.exercises).map((exercise) => {
    const tries = triesOf(session, choices, exercise, all);
    return { exercise, tries, finished: tries.find(isComplete) };
  });
  const [results, isDone] = [items.flatMap(({ tries }) => tries), items.every(({ finished }) => finished)];
  return { choices, items, results, isDone, isHandedIn: isDone && !results.some(isToHandIn) };
}

/**
 * Returns the exercise to do next on the link's checklist: one that is begun, or else the first that is not done.
 * @param {Session} session
 */
export function nextExercise(session) {
  const open = checklistOf(session).items.flatMap(({ exercise, finished }) => (finished ? [] : exercise));
  return open.find((exercise) => unfinishedGame(session, exercise)) ?? open[0];
}

/** @type {(one: Choices, other: Choices) => boolean} */
const isSameHomework = (one, other) =>
  /** @type {const} */ (["set", "reverse", "rounds"]).every((name) => one[name] === other[name]) &&
  /** @type {const} */ (["exercises", "categories", "lacking"]).every((name) => areSameNames(one[name], other[name]));

/**
 * Returns the homework links that the current pupil has opened, with their choices.
 * @param {Session} session
 */
function herLinks(session) {
  const { kept, bank } = session;
  const hers = kept.checklists.ofPupil(kept.name);
  return hers.map((opened) => ({ opened, choices: withTodaysCategories(session, choicesIn(opened.link, bank.data)) }));
}

/**
 * Returns the checklists of the links that the current pupil has opened, the newest first. A checklist is open until it
 * is handed in or dismissed.
 * @param {Session} session
 */
export function herChecklists(session) {
  const [all, monday] = [herHomework(session), mondayOf(clockAt(session.now()))];
  const links = herLinks(session);
  const eachOnce = links.filter((one) => links.find((other) => isSameHomework(one.choices, other.choices)) === one);
  const checklists = eachOnce.map(({ opened, choices }) => {
    const checklist = checklistOf(session, choices, all);
    // A link with no date is new each week, so last week's opening does not make it this week's homework.
    const isCurrent = !!choices.set || mondayOf(clockAt(opened.time)) === monday || checklist.results.length > 0;
    return {
      ...checklist,
      opened,
      day: choices.set || monday,
      isCurrent,
      isOpen: isCurrent && !opened.isDismissed && !checklist.isHandedIn,
    };
  });
  return checklists.filter(({ isCurrent }) => isCurrent).sort((one, other) => other.day - one.day);
}

/**
 * Records that the pupil has opened the homework link in the current URL.
 * @param {Session} session
 */
export function noteOpened(session) {
  const { kept, bank, choices, route } = session;
  if (!isHomework(choices) || choices.lacking.length) return;
  const known = herLinks(session).find((one) => isSameHomework(one.choices, choices))?.opened;
  const { puzzles } = bank.deck({ ...choices, reverse: false });
  const earlierNames = known?.categories.filter(({ name }) => !choices.categories.includes(name)) ?? [];
  kept.checklists.save({
    id: known?.id ?? Math.floor(Math.random() * CHECKSUM_RANGE),
    link: fragmentOf({ ...choices, seed: route.memo.drawnSeed ? bank.data.seed : choices.seed }, bank.data),
    pupil: kept.name,
    categories: [...earlierNames, ...choices.categories.map((name) => categoryWithWords(name, puzzles))],
    time: session.now(),
    isDismissed: false,
  });
}

/** @type {(session: Session, id: number) => void} */
export function dismissChecklist(session, id) {
  const opened = session.kept.checklists.all().find((one) => one.id === id);
  if (opened) session.kept.checklists.save({ ...opened, isDismissed: true, time: session.now() });
  session.tell("dismissed");
}

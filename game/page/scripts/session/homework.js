// What an exercise's button does, where it may be homework.

import { FOR_DUE_WORDS } from "../rules/exercises.js";
import { isDailyReview } from "../rules/homework.js";
import { areSameNames } from "../rules/text.js";
import { checklistOf, herChecklists, noteOpened } from "./checklist.js";
import { isHomework } from "./choices.js";
import { withName } from "./names.js";
import { unfinishedGame } from "./offers.js";
import { countsAsHomework, dueReviews, settingsFor } from "./plans.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Starts an exercise. On the start page, that of an open homework with the same categories is that homework.
 * @type {(session: Session, exercise: string) => void}
 */
export function chooseExercise(session, exercise) {
  const { choices, route } = session;
  if (isHomework(choices) && choices.exercises.includes(exercise)) return doHomework(session, exercise);
  const wanted = settingsFor(choices, exercise);
  const homework = (route.isStartPage && !isDailyReview(wanted) ? herChecklists(session) : []).find(
    ({ isOpen, choices: set }) =>
      isOpen &&
      set.exercises.includes(exercise) &&
      [wanted.categories, wanted.categories.length ? wanted.categories : session.bank.onlyCategory()].some((names) =>
        areSameNames(set.categories, names),
      ),
  );
  if (homework) {
    session.openLink(homework.opened.link);
    return doHomework(session, exercise, "isHomework");
  }
  if (countsAsHomework(session, exercise) && !choices.teams.length)
    withName(session, () => session.beginAfterWarning(exercise));
  else session.beginAfterWarning(exercise);
}

/**
 * Starts the Review of the second direction, where words are due in both.
 * @param {Session} session
 */
export function chooseOtherReview(session) {
  const begin = () => session.beginAfterWarning(FOR_DUE_WORDS, !session.choices.reverse);
  if (countsAsHomework(session, FOR_DUE_WORDS)) withName(session, begin);
  else begin();
}

/**
 * Goes on with an exercise of the checklist, or starts it.
 * @type {(session: Session, exercise: string, notice?: string) => void}
 */
function doHomework(session, exercise, notice) {
  withName(session, () => {
    noteOpened(session);
    const unfinished = unfinishedGame(session, exercise);
    if (unfinished) session.goOn(unfinished.plan.id);
    else session.begin(exercise);
    if (notice && session.game) session.tell(notice);
  });
}

/**
 * A row of the checklist shows its result once it is done, unless she has begun it again or more words are due.
 * @type {(session: Session, exercise: string) => void}
 */
export function chooseRow(session, exercise) {
  const finished = checklistOf(session).items.find((item) => item.exercise === exercise)?.finished;
  const hasDueWords = isDailyReview(settingsFor(session.choices, exercise)) && dueReviews(session).length > 0;
  if (finished && !hasDueWords && !unfinishedGame(session, exercise)) session.openResult(finished.id);
  else doHomework(session, exercise);
}

// Starts an exercise from its button, either as homework or as practice.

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
 * Starts an exercise. On the start page, if an open homework has the same exercise and categories, this starts that
 * homework instead of practice.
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
  beginWithNameIfNeeded(session, exercise);
}

/**
 * Starts the Review of the opposite direction, which is offered when words are due in both directions.
 * @param {Session} session
 */
export function chooseOtherReview(session) {
  beginWithNameIfNeeded(session, FOR_DUE_WORDS, !session.choices.reverse);
}

/**
 * Starts an exercise that is on no checklist. If it counts as homework all the same, the pupil's name comes first.
 * @type {(session: Session, exercise: string, reverse?: boolean) => void}
 */
function beginWithNameIfNeeded(session, exercise, reverse) {
  const begin = () => session.beginAfterWarning(exercise, reverse);
  if (countsAsHomework(session, exercise) && !session.choices.teams.length) withName(session, begin);
  else begin();
}

/**
 * Resumes or starts an exercise of the checklist.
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
 * Handles a tap on a checklist row. A finished exercise shows its result, unless the pupil has begun it again or more
 * words are due.
 * @type {(session: Session, exercise: string) => void}
 */
export function chooseRow(session, exercise) {
  const finished = checklistOf(session).items.find((item) => item.exercise === exercise)?.finished;
  const hasDueWords = isDailyReview(settingsFor(session.choices, exercise)) && dueReviews(session).length > 0;
  if (finished && !hasDueWords && !unfinishedGame(session, exercise)) session.openResult(finished.id);
  else doHomework(session, exercise);
}

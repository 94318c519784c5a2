// The pupil's actions in the exercises in which words are typed, such as `Learn` and `Write`.

import { Drill } from "../rules/drill.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export const drillOf = ({ game }) => (game instanceof Drill ? game : undefined);

/**
 * Hides the praise for the last answer, which covers the next word. Returns whether it was showing.
 * @param {Session} session
 */
export function endPraise({ screenState }) {
  const { isPraising = false } = screenState;
  screenState.isPraising = false;
  return isPraising;
}

/**
 * Makes a move, and returns whether it was made. While praise covers the next word, an input only uncovers it.
 * @type {(session: Session, input: import("../rules/drill.js").DrillInput, entry?: string) => boolean}
 */
export function answerDrill(session, input, entry) {
  if (endPraise(session) && input !== "quit") return false;
  const isMade = session.move(input, entry);
  const drill = drillOf(session);
  session.screenState.isPraising = isMade && !!(drill?.praised ?? drill?.disputed);
  return isMade;
}

/**
 * Restarts the exercise after speech has failed, so that an exercise which needs no voice replaces it.
 * @param {Session} session
 */
export function goOnWithoutVoice(session) {
  const drill = drillOf(session);
  if (drill) session.begin(drill.plan.settings.exercise);
}

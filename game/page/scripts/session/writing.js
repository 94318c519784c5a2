// What a pupil does while a word is learned or written.

import { Drill } from "../rules/drill.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export const drillOf = ({ game }) => (game instanceof Drill ? game : undefined);

/**
 * Uncovers the next word, and says whether the praise of the last one was still covering it.
 * @param {Session} session
 */
export function endPraise({ screenState }) {
  const { isPraising = false } = screenState;
  screenState.isPraising = false;
  return isPraising;
}

/**
 * Makes a move, and says whether it did. While a word is praised she has not seen the next, so an input only shows it.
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
 * Starts the exercise again after the voice has failed, so that another stands in for it.
 * @param {Session} session
 */
export function goOnWithoutVoice(session) {
  const drill = drillOf(session);
  if (drill) session.begin(drill.plan.settings.exercise);
}

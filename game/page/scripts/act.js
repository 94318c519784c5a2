// The one way from an input to the screen.

import { draw } from "./draw/screens.js";
import { EXERCISES } from "./exercises.js";
import { catchUp, session, shownGame } from "./session.js";

/** @typedef {(asked: string) => unknown} Action It gets the button that was to be pressed once more. */

/** @param {string} name The sentence that answers the input. */
export function tell(name, gaps = {}) {
  session.notice = { name, gaps };
}

/**
 * Every input goes through here: a tab that is behind only catches up, and the screen is drawn once.
 * @param {Action} work
 */
export function act(work) {
  const { asked } = session;
  const wasPlaying = !!shownGame();
  [session.notice, session.asked] = [undefined, ""];
  if (catchUp() && wasPlaying) tell("otherTab");
  else work(asked);
  draw();
  if (shownGame()?.isOver === false) EXERCISES[session.exercise].afterInput?.(shownGame());
}

/**
 * Does the work at the second press, where it would throw something away.
 * @param {string} id
 * @param {string} warning
 * @param {() => boolean} isAtStake
 * @param {() => unknown} work
 * @returns {Action}
 */
export const withWarning = (id, warning, isAtStake, work) => (asked) => {
  if (asked === id || !isAtStake()) return work();
  session.asked = id;
  tell(warning);
};

// The one way from an input to the screen.

import { session } from "./page.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {(session: Session, warned: string) => unknown} Action It gets the button that was to be pressed once more.
 *
 * @typedef {object} Screen Its key in the list of screens is the id of its section.
 * @property {(session: Session, isNew: boolean) => string} draw It gives the id of what gets the focus.
 * @property {Record<string, Action>} actions Each has its button's id.
 * @property {(session: Session) => void} [listen]
 * @property {(event: KeyboardEvent, session: Session) => void} [onKey]
 * @property {() => void} [refit]
 * @property {(session: Session) => void} [afterInput] It runs inside the tap, which a phone's voice needs.
 */

export const lastInput = {
  /** @type {Element | null} Its notice stands beside this. */
  control: null,
  /** This button has to be pressed once more. */
  warned: "",
  show() {},
};

/**
 * Answers the input with a sentence.
 * @param {string} name
 */
export function tell(name, gaps = {}) {
  session.notice = { name, gaps };
}

/**
 * Every input goes through here: a tab that is behind only catches up, and the screen is drawn once.
 * @param {Action} work
 * @param {Element | null} control
 */
export function act(work, control = null) {
  const { warned } = lastInput;
  Object.assign(lastInput, { control, warned: "" });
  session.notice = undefined;
  if (session.catchUp()) tell("otherTab");
  else work(session, warned);
  lastInput.show();
}

/**
 * Does the work at the second press, where it would throw something away.
 * @param {string} id
 * @param {string | import("../rules/language.js").Notice} warning
 * @param {(session: Session) => boolean} isAtStake
 * @param {(session: Session) => unknown} work
 * @returns {Action}
 */
export const withWarning = (id, warning, isAtStake, work) => (_, warned) => {
  if (warned === id || !isAtStake(session)) return work(session);
  lastInput.warned = id;
  session.notice = typeof warning === "string" ? { name: warning } : warning;
};

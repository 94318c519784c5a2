// Every user input goes through `act`, which updates the session and then redraws the screen.

import { element } from "./dom.js";
import { session } from "./page.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {(session: Session) => unknown} Action
 *
 * @typedef {object} Screen One screen of the page. `main.js` lists them all.
 * @property {(session: Session, isNew: boolean) => string} draw Returns the id of the element to focus.
 * @property {Record<string, Action>} actions The click handlers, by button id.
 * @property {(session: Session) => void} [listen]
 * @property {(event: KeyboardEvent, session: Session) => void} [onKey]
 * @property {() => void} [refit]
 * @property {(session: Session) => void} [afterInput] Runs within the input event, as phones allow speech only there.
 */

export const lastInput = {
  /** @type {Element | null} The control that was used last. A notice about the input is shown beside it. */
  control: null,
  show() {},
};

/**
 * Sends an input to the session, and draws the screen once.
 * @param {Action} work
 * @param {Element | null} control
 */
export function act(work, control = null) {
  lastInput.control = control;
  session.input(work);
  lastInput.show();
}

/** @type {(work: Action, ...content: (Node | string)[]) => HTMLElement} */
export const actionButton = (work, ...content) => element("button", { onclick: () => act(work) }, ...content);

/** @type {(label: string, about: string, work: Action) => HTMLElement} */
export const twoLineButton = (label, about, work) =>
  actionButton(work, label, " ", element("small", {}, element("bdi", {}, about)));

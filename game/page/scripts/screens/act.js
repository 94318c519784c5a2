// The one way from an input to the screen.

import { element } from "./dom.js";
import { session } from "./page.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {(session: Session) => unknown} Action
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

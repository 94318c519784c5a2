// The only ways in which text gets into the page. None reads it as markup.

import { say, session } from "./page.js";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, /** @type {object} */ (properties));
  made.append(...children);
  return made;
}

/**
 * Replaces what an element holds, and hides it if that is nothing.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  parent.hidden = !children.length;
  return parent;
}

/**
 * Shows a user's text, which may run in either direction.
 * @param {string} text
 */
export const paragraph = (text) => element("p", { dir: "auto", translate: false }, text);

/** @param {import("../rules/bank.js").Word} puzzle */
export const puzzleItem = ({ phrase, clues }) => fill(element("li", {}), [phrase, ...clues].map(paragraph));

/**
 * Gives a sentence whose gaps hold a user's text, which may run the other way.
 * @param {string} name
 * @param {import("../rules/language.js").Gaps} [gaps]
 */
export const isolated = (name, gaps) =>
  session.language.parts(name, gaps).map((part, index) => (index % 2 ? element("bdi", {}, part) : part));

/**
 * Leaves alone what has not changed, so that the browser need not lay it out again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * It does not use `disabled`, which would take the focus from someone who plays by keyboard.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
export function setUsable(button, isUsable) {
  if (button.getAttribute("aria-disabled") !== String(!isUsable))
    button.setAttribute("aria-disabled", String(!isUsable));
}

/**
 * Sets variables of CSS.
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} variables
 */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) target.style.setProperty(`--${name}`, String(value));
  return target;
}

/**
 * A team has no colour, since its name may be one.
 * @param {{name: string, score: number}} team
 * @param {string} mark What stands before its name.
 * @param {boolean} leads
 * @param {string} shared The start of its name, which the other teams have too.
 */
export function teamCard({ name, score }, mark, leads, shared = "") {
  const named = element("bdi", {}, ...(shared ? [element("i", {}, shared)] : []), name.slice(shared.length));
  const parts = [element("span", {}, mark), named, element("b", {}, String(score))];
  return element("li", { className: leads ? "team leads" : "team" }, ...parts);
}

/**
 * @param {string} id
 * @param {boolean} isShown
 * @param {string} move The name of the one that it takes back, or empty.
 */
export function drawUndo(id, isShown, move) {
  byId(id).hidden = !isShown;
  setText(id, move ? say("undoMove", { move }) : say("undo"));
  setUsable(byId(id), !!move);
}

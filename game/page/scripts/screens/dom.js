// Helpers that build and update DOM elements. None parses text as HTML, so users' text cannot inject markup.

/** @typedef {import("../rules/language.js").Text} Text */

/** @type {Map<string, string>} */
const drawnMenus = new Map();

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
 * Replaces an element's children, and hides the element if there are none.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  parent.hidden = !children.length;
  return parent;
}

/** @type {<Item>(id: string, items: Item[], draw: (item: Item, index: number) => Node) => HTMLElement} */
export const fillList = (id, items, draw) => fill(byId(id), items.map(draw));

/**
 * Makes a paragraph of user-written text, which may be left-to-right or right-to-left.
 * @param {string} text
 */
export const paragraph = (text) => element("p", { dir: "auto", translate: false }, text);

/**
 * Makes the tile-styled element that sets a phrase apart from its clue on every screen.
 * @param {(Node | string)[]} parts
 */
export const term = (...parts) => element("bdi", { className: "term", translate: false }, ...parts);

/** @param {import("../rules/bank.js").Word} word */
export const wordParts = ({ phrase, clues }) => [element("p", {}, term(phrase)), ...clues.map(paragraph)];

/**
 * Turns a sentence into nodes. Its odd parts are user-written, and go in <bdi> since they may be right-to-left.
 * @param {Text} text
 */
export const nodesOf = (text) =>
  typeof text === "string"
    ? [text].filter(Boolean)
    : text.map((part, index) => (index % 2 ? element("bdi", {}, part) : part));

/** @type {(tag: keyof HTMLElementTagNameMap, text: Text) => HTMLElement} */
export const line = (tag, text) => element(tag, {}, ...nodesOf(text));

/**
 * Sets an element's text, and hides it if there is none.
 * @param {string} id
 * @param {Text} text
 */
export function setLine(id, text) {
  const target = byId(id);
  // Skip unchanged text, because a screen reader announces a status again whenever it is replaced.
  if (target.textContent !== [text].flat().join("")) target.replaceChildren(...nodesOf(text));
  target.hidden = !text;
  return target;
}

/** @param {Record<string, boolean>} shown Whether each element is visible, by its id. */
export function showOnly(shown) {
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
}

/**
 * @param {Record<string, Text>} labels The labels, by button id. An empty label hides its button.
 * @param {string} main
 */
export function drawButtons(labels, main) {
  for (const [id, label] of Object.entries(labels)) setLine(id, label).classList.toggle("primary", id === main);
}

/**
 * Fills a <select>. Unchanged options are not replaced, because that would close an open menu.
 * @param {string} id
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function drawMenu(id, options, chosen) {
  const wanted = JSON.stringify(options);
  if (drawnMenus.get(id) !== wanted)
    byId(id).replaceChildren(...options.map(([value, label]) => element("option", { value }, label)));
  drawnMenus.set(id, wanted);
  field(id).value = chosen;
}

/**
 * Sets an element's text only if it has changed, to avoid a needless layout.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Enables or disables a button with `aria-disabled`. A `disabled` button would lose the keyboard focus.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
export function setUsable(button, isUsable) {
  if (button.getAttribute("aria-disabled") !== String(!isUsable))
    button.setAttribute("aria-disabled", String(!isUsable));
}

/**
 * Sets CSS custom properties.
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} variables
 */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) target.style.setProperty(`--${name}`, String(value));
  return target;
}

/**
 * @param {{name: string, team: number, score?: number, rank?: number}} card
 * @param {string} shared The prefix that all team names have in common, which CSS hides if space is short.
 */
export function teamCard({ name, team, score, rank }, shared = "") {
  const named = element("bdi", {}, ...(shared ? [element("i", {}, shared)] : []), name.slice(shared.length));
  const before = rank ? [element("span", {}, `${rank}.`)] : [];
  const after = score === undefined ? [] : [element("b", {}, String(score))];
  return element("li", { className: `team colour-${team}` }, ...before, named, ...after);
}

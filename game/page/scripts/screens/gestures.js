// One gesture is one move. This sees every tap, Enter and Space before any button does.

/** A second tap within this many milliseconds is a slip. */
const DOUBLE_TAP = 500;
/** A Space within this many milliseconds of a letter is part of a phrase, even for a slow typist. */
const SPELLING_ON = 1500;
/** The second tap of a finger may land this many pixels beside a control. */
const SLIP = 16;
const CONTROLS = "button, summary, label, a";

/** @type {{time: number, control: Element, places: Map<Element, DOMRect>} | undefined} */
let lastTap;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {MouseEvent} tap
 * @param {DOMRect | undefined} place
 */
const isWithin = ({ clientX: x, clientY: y }, place, margin = 1) =>
  !!place &&
  x >= place.left - margin &&
  x <= place.right + margin &&
  y >= place.top - margin &&
  y <= place.bottom + margin;

/**
 * Says whether a tap repeats a button, or lands on what has just appeared in its place.
 * @param {MouseEvent} tap
 * @param {Element} control
 */
function isSecondTap(tap, control) {
  if (!lastTap || tap.timeStamp - lastTap.time > DOUBLE_TAP) return false;
  if ([control, lastTap.control].every((tapped) => tapped.closest("[data-repeats]"))) return false;
  if (control === lastTap.control) return control.matches("button, summary");
  return !isWithin(tap, lastTap.places.get(control)) && isWithin(tap, lastTap.places.get(lastTap.control), SLIP);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = controlOf(event);
  // A key or a screen reader clicks with no count.
  if (!control || !event.detail) return;
  if (isSecondTap(event, control)) return drop(event);
  const shown = [...document.querySelectorAll(CONTROLS)].filter((other) => !other.closest("[hidden], .away"));
  lastTap = {
    time: event.timeStamp,
    control,
    places: new Map(shown.map((other) => [other, other.getBoundingClientRect()])),
  };
  if (control instanceof HTMLButtonElement) control.blur();
}

/**
 * A button that is clicked takes no focus, so Enter cannot repeat it.
 * @param {MouseEvent} event
 */
function onPress(event) {
  const control = controlOf(event);
  if (control && (control.matches("button, summary") || isSecondTap(event, control))) event.preventDefault();
}

/** This is the last key that counted. Text that arrives in a field, as from a phone's keyboard, has an empty one. */
let lastKey = { key: "Tab", time: 0 };
let isSpaceDropped = false;

/**
 * Says whether an Enter or a Space only carries on what was being typed, after the page has moved on.
 * @param {KeyboardEvent} event
 */
function isSameFlow({ key, repeat, target, timeStamp }) {
  const isInField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const pause = timeStamp - lastKey.time;
  if (key !== "Enter" && (key !== " " || isInField)) return false;
  if (repeat) return true;
  if (target instanceof Element && target.closest("[data-quick-keys]")) return false;
  if (isInField) return lastKey.key === "Enter" && pause < DOUBLE_TAP;
  const isSpelling = key === " " && /^\S$/u.test(lastKey.key);
  return lastKey.key !== "Tab" && pause < (isSpelling ? SPELLING_ON : DOUBLE_TAP);
}

/**
 * Says whether a key belongs to an input method. Safari reports the key that ends a composition by its code alone, and
 * Gboard may send Go as an Enter that is still composing.
 * @param {KeyboardEvent} event
 */
export const isComposing = ({ keyCode, isComposing, target }) =>
  (isComposing && keyCode !== 13) || (keyCode === 229 && target instanceof HTMLInputElement);

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isDropped = isSameFlow(event);
  if (event.key === " ") isSpaceDropped = isDropped && !event.repeat;
  if (isDropped) drop(event);
  // The Enter that ends a composition is followed at once by the one that checks.
  else lastKey = { key: isComposing(event) ? "" : event.key, time: event.timeStamp };
}

export function guardGestures() {
  addEventListener("click", onTap, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("keydown", onKeyDown, true);
  // Firefox presses a button when Space goes up.
  addEventListener("keyup", (event) => event.key === " " && isSpaceDropped && drop(event), true);
  addEventListener("input", ({ timeStamp }) => (lastKey = { key: "", time: timeStamp }), true);
}

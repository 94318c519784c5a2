// Drops accidental double taps and repeated Enter or Space presses, before any button receives them.

/** A second tap within this many milliseconds counts as accidental. */
const DOUBLE_TAP = 500;
/** A Space within this many milliseconds of a letter is taken as typing a phrase, not as pressing a button. */
const SPELLING_ON = 1500;
/** The second tap of a double tap may land up to this many pixels outside the first one's control. */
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
 * Returns whether a tap is the second of a double tap: on the same button, or on a control that has just replaced it.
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
  // Clicks from a keyboard or a screen reader have a `detail` of 0, and are never double taps.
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
 * Stops a clicked button from taking the focus, so that a later Enter cannot press it again.
 * @param {MouseEvent} event
 */
function onPress(event) {
  const control = controlOf(event);
  if (control && (control.matches("button, summary") || isSecondTap(event, control))) event.preventDefault();
}

/** The last key that was not dropped. `key` is empty after an `input` event, all that a phone's keyboard may send. */
let lastKey = { key: "Tab", time: 0 };
let isSpaceDropped = false;

/**
 * Returns whether an Enter or Space is held down or left over from typing, and so must not press the next button.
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
 * Returns whether a key belongs to an input method (IME). Safari marks the key that ends a composition only by keyCode
 * 229. Gboard may send its Go key as an Enter with `isComposing` set, which must count as a real Enter.
 * @param {KeyboardEvent} event
 */
export const isComposing = ({ keyCode, isComposing, target }) =>
  (isComposing && keyCode !== 13) || (keyCode === 229 && target instanceof HTMLInputElement);

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isDropped = isSameFlow(event);
  if (event.key === " ") isSpaceDropped = isDropped && !event.repeat;
  if (isDropped) drop(event);
  // An IME's Enter is not remembered, so that the Enter which submits the answer may follow at once.
  else lastKey = { key: isComposing(event) ? "" : event.key, time: event.timeStamp };
}

export function guardGestures() {
  addEventListener("click", onTap, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("keydown", onKeyDown, true);
  // Firefox presses a button on the keyup of Space, so that event has to be dropped too.
  addEventListener("keyup", (event) => event.key === " " && isSpaceDropped && drop(event), true);
  addEventListener("input", ({ timeStamp }) => (lastKey = { key: "", time: timeStamp }), true);
}

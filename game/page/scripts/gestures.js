// One gesture is one move. This sees every tap and every Enter before any button does.

/** In milliseconds. */
const DOUBLE_TAP = 400;
/** In pixels: how far beside a control the second tap of a finger may land. */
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
 * Whether it repeats a button, or lands on what has just appeared in its place.
 * @param {MouseEvent} tap
 * @param {Element} control
 */
function isSecondTap(tap, control) {
  if (!lastTap || tap.timeStamp - lastTap.time > DOUBLE_TAP) return false;
  if (control === lastTap.control) return control.matches("button, summary");
  return !isWithin(tap, lastTap.places.get(control)) && isWithin(tap, lastTap.places.get(lastTap.control), SLIP);
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = controlOf(event);
  // A key or a screen reader clicks with no count.
  if (!control || !event.detail) return;
  if (isSecondTap(event, control)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const shown = [...document.querySelectorAll(CONTROLS)].filter((own) => !own.closest("[hidden], .away"));
  lastTap = { time: event.timeStamp, control, places: new Map(shown.map((own) => [own, own.getBoundingClientRect()])) };
  if (control instanceof HTMLButtonElement) control.blur();
}

/** @param {MouseEvent} event A button that is clicked takes no focus, so Enter cannot repeat it. */
function onPress(event) {
  const control = controlOf(event);
  if (control && (control.matches("button, summary") || isSecondTap(event, control))) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onHeldKey(event) {
  if (!event.repeat || !(event.key === "Enter" || (event.key === " " && controlOf(event)?.matches("button")))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardGestures() {
  addEventListener("click", onTap, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("keydown", onHeldKey, true);
}

// A real keyboard. What it refuses here is no rule of the game, and costs nothing.

import { ACTIONS, act, play, tell } from "./actions.js";
import { field } from "./draw/dom.js";
import { keysFor, scriptOf } from "./keys.js";
import { characters, isKey, keyOf, label } from "./letters.js";
import { session, shownGame } from "./session.js";

/** Besides those that type, the keys that someone may expect to do something. */
const IDLE_KEYS = ["Enter", "Backspace", "Delete", "Dead", "Process", "Unidentified"];

/** @param {KeyboardEvent} event */
export function onKey(event) {
  // Safari reports the key that ends a composition by its code alone.
  if (event.isComposing || (event.keyCode === 229 && event.target instanceof HTMLInputElement)) return;
  const [game, { key = "", target }] = [shownGame(), event];
  /** @param {(asked: string) => void} work */
  const take = (work) => {
    event.preventDefault();
    act(work);
  };
  if (session.isSolving && key === "Escape") return take(ACTIONS.cancel);
  if (target === field("entry")) return key === "Enter" ? take(ACTIONS.check) : undefined;
  if (target instanceof HTMLInputElement) return key === "Enter" ? focusNextField(target) : undefined;
  if (!game || event.repeat) return;

  // Windows reports AltGr, with which Polish letters are typed, as Ctrl and Alt.
  if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    const isZ = key.toLowerCase() === "z" || (!/^[a-z]$/i.test(key) && event.code === "KeyZ");
    return isZ && game.teams.length && !event.altKey && !event.shiftKey ? take(ACTIONS.undo) : undefined;
  }
  const isTyped = characters(key).length === 1;
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (game.isOver || pressesButton || !(isTyped || IDLE_KEYS.includes(key))) return;
  if (session.isSolving) return field("entry").focus();
  take(() => {
    if (game.round.outcome) tell("roundOver");
    else if (!isTyped) tell("deadKey");
    else if (isKey(key) && isForeign(key, game)) tell("otherScript", { letter: label(key) });
    else play(["enter", key]);
  });
}

/**
 * Whether the keyboard is set to a script that the puzzle's keys do not have.
 * @param {string} letter
 * @param {import("./game.js").Game} game
 */
function isForeign(letter, game) {
  const key = keyOf(letter);
  return !game.round.foundBy(key).length && !keysFor(game).map(scriptOf).includes(scriptOf(key));
}

/** @param {HTMLInputElement} present */
function focusNextField(present) {
  const fields = [...(present.closest(".fields")?.querySelectorAll("input") ?? [])].filter((own) => own.offsetParent);
  fields[fields.indexOf(present) + 1]?.focus();
}

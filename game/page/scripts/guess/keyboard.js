// A real keyboard. What it refuses here is no rule of the game, and costs nothing.

import { act, tell } from "../act.js";
import { field } from "../draw/dom.js";
import { isKey, keyOf, label } from "../letters.js";
import { characters } from "../text.js";
import { GUESS_ACTIONS, play } from "./actions.js";
import { keysFor, scriptOf } from "./keys.js";

/** Besides those that type, the keys that someone may expect to do something. */
const IDLE_KEYS = ["Enter", "Backspace", "Delete", "Dead", "Process", "Unidentified"];

/**
 * @param {KeyboardEvent} event
 * @param {import("./game.js").Game} game
 */
export function onGuessKey(event, game) {
  const { key = "", target } = event;
  /** @param {import("../act.js").Action} work */
  const take = (work) => {
    event.preventDefault();
    act(work);
  };
  if (game.isSolving && key === "Escape") return take(GUESS_ACTIONS.cancel);
  if (target === field("entry")) return key === "Enter" ? take(GUESS_ACTIONS.check) : undefined;
  if (target instanceof HTMLInputElement || event.repeat) return;

  // Windows reports AltGr, with which Polish letters are typed, as Ctrl and Alt.
  if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    const isZ = key.toLowerCase() === "z" || (!/^[a-z]$/i.test(key) && event.code === "KeyZ");
    return isZ && game.teams.length && !event.altKey && !event.shiftKey ? take(GUESS_ACTIONS.undo) : undefined;
  }
  const isTyped = characters(key).length === 1;
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (game.isOver || pressesButton || !(isTyped || IDLE_KEYS.includes(key))) return;
  if (game.isSolving) return field("entry").focus();
  take(() => {
    if (game.round.outcome) tell("roundOver");
    else if (!isTyped) tell("deadKey");
    else if (isKey(key) && isForeign(key, game)) tell("otherScript", { letter: label(key) });
    else play("enter", key);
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

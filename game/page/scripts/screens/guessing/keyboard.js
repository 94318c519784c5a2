// A real keyboard. What it refuses here is no rule of the game, and costs nothing.

import { keysFor, scriptOf } from "../../rules/keys.js";
import { characters } from "../../rules/text.js";
import { act, tell } from "../act.js";
import { field } from "../dom.js";
import { bank } from "../page.js";
import { GUESS_ACTIONS, isSolving, play, shownGuessing } from "./actions.js";

/** Someone may expect these keys to do something, besides those that type. */
const IDLE_KEYS = ["Enter", "Backspace", "Delete", "Dead", "Process", "Unidentified"];

/** @param {KeyboardEvent} event */
export function onGuessKey(event) {
  const game = shownGuessing();
  if (!game) return;
  const { key = "", target } = event;
  /** @param {import("../act.js").Action} work */
  const take = (work) => {
    event.preventDefault();
    act(work);
  };
  if (isSolving() && key === "Escape") return take(GUESS_ACTIONS.cancel);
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
  if (isSolving()) return field("entry").focus();
  take(() => {
    if (game.round.outcome) tell("roundOver");
    else if (!isTyped) tell("deadKey");
    else if (bank.letters.isKey(key) && isForeign(key, game)) tell("otherScript", { letter: bank.letters.label(key) });
    else play("enter", key);
  });
}

/**
 * Says whether the keyboard is set to a script that the puzzle's keys do not have.
 * @param {string} letter
 * @param {import("../../rules/guessing.js").Guessing} game
 */
function isForeign(letter, game) {
  const key = bank.letters.keyOf(letter);
  return !game.round.foundBy(key).length && !keysFor(game).map(scriptOf).includes(scriptOf(key));
}

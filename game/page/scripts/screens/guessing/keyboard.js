// Handles a physical keyboard during the guessing game.

import { characters } from "../../rules/text.js";
import { guessingOf, isSolving, pressKey, settle, showSolver, undo } from "../../session/guessing.js";
import { act } from "../act.js";
import { field } from "../dom.js";

/** Keys that type no character but that a player may expect to work. They get a notice that they do nothing. */
const IDLE_KEYS = ["Enter", "Backspace", "Delete", "Dead", "Process", "Unidentified"];

/** @type {(input: Parameters<typeof settle>[1]) => import("../act.js").Action} */
export const settleEntry = (input) => (session) => {
  if (settle(session, input, field("entry").value)) field("entry").value = "";
};

/**
 * @param {KeyboardEvent} event
 * @param {import("../act.js").Session} session
 */
export function onGuessKey(event, session) {
  const game = guessingOf(session);
  if (!game) return;
  const { key = "", target } = event;
  /** @param {import("../act.js").Action} work */
  const take = (work) => {
    event.preventDefault();
    act(work);
  };
  if (isSolving(session) && key === "Escape") return take(() => showSolver(session, false));
  if (target === field("entry")) return key === "Enter" ? take(settleEntry("enter")) : undefined;
  if (target instanceof HTMLInputElement || event.repeat) return;

  // Windows reports AltGr, with which Polish letters are typed, as Ctrl and Alt.
  if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    const isZ = key.toLowerCase() === "z" || (!/^[a-z]$/i.test(key) && event.code === "KeyZ");
    return isZ && game.teams.length && !event.altKey && !event.shiftKey ? take(undo) : undefined;
  }
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (game.isOver || pressesButton || !(characters(key).length === 1 || IDLE_KEYS.includes(key))) return;
  if (isSolving(session)) field("entry").focus();
  else take(() => pressKey(session, game, key));
}

// The game of guessing letters, as an exercise.

import { Game } from "./game.js";
import { onGuessKey } from "./keyboard.js";
import { nameOfMove } from "./messages.js";
import { drawRound, refitRound } from "./screen.js";

/** @type {import("../exercises.js").Exercise} */
export const GUESSING = {
  isWritten: false,
  replay: (plan, moves) => new Game(plan, moves),
  screen: "round",
  draw: drawRound,
  refit: refitRound,
  onKey: onGuessKey,
  nameOfMove,
  sentences: { about: "about", score: "won", helped: "hints", missed: "lostList" },
};

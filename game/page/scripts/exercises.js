// What every exercise offers. The session, the storage, the end screen and the hard words know no more of one.

import { GUESSING } from "./guess/exercise.js";
import { writingExercise } from "./write/exercise.js";

/**
 * @typedef {import("./deck.js").Puzzle} Puzzle
 *
 * @typedef {object} Move It holds what came of it, so that neither a later bank nor later rules can change that.
 * @property {string} kind
 * @property {string} [entry] What was typed.
 * @property {Puzzle} [puzzle] The one that it brings up.
 * @property {number} [total] The number of puzzles, where it ends the game.
 * @property {number} [time]
 *
 * @typedef {object} Lesson What the last move says of a hard word.
 * @property {string} phrase
 * @property {"missed" | "won" | "overruled"} kind
 *
 * @typedef {{puzzle: Puzzle, wrote?: string}} Miss
 *
 * @typedef {object} Result The numbers and `missed` are those of the first try.
 * @property {number} right
 * @property {number} played
 * @property {number} done It is less than the total where the game was ended early.
 * @property {number} total
 * @property {number} helped The hints, or the answers that the pupil counted as right herself.
 * @property {number} time
 * @property {Miss[]} missed
 * @property {Miss[]} review What is still to be looked at.
 * @property {{won: number, played: number}} [again] How the missed ones went when they were played again.
 * @property {{name: string, score: number}[]} teams
 *
 * @typedef {object} State A game is its moves: to undo or to resume is to make them again.
 * @property {import("./plan.js").Plan} plan
 * @property {Move[]} moves
 * @property {boolean} isOver
 * @property {Lesson | undefined} lesson
 * @property {number} lastMove The index of the move that can be taken back, or -1.
 * @property {(kind: string) => boolean} allows Every exercise knows `quit`, and `more` to go on after it.
 * @property {(kind: string, entry?: string) => boolean} make Says whether the move could be made now.
 * @property {() => Result} result
 *
 * @typedef {object} Exercise Its functions get only the states that its own `replay` made.
 * @property {boolean} isWritten Then it is for one pupil, and has hard words of its own.
 * @property {(plan: import("./plan.js").Plan, moves: any[]) => State} replay With no moves, it starts a game.
 * @property {string} screen The id of its section.
 * @property {(state: any, notice?: import("./words.js").Notice) => string} draw Gives the id of what gets the focus.
 * @property {() => void} refit
 * @property {(event: KeyboardEvent, state: any) => void} onKey
 * @property {(state: any) => void} [afterInput] It runs inside the tap, which a phone's voice needs.
 * @property {(move: any) => string} [nameOfMove]
 * @property {{about: string, score: string, helped: string, missed: string}} sentences Their names.
 */

/** @type {Record<string, Exercise>} Each name is also that of the sentence on its button. */
export const EXERCISES = {
  play: GUESSING,
  learn: writingExercise("learn"),
  write: writingExercise("write"),
  listen: writingExercise("listen"),
};

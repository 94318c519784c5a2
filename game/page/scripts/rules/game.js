// What every exercise has in common. A game is its puzzles and its moves: to undo or to resume is to make them again.

import { phraseKey } from "./bank.js";

/**
 * @typedef {import("./bank.js").Bank} Bank
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {"" | "hard" | "missed" | "again"} List The pupil's hard words, the class's missed ones, or those that she
 *   has just missed replace the categories.
 *
 * @typedef {object} Settings These are the choices that make a game.
 * @property {string} exercise
 * @property {string[]} categories With none, it has all.
 * @property {List} list
 * @property {string} seed
 * @property {number} rounds It is 0 for all.
 * @property {string[]} teams With none, one pupil plays alone.
 * @property {boolean} vocabulary
 * @property {boolean} [showsNotes] A board shows brackets, labels and placeholders. Games of earlier releases lack it.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {number} [set] The day on which its homework was set, if the link says one.
 *
 * @typedef {object} Plan It is settled when the game starts. Only a correction changes a puzzle.
 * @property {number} id
 * @property {Settings} settings
 * @property {string[]} categories The names of those that it has.
 * @property {Puzzle[]} puzzles A long game gets its later ones as it goes on.
 * @property {number} total
 * @property {6} [version] Games that were begun before version 6 lack it, and their results keep the code of their day.
 * @property {string} [pupil] The name of the pupil who began it, if the page knew one.
 * @property {string} [link] The address of the homework that it belongs to.
 * @property {number} [startedAt] The time at which it was started. Games of version 4 lack it.
 * @property {boolean} [isPractice] It was begun on the start screen, and is no link's homework.
 * @property {string} [standsInFor] Its link named this exercise, which the device cannot give.
 * @property {{phrases: string[], scores: number[]}} [earlier] `Keep playing` made it, after games that left these.
 *
 * @typedef {import("./bank.js").Word & {wrote?: string}} Miss
 *
 * @typedef {object} Tally All of it is of the first try.
 * @property {number} right
 * @property {number} played
 * @property {number} done It is less than the total where the game was ended early.
 * @property {number} helped The hints, or the answers that the pupil counted as right herself.
 * @property {number} [disputed] Of those answers, the ones that the page had called a miss. Results of version 2 may lack it.
 * @property {Miss[]} missed
 * @property {Miss[]} overruled
 *
 * @typedef {object} Lesson This is what the last move says of a word.
 * @property {Puzzle} puzzle
 * @property {"guessing" | "writing"} skill
 * @property {import("./answers.js").Verdict} verdict
 *
 * @typedef {import("./guessing.js").Guessing | import("./drill.js").Drill} Game
 * @typedef {{bank: Bank, canSpeak: () => boolean}} Surroundings
 */

/** A game holds this many puzzles ahead, so that a large bank does not fill the storage. */
export const MAX_SETTLED = 300;

/**
 * Gives the puzzles of today's bank that neither this game nor those before it have, in the game's order.
 * @param {Plan} plan
 * @param {Bank} bank
 */
export function puzzlesAfter({ settings, puzzles, earlier }, bank) {
  const taken = new Set([...puzzles.map(phraseKey), ...(earlier?.phrases ?? [])]);
  return settings.list ? [] : bank.inOrder(settings).filter((puzzle) => !taken.has(phraseKey(puzzle)));
}

/**
 * Says whether the game has a puzzle at that place, or could take one from today's bank.
 * @type {(plan: Plan, index: number, bank: Bank) => boolean}
 */
export const reaches = (plan, index, bank) =>
  index < plan.total && (index < plan.puzzles.length || index < plan.puzzles.length + puzzlesAfter(plan, bank).length);

/**
 * Adds the next puzzles of today's bank to a long game that has come to the end of those it holds.
 * @type {(plan: Plan, index: number, bank: Bank) => void}
 */
export function settleUpTo(plan, index, bank) {
  const { puzzles, total } = plan;
  if (index < puzzles.length) return;
  puzzles.push(...puzzlesAfter(plan, bank).slice(0, Math.min(MAX_SETTLED, total - puzzles.length)));
}

/**
 * Gives the exercise that was set, which another may stand in for.
 * @param {Plan} plan
 */
export const askedExercise = ({ standsInFor, settings }) => standsInFor ?? settings.exercise;

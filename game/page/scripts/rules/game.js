// What all exercises share. A game is its plan and its moves, so undoing and resuming both replay the moves.

import { phraseKey } from "./bank.js";

/**
 * @typedef {import("./bank.js").Bank} Bank
 * @typedef {import("./bank.js").Puzzle} Puzzle
 * @typedef {"" | "hard" | "missed" | "again"} List A word list that replaces the categories: the pupil's hard words,
 *   the class's missed words, or the words that the pupil has just missed.
 *
 * @typedef {object} Settings These are the choices that make a game.
 * @property {string} exercise
 * @property {string[]} categories Empty means all.
 * @property {List} list
 * @property {string} seed
 * @property {number} rounds 0 means all.
 * @property {string[]} teams Empty in a solo game.
 * @property {boolean} vocabulary
 * @property {boolean} [showsNotes] A board shows brackets, labels and placeholders. Games of earlier releases lack it.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {number} [set] The day on which its homework was set, if the link says one.
 *
 * @typedef {object} Plan Fixed when the game starts. Only a correction of the bank changes a puzzle.
 * @property {number} id
 * @property {Settings} settings
 * @property {string[]} categories The names of the categories that the game covers.
 * @property {Puzzle[]} puzzles A long game starts with `MAX_SETTLED` puzzles, and adds more as needed.
 * @property {number} total
 * @property {6} [version] Absent in games begun before version 6, whose results keep the older code format.
 * @property {string} [pupil] The name of the pupil who began it, if the page knew one.
 * @property {string} [link] The address of the homework that it belongs to.
 * @property {number} [startedAt] The time at which it was started. Games of version 4 lack it.
 * @property {boolean} [isPractice] The game was begun on the start page, not from a homework link.
 * @property {string} [standsInFor] The exercise that the link asked for, if the device cannot run it.
 * @property {{phrases: string[], scores: number[]}} [earlier] In a game made by `Keep playing`, the phrases and team
 *   scores of the games before it.
 *
 * @typedef {import("./bank.js").Word & {wrote?: string}} Miss
 *
 * @typedef {object} Tally A game's score. Replays of lost puzzles do not count.
 * @property {number} right
 * @property {number} played
 * @property {number} done Less than the plan's total if the game was ended early.
 * @property {number} helped The number of hints, or in a written exercise of overruled misses.
 * @property {number} [disputed] The number of words whose miss the pupil disputed, not counting self-checks. Results of
 *   version 2 may lack it.
 * @property {Miss[]} missed
 * @property {Miss[]} overruled
 *
 * @typedef {object} Lesson The last move's verdict on a word, to record in the word's history.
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
 * Returns the puzzles of the current bank that neither this game nor those before it have, in the game's order.
 * @param {Plan} plan
 * @param {Bank} bank
 */
export function puzzlesAfter({ settings, puzzles, earlier }, bank) {
  const taken = new Set([...puzzles.map(phraseKey), ...(earlier?.phrases ?? [])]);
  return settings.list ? [] : bank.inOrder(settings).filter((puzzle) => !taken.has(phraseKey(puzzle)));
}

/**
 * Says whether the game has a puzzle at this index, or could take one from the current bank.
 * @type {(plan: Plan, index: number, bank: Bank) => boolean}
 */
export const reaches = (plan, index, bank) =>
  index < plan.total && (index < plan.puzzles.length || index < plan.puzzles.length + puzzlesAfter(plan, bank).length);

/**
 * Adds more puzzles from the current bank if `index` is beyond those that the plan holds.
 * @type {(plan: Plan, index: number, bank: Bank) => void}
 */
export function settleUpTo(plan, index, bank) {
  const { puzzles, total } = plan;
  if (index < puzzles.length) return;
  puzzles.push(...puzzlesAfter(plan, bank).slice(0, Math.min(MAX_SETTLED, total - puzzles.length)));
}

/**
 * Returns the exercise that the link asked for, even if the device ran a substitute.
 * @param {Plan} plan
 */
export const askedExercise = ({ standsInFor, settings }) => standsInFor ?? settings.exercise;

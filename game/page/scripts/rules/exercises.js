// The exercises and their properties. Prefer testing a property, or a constant from the end of this file, to comparing
// an exercise's name. Names are stored in saved games and links, so they must not change.

import { Drill } from "./drill.js";
import { Guessing } from "./guessing.js";

/**
 * @typedef {object} Exercise
 * @property {number} numberInCode A result's code names the exercise by this, so it must never change or be reused.
 * @property {(plan: import("./game.js").Plan, moves: any[], surroundings: import("./game.js").Surroundings) => import("./game.js").Game} replay
 *   Rebuilds a game from its moves. With no moves, it starts a new game.
 * @property {"round" | "drill"} screen
 * @property {{score: string, helped: string, missed: string}} sentences The names of its messages.
 * @property {boolean} [allowsTeams]
 * @property {boolean} [checksSpelling] If set, `vocabulary` is on by default, and capitals may count.
 * @property {boolean} [isLesson] It introduces words, so the markbook shows that it is done, and no score.
 * @property {boolean} [needsVoice]
 * @property {boolean} [takesDueWords] Its words are chosen from the pupil's history, not by the seed.
 */

/**
 * @param {import("./drill.js").Teaching["promptFor"]} promptFor
 * @returns {Omit<Exercise, "numberInCode">}
 */
const writing = (promptFor, introduces = false) => ({
  replay: (plan, moves, surroundings) => new Drill(plan, moves, surroundings, { promptFor, introduces }),
  screen: "drill",
  sentences: { score: "firstTime", helped: "overruled", missed: "missedList" },
  checksSpelling: true,
});

/** @param {import("./bank.js").Puzzle} puzzle */
const byClue = ({ clues }) => (clues.length ? "clue" : "look");

/**
 * Each key also names the message on the exercise's button. `game/page/mod.rs` parses the keys from these lines.
 * @type {Record<string, Exercise>}
 */
export const EXERCISES = {
  play: {
    numberInCode: 0,
    replay: (plan, moves, surroundings) => new Guessing(plan, moves, surroundings),
    screen: "round",
    sentences: { score: "won", helped: "hints", missed: "lostList" },
    allowsTeams: true,
  },
  learn: { numberInCode: 1, ...writing(byClue, true), isLesson: true },
  write: { numberInCode: 2, ...writing(byClue) },
  listen: { numberInCode: 3, ...writing(() => "voice"), needsVoice: true },
  review: {
    numberInCode: 4,
    ...writing((puzzle, canSpeak) => (canSpeak && !puzzle.clues.length ? "voice" : byClue(puzzle))),
    takesDueWords: true,
  },
};

/** The exercise for the pupil's hard words and the class's missed words. */
export const FOR_LISTS = "play";
/** The exercise for retrying the words that the pupil has just missed. */
export const FOR_MISSES = "write";
export const FOR_NEW_WORDS = "learn";
export const FOR_DUE_WORDS = "review";
/** Replaces an exercise that needs a voice, on a device that has none. */
export const WITHOUT_VOICE = "write";

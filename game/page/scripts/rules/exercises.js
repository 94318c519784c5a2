// The exercises, and what each can do. No other module asks for one by its name.

import { Drill } from "./drill.js";
import { Guessing } from "./guessing.js";

/**
 * @typedef {object} Exercise
 * @property {number} numberInCode A result's code names the exercise by this, so it must never change or be reused.
 * @property {(plan: import("./game.js").Plan, moves: any[], surroundings: import("./game.js").Surroundings) => import("./game.js").Game} replay
 *   With no moves, it starts the game.
 * @property {"round" | "drill"} screen
 * @property {{about: string, score: string, helped: string, missed: string}} sentences Their names.
 * @property {boolean} [allowsTeams]
 * @property {boolean} [checksSpelling] It then reads the notation unless it is told not to, and capitals may count.
 * @property {boolean} [isLesson] It introduces words, so the markbook shows that it is done, and no score.
 * @property {boolean} [needsVoice]
 * @property {boolean} [takesDueWords] Its words come from the pupil's history, and not from an order.
 */

/**
 * @param {import("./drill.js").Teaching["promptFor"]} promptFor
 * @returns {Omit<Exercise, "numberInCode">}
 */
const writing = (promptFor, introduces = false) => ({
  replay: (plan, moves, surroundings) => new Drill(plan, moves, surroundings, { promptFor, introduces }),
  screen: "drill",
  sentences: { about: "aboutWriting", score: "firstTime", helped: "overruled", missed: "missedList" },
  checksSpelling: true,
});

/** @param {import("./bank.js").Puzzle} puzzle */
const byClue = ({ clues }) => (clues.length ? "clue" : "look");

/**
 * Each name is also that of the sentence on its button. `game/page/mod.rs` reads the names from these lines.
 * @type {Record<string, Exercise>}
 */
export const EXERCISES = {
  play: {
    numberInCode: 0,
    replay: (plan, moves, surroundings) => new Guessing(plan, moves, surroundings),
    screen: "round",
    sentences: { about: "about", score: "won", helped: "hints", missed: "lostList" },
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

/** The hard words and the class's missed ones are played with this. */
export const FOR_LISTS = "play";
/** The words that she has just missed are written again with this. */
export const FOR_MISSES = "write";
export const FOR_NEW_WORDS = "learn";
export const FOR_DUE_WORDS = "review";
/** This stands in for an exercise that needs a voice, where there is none. */
export const WITHOUT_VOICE = "write";

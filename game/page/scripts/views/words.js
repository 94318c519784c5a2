// `Words`: the chosen words in the bank's order, as a list and as cards.

import { briefly } from "../rules/describe.js";

/** @typedef {import("../session/session.js").Session} Session */

/** A longer list would be slow to draw. The cards go on past it. */
const MAX_WORDS = 300;

/** @param {Session} session */
export function wordsView({ bank, choices, language }) {
  const { puzzles } = bank.deck(choices);
  return {
    title: briefly(choices.categories) || language.say("words"),
    words: puzzles.slice(0, MAX_WORDS),
    more: puzzles.length > MAX_WORDS ? language.say("onlyFirst", { number: MAX_WORDS }) : "",
  };
}

/**
 * @param {Session} session
 * @param {boolean} isTurned
 */
export function cardView({ bank, choices, language, browser, id = 0 }, isTurned) {
  const { puzzles } = bank.deck(choices);
  const place = Math.min(id, puzzles.length - 1);
  const puzzle = puzzles[place] ?? { phrase: "", clues: [], categories: [] };
  return {
    puzzle,
    place,
    number: language.say("progress", { done: place + 1, total: puzzles.length }),
    clues: isTurned ? puzzle.clues : [],
    canTurn: !isTurned && puzzle.clues.length > 0,
    isLast: place + 1 >= puzzles.length,
    canSay: browser.hasVoice(choices.speak) && (!choices.reverse || isTurned),
  };
}

// `Words`: the chosen words in the bank's order, as a list and as cards.

import { briefly } from "../rules/describe.js";
import { currentCard } from "../session/cards.js";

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

/** @param {Session} session */
export function cardView(session) {
  const { choices, language, browser } = session;
  const { puzzle, place, total, isTurned } = currentCard(session);
  return {
    phrase: puzzle.phrase,
    hasPrevious: place > 0,
    number: language.say("progress", { done: place + 1, total }),
    clues: isTurned ? puzzle.clues : [],
    canSay: browser.hasVoice(choices.speak) && (!choices.reverse || isTurned),
  };
}

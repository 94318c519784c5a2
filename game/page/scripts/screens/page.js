// This tab's session, in the real browser.

import { notationOf, plainAnswer } from "../rules/notation.js";
import { Session } from "../session/session.js";
import { hasWorkingVoice, speak } from "./voice.js";

/** @type {import("../rules/data.js").Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const session = new Session(data, {
  location,
  history,
  storage: () => localStorage,
  languages: navigator.languages,
  now: () => Date.now(),
  canSpeak: hasWorkingVoice,
});

export const { bank, kept } = session;

/** @type {(name: string, gaps?: import("../rules/language.js").Gaps) => string} */
export const say = (name, gaps) => session.language.say(name, gaps);

/**
 * Says a word in the phrases' language. In the other direction that is its clue.
 * @param {import("../rules/bank.js").Puzzle} puzzle
 * @param {boolean} reverse
 */
export function sayPuzzle(puzzle, reverse, isSlow = false) {
  const phrase = reverse ? puzzle.clues[0] : puzzle.phrase;
  const notation = bank.find(phrase, false)?.notation ?? (reverse ? undefined : puzzle.notation);
  speak(
    plainAnswer(notationOf({ phrase, notation }, session.choices.vocabulary !== false)),
    session.choices.speak,
    isSlow,
  );
}

// The options of the multiple-choice questions in `Learn`.

import { phraseKey } from "./bank.js";
import { shuffled } from "./order.js";

const [MOST_OTHERS, LEAST_OTHERS] = [3, 2];
/** Wrong options come from this many positions before and after the word, so that the pupil has seen most of them. */
const NEAR = 4;

/**
 * Returns the wrong options for a word: phrases that do not fit its clue. Undefined if it has no clue or too few exist.
 * @param {import("./game.js").Plan} plan
 * @param {number} index
 * @param {import("./bank.js").Bank} bank
 */
export function othersFor({ id, puzzles, settings }, index, bank) {
  const puzzle = puzzles[index];
  if (!puzzle.clues.length) return undefined;
  const fitting = new Set([puzzle, ...bank.synonymsOf(puzzle, settings.reverse)].map(phraseKey));
  /** @param {import("./bank.js").Puzzle[]} words */
  const unfitting = (words) => words.filter((word) => !fitting.has(phraseKey(word))).map(({ phrase }) => phrase);
  const near = shuffled(unfitting(puzzles.slice(Math.max(0, index - NEAR), index + NEAR + 1)), BigInt(id + index));
  const further = near.length < MOST_OTHERS ? unfitting(bank.deck(settings).puzzles) : [];
  const others = [...new Set([...near, ...further])].slice(0, MOST_OTHERS);
  return others.length < LEAST_OTHERS ? undefined : others;
}

/**
 * Returns the phrases to pick from, in an order that a reload keeps.
 * @param {import("./drill.js").Drill} drill
 */
export const optionsOf = ({ plan, puzzle, question: { index, others = [] } }) =>
  shuffled([puzzle.phrase, ...others], BigInt(plan.id * 2 + index));

// Judges a typed answer in a written exercise.

import { lacksArticle } from "./articles.js";
import { isDoubtful, notationOf, withoutBrackets } from "./notation.js";
import { isSpelledRight } from "./spelling.js";

/**
 * Returns the verdict, or a message if the entry counts as neither right nor wrong and the pupil should try again.
 * @param {import("./drill.js").Drill} drill
 * @param {string} entry
 * @returns {"right" | "missed" | "doubtful" | "copied" | import("./language.js").Notice}
 */
export function judgeTyped({ puzzle, question, plan, surroundings: { bank } }, entry) {
  const { vocabulary, capitals, reverse } = plan.settings;
  /** @param {import("./bank.js").Puzzle} word */
  const isEntry = (word) => isSpelledRight(entry, notationOf(word, vocabulary), capitals);
  if (!entry) return { name: "emptyField" };
  const notation = notationOf(puzzle, vocabulary);
  // An answer that is wrong only in its capitals is a definite miss, so it gets no self-check.
  const mayBeRight = isDoubtful(entry, notation, bank.data.articles) && !isSpelledRight(entry, notation);
  if (question.step === "copy") {
    // Typing every letter that is shown must do, as `levantarse` does for `levantar(se)`.
    const hasShownLetters =
      mayBeRight && isSpelledRight(entry, notationOf({ phrase: withoutBrackets(puzzle.phrase) }, false), capitals);
    return isEntry(puzzle) || hasShownLetters ? "copied" : { name: "notCopied" };
  }
  if (isEntry(puzzle)) return "right";
  const synonyms = bank.synonymsOf(puzzle, reverse);
  if (synonyms.some(isEntry)) return { name: "alsoRight", gaps: { word: entry } };
  const isOnlyHeard = question.prompt === "voice" && !puzzle.clues.length;
  if (isOnlyHeard && plan.puzzles.some(isEntry)) return { name: "otherWord", gaps: { word: entry } };
  if ([puzzle, ...synonyms].some((word) => lacksArticle(entry, notationOf(word, vocabulary), bank.data.articles)))
    return { name: "addArticle", gaps: { word: entry } };
  return mayBeRight ? "doubtful" : "missed";
}

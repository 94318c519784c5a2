// Hides an answer in what is shown while it is asked for, such as an example sentence.

import { formsOf, notationOf, withoutBrackets } from "./notation.js";
import { isSameUnit, unitsOf } from "./spelling.js";
import { characters } from "./text.js";

/** @typedef {import("./spelling.js").Unit} Unit */

const COVERED = "____";
const EXAMPLE_WORDS = 3;
/** In a script that has no spaces, this many characters are taken for three words. */
const EXAMPLE_CHARACTERS = 6;
const SENTENCE_END = /[.!?。！？؟।]["'”’»«]?$/u;
const NO_SPACES = /[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** @type {(units: Unit[], at: number) => boolean} */
const isWordEdge = (units, at) =>
  !units[at - 1] || units[at]?.gap !== "none" || units[at - 1].key === "'" || units[at].key === "'";

/** @type {(answer: Unit[], units: Unit[], start: number) => boolean} */
function startsAt(answer, units, start) {
  const isThere = answer.every((unit, at) => {
    const found = units[start + at];
    // An ending may add a vowel sign to the last letter.
    const isSame = found && (found.key.startsWith(unit.key) || isSameUnit(found, unit));
    return isSame && (!at || unit.gap !== "none" || found.gap === "none");
  });
  if (!isThere || answer.length > 3 || NO_SPACES.test(answer[0].key)) return isThere;
  // A short answer is found inside too many other words.
  return isWordEdge(units, start) && (answer.length === 3 || isWordEdge(units, start + answer.length));
}

/**
 * Returns a function that hides each answer in a text, also without a short first word: `run` for `to run`.
 * @param {import("./bank.js").Puzzle} puzzle
 */
export function hiderOf(puzzle) {
  const forms = notationOf(puzzle, true)
    .answers.flatMap(formsOf)
    .map((form) => withoutBrackets(form).normalize());
  const texts = new Set([...forms, ...forms.map((form) => form.replace(/^\p{L}{1,3}[ '’](?=\p{L}{3,}$)/u, ""))]);
  const longestFirst = [...texts].map((text) => unitsOf(text)).sort((one, other) => other.length - one.length);
  return (/** @type {string} */ text) => {
    const [parts, units] = [characters(text), unitsOf(text)];
    for (let start = 0; start < units.length; start++) {
      const found = longestFirst.find((answer) => answer.length && startsAt(answer, units, start));
      if (!found) continue;
      const first = units[start].at;
      start += found.length - 1;
      parts.fill("", first, units[start].at + 1);
      parts[first] = COVERED;
    }
    return parts.join("");
  };
}

/**
 * Says whether a clue is an example sentence: at least three words outside brackets, which start with a capital or end
 * with a full stop or the like.
 * @param {string} clue
 */
function isExample(clue) {
  /** @param {string} part */
  const isLong = (part) =>
    (part.match(/\p{L}\S*/gu) ?? []).length >= EXAMPLE_WORDS ||
    (NO_SPACES.test(part) && characters(part.trim()).length >= EXAMPLE_CHARACTERS);
  const text = clue.replace(/\([^)]*\)|\[[^\]]*\]/g, "").trim();
  // Without final punctuation, the capital may just start a list of German nouns, so each list item is measured alone.
  return SENTENCE_END.test(text)
    ? isLong(text)
    : /^\P{L}*[^\P{L}\p{Ll}]/u.test(text) && text.split(/[,;/，、；]/).some(isLong);
}

/**
 * Returns the clues to show while a word is asked. The answer is blanked out of example sentences, unless no letters
 * would remain. Other clues are unchanged, even if they resemble the answer.
 * @param {import("./bank.js").Puzzle} puzzle
 */
export function askingClues(puzzle) {
  return puzzle.clues.map((clue) => {
    const hidden = isExample(clue) ? hiderOf(puzzle)(clue) : clue;
    return /\p{L}/u.test(hidden) ? hidden : clue;
  });
}

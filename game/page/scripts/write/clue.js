// Hides an answer in what is shown while it is asked for, such as an example sentence.

import { formsOf, withoutBrackets } from "../notation.js";
import { characters } from "../text.js";
import { isSameUnit, unitsOf } from "./spelling.js";

/** @typedef {import("./spelling.js").Unit} Unit */

const COVERED = "____";
/** Fewer letters beside a hidden answer, as in `die ___` for `hand`, do not say which word is meant. */
const MIN_CLUE = 5;
const NO_SPACES = /[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/**
 * @param {Unit[]} units
 * @param {number} at
 */
const isWordEdge = (units, at) =>
  !units[at - 1] || units[at]?.gap !== "none" || units[at - 1].key === "'" || units[at].key === "'";

/**
 * @param {Unit[]} answer
 * @param {Unit[]} units
 * @param {number} start
 */
function startsAt(answer, units, start) {
  const isThere = answer.every((unit, at) => {
    const own = units[start + at];
    // An ending may add a vowel sign to the last letter.
    const isSame = own && (own.key.startsWith(unit.key) || isSameUnit(own, unit));
    return isSame && (!at || unit.gap !== "none" || own.gap === "none");
  });
  if (!isThere || answer.length > 3 || NO_SPACES.test(answer[0].key)) return isThere;
  // A short answer is found inside too many other words.
  return isWordEdge(units, start) && (answer.length === 3 || isWordEdge(units, start + answer.length));
}

/**
 * Gives a function that hides each answer in a text, also without a short first word: `run` for `to run`.
 * @param {import("../notation.js").Notation} notation
 */
export function hiderOf({ answers }) {
  const forms = answers.flatMap(formsOf).map((form) => withoutBrackets(form).normalize());
  const texts = new Set([...forms, ...forms.map((form) => form.replace(/^\p{L}{1,3}[ '’](?=\p{L}{3,}$)/u, ""))]);
  const longestFirst = [...texts].map(unitsOf).sort((one, other) => other.length - one.length);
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
 * Gives the clues that can ask for the word. With none, it has to be shown and covered.
 * @param {string[]} clues
 * @param {(text: string) => string} hide
 */
export const askingClues = (clues, hide) =>
  clues.map(hide).filter((clue) => !clue.includes(COVERED) || (clue.match(/\p{L}/gu) ?? []).length >= MIN_CLUE);

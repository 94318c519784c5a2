// Hides an answer in what is shown while it is asked for, such as an example sentence.

import { formsOf, withoutBrackets } from "../notation.js";

const COVERED = "____";
/** Fewer letters beside a hidden answer, as in `die ___` for `hand`, do not say which word is meant. */
const MIN_CLUE = 5;
const NO_SPACES = /[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** @param {string} answer */
function patternOf(answer) {
  const words = answer.replace(/[\u0591-\u05bd\u05bf-\u05c2\u064b-\u0652]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const { length } = words.join("");
  const pattern = words.map((word) => [...word].join("\\p{Mn}*") + "\\p{Mn}*").join("[^\\p{L}\\p{N}]*");
  // A short answer is found inside too many other words. The group stands in for a lookbehind, which old Safari lacks.
  if (length > 3 || NO_SPACES.test(answer)) return `()${pattern}`;
  return length ? `(^|[^\\p{L}\\p{M}])${pattern}${length < 3 ? "(?![\\p{L}\\p{M}])" : ""}` : "";
}

/**
 * Gives a function that hides each answer in a text, also without a short first word: `run` for `to run`.
 * @param {import("../notation.js").Notation} notation
 */
export function hiderOf({ answers }) {
  const forms = answers.flatMap(formsOf).map((form) => withoutBrackets(form).normalize());
  const texts = new Set([...forms, ...forms.map((form) => form.replace(/^\p{L}{1,3}[ '’](?=\p{L}{3,}$)/u, ""))]);
  const patterns = [...texts].sort((one, other) => other.length - one.length).map(patternOf);
  const finders = patterns.filter(Boolean).map((pattern) => new RegExp(pattern, "giu"));
  return (/** @type {string} */ text) =>
    finders.reduce((rest, own) => rest.replace(own, `$1${COVERED}`), text.normalize());
}

/**
 * Gives the clues that can ask for the word. With none, it has to be shown and covered.
 * @param {string[]} clues
 * @param {(text: string) => string} hide
 */
export const askingClues = (clues, hide) =>
  clues.map(hide).filter((clue) => !clue.includes(COVERED) || (clue.match(/\p{L}/gu) ?? []).length >= MIN_CLUE);

// Checks the spelling of a written answer. Letters, accents, digits, apostrophes, word breaks and meaningful symbols
// count. Other punctuation does not.

import { asWritten, formsOf } from "./notation.js";
import { characters } from "./text.js";

/**
 * @typedef {object} Unit One letter, digit, apostrophe or symbol that is compared.
 * @property {string} key
 * @property {number} at The index of its character.
 * @property {"none" | "punctuation" | "space"} gap What precedes the unit. Punctuation matches both a space and no
 *   space.
 * @property {boolean} [isCapital] Omitted if either case is accepted.
 */

const APOSTROPHE = /['’‘‛ʻʼʹ′׳´`＇]/;
/** Ignored in answers: Hebrew and Arabic vowel marks, the tatweel, variation selectors and format characters. */
const UNWRITTEN = /(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670\u06d6-\u06ed\ufe00-\ufe0f]|[\u0640\p{Cf}]/gu;
const CYRILLIC_STRESS = /(\p{sc=Cyrl})[\u0300\u0301]/gu;
/** Arrows, tildes and bars are a word list's notation, and carry no meaning of the word. */
const MEANINGFUL_SYMBOL = /^(?![~|¬\u2190-\u21ff\u27f0-\u27ff∼～])[\p{Sm}\p{Sc}%‰#&@°^]/u;
const DASH = /^[\p{Pd}−]/u;
/** @type {Record<string, string>} Letters that keyboards type differently, each mapped to the form that is compared. */
const BY_KEYBOARD = { ş: "ș", ţ: "ț", ك: "ک", ي: "ی", œ: "oe", "i\u0307": "i" };
const ON_OTHER_KEYBOARD = new RegExp(Object.keys(BY_KEYBOARD).join("|"), "g");

/**
 * @param {string} text
 * @returns {Unit[]}
 */
export function unitsOf(text, countsCapitals = false) {
  // Lower-cases the whole text at once, since a Greek sigma depends on its position in the word.
  const [given, small] = [characters(text), characters(text.toLowerCase())];
  /** @type {Unit[]} */
  const units = [];
  /** @type {Unit["gap"]} */
  let gap = "none";
  small.forEach((character, at) => {
    const symbol = symbolAt(small, at);
    if (symbol) {
      // Spaces around a symbol are optional.
      units.push({ key: symbol, at, gap: "punctuation" });
      gap = "punctuation";
      return;
    }
    const keys = given[at] === "I" ? ["I"] : keysIn(character);
    const isCapital = countsCapitals ? given[at] !== character : undefined;
    keys.forEach((key, index) => {
      units.push({ key, at, gap, isCapital: index ? undefined : isCapital });
      gap = "none";
    });
    if (/^[\s/]/.test(character) || DASH.test(character)) gap = symbolAt(small, units.slice(-1)[0]?.at) ? gap : "space";
    else if (gap === "none" && isPunctuation(character, keys)) gap = "punctuation";
  });
  return units;
}

/**
 * Returns the units of a pupil's entry. A capital first letter is always accepted, since phones add one automatically.
 * @param {string} entry
 * @param {boolean} countsCapitals
 */
export function typedUnitsOf(entry, countsCapitals) {
  const units = unitsOf(entry, countsCapitals);
  const first = units.find(({ key }) => /^\p{L}/u.test(key));
  if (first?.isCapital) first.isCapital = undefined;
  return units;
}

/** @type {(character: string, keys: string[]) => boolean} */
const isPunctuation = (character, keys) =>
  character.endsWith("\u200c") || (!keys.length && !/[\p{Ps}\p{Pe}\u0640]/u.test(character));

/**
 * Returns the character at `at` if it is a meaningful symbol (maths, currency, a minus, a separator inside a number),
 * or else "".
 * @param {string[]} all The characters of a text.
 * @param {number} [at]
 */
function symbolAt(all, at = -1) {
  const character = all[at] ?? "";
  if (/^[\p{L}\p{N}\s]|^$/u.test(character)) return "";
  const [symbol, before, after] = [[character], all.slice(0, at), all.slice(at + 1)].map((part) =>
    part.join("").normalize("NFKC"),
  );
  if (DASH.test(symbol)) {
    const isMinus = /^\p{Sc}?\d/u.test(after)
      ? !/[\p{L}\p{N}]$/u.test(before)
      : /\d $/.test(before) && /^ \d/.test(after);
    return isMinus ? "-" : "";
  }
  if (MEANINGFUL_SYMBOL.test(symbol)) return symbol;
  // A comma or a point before three digits may only group thousands.
  const mayGroup =
    /^[.,]$/.test(symbol) && /(^|\D)[1-9]\d{0,2}([.,]\d{3})*$/.test(before) && /^\d{3}(?!\d)/.test(after);
  return /^[.,:*/]$/.test(symbol) && /\d$/.test(before) && /^\d/.test(after) && !mayGroup ? symbol : "";
}

/**
 * Returns the keys of a lower-case character. A ligature has one for each of its letters.
 * @param {string} character
 */
function keysIn(character) {
  if (APOSTROPHE.test(character)) return ["'"];
  if (/^[a-z\d]$/.test(character)) return [character];
  if (!/^[\p{L}\p{N}]/u.test(character)) return [];
  const bare = character.normalize("NFKC").replace(UNWRITTEN, "").replace(CYRILLIC_STRESS, "$1");
  return characters(bare.replace(ON_OTHER_KEYBOARD, (letter) => BY_KEYBOARD[letter]));
}

/**
 * A capital `I` matches both `i` and the Turkish `ı`.
 * @type {(one: Unit, other: Unit) => boolean}
 */
export const isSameUnit = (one, other) =>
  (one.key === other.key || /^(I[iı]|[iı]I)$/.test(one.key + other.key)) &&
  (one.isCapital ?? other.isCapital) === (other.isCapital ?? one.isCapital);

/** @type {(one: Unit, other: Unit) => boolean} */
export const isSameGap = ({ gap: one }, { gap: other }) =>
  one === other || one === "punctuation" || other === "punctuation";

/**
 * Says whether the answer occurs in the text at `start`, which must be the start of a word.
 * @type {(answer: Unit[], text: Unit[], start: number) => boolean}
 */
export const standsAt = (answer, text, start) =>
  start + answer.length <= text.length &&
  (!start || text[start].gap !== "none") &&
  answer.every((unit, at) => isSameUnit(unit, text[start + at]) && (!at || isSameGap(unit, text[start + at])));

/**
 * The entry may be the phrase as it stands, one of its answers, or several of them in any order.
 * @param {string} entry
 * @param {import("./notation.js").Notation} notation
 */
export function isSpelledRight(entry, notation, countsCapitals = false) {
  const [typed, { answers }] = [typedUnitsOf(entry, countsCapitals), notation];
  const wholes = asWritten(notation, entry).map((text) => unitsOf(text, countsCapitals));
  if (wholes.some((whole) => typed.length === whole.length && standsAt(whole, typed, 0))) return true;
  const forms = answers.flatMap(formsOf).map((form) => unitsOf(form, countsCapitals));
  let ends = [0];
  return answers.some(() => {
    const reached = ends.flatMap((start) =>
      forms.filter((form) => form.length && standsAt(form, typed, start)).map((form) => start + form.length),
    );
    ends = [...new Set(reached)];
    return ends.includes(typed.length);
  });
}

// Whether a written answer is right. Letters, accents, digits, apostrophes, where the words part and symbols that carry
// meaning count.

import { asWritten, formsOf } from "./notation.js";
import { characters } from "./text.js";

/**
 * @typedef {object} Unit This is one thing that counts.
 * @property {string} key
 * @property {number} at The index of its character.
 * @property {"none" | "punctuation" | "space"} gap What stands before it. Punctuation may or may not part words.
 * @property {boolean} [isCapital] It is left out where either case will do.
 */

const APOSTROPHE = /['’‘‛ʻʼʹ′׳´`＇]/;
/** These are the vowel marks of Hebrew and Arabic, the tatweel, and what only steers how a letter is drawn. */
const UNWRITTEN = /(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670\u06d6-\u06ed\ufe00-\ufe0f]|[\u0640\p{Cf}]/gu;
const CYRILLIC_STRESS = /(\p{sc=Cyrl})[\u0300\u0301]/gu;
/** Arrows, tildes and bars are a word list's notation, and carry no meaning of the word. */
const MEANINGFUL_SYMBOL = /^(?![~|¬\u2190-\u21ff\u27f0-\u27ff∼～])[\p{Sm}\p{Sc}%‰#&@°^]/u;
const DASH = /^[\p{Pd}−]/u;
/** @type {Record<string, string>} Each of these is the same letter as the other, on another keyboard. */
const BY_KEYBOARD = { ş: "ș", ţ: "ț", ك: "ک", ي: "ی", œ: "oe", "i\u0307": "i" };
const ON_OTHER_KEYBOARD = new RegExp(Object.keys(BY_KEYBOARD).join("|"), "g");

/**
 * @param {string} text
 * @returns {Unit[]}
 */
export function unitsOf(text, countsCapitals = false) {
  // The whole text is made small at once, since a Greek sigma depends on its place in the word.
  const [given, small] = [characters(text), characters(text.toLowerCase())];
  /** @type {Unit[]} */
  const units = [];
  /** @type {Unit["gap"]} */
  let gap = "none";
  small.forEach((character, at) => {
    const symbol = symbolAt(small, at);
    if (symbol) {
      // Nobody marks the spaces around a symbol.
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
 * Gives the units of what a pupil typed. Her first letter may be a capital anyway, since a phone makes it one.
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
 * Gives the key of a symbol that carries meaning: that of a sum or a price, a minus, or the symbol inside a number.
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
 * Gives the keys of a small character. A ligature has one for each of its letters.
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
 * A capital `I` is that of `i`, and in Turkish that of `ı`.
 * @type {(one: Unit, other: Unit) => boolean}
 */
export const isSameUnit = (one, other) =>
  (one.key === other.key || /^(I[iı]|[iı]I)$/.test(one.key + other.key)) &&
  (one.isCapital ?? other.isCapital) === (other.isCapital ?? one.isCapital);

/** @type {(one: Unit, other: Unit) => boolean} */
export const isSameGap = ({ gap: one }, { gap: other }) =>
  one === other || one === "punctuation" || other === "punctuation";

/**
 * Says whether the answer stands in a text, from the start of one of its words.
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

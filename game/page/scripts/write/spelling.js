// Whether a written answer is right. Letters, accents, digits, apostrophes and where the words part count.

import { formsOf } from "../notation.js";
import { characters } from "../text.js";

/**
 * @typedef {object} Unit One thing that counts.
 * @property {string} key
 * @property {number} at The index of its character.
 * @property {"none" | "sign" | "space"} gap What stands before it. A sign, such as a comma, may or may not part words.
 */

const APOSTROPHE = /['’‘‛ʻʼʹ′׳´`＇]/;
/** These are the vowel marks of Hebrew and Arabic, the tatweel, and what only steers how a letter is drawn. */
const UNWRITTEN = /(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670\u06d6-\u06ed\ufe00-\ufe0f]|[\u0640\p{Cf}]/gu;
const CYRILLIC_STRESS = /(\p{sc=Cyrl})[\u0300\u0301]/gu;

/**
 * @param {string} text
 * @returns {Unit[]}
 */
export function unitsOf(text) {
  // The whole text is made small at once, since a Greek sigma depends on its place in the word.
  const [given, small] = [characters(text), characters(text.toLowerCase())];
  /** @type {Unit[]} */
  const units = [];
  /** @type {Unit["gap"]} */
  let gap = "none";
  small.forEach((character, at) => {
    const keys = given[at] === "I" ? ["I"] : keysIn(character);
    for (const key of keys) {
      units.push({ key, at, gap });
      gap = "none";
    }
    if (/^[\s\p{Pd}−]/u.test(character)) gap = "space";
    else if (
      gap === "none" &&
      (character.endsWith("\u200c") || (!keys.length && !/[\p{Ps}\p{Pe}\u0640]/u.test(character)))
    )
      gap = "sign";
  });
  return units;
}

/** @param {string} character It is small. A ligature has a key for each of its letters. */
function keysIn(character) {
  if (APOSTROPHE.test(character)) return ["'"];
  if (/^[a-z\d]$/.test(character)) return [character];
  if (!/^[\p{L}\p{N}]/u.test(character)) return [];
  const bare = character.normalize("NFKC").replace(UNWRITTEN, "").replace(CYRILLIC_STRESS, "$1");
  return characters(bare.replace("œ", "oe").replace("i\u0307", "i"));
}

/**
 * A capital `I` is that of `i`, and in Turkish that of `ı`.
 * @param {Unit} one
 * @param {Unit} other
 */
export const isSameUnit = ({ key: one }, { key: other }) => one === other || /^(I[iı]|[iı]I)$/.test(one + other);

/**
 * @param {Unit} one
 * @param {Unit} other
 */
export const isSameGap = ({ gap: one }, { gap: other }) => one === other || one === "sign" || other === "sign";

/**
 * @param {Unit[]} answer
 * @param {Unit[]} typed
 * @param {number} start
 */
const standsAt = (answer, typed, start) =>
  start + answer.length <= typed.length &&
  (!start || typed[start].gap !== "none") &&
  answer.every((unit, at) => isSameUnit(unit, typed[start + at]) && (!at || isSameGap(unit, typed[start + at])));

/**
 * The entry may be the phrase as it stands, one of its answers, or several of them in any order.
 * @param {string} entry
 * @param {import("../notation.js").Notation} notation
 */
export function isSpelledRight(entry, { phrase, answers }) {
  const [typed, whole] = [entry, phrase].map(unitsOf);
  if (typed.length === whole.length && standsAt(whole, typed, 0)) return true;
  const forms = answers.flatMap(formsOf).map(unitsOf);
  let ends = [0];
  return answers.some(() => {
    const reached = ends.flatMap((start) =>
      forms.filter((form) => form.length && standsAt(form, typed, start)).map((form) => start + form.length),
    );
    ends = [...new Set(reached)];
    return ends.includes(typed.length);
  });
}

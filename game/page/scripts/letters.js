// Which keys find a character: the steps of `game/letters/mod.rs`, which explains them.

import { data } from "./data.js";
import { characters } from "./text.js";

/** @typedef {{key: string, spelledOut: string[], isUmlaut?: boolean}} Spelling */

const { tables } = data;
const isTurkish = data.distinct.includes("ı");

/** @param {string} text */
const codePoint = (text) => text.codePointAt(0) ?? 0;

/**
 * @param {import("./data.js").Blocks} blocks
 * @param {string} text
 */
const isIn = (blocks, text) => blocks.some(([first, last]) => first <= codePoint(text) && codePoint(text) <= last);

/** @param {string} character */
const isMark = (character) => /^\p{M}/u.test(character);

/** @param {string} character */
export function isLetter(character) {
  const [first = " "] = character;
  const isAccent = isMark(first) && !isIn(tables.withVowelSigns, first);
  return /(?![\p{Lm}\p{Emoji}])\p{Alphabetic}/u.test(first) && !isAccent && !tables.signs.includes(first);
}

/** @param {string} text */
export const countLetters = (text) => characters(text).filter(isLetter).length;

/**
 * Whether the text is one character, and worth a guess.
 * @param {string} text
 */
export function isKey(text) {
  return characters(text).length === 1 && (isLetter(text) || (isMark(text) && isIn(tables.withVowelSigns, text)));
}

/** @param {string} guess */
export const keyOf = (guess) => spell(guess)[0].key;

/**
 * Every key that finds a letter, the plainest first.
 * @param {string} letter
 */
export function keysOf(letter) {
  const keys = spell(letter).flatMap(({ key, spelledOut }) => [...pieces(key), key, ...spelledOut]);
  return carriesHamza(letter) && !carriesHamza(keys[0]) ? [...keys, "ء"] : keys;
}

/**
 * Says whether the entry is one of the answers, or up to `most` of them in a row.
 * @param {string} entry
 * @param {string[]} answers
 * @param {number} most
 */
export function solves(entry, answers, most, takesUmlauts = true) {
  const [typed, ...spelled] = [entry, ...answers].map((text) => characters(text).filter(isLetter).flatMap(spell));
  let ends = [0];
  for (let count = 0; count < most && !ends.includes(typed.length); count++) {
    ends = [...new Set(spelled.flatMap((answer) => endsOf(answer, typed, ends, takesUmlauts)))];
  }
  return typed.length > 0 && ends.includes(typed.length);
}

/**
 * @param {Spelling[]} meant
 * @param {Spelling[]} typed
 * @param {number[]} starts
 * @param {boolean} takesUmlauts Whether `ue` may stand for `ü`.
 */
function endsOf(meant, typed, starts, takesUmlauts) {
  /** @type {(one: Spelling, letters: Spelling[], at: number) => boolean} */
  const isSpelledOut = ({ spelledOut: [first, second] }, letters, at) =>
    !!second && letters[at].key === first && letters[at + 1]?.key === second;
  const reached = new Set(starts.map((start) => `${start},0`));
  const ends = [];
  for (const place of reached) {
    const [i, j] = place.split(",").map(Number);
    if (!meant[j]) ends.push(i);
    if (!typed[i] || !meant[j]) continue;
    const isSame = typed[i].key === meant[j].key;
    const isUmlaut = takesUmlauts && meant[j].isUmlaut && isSame && typed[i + 1]?.key === "e";
    if (isSame) reached.add(`${i + 1},${j + 1}`);
    if (isSpelledOut(typed[i], meant, j)) reached.add(`${i + 1},${j + 2}`);
    if (isUmlaut || isSpelledOut(meant[j], typed, i)) reached.add(`${i + 2},${j + 1}`);
  }
  return ends;
}

/** @param {string} letter */
export function label(letter) {
  if (letter === "i" && isTurkish) return "İ";
  if (isMark(letter)) return `◌${letter}`;
  return /^[ა-ჿ]/.test(letter) ? letter : [...letter.normalize()].map(upperCase).join("");
}

/**
 * @param {string} character
 * @returns {Spelling[]}
 */
function spell(character) {
  const typed = [...character].filter((part) => !/\s/.test(part) && !isIn(tables.untyped, part));
  const whole = typed.join("").normalize();
  const isSyllable = isIn(tables.withVowelSigns, whole) || isIn(tables.korean, whole);
  const mayBeLigature = isLetter(whole) && !isSyllable && !asDistinct(whole);
  const letters = mayBeLigature ? characters(whole.normalize("NFKC")).filter(isLetter) : [];
  return (letters.length ? letters : [whole]).map(spellOne);
}

/**
 * @param {string} character
 * @returns {Spelling}
 */
function spellOne(character) {
  const base = foldCase([...character.normalize("NFD")][0] ?? " ");
  if (!isIn(tables.ignoringMarks, base)) {
    const parts = [...character.replace(/[\u0300-\u036f]/g, "")].map(foldCase);
    return { key: parts.length === 1 ? jamoKey(parts[0]) : parts.join(""), spelledOut: [] };
  }
  const distinct = asDistinct(character);
  if (distinct) return { key: distinct, spelledOut: [] };
  const key = Object.keys(tables.sameKey).find((own) => tables.sameKey[own].includes(base)) ?? base;
  return { key, spelledOut: [...(tables.spelledOut[base] ?? "")], isUmlaut: /^[äöü]$/i.test(character) };
}

/** @param {string} character */
function asDistinct(character) {
  const parts = [...(character === "I" && isTurkish ? "ı" : character.toLowerCase().normalize("NFD"))];
  /** @param {string} letter */
  const isIt = (letter) => letter.startsWith(parts[0]) && [...letter].every((part) => parts.includes(part));
  return data.distinct.find(isIt)?.normalize();
}

/** @param {string} letter */
const carriesHamza = (letter) => /[\u0654\u0655]/.test(letter.normalize("NFKD"));

/** @param {string} syllable */
function pieces(syllable) {
  const parts = [...syllable.normalize("NFD")];
  if (isIn(tables.korean, syllable)) {
    return parts.map(jamoKey).flatMap((key) => [...(tables.jamoPairs[key] ?? ""), key]);
  }
  if (!isIn(tables.withVowelSigns, syllable)) return [];
  const clusters = tables.oneKey.split(" ").filter((key) => syllable.includes(key));
  return [...[...parts, ...syllable].filter(isKey), ...clusters];
}

/** @param {string} part */
function jamoKey(part) {
  const keys = Object.entries(tables.jamo).map(([first, all]) => all[codePoint(part) - codePoint(first)]);
  return keys.find(Boolean) ?? part;
}

/** @param {string} text */
const only = (text) => ([...text].length === 1 ? text : undefined);

/** @param {string} part */
const upperCase = (part) => only(part.toUpperCase()) ?? part;

/** @param {string} part */
const foldCase = (part) => only(upperCase(part).toLowerCase()) ?? part;

// The letter rules and tables by which games of versions 1 and 2 were played. Those games hold only what was typed, so
// a change here would change their strikes and scores. Correct an alphabet in `game/letters/`, never here.

import { characters } from "../../rules/text.js";

/** @typedef {{key: string, spelledOut: string[]}} OldSpelling */

const OLD_IGNORING_MARKS =
  /^[a-\u02b8\u0370-\u03e1\u03f0-\u03ff\u0590-\u08ff\u1d00-\u1fff\u2c60-\u2c7f\ua720-\ua7ff\uab30-\uab6f]/u;
const OLD_WITH_VOWEL_SIGNS =
  // eslint-disable-next-line no-misleading-character-class -- The marks are the ends of ranges, and combine with nothing.
  /^[\u0900-\u109f\u1700-\u17ff\u1900-\u1aaf\u1b00-\u1c4f\ua800-\ua95f\ua980-\uaaff\uabc0-\uabff\u{11000}-\u{11fff}]/u;
const OLD_KOREAN = /^[\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff]/u;
const OLD_UNTYPED = /\s|[\u180b-\u180f]|\u200c|\u200d|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu;
const OLD_SIGNS = "ªºµ\u115f\u1160\u3164\uffa0";
/** Each group is a key, followed by the letters that count as that key. */
const OLD_SAME_KEY = "aæ dđð hħ lł oøœ sß tþ וװױ יײ כך מם נן פף צץ اٱ يىی كک".split(" ");
/** Each group is a letter, followed by the two keys that spell it out. */
const OLD_SPELLED_OUT =
  "ßss æae œoe װוו ױוי ײיי ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ".split(
    " ",
  );
/** @type {[number, string][]} The keys of Korean initials, vowels and finals, each from its first code point on. */
const OLD_JAMO = [
  [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
  [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
  [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
];
/** The Indic clusters that a keyboard types with one key. */
const OLD_CLUSTERS = [
  ..."क्ष त्र ज्ञ श्र र् ক্ষ জ্ঞ".split(" "),
  ...[..."कखगजडढफय"].map((letter) => `${letter}\u093c`),
  ...[..."ডঢয"].map((letter) => `${letter}\u09bc`),
  ...[..."ਸਖਗਜਫਲ"].map((letter) => `${letter}\u0a3c`),
  ...[..."ଡଢ"].map((letter) => `${letter}\u0b3c`),
];

/** @param {string} character */
export function wasLetter(character) {
  const [first = " "] = character;
  const isAccent = /\p{M}/u.test(first) && !OLD_WITH_VOWEL_SIGNS.test(first);
  return /(?![\p{Lm}\p{Emoji}])\p{Alphabetic}/u.test(first) && !isAccent && !OLD_SIGNS.includes(first);
}

/** @param {string} text */
export const oldLettersOf = (text) => characters(text).filter(wasLetter);

/**
 * Says whether the text was taken as the guess of one letter.
 * @param {string} text
 */
export function wasKey(text) {
  const isVowelSign = /^\p{M}/u.test(text) && OLD_WITH_VOWEL_SIGNS.test(text);
  return characters(text).length === 1 && (wasLetter(text) || isVowelSign);
}

/**
 * Returns every key that found a letter, the plainest first.
 * @param {string} letter
 * @param {string[]} distinct Letters that the page treats as distinct from their base letter, such as `ñ`.
 */
export function oldKeysOf(letter, distinct) {
  const keys = oldSpelling(letter, distinct).flatMap(({ key, spelledOut }) => [...oldPieces(key), key, ...spelledOut]);
  /** @param {string} text */
  const hasHamza = (text) => /[\u0654\u0655]/.test(text.normalize("NFKD"));
  return hasHamza(letter) && !hasHamza(keys[0]) ? [...keys, "ء"] : keys;
}

/**
 * Says whether the entry had the letters of the answer.
 * @param {string} entry
 * @param {string} answer
 * @param {string[]} distinct
 */
export function wasSolution(entry, answer, distinct) {
  const [typed, meant] = [entry, answer].map((text) =>
    oldLettersOf(text).flatMap((letter) => oldSpelling(letter, distinct)),
  );
  /** @type {(one: OldSpelling, letters: OldSpelling[], at: number) => boolean} */
  const isSpelledOut = ({ spelledOut: [first, second] }, letters, at) =>
    !!second && letters[at].key === first && letters[at + 1]?.key === second;
  const reached = new Set(["0,0"]);
  for (const place of reached) {
    const [i, j] = place.split(",").map(Number);
    if (!typed[i] || !meant[j]) continue;
    if (typed[i].key === meant[j].key) reached.add(`${i + 1},${j + 1}`);
    if (isSpelledOut(typed[i], meant, j)) reached.add(`${i + 1},${j + 2}`);
    if (isSpelledOut(meant[j], typed, i)) reached.add(`${i + 2},${j + 1}`);
  }
  return typed.length > 0 && reached.has(`${typed.length},${meant.length}`);
}

/**
 * Returns the key of each letter in a character. Only a ligature has more than one.
 * @param {string} character
 * @param {string[]} distinct
 * @returns {OldSpelling[]}
 */
export function oldSpelling(character, distinct) {
  const whole = character.replace(OLD_UNTYPED, "").normalize();
  const isSyllable = OLD_WITH_VOWEL_SIGNS.test(whole) || OLD_KOREAN.test(whole);
  const mayBeLigature = wasLetter(whole) && !isSyllable && !oldDistinct(whole, distinct);
  const letters = mayBeLigature ? oldLettersOf(whole.normalize("NFKC")) : [];
  return (letters.length ? letters : [whole]).map((letter) => {
    const base = oldFoldedCase([...letter.normalize("NFD")][0] ?? " ");
    if (!OLD_IGNORING_MARKS.test(base)) {
      const parts = [...letter.replace(/[\u0300-\u036f]/g, "")].map(oldFoldedCase);
      return { key: parts.length === 1 ? oldJamoKey(parts[0]) : parts.join(""), spelledOut: [] };
    }
    const own = oldDistinct(letter, distinct);
    if (own) return { key: own, spelledOut: [] };
    return { key: OLD_SAME_KEY.find((group) => group.includes(base))?.[0] ?? base, spelledOut: oldSpelledOut(base) };
  });
}

/** @type {(character: string, distinct: string[]) => string | undefined} */
function oldDistinct(character, distinct) {
  const parts = [...(character === "I" && distinct.includes("ı") ? "ı" : character.toLowerCase().normalize("NFD"))];
  return distinct
    .find((letter) => letter.startsWith(parts[0]) && [...letter].every((part) => parts.includes(part)))
    ?.normalize();
}

/**
 * Returns the keys of a Korean or Indic syllable's parts.
 * @param {string} syllable
 */
function oldPieces(syllable) {
  const parts = [...syllable.normalize("NFD")];
  if (OLD_KOREAN.test(syllable)) return parts.map(oldJamoKey).flatMap((key) => [...oldSpelledOut(key), key]);
  if (!OLD_WITH_VOWEL_SIGNS.test(syllable)) return [];
  return [...[...parts, ...syllable].filter(wasKey), ...OLD_CLUSTERS.filter((key) => syllable.includes(key))];
}

/** @param {string} letter */
const oldSpelledOut = (letter) => [...(OLD_SPELLED_OUT.find((group) => group[0] === letter)?.slice(1) ?? "")];

/** @param {string} part */
const oldJamoKey = (part) => OLD_JAMO.map(([first, keys]) => keys[part.charCodeAt(0) - first]).find(Boolean) ?? part;

/** @param {string} part */
function oldFoldedCase(part) {
  /** @param {string} text */
  const singleOrPart = (text) => ([...text].length === 1 ? text : part);
  return singleOrPart(singleOrPart(part.toUpperCase()).toLowerCase());
}

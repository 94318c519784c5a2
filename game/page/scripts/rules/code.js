// The code at the end of a result, such as `3S[AZ+f8gE…]S3`: variable-length integers and a checksum, in Base64. It has
// no characters that chat apps treat as formatting.

import { EXERCISES } from "./exercises.js";
import { identity } from "./text.js";

/**
 * @typedef {object} Coded
 * @property {number} title This, the categories and the missed words are checksums.
 * @property {number[]} categories
 * @property {number[]} missed
 * @property {string} name
 * @property {number} right
 * @property {number} played
 * @property {number} done
 * @property {number} helped
 * @property {number} [id] Version 1 has neither this nor the number of the try.
 * @property {number} [tryNumber]
 * @property {CodedLink} [link] The settings of the homework link. Versions 1 and 2 lack them.
 * @property {number} [namedAt] When the name was given. If one game has two names, the later wins. Versions 1 and 2
 *   lack it.
 * @property {number} [disputed] The misses for which the pupil pressed `I was right`. Only version 4 has it.
 *
 * @typedef {{exercise: string, rounds: number, set: number, isPractice: boolean}} CodedLink What the link said.
 *
 * @typedef {import("./result.js").ResultBasics & Coded} HandedIn
 */

export const [CODE_START, CODE_END] = ["3S[", "]S3"];
/** A code stores an index into this array, so add new lists at the end. The index has two bits, which are now full. */
const CODED_LISTS = /** @type {const} */ (["", "hard", "missed", "again"]);

/** A checksum has 28 bits, so that it fits in four bytes of a code. */
export const CHECKSUM_RANGE = 2 ** 28;

/**
 * The checksum is FNV-1a.
 * @param {number[]} numbers
 */
function checksumOfNumbers(numbers) {
  const folded = numbers.reduce((sum, number) => Math.imul(sum ^ number, 0x01000193), 0x811c9dc5);
  return (folded ^ (folded >>> 28)) & (CHECKSUM_RANGE - 1);
}

/** @param {string} text */
const codePointsOf = (text) => [...text].map((character) => character.codePointAt(0) ?? 0);

/** @param {string} text */
export const checksum = (text) => checksumOfNumbers(codePointsOf(identity(text)));

/**
 * Encodes a variable-length integer: seven bits per byte, with the top bit set if more bytes follow.
 * @type {(number: number) => number[]}
 */
const bytesOf = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...bytesOf(Math.floor(number / 128))]);

/** @param {HandedIn} result */
export function encodeResult(result) {
  const { title, clock, right, played, done, total, helped, id, tryNumber = 1, isExtra, link, namedAt = 0 } = result;
  const kind = EXERCISES[result.exercise].numberInCode * 8 + CODED_LISTS.indexOf(result.list) * 2 + +result.reverse;
  const lists = [codePointsOf(result.name), [...result.categories].sort(), result.missed];
  const facts = [title, kind, clock, right, played, done, total, helped];
  const ofGame = id === undefined ? [] : [id, tryNumber * 2 + +isExtra];
  const ofLink = link
    ? [EXERCISES[link.exercise].numberInCode * 2 + +link.isPractice, link.rounds, link.set, namedAt]
    : [];
  const ofMarking = link && result.disputed !== undefined ? [result.disputed] : [];
  const version = 1 + [ofGame, ofLink, ofMarking].filter((part) => part.length).length;
  const numbers = [version, ...facts, ...ofGame, ...ofLink, ...ofMarking];
  const bytes = [...numbers, ...lists.flatMap((list) => [list.length, ...list])].flatMap(bytesOf);
  const text = [...bytes, ...bytesOf(checksumOfNumbers(bytes))].map((byte) => String.fromCharCode(byte)).join("");
  return CODE_START + btoa(text).replace(/=+$/, "") + CODE_END;
}

/** @param {number} number */
const exerciseNumbered = (number) =>
  Object.keys(EXERCISES).find((name) => EXERCISES[name].numberInCode === number) ?? "";

/**
 * Returns undefined for a code that is truncated, altered or of a later version.
 * @type {(code: string) => HandedIn | undefined}
 */
export function decodeResult(code) {
  try {
    const bytes = codePointsOf(atob(code.slice(CODE_START.length, -CODE_END.length)));
    let at = 0;
    /** @returns {number} */
    const next = () => (bytes[at] >= 128 ? bytes[at++] - 128 + 128 * next() : bytes[at++]);
    const list = () => Array.from({ length: Math.min(next(), bytes.length) }, next);
    const [version, title, kind, clock, right, played, done, total, helped] = Array.from({ length: 9 }, next);
    const [id, attempt] = version > 1 ? [next(), next()] : [];
    const [asked, rounds, set, namedAt] = version > 2 ? Array.from({ length: 4 }, next) : [];
    const marking = version > 3 && { disputed: next() };
    const link = { exercise: exerciseNumbered(asked >> 1), rounds, set, isPractice: asked % 2 === 1 };
    const game =
      attempt === undefined ? { isExtra: false } : { id, tryNumber: attempt >> 1, isExtra: attempt % 2 === 1 };
    const [name, categories, missed] = [String.fromCodePoint(...list()), list(), list()];
    const how = { exercise: exerciseNumbered(kind >> 3), list: CODED_LISTS[(kind >> 1) & 3], reverse: kind % 2 === 1 };
    const score = { right, played, done, total, helped, missed };
    const result = {
      title,
      clock,
      name,
      categories,
      ...how,
      ...score,
      ...marking,
      ...game,
      ...(version > 2 && { link, namedAt }),
    };
    // Encoding the result again verifies the version, the exercise, the checksum and the length at once.
    return clock < 2 ** 36 && !(set > 2 ** 19) && encodeResult(result) === code ? result : undefined;
  } catch {
    return undefined;
  }
}

// The code at the end of a result, such as `3S[AZ+f8gE…]S3`. It is a list of numbers, each in as few bytes as it needs,
// and a check. Its signs are none that a chat takes for a style. Nothing here needs a browser.

import { identity } from "../text.js";

/**
 * @typedef {object} HandedIn
 * @property {number} title This, the categories and the missed words are short hashes.
 * @property {number[]} categories
 * @property {number[]} missed
 * @property {string} name
 * @property {string} exercise
 * @property {"" | "hard" | "missed"} list
 * @property {boolean} reverse
 * @property {number} time The seconds since 1970 that the pupil's clock showed, as if it were in Greenwich.
 * @property {number} right
 * @property {number} played
 * @property {number} done
 * @property {number} total
 * @property {number} helped
 */

const CODE_VERSION = 1;
export const [CODE_START, CODE_END] = ["3S[", "]S3"];
/** A code has the index of each, so these lists may only grow at their ends. */
const CODED_EXERCISES = ["play", "learn", "write", "listen"];
const CODED_LISTS = /** @type {const} */ (["", "hard", "missed"]);

/** @param {number[]} numbers The hash is FNV-1a, cut to what four bytes of a code hold. */
function hashOfNumbers(numbers) {
  const hash = numbers.reduce((sum, number) => Math.imul(sum ^ number, 0x01000193), 0x811c9dc5);
  return (hash ^ (hash >>> 28)) & (2 ** 28 - 1);
}

/** @param {string} text */
const codePointsOf = (text) => [...text].map((character) => character.codePointAt(0) ?? 0);

/** @param {string} text */
export const shortHash = (text) => hashOfNumbers(codePointsOf(identity(text)));

/**
 * Gives seven bits to a byte. The eighth says that more follow.
 * @param {number} number
 * @returns {number[]}
 */
const bytesOf = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...bytesOf(Math.floor(number / 128))]);

/** @param {HandedIn} result */
export function encodeResult(result) {
  const { title, time, right, played, done, total, helped } = result;
  const kind = CODED_EXERCISES.indexOf(result.exercise) * 8 + CODED_LISTS.indexOf(result.list) * 2 + +result.reverse;
  const lists = [codePointsOf(result.name), [...result.categories].sort(), result.missed];
  const numbers = [CODE_VERSION, title, kind, time, right, played, done, total, helped];
  const bytes = [...numbers, ...lists.flatMap((list) => [list.length, ...list])].flatMap(bytesOf);
  const text = [...bytes, ...bytesOf(hashOfNumbers(bytes))].map((byte) => String.fromCharCode(byte)).join("");
  return CODE_START + btoa(text).replace(/=+$/, "") + CODE_END;
}

/**
 * Gives nothing for a code that is cut or changed, or of a later version.
 * @param {string} code
 * @returns {HandedIn | undefined}
 */
export function decodeResult(code) {
  try {
    const bytes = codePointsOf(atob(code.slice(CODE_START.length, -CODE_END.length)));
    let at = 0;
    /** @returns {number} */
    const next = () => (bytes[at] >= 128 ? bytes[at++] - 128 + 128 * next() : bytes[at++]);
    const list = () => Array.from({ length: Math.min(next(), bytes.length) }, next);
    const [, title, kind, time, right, played, done, total, helped] = Array.from({ length: 9 }, next);
    const [name, categories, missed] = [String.fromCodePoint(...list()), list(), list()];
    const how = { exercise: CODED_EXERCISES[kind >> 3], list: CODED_LISTS[(kind >> 1) & 3], reverse: kind % 2 === 1 };
    const result = { title, time, right, played, done, total, helped, name, categories, missed, ...how };
    // Writing it again tests the version, the check and the length at once.
    return time < 2 ** 36 && encodeResult(result) === code ? result : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Finds each code once, whole or not, in text that has been wrapped, quoted or styled on its way.
 * @param {string} text
 */
export function codesIn(text) {
  const squeezed = text.replace(/[\s>*_~`=\\\p{Cf}]+/gu, "");
  /** @type {Set<string>} */
  const codes = new Set();
  let start = -1;
  /** @param {number} end A code that has lost an end is known by the letters beside the other. */
  const addOpenCode = (end) => start < 0 || codes.add(squeezed.slice(start, Math.min(end, start + 40)));
  for (const { index = 0, 0: mark } of squeezed.matchAll(/3S\[|\]S3/g)) {
    if (mark === CODE_START) addOpenCode(index);
    else codes.add(squeezed.slice(start < 0 ? Math.max(0, index - 12) : start, index + mark.length));
    start = mark === CODE_START ? index : -1;
  }
  addOpenCode(Infinity);
  return [...codes];
}

// Uses what `game/vocabulary/` has read in a phrase. The rules themselves are there.

/**
 * @typedef {string[]} Pieces These are the required and the optional parts of a text, in turns.
 *
 * @typedef {object} Reading
 * @property {Pieces} [board] It is left out where it is the whole phrase.
 * @property {Pieces[]} [answers] They are left out where the board is the only one. The first has only words that stand
 *   in the phrase, and the others are never shown or said.
 * @property {boolean} [hasCaption] The board's last piece is a label, such as `(f. pl.)`.
 * @property {string[]} [synonyms] What the text names, if it is a clue.
 * @property {string[]} [words] A doubtful answer may have these, beside the articles and the phrase's own words.
 * @property {string[]} [stems] It may also have any word that starts with one of these, accents aside.
 *
 * @typedef {{phrase: string, board: Pieces, answers: Pieces[], reading?: Reading}} Notation
 */

const MAX_OPTIONAL = 4;

/**
 * @param {{phrase: string, notation?: Reading}} puzzle
 * @param {boolean} isRead If not, the phrase is taken as it stands.
 * @returns {Notation}
 */
export function notationOf({ phrase, notation }, isRead) {
  const reading = isRead ? notation : undefined;
  const { board = [phrase], answers = [board] } = reading ?? {};
  return { phrase, board, answers, reading };
}

/** @type {(text: string) => string[]} */
const wordsIn = (text) =>
  text
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * Gives the texts that are right as they stand. An entry has to part their words too, or `der Malerin` would pass for
 * `der Maler/-in`.
 * @param {Notation} notation
 * @param {string} entry
 */
export const asWritten = ({ phrase, board, reading }, entry) =>
  [phrase, board.join(""), board.filter((_, index) => index % 2 === 0).join("")].filter(
    (text) => !reading || wordsIn(text).length === wordsIn(entry).length,
  );

/**
 * Says whether an entry that is not surely right may be right all the same, and so is a self-check.
 * @type {(entry: string, notation: Notation, articles: string[]) => boolean}
 */
export function isDoubtful(entry, { phrase, reading }, articles) {
  if (!reading) return false;
  const [typed, known] = [wordsIn(entry), [...wordsIn(phrase), ...(reading.words ?? []), ...articles]];
  /** @param {string} word */
  const hasStem = (word) => reading.stems?.some((stem) => withoutAccents(word).startsWith(stem));
  return typed.length > 0 && typed.every((word) => known.includes(word) || hasStem(word));
}

/** @param {string} text */
export const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Gives the text with and without each optional piece. The first has them all.
 * @param {Pieces} pieces
 */
export function formsOf(pieces) {
  /** @type {(leftOut: number, index: number) => boolean} */
  const isKept = (leftOut, index) => index % 2 === 0 || !((leftOut >> Math.min(index >> 1, MAX_OPTIONAL - 1)) & 1);
  const length = 2 ** Math.min(pieces.length >> 1, MAX_OPTIONAL);
  return Array.from({ length }, (_, leftOut) => pieces.filter((_, index) => isKept(leftOut, index)).join(""));
}

/** @param {string} text */
export const withoutBrackets = (text) =>
  text
    .replace(/[()[\]（）［］]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/**
 * Gives the first answer as it is said. Of what is optional, only the start of a word stays: `die (Arm)banduhr`.
 * @param {Notation} notation
 */
export const plainAnswer = ({ answers: [pieces] }) =>
  withoutBrackets(pieces.filter((_, index) => index % 2 === 0 || /^\p{L}/u.test(pieces[index + 1] ?? "")).join(""));

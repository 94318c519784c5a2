// Uses what `game/vocabulary/` has read in a phrase. The rules themselves are there.

/**
 * @typedef {string[]} Pieces These are the required and the optional parts of a text, in turns.
 *
 * @typedef {object} Reading
 * @property {Pieces} [board] It is left out where it is the whole phrase.
 * @property {Pieces[]} [answers] They are left out where the board is the only one. The first has only words that stand
 *   in the phrase. Any other may be no word at all, and is never shown or said.
 *
 * @typedef {{phrase: string, board: Pieces, answers: Pieces[]}} Notation
 */

const MAX_OPTIONAL = 6;

/**
 * @param {{phrase: string, notation?: Reading}} puzzle
 * @param {boolean} isRead If not, the phrase is taken as it stands.
 * @returns {Notation}
 */
export function notationOf({ phrase, notation }, isRead) {
  const { board = [phrase], answers = [board] } = (isRead && notation) || {};
  return { phrase, board, answers };
}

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

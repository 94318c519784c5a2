// Applies a phrase's vocabulary notation, such as brackets and alternatives. `game/vocabulary/` parses it into a
// `Reading`.

/**
 * @typedef {string[]} Pieces The parts of a text, alternating required and optional.
 *
 * @typedef {object} Reading
 * @property {Pieces} [board] What the board shows. Omitted if that is the whole phrase.
 * @property {Pieces[]} [answers] The accepted answers. Omitted if the board is the only one. The first has only words
 *   from the phrase, and the others are never shown or spoken.
 * @property {boolean} [hasCaption] The board's last piece is a label, such as `(f. pl.)`.
 * @property {string[]} [synonyms] The separate meanings that the text lists, for when it is a clue.
 * @property {string[]} [words] Words that a self-check answer may have, besides articles and the phrase's own words.
 * @property {string[][][]} [mainWords] Alternatives, each a list of main words, each a list of forms. A self-check
 *   answer needs a form of every main word of one alternative.
 * @property {string[][]} [nouns] Pairs of article and noun. A listed noun accepts no other article.
 * @property {Pieces} [notedPhrase] The whole phrase, with its notes optional: brackets, labels and placeholders.
 * @property {Pieces} [notedBoard] The board, where it has other notes than brackets.
 *
 * @typedef {{phrase: string, board: Pieces, answers: Pieces[], reading?: Reading}} Notation
 */

const MAX_OPTIONAL = 4;
const SEPARATOR = /[,;/，、،；؛／]/;

/**
 * @param {{phrase: string, notation?: Reading}} puzzle
 * @param {boolean} isRead If false, the notation is ignored and the phrase is taken literally.
 * @returns {Notation}
 */
export function notationOf({ phrase, notation }, isRead) {
  const reading = isRead ? notation : undefined;
  const { board = [phrase], answers = [board] } = reading ?? {};
  return { phrase, board, answers, reading };
}

/**
 * Returns the notation for a guessing game or a worksheet. Alternatives are split only if `vocabulary` is on.
 * @param {{phrase: string, notation?: Reading}} puzzle
 * @param {{vocabulary?: boolean, showsNotes?: boolean}} settings
 * @returns {Notation}
 */
export function notationToGuess(puzzle, { vocabulary = false, showsNotes }) {
  const { notedPhrase, notedBoard } = puzzle.notation ?? {};
  const board = showsNotes && (vocabulary ? notedBoard : notedPhrase);
  if (!board) return notationOf(puzzle, vocabulary);
  const read = notationOf(puzzle, true);
  return { ...read, board, answers: vocabulary || !SEPARATOR.test(puzzle.phrase) ? read.answers : [board] };
}

/** @type {(text: string) => string[]} */
const wordsIn = (text) =>
  text
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * Returns the literal forms of the phrase that the entry may match. With notation, the number of words must match too,
 * or `der Malerin` would pass for `der Maler/-in`.
 * @param {Notation} notation
 * @param {string} entry
 */
export const asWritten = ({ phrase, board, reading }, entry) =>
  [phrase, board.join(""), board.filter((_, index) => index % 2 === 0).join("")].filter(
    (text) => !reading || wordsIn(text).length === wordsIn(entry).length,
  );

/**
 * Says whether an entry that matched no answer might still be right, and so gets a self-check.
 * @type {(entry: string, notation: Notation, articles: string[]) => boolean}
 */
export function isDoubtful(entry, { phrase, reading }, articles) {
  if (!reading) return false;
  const [typed, own] = [wordsIn(entry), wordsIn(phrase)];
  // A game of an earlier release may hold a reading that names no main words.
  const { words = [], nouns = [], mainWords = [[own.filter((word) => !articles.includes(word))]] } = reading;
  /** @type {(word: string, at: number) => boolean} */
  const fits = (word, at) => {
    const next = articles.includes(word) ? typed[at + 1] : "";
    const known = nouns.filter(([, noun]) => noun === next);
    if (known.length) return known.some(([article]) => article === word);
    return own.includes(word) || words.includes(word) || mainWords.flat(2).includes(next);
  };
  /** @param {string[]} forms */
  const isTyped = (forms) => forms.some((form) => typed.includes(form));
  return typed.every(fits) && mainWords.some((alternative) => alternative.every(isTyped));
}

/** @param {string} text */
export const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Returns the text with and without each optional piece. The first has them all.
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
 * Returns the first answer as it is spoken. Optional pieces are dropped, unless they start a word, as in
 * `die (Arm)banduhr`.
 * @param {Notation} notation
 */
export const plainAnswer = ({ answers: [pieces] }) =>
  withoutBrackets(pieces.filter((_, index) => index % 2 === 0 || /^\p{L}/u.test(pieces[index + 1] ?? "")).join(""));

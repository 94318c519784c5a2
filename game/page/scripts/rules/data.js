// The types of what `game/page/data.rs` writes into the page.

/**
 * @typedef {[number, number][]} Blocks
 *
 * @typedef {object} Tables These are the tables of `game/letters/tables.rs`.
 * @property {Blocks} ignoringMarks
 * @property {Blocks} withVowelSigns
 * @property {Blocks} korean
 * @property {Blocks} untyped
 * @property {string} signs
 * @property {Record<string, string>} sameKey
 * @property {Record<string, string>} spelledOut
 * @property {Record<string, string>} jamo
 * @property {Record<string, string>} jamoPairs
 * @property {string} oneKey
 *
 * @typedef {{keys: string, isPool: boolean}} Alphabet `keys` is separated by spaces. Of a pool, a round shows only a
 *   sample.
 *
 * @typedef {object} Side Facts about the texts to guess in one direction: the phrases, or the clues when reversed.
 * @property {Alphabet[]} alphabets Without letters that occur only in brackets, as in a phonetic transcription.
 * @property {Alphabet[]} [fullAlphabets] Including the letters that occur only in brackets, if there are any.
 * @property {boolean} hasPuzzles
 * @property {string} persian The Persian alphabet, if the keyboard should show it in place of the Arabic one.
 * @property {string} rareLetters The letters that a plain keyboard may lack.
 * @property {boolean} hasNotation
 *
 * @typedef {object} Data
 * @property {string} id Differs between pages whose puzzles or rules differ.
 * @property {string} title
 * @property {number} rounds 0 means all.
 * @property {number} strikes
 * @property {string} seed Empty if there is no fixed seed.
 * @property {string[]} free
 * @property {string[]} distinct Letters that do not count as their base letter, such as `ñ`. They are lower case and
 *   decomposed, and those with the most marks come first.
 * @property {Tables} tables
 * @property {number} maxPhrase
 * @property {boolean} vocabulary
 * @property {boolean} showsNotes False only if the options turn `vocabulary` off.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {string} language The interface language, or empty to follow the browser.
 * @property {string} exercise Empty to offer all exercises.
 * @property {string} speak The phrases' language, or empty.
 * @property {Side} forward
 * @property {Side} reversed
 * @property {string[]} sentences The names of the interface's messages.
 * @property {Record<string, string[]>} words Each language's messages, in the order of `sentences`.
 * @property {string[]} categories
 * @property {{phrase: string[], clue: string[], category: string[]}} columns A cell may be empty. Rows with the same
 *   phrase are adjacent, at the phrase's first position in the bank.
 * @property {Record<string, import("./notation.js").Reading>} notations Only a text that has notation is here.
 * @property {string[]} articles The articles that an answer may add and still get a self-check.
 * @property {Record<string, string>} firstClues A phrase's first clue, if that clue is in a category that the page
 *   leaves out.
 */

export {};

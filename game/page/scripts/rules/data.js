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
 * @typedef {{keys: string, isPool: boolean}} Alphabet It has a space between the keys.
 *
 * @typedef {object} Side This is what is known of the phrases, or of the clues when they are played.
 * @property {Alphabet[]} alphabets They have no letter that stands only in brackets, such as a transcription's.
 * @property {Alphabet[]} [fullAlphabets] They have those letters too, if there are any.
 * @property {boolean} hasPuzzles
 * @property {string} persian Persian's letters, where they stand in for Arabic's.
 * @property {string} rareLetters The letters that a plain keyboard may lack.
 * @property {boolean} hasNotation
 *
 * @typedef {object} Data
 * @property {string} id It differs between pages whose puzzles or rules differ.
 * @property {string} title
 * @property {number} rounds It is 0 for all.
 * @property {number} strikes
 * @property {string} seed It is empty for none.
 * @property {string[]} free
 * @property {string[]} distinct They are small and decomposed, and those with the most marks come first.
 * @property {Tables} tables
 * @property {number} maxPhrase
 * @property {boolean} vocabulary
 * @property {boolean} showsNotes It is false only where the options turn `vocabulary` off.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {string} language It is empty for the browser's.
 * @property {string} exercise It is empty for all.
 * @property {string} speak The phrases' language, or empty.
 * @property {Side} forward
 * @property {Side} reversed
 * @property {string[]} sentences Their names.
 * @property {Record<string, string[]>} words Each language has its sentences in that order.
 * @property {string[]} categories
 * @property {{phrase: string[], clue: string[], category: string[]}} columns A cell may be empty. The rows of one
 *   phrase stand together, where it first comes in the bank.
 * @property {Record<string, import("./notation.js").Reading>} notations Only a text that has notation is here.
 * @property {string[]} articles Any of these may stand in a doubtful answer.
 * @property {Record<string, string>} firstClues A phrase is here if its first clue is not in the page's categories.
 */

export {};

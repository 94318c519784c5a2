// What `data.rs` wrote into the page.

/**
 * @typedef {[number, number][]} Blocks
 *
 * @typedef {object} Tables Those of `game/letters/tables.rs`.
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
 * @typedef {{keys: string, isPool: boolean}} Alphabet With a space between the keys.
 *
 * @typedef {object} Side What is known of the phrases, or of the clues when they are played.
 * @property {Alphabet[]} alphabets
 * @property {boolean} hasPuzzles
 * @property {string} persian Its letters, or none.
 * @property {string} rareLetters Those that a plain keyboard may lack.
 * @property {boolean} hasNotation
 *
 * @typedef {string | [string, ...string[][]]} Text A phrase or a clue, and any notation that it has.
 *
 * @typedef {object} Data
 * @property {string} id Differs between pages whose puzzles or rules differ.
 * @property {number} rounds 0 for all.
 * @property {number} strikes
 * @property {string} seed Empty for none.
 * @property {string[]} free
 * @property {string[]} distinct Small and decomposed, those with the most marks first.
 * @property {Tables} tables
 * @property {number} maxPhrase In characters.
 * @property {boolean} vocabulary
 * @property {boolean} reverse
 * @property {string} language Empty for the browser's.
 * @property {string} exercise Empty for all.
 * @property {string} speak The phrases' language, or empty.
 * @property {Side} forward
 * @property {Side} reversed
 * @property {string[]} sentences Their names.
 * @property {Record<string, string[]>} words For each language, its sentences in that order.
 * @property {string[]} categories
 * @property {[Text, ...any[]][]} puzzles A phrase, and then the clue and the category's index of each of its rows. The
 *   index is null for none, and -1 for a category that was left out of the page.
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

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
 * @typedef {object} Data
 * @property {string} id Differs between pages whose puzzles or rules differ.
 * @property {number} rounds 0 for all.
 * @property {number} strikes
 * @property {string} seed Empty for none.
 * @property {string[]} free
 * @property {string[]} distinct Small and decomposed, those with the most marks first.
 * @property {Tables} tables
 * @property {{keys: string, isPool: boolean}[]} alphabets With a space between the keys.
 * @property {string[]} categories
 * @property {[string, ...(string | number)[]][]} puzzles A phrase, its clues, and the indexes of its categories.
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {number} index */
export function puzzleAt(index) {
  const [phrase, ...rest] = data.puzzles[index];
  const clues = rest.filter((part) => typeof part === "string");
  const categories = rest.filter((part) => typeof part === "number").map((own) => data.categories[own]);
  return { phrase, clues, categories };
}

// Which puzzles come, and in what order: the filter and the shuffle of `game/puzzles.rs`.

import { data } from "./data.js";

/**
 * @typedef {object} Choices
 * @property {string} seed
 * @property {number} rounds 0 for all.
 * @property {number[]} categories Their indexes. None means all.
 * @property {string[]} teams Their names. None means alone.
 */

export const MAX_TEAMS = 6;

/** @param {string} text */
export const isSeed = (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;

/** Short enough to read out to a class. */
export const drawSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * The indexes of the puzzles in these categories, in the bank's order.
 * @param {number[]} categories
 */
export function inCategories(categories) {
  /** @param {string | number} part */
  const isWanted = (part) => typeof part === "number" && categories.includes(part);
  const all = [...data.puzzles.keys()];
  return categories.length ? all.filter((index) => data.puzzles[index].some(isWanted)) : all;
}

/** @param {Choices} choices */
export function orderOf({ seed, rounds, categories }) {
  return shuffled(inCategories(categories), BigInt(seed)).slice(0, rounds || undefined);
}

/**
 * Fisher and Yates's shuffle, with SplitMix64.
 * @template T
 * @param {T[]} items
 * @param {bigint} seed
 */
export function shuffled(items, seed) {
  /** @param {bigint} number */
  const wrap = (number) => BigInt.asUintN(64, number);
  const result = [...items];
  let state = seed;
  for (let last = result.length - 1; last > 0; last--) {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    const pick = Number((mixed ^ (mixed >> 31n)) % BigInt(last + 1));
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}

// The order that a seed gives: the shuffle of `game/puzzles.rs`.

/** @param {string} text */
export const isSeed = (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;

/** Returns a seed that is short enough to read out to a class. */
export const drawSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * This is Fisher and Yates's shuffle, with SplitMix64.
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

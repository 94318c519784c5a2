// Which keys a puzzle gets on the screen.

import { data } from "./data.js";
import { shuffled } from "./order.js";

const DRAWN_KEYS = 60;
/** Even a phrase of 80 different letters is hidden among some others. */
const MIN_DECOYS = 15;

/** @param {import("./round.js").Round} round */
export function keysFor({ tiles, index }) {
  const needed = [...new Set(tiles.flatMap((tile) => tile.keys.slice(0, 1)))];
  const alphabets = data.alphabets.map(({ keys, isPool }) => ({ keys: keys.split(" "), isPool }));
  const used = alphabets.filter(({ keys }) => needed.some((key) => keys.includes(key)));
  const whole = used.flatMap(({ keys, isPool }) => (isPool ? [] : keys));
  const rest = needed.filter((key) => !whole.includes(key));
  if (!rest.length) return whole;

  // A pool holds only so many of a large bank's letters, and perhaps none of this puzzle's.
  const pools = (used.some(({ isPool }) => isPool) ? used : alphabets).filter(({ isPool }) => isPool);
  const others = pools.flatMap(({ keys }) => keys).filter((key) => !rest.includes(key));
  const count = Math.max(MIN_DECOYS, DRAWN_KEYS - whole.length - rest.length);
  return [...whole, ...[...rest, ...shuffled(others, BigInt(index)).slice(0, count)].sort()];
}

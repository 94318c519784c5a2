// Which keys a puzzle gets on the screen.

import { shuffled } from "./order.js";

const DRAWN_KEYS = 60;
/** Even the longest phrase, with no letter twice, is hidden among some others. */
const MIN_DECOYS = 15;
/** A letter that identifies a language with its own alphabetical order, and that language's locale. */
const COLLATIONS = { ı: "tr", ø: "da", æ: "da", å: "sv" };
const SCRIPTS = ["Latn", "Grek", "Cyrl", "Armn", "Hebr", "Arab", "Geor", "Hang", "Ethi", "Hani Hira Kana"].map(
  (names) => new RegExp(`[${names.replace(/\w+ ?/g, (name) => `\\p{sc=${name.trim()}}`)}]`, "u"),
);

/** @type {(game: import("./guessing.js").Guessing) => string[]} */
export function keysFor({ round, run, plan, bank }) {
  const side = bank.side(plan.settings.reverse);
  const needed = [...new Set(round.tiles.filter((tile) => tile.isToGuess).map((tile) => tile.keys[0]))];
  const [usual, full] = [side.alphabets, side.fullAlphabets ?? side.alphabets].map((all) =>
    all.map(({ keys, isPool }) => ({ keys: keys.split(" "), isPool })),
  );
  const alphabets = needed.every((key) => usual.some(({ keys }) => keys.includes(key))) ? usual : full;
  const used = alphabets.filter(({ keys }) => needed.some((key) => keys.includes(key)));
  const whole = used.filter(({ isPool }) => !isPool).map(({ keys }) => keys);
  const rest = needed.filter((key) => !whole.flat().includes(key));
  const ordered = whole.flatMap((keys) => inAlphabetOrder(keys, [...side.persian], bank.letters));
  if (!rest.length) return ordered;

  // A pool is only a sample of a large bank's letters, so it may have none of this puzzle's.
  const pools = (used.some(({ isPool }) => isPool) ? used : alphabets).filter(({ isPool }) => isPool);
  const others = pools.flatMap(({ keys }) => keys).filter((key) => !rest.includes(key));
  const count = Math.max(MIN_DECOYS, DRAWN_KEYS - ordered.length - rest.length);
  return [...ordered, ...[...rest, ...shuffled(others, BigInt(run.dealt.length)).slice(0, count)].sort()];
}

/**
 * @param {string[]} keys A script's usual letters, and then any others.
 * @param {string[]} persian
 * @param {import("./letters.js").Letters} letters
 */
function inAlphabetOrder(keys, persian, letters) {
  if (persian.length && keys.includes("ب")) {
    const covered = [...persian.map((letter) => letters.keyOf(letter)), "ة"];
    return [...persian, ...keys.filter((key) => !covered.includes(key))];
  }
  if (!keys.includes("a") && !keys.includes("ж")) return keys;
  const [, language = "en"] = Object.entries(COLLATIONS).find(([letter]) => keys.includes(letter)) ?? [];
  return [...keys].sort(new Intl.Collator(language).compare);
}

/**
 * Returns a value that is equal for letters of one script. A script not in `SCRIPTS` is approximated by its block of
 * 128 code points.
 * @param {string} letter
 */
export const scriptOf = (letter) => SCRIPTS.find((script) => script.test(letter)) ?? (letter.codePointAt(0) ?? 0) >> 7;

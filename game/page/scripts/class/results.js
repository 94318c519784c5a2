// The results that a teacher has pasted. They are kept as their codes, in her browser alone.

import { cached } from "../cached.js";
import { data } from "../data.js";
import { everyPuzzle } from "../deck.js";
import { PLACE, placesOfBank } from "../place.js";
import { readRecord, writeItem } from "../storage.js";
import { identity } from "../text.js";
import { codesIn, decodeResult, shortHash } from "./code.js";

/** @typedef {import("./code.js").HandedIn} HandedIn */

const CLASS_PREFIX = "three-strikes class ";
const CLASS_VERSION = 1;

const decoded = cached(decodeResult);
const categoriesByHash = new Map(data.categories.map((name) => [shortHash(name), name]));
const puzzlesByHash = cached(
  (/** @type {boolean} */ isReversed) =>
    new Map([...everyPuzzle(isReversed).values()].map((puzzle) => [shortHash(puzzle.phrase), puzzle])),
);

/** Gives the keys that hold this page's results: its own, and those of the same page at another path. */
const classKeys = () =>
  placesOfBank()
    .map((place) => CLASS_PREFIX + place)
    .filter((key, index) => !index || readRecord(key).title === document.title);

function storedCodes() {
  const records = classKeys().map(readRecord);
  /** @type {string[]} */
  const codes = records.flatMap((record) => (Array.isArray(record.codes) ? record.codes.map(String) : []));
  return new Set(codes);
}

/** @param {string} text Gives the number of each kind of code that it has. */
export function addResults(text) {
  const [codes, stored, title] = [codesIn(text), storedCodes(), shortHash(document.title)];
  const sound = codes.filter(decoded);
  const found = sound.filter((code) => decoded(code)?.title === title);
  const all = [...new Set([...stored, ...found])];
  writeItem(CLASS_PREFIX + PLACE, JSON.stringify({ version: CLASS_VERSION, title: document.title, codes: all }));
  const unread = { damaged: codes.length - sound.length, foreign: sound.length - found.length };
  return { found: found.length, added: all.length - stored.size, ...unread };
}

export function clearResults() {
  for (const key of classKeys()) writeItem(key, null);
}

/** @param {HandedIn} result */
export const pupilOf = ({ name }) => identity(name).replace(/\s+/g, " ").trim();

/** @param {string} language A pupil's tries stand together, the first on top. */
export function classResults(language) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const rows = [...storedCodes()].sort().flatMap((code) => decoded(code) ?? []);
  return rows
    .map((row) => ({ row, pupil: pupilOf(row) }))
    .sort((one, other) => compare(one.pupil, other.pupil) || one.row.time - other.row.time)
    .map(({ row }) => row);
}

/** @param {HandedIn} result Gives what the results of one piece of homework share. */
export const homeworkOf = ({ categories, list, exercise, reverse }) => [categories, list, exercise, reverse].join(" ");

/** @param {number} hash */
export const categoryWith = (hash) => categoriesByHash.get(hash);

/**
 * Gives the words with the number of pupils who missed each, the most missed first. Those that the bank has lost are
 * only counted. Where the directions are mixed, a missed clue counts for its phrase.
 * @param {HandedIn[]} results
 */
export function missedWords(results) {
  const isReversed = results.every(({ reverse }) => reverse);
  /** @type {Map<import("../deck.js").Puzzle, Set<unknown>>} */
  const pupils = new Map();
  const gone = new Set();
  for (const result of results) {
    for (const hash of result.missed) {
      const asked = puzzlesByHash(result.reverse).get(hash);
      const puzzle = asked && result.reverse && !isReversed ? everyPuzzle(false).get(identity(asked.clues[0])) : asked;
      if (puzzle) pupils.set(puzzle, (pupils.get(puzzle) ?? new Set()).add(pupilOf(result) || result));
      else gone.add(hash);
    }
  }
  const words = [...pupils].map(([puzzle, { size }]) => ({ puzzle, count: size }));
  words.sort((one, other) => other.count - one.count || (one.puzzle.phrase < other.puzzle.phrase ? -1 : 1));
  return { words, gone: gone.size, isReversed };
}

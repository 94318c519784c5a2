// What the class's table tells a teacher: who has done a piece of homework, who has not, and which words were missed.

import { phraseKey } from "./bank.js";
import { shortHash } from "./code.js";
import { renamed } from "./table.js";
import { grouped, pupilOf } from "./text.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./bank.js").Bank} Bank
 * @typedef {import("./markbook.js").Line} Line
 */

/**
 * Gives today's name of each category by its hash. One that the bank has lost is the one that has most of its words.
 * @param {Table} table
 * @param {Bank} bank
 */
export function categoryNames(table, bank) {
  const names = new Map(bank.data.categories.map((name) => [shortHash(name), name]));
  const lost = table.categories.filter(({ name }) => !names.has(shortHash(name)));
  const categoriesOf = grouped(lost.length ? bank.rows : [], ({ phrase }) => [String(shortHash(phrase))]);
  for (const { name, words = [] } of lost) {
    const rows = words.flatMap((word) => categoriesOf.get(String(word)) ?? []);
    const heirs = [...grouped(rows, ({ category }) => [category])].filter(
      ([, found]) => found.length > words.length / 2,
    );
    names.set(shortHash(name), (heirs.length === 1 && heirs[0][0]) || name);
  }
  return names;
}

/**
 * Gives the names of the class list and of the results by their pupils, in that order.
 * @param {Table} table
 * @param {Line[]} lines
 */
export function pupilsOf(table, lines) {
  const known = [...table.classList.map((name) => renamed(table, name)), ...lines.map(({ name }) => name)];
  return new Map(
    [...grouped(known.filter(Boolean), (name) => [pupilOf(name)])].map(([pupil, [name]]) => [pupil, name]),
  );
}

/**
 * Gives the pupils of the class list and of the whole table who have no result for this homework.
 * @param {Table} table
 * @param {Line[]} all
 * @param {Line[]} handedIn
 */
export function missingPupils(table, all, handedIn) {
  const pupils = pupilsOf(table, all);
  for (const { pupil } of handedIn) pupils.delete(pupil);
  return [...pupils.values()];
}

/**
 * Gives each name of the results that is not on the class list, with each name there that it starts.
 * @param {Table} table
 * @param {Line[]} lines
 */
export function likelyJoins(table, lines) {
  const listed = pupilsOf(table, []);
  const unlisted = [...pupilsOf(table, lines)].filter(([pupil]) => !listed.has(pupil));
  return unlisted.flatMap(([pupil, from]) =>
    [...listed].filter(([whole]) => whole.startsWith(pupil.replace(/\.$/, ""))).map(([, to]) => ({ from, to })),
  );
}

/**
 * Gives the words with the number of pupils who missed each, the most missed first, and counts those that the table
 * has never known. Where the directions are mixed, a missed clue counts for its phrase.
 * @param {Table} table
 * @param {Line[]} lines
 * @param {Bank} bank
 */
export function missedWords(table, lines, bank) {
  const reverse = lines.every(({ result }) => result.reverse);
  const names = categoryNames(table, bank);
  const words = new Map(
    table.words.map((entry) => {
      const categories = entry.word.categories.map((name) => names.get(shortHash(name)) ?? name);
      const today = bank.follow({ ...entry.word, categories }, entry.reverse);
      const puzzle = today && entry.reverse && !reverse ? bank.find(today.clues[0], false) : today;
      const word = puzzle ?? entry.word;
      return [`${entry.hash} ${entry.reverse}`, { key: phraseKey(word), word, isGone: !puzzle }];
    }),
  );
  /** @type {Map<string, {word: import("./bank.js").Puzzle, isGone: boolean, pupils: Set<string>}>} */
  const missed = new Map();
  const unknown = new Set();
  for (const { result, pupil } of lines) {
    for (const hash of result.missed) {
      const entry = words.get(`${hash} ${result.reverse}`);
      if (entry && !missed.has(entry.key)) missed.set(entry.key, { ...entry, pupils: new Set() });
      if (entry) missed.get(entry.key)?.pupils.add(pupil);
      else unknown.add(hash);
    }
  }
  const counted = [...missed.values()].map(({ word, isGone, pupils }) => ({ word, isGone, count: pupils.size }));
  counted.sort((one, other) => other.count - one.count || (one.word.phrase < other.word.phrase ? -1 : 1));
  return { words: counted, unknown: unknown.size, reverse };
}

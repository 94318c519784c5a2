// What the class's table tells a teacher: who has done a piece of homework, who has not, and which words were missed.

import { phraseKey } from "./bank.js";
import { shortHash } from "./code.js";
import { homeworkKey, weekOf } from "./result.js";
import { renamed, resultIn } from "./table.js";
import { grouped, pupilOf } from "./text.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./bank.js").Bank} Bank
 *
 * @typedef {object} Line This is a row as it is shown.
 * @property {string} code
 * @property {string} name
 * @property {string} pupil Each row that has no name is a pupil of its own.
 * @property {import("./code.js").HandedIn} result
 * @property {(string | undefined)[]} categories Their names, where they are known.
 * @property {string} homework
 * @property {number | undefined} week
 * @property {number} tryNumber
 * @property {boolean} isDoubtful Another first try has the same name, so these may be two pupils.
 */

/**
 * Gives the rows by name, with a pupil's tries in the order of their time.
 * @param {Table} table
 * @param {Bank} bank
 * @param {string} language
 * @returns {Line[]}
 */
export function linesOf(table, bank, language) {
  const names = new Map(table.categories.map((name) => [shortHash(name), name]));
  const lines = table.rows
    .filter(({ removal }) => !removal)
    .map(({ code, name }) => {
      const result = resultIn({ code });
      const week = weekOf(result, result.categories.length + bank.data.categories.length > 0);
      const [pupil, homework] = [pupilOf(name) || code, homeworkKey(result, result.categories, week)];
      const categories = result.categories.map((hash) => names.get(hash));
      return { code, name, pupil, result, categories, homework, week, tryNumber: 1, isDoubtful: false };
    })
    .sort((one, other) => one.result.clock - other.result.clock || (one.code < other.code ? -1 : 1));
  for (const tries of grouped(lines, ({ pupil, homework }) => [`${pupil}\n${homework}`]).values()) {
    tries.forEach((line, index) => (line.tryNumber = line.result.tryNumber ?? index + 1));
    const first = tries.filter(({ tryNumber }) => tryNumber === 1);
    for (const line of first) line.isDoubtful = first.length > 1;
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  const pupils = [...grouped(lines, ({ pupil }) => [pupil]).values()];
  return pupils.sort(([one], [other]) => compare(pupilOf(one.name), pupilOf(other.name))).flat();
}

/**
 * Gives the pupils of the class list and of the whole table who have no result for this homework.
 * @param {Table} table
 * @param {Line[]} all
 * @param {Line[]} handedIn
 */
export function missingPupils(table, all, handedIn) {
  const known = [...table.classList.map((name) => renamed(table, name)), ...all.map(({ name }) => name)];
  const pupils = grouped(known, (name) => [pupilOf(name)]);
  for (const pupil of ["", ...handedIn.map((line) => line.pupil)]) pupils.delete(pupil);
  return [...pupils.values()].map(([name]) => name);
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
  const words = new Map(
    table.words.map((entry) => {
      const today = bank.follow(entry.word, entry.reverse);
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

// What the markbook tells a teacher: who has done a homework, who has not, and which words were missed.

import { phraseKey } from "./bank.js";
import { waysToWrite } from "./class-list.js";
import { checksum } from "./code.js";
import { REST_OF_WEEK, wasAssigned } from "./homework.js";
import { renamed } from "./markbook-records.js";
import { grouped, pupilOf } from "./text.js";

/**
 * @typedef {import("./markbook-records.js").MarkbookRecords} MarkbookRecords
 * @typedef {import("./bank.js").Bank} Bank
 * @typedef {import("./markbook.js").Line} Line
 */

/**
 * Maps each category's checksum to its current name. A category that has left the bank counts as renamed if exactly one
 * category now has most of its words.
 * @param {Pick<MarkbookRecords, "categories">} records
 * @param {Bank} bank
 */
export function categoryNames(records, bank) {
  const names = new Map(bank.data.categories.map((name) => [checksum(name), name]));
  const lost = records.categories.filter(({ name }) => !names.has(checksum(name)));
  const categoriesOf = grouped(lost.length ? bank.rows : [], ({ phrase }) => [String(checksum(phrase))]);
  for (const { name, words = [] } of lost) {
    const rows = words.flatMap((word) => categoriesOf.get(String(word)) ?? []);
    const heirs = [...grouped(rows, ({ category }) => [category])].filter(
      ([, found]) => found.length > words.length / 2,
    );
    names.set(checksum(name), (heirs.length === 1 && heirs[0][0]) || name);
  }
  return names;
}

/**
 * Maps each pupil's key to a display name, preferring the class list's spelling to a result's.
 * @param {MarkbookRecords} records
 * @param {Line[]} lines
 */
export function pupilsOf(records, lines) {
  const known = [...records.classList.map((name) => renamed(records, name)), ...lines.map(({ name }) => name)];
  return new Map(
    [...grouped(known.filter(Boolean), (name) => [records.findPupil(name)])].map(([pupil, [name]]) => [pupil, name]),
  );
}

/**
 * Returns the pupils of the class list and of the whole markbook who have no result for this homework.
 * @param {MarkbookRecords} records
 * @param {Line[]} all
 * @param {Line[]} handedIn
 */
export function missingPupils(records, all, handedIn) {
  const pupils = pupilsOf(records, all);
  for (const { pupil } of handedIn) pupils.delete(pupil);
  return [...pupils.values()];
}

/**
 * Suggests names to merge: a result's name that is not on the class list, and each listed name that starts with it.
 * Suggestions that the teacher has dismissed are left out.
 * @param {MarkbookRecords} records
 * @param {Line[]} lines
 */
export function likelyJoins(records, lines) {
  const listed = pupilsOf(records, []);
  const unlisted = [...pupilsOf(records, lines)].filter(([pupil]) => !listed.has(pupil));
  /** @type {(from: string, to: string) => boolean} */
  const isLikely = (from, to) =>
    waysToWrite(to).some((whole) => pupilOf(whole).startsWith(pupilOf(from).replace(/\.$/, ""))) &&
    !records.apart.some((pair) => pupilOf(pair.from) === pupilOf(from) && pair.to === to);
  return unlisted.flatMap(([, from]) =>
    [...listed.values()].filter((to) => isLikely(from, to)).map((to) => ({ from, to })),
  );
}

/**
 * Returns the results of the newest assigned homework that has any, and of all homework set in the six days before it.
 * @param {import("./markbook.js").Column[]} columns The latest is first.
 * @param {number} today
 */
export function resultsOfWeek(columns, today) {
  const done = columns.filter(({ homework, lines }) => wasAssigned(homework) && lines.length);
  // One pupil's wrong clock may date a column after today.
  const newest = done.find(({ day }) => day <= today) ?? done[0];
  return done.filter(({ day }) => day <= newest.day && day >= newest.day - REST_OF_WEEK).flatMap(({ lines }) => lines);
}

/**
 * Returns the missed words with how many pupils missed each, most missed first. `unknown` counts checksums that match
 * no recorded word. If the results mix directions, a missed clue counts for its phrase.
 * @param {MarkbookRecords} records
 * @param {Line[]} lines
 * @param {Bank} bank
 */
export function missedWords(records, lines, bank) {
  const reverse = lines.every(({ result }) => result.reverse);
  const names = categoryNames(records, bank);
  const words = new Map(
    records.words.map((entry) => {
      const categories = entry.word.categories.map((name) => names.get(checksum(name)) ?? name);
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
    for (const wordChecksum of result.missed) {
      const entry = words.get(`${wordChecksum} ${result.reverse}`);
      if (entry && !missed.has(entry.key)) missed.set(entry.key, { ...entry, pupils: new Set() });
      if (entry) missed.get(entry.key)?.pupils.add(pupil);
      else unknown.add(wordChecksum);
    }
  }
  const counted = [...missed.values()].map(({ word, isGone, pupils }) => ({ word, isGone, count: pupils.size }));
  counted.sort((one, other) => other.count - one.count || (one.word.phrase < other.word.phrase ? -1 : 1));
  return { words: counted, unknown: unknown.size, reverse };
}

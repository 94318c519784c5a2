// The class's table, and the changes that a paste or the teacher makes. Each function gives a new table.

import { wordOf } from "./bank.js";
import { shortHash } from "./code.js";
import { decoded } from "./paste.js";
import { gotFurther } from "./result.js";
import { grouped, identity } from "./text.js";

/**
 * @typedef {import("./code.js").HandedIn} HandedIn
 * @typedef {import("./bank.js").Bank} Bank
 *
 * @typedef {object} TableRow
 * @property {string} code
 * @property {string} name
 * @property {number} [removal] Removed rows are numbered from 1. They stay, so that a paste does not bring them back.
 *
 * @typedef {object} Table
 * @property {TableRow[]} rows
 * @property {{hash: number, reverse: boolean, word: import("./bank.js").Word}[]} words A code has only their hashes.
 * @property {string[]} categories These are all that the bank has had while the table was kept.
 * @property {{from: string, to: string}[]} renamings
 * @property {string[]} classList
 */

/** @type {Table} */
export const EMPTY_TABLE = { rows: [], words: [], categories: [], renamings: [], classList: [] };

/** @param {string} name */
export const pupilOf = (name) => identity(name).replace(/\s+/g, " ").trim();

/** @param {{code: string}} row */
export const resultIn = ({ code }) => /** @type {HandedIn} */ (decoded(code));

/** @type {(table: Table, name: string) => string} */
export const renamed = ({ renamings }, name) => renamings.find(({ from }) => from === pupilOf(name))?.to ?? name;

/**
 * Gives the keys by which a result's game is found: its id, and for version 1, which has none, all its other facts.
 * @param {HandedIn} result
 */
function gameKeys({ id, exercise, categories, reverse, clock, right, played, total, missed }) {
  const homework = [exercise, categories, reverse].join(" ");
  return [
    [homework, clock, right, played, total, missed].join(" "),
    ...(id === undefined ? [] : [`${homework} ${id}`]),
  ];
}

/**
 * Two pupils in one room may end in the same second with the same score. So without ids, the names must start alike.
 * @param {HandedIn} one
 * @param {HandedIn} other
 */
function isSameGame(one, other) {
  if (one.id !== undefined && other.id !== undefined) return one.id === other.id;
  const [shorter, longer] = [one, other].map(({ name }) => pupilOf(name)).sort();
  return !shorter || `${longer} `.startsWith(`${shorter} `);
}

/**
 * Adds rows, one for each game, which keeps the result that got further. It also gives the codes that were news.
 * @param {Table} table
 * @param {TableRow[]} added
 */
export function withRows(table, added) {
  const rows = table.rows.map((row) => ({ ...row }));
  const byGame = grouped(rows, (row) => gameKeys(resultIn(row)));
  const news = [];
  for (const row of added) {
    const result = resultIn(row);
    const keys = gameKeys(result);
    const known = keys.flatMap((key) => byGame.get(key) ?? []).find((other) => isSameGame(result, resultIn(other)));
    const kept = known ?? { ...row };
    kept.name ||= row.name;
    if (!gotFurther(result, known && resultIn(known))) continue;
    kept.code = row.code;
    news.push(row.code);
    if (!known) rows.push(kept);
    for (const key of keys) byGame.set(key, [...(byGame.get(key) ?? []), kept]);
  }
  return { table: { ...table, rows }, news };
}

/**
 * @param {Table} table
 * @param {string[]} codes
 * @param {Bank} bank
 */
export function withCodes(table, codes, bank) {
  const rows = codes.map((code) => ({ code, name: renamed(table, resultIn({ code }).name) }));
  const added = withRows(table, rows);
  return { ...added, table: withMeanings(added.table, bank) };
}

/**
 * Notes the words and categories that the codes name, as this bank has them, and follows any that it has corrected.
 * @param {Table} table
 * @param {Bank} bank
 * @returns {Table}
 */
export function withMeanings(table, bank) {
  const results = table.rows.map(resultIn);
  const words = table.words.map((entry) => ({
    ...entry,
    word: wordOf(bank.follow(entry.word, entry.reverse) ?? entry.word),
  }));
  for (const reverse of [false, true]) {
    const unknown = new Set(results.flatMap((result) => (result.reverse === reverse ? result.missed : [])));
    for (const entry of words) if (entry.reverse === reverse) unknown.delete(entry.hash);
    for (const phrase of unknown.size ? bank.rowsByPhrase(reverse).keys() : []) {
      const puzzle = unknown.has(shortHash(phrase)) && bank.find(phrase, reverse);
      if (puzzle) words.push({ hash: shortHash(phrase), reverse, word: wordOf(puzzle) });
    }
  }
  // A result may come in after its unit has been renamed, so every category is noted.
  return { ...table, words, categories: [...new Set([...table.categories, ...bank.data.categories])] };
}

/** @type {(table: Table, code: string, change: Partial<TableRow>) => Table} */
const withChangedRow = (table, code, change) => ({
  ...table,
  rows: table.rows.map((row) => (row.code === code ? { ...row, ...change } : row)),
});

/** @type {(table: Table, code: string, name: string) => Table} */
export const withRowRenamed = (table, code, name) => withChangedRow(table, code, { name });

/**
 * Renames all the rows of a name, and those of later pastes.
 * @param {Table} table
 * @param {string} name
 * @param {string} to
 * @returns {Table}
 */
export function withPupilRenamed(table, name, to) {
  const from = pupilOf(name);
  const others = table.renamings.filter((earlier) => earlier.from !== from);
  return {
    ...table,
    rows: table.rows.map((row) => (pupilOf(row.name) === from ? { ...row, name: to } : row)),
    renamings: [
      ...others.map((earlier) => (pupilOf(earlier.to) === from ? { ...earlier, to } : earlier)),
      { from, to },
    ],
  };
}

/** @type {(table: Table) => TableRow | undefined} */
export const lastRemoved = ({ rows }) =>
  rows.filter(({ removal }) => removal).sort((one, other) => Number(other.removal) - Number(one.removal))[0];

/** @type {(table: Table, code: string) => Table} */
export const withRowRemoved = (table, code) =>
  withChangedRow(table, code, { removal: (lastRemoved(table)?.removal ?? 0) + 1 });

/** @param {Table} table */
export const withRowBack = (table) => withChangedRow(table, lastRemoved(table)?.code ?? "", { removal: undefined });

/**
 * Adds what another table has. Where both have a thing, this one's stays.
 * @param {Table} table
 * @param {Table} other
 * @returns {Table}
 */
export function withTable(table, other) {
  /** @type {<Item>(first: Item[], second: Item[], keyOf: (item: Item) => string) => Item[]} */
  const joined = (first, second, keyOf) =>
    [...grouped([...first, ...second], (item) => [keyOf(item)]).values()].map(([item]) => item);
  return {
    rows: withRows(table, other.rows).table.rows,
    words: joined(table.words, other.words, ({ hash, reverse }) => `${hash} ${reverse}`),
    categories: joined(table.categories, other.categories, identity),
    renamings: joined(table.renamings, other.renamings, ({ from }) => from),
    classList: joined(table.classList, other.classList, pupilOf),
  };
}

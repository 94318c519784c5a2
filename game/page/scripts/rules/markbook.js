// The markbook's grid: a row for each pupil, and a column for each homework.

import { sharedNames } from "./class-list.js";
import { checksum } from "./code.js";
import { dayOfClock, dayOf } from "./days.js";
import { homeworkKey, homeworkOf } from "./homework.js";
import { resultIn } from "./markbook-records.js";
import { categoryNames, pupilsOf } from "./report.js";
import { grouped, pupilOf } from "./text.js";

/**
 * @typedef {import("./markbook-records.js").MarkbookRecords} MarkbookRecords
 * @typedef {import("./bank.js").Bank} Bank
 * @typedef {import("./homework.js").Homework} Homework
 *
 * @typedef {object} Column
 * @property {string} key
 * @property {Homework} homework
 * @property {(string | undefined)[]} categories The categories' names, where known.
 * @property {number} day The day by which columns are sorted.
 * @property {string} [fragment] The URL fragment of the homework's link, if the teacher copied the link here.
 * @property {Line[]} lines
 *
 * @typedef {object} Line One result, as the markbook shows it.
 * @property {string} code
 * @property {string} name
 * @property {string} pupilName The name on the pupil's row, which may be the class list's spelling.
 * @property {string[]} otherNames
 * @property {string} pupil The pupil's key. Each unnamed result counts as a separate pupil.
 * @property {import("./code.js").HandedIn} result
 * @property {(string | undefined)[]} categories
 * @property {Homework} homework The homework of the result's column.
 * @property {number} tryNumber
 * @property {boolean} isDoubtful Another first try has the same name, so these may be two pupils.
 * @property {boolean} hasSharedName The class list has this name twice, and the teacher has not said whose result this
 *   is.
 *
 * @typedef {object} Grid
 * @property {Column[]} columns The latest is first.
 * @property {Line[]} lines Sorted by name, and then by time.
 * @property {{pupil: string, name: string, cells: Line[][]}[]} rows A cell has a pupil's tries, the first one first.
 * @property {(homework: {categories: number[]}) => (string | undefined)[]} namesOf Returns the names of a homework's
 *   categories.
 * @property {(homework: Homework) => Homework} today Updates a homework's categories after any renames.
 * @property {{homework: Homework, fragment: string}[]} links The links that the teacher has copied and not removed,
 *   oldest first.
 */

/** @type {(homework: Homework, names: Map<number, string>) => Homework} */
const withTodaysNames = (homework, names) => ({
  ...homework,
  categories: [
    ...new Set(
      homework.categories.map((category) => (names.has(category) ? checksum(names.get(category) ?? "") : category)),
    ),
  ],
});

/**
 * Returns a function that maps a homework to its column's homework, after category renames and the teacher's
 * corrections. A removed homework maps to undefined.
 * @param {MarkbookRecords} records
 * @param {Grid["today"]} today
 */
function columnFinder({ corrections }, today) {
  const changes = corrections.flatMap((change) =>
    "piece" in change
      ? [{ from: homeworkKey(today(change.piece)), to: "to" in change ? today(change.to) : undefined }]
      : [],
  );
  /** @type {(homework: Homework) => Homework | undefined} */
  return (homework) =>
    changes.reduce(
      (now, { from, to }) => (now && homeworkKey(now) === from ? to : now),
      /** @type {Homework | undefined} */ (today(homework)),
    );
}

/** @type {(records: MarkbookRecords, bank: Bank, language: string) => Grid} */
export function gridOf(records, bank, language) {
  const names = categoryNames(records, bank);
  /** @param {Homework} homework */
  const today = (homework) => withTodaysNames(homework, names);
  const find = columnFinder(records, today);
  /** @type {(homework: {categories: number[]}) => (string | undefined)[]} */
  const namesOf = ({ categories }) => categories.map((category) => names.get(category));
  /** @type {Map<string, Column>} */
  const columns = new Map();
  /** @type {(given: Homework, day: number) => Column | undefined} */
  const findColumn = (given, day) => {
    const homework = find(given);
    if (!homework) return undefined;
    const key = homeworkKey(homework);
    if (!columns.has(key))
      columns.set(key, {
        key,
        homework,
        categories: namesOf(homework),
        day: homework.set || homework.week || day,
        lines: [],
      });
    return columns.get(key);
  };
  /** @type {Map<string, Column | undefined>} A whole class hands in the same homework, so it is looked up once. */
  const found = new Map();
  /** @type {typeof findColumn} */
  const columnOf = (given, day) => {
    const key = homeworkKey(given);
    if (!found.has(key)) found.set(key, findColumn(given, day));
    return found.get(key);
  };
  const links = records.homework.flatMap(({ piece: homework, hash: fragment, time }) => {
    const column = columnOf(homework, dayOf(time));
    if (column && (!column.fragment || homeworkKey(homework) === column.key)) column.fragment = fragment;
    return column ? [{ homework: today(homework), fragment }] : [];
  });
  const results = records.rows.filter(({ removal }) => !removal).map((row) => ({ ...row, result: resultIn(row) }));
  results.sort(
    (one, other) =>
      one.result.clock - other.result.clock ||
      Number(one.result.tryNumber) - Number(other.result.tryNumber) ||
      (one.code < other.code ? -1 : 1),
  );
  const shared = new Set(sharedNames(records.classList).map(records.findPupil));
  const lines = results.flatMap(({ code, name, otherNames, isGiven, result }) => {
    const column = columnOf(homeworkOf(result, bank.data.categories.length > 0), dayOfClock(result.clock));
    if (!column) return [];
    const pupil = records.findPupil(name) || code;
    const line = {
      code,
      name,
      pupilName: name,
      otherNames,
      pupil,
      result,
      categories: namesOf(result),
      homework: column.homework,
      tryNumber: 1,
      isDoubtful: false,
      hasSharedName: !isGiven && shared.has(pupil),
    };
    column.lines.push(line);
    return [line];
  });
  const latestFirst = [...columns.values()].reverse().sort((one, other) => other.day - one.day);
  const tries = latestFirst.map((column) => triesIn(column.lines));
  const { compare } = new Intl.Collator(language, { numeric: true });
  const unnamed = lines.filter(({ name }) => !name).map(({ pupil }) => [pupil, ""]);
  const named = pupilsOf(records, lines);
  for (const line of lines) line.pupilName = named.get(line.pupil) ?? "";
  const pupils = [...named, ...unnamed].sort(([, one], [, other]) => compare(pupilOf(one), pupilOf(other)));
  const places = new Map(pupils.map(([pupil], place) => [pupil, place]));
  for (const list of [lines, ...latestFirst.map((column) => column.lines)]) {
    list.sort((one, other) => Number(places.get(one.pupil)) - Number(places.get(other.pupil)));
  }
  const rows = pupils.map(([pupil, name]) => ({
    pupil,
    name,
    cells: tries.map((byPupil) => byPupil.get(pupil) ?? []),
  }));
  return { columns: latestFirst, lines, rows, namesOf, today, links };
}

/**
 * Numbers the tries of one column, and returns them by their pupils.
 * @param {Line[]} lines Sorted by time.
 */
function triesIn(lines) {
  const byPupil = grouped(lines, ({ pupil }) => [pupil]);
  for (const tries of byPupil.values()) {
    // The pupil's page numbers each link's tries separately. If a column merges several links, its tries are
    // renumbered.
    const isOfOneLink = new Set(tries.map(({ result }) => homeworkKey(homeworkOf(result, true)))).size === 1;
    tries.forEach((line, index) => (line.tryNumber = (isOfOneLink && line.result.tryNumber) || index + 1));
    const first = tries.filter(({ tryNumber }) => tryNumber === 1);
    for (const line of first) line.isDoubtful = first.length > 1;
    tries.sort((one, other) => one.tryNumber - other.tryNumber);
  }
  return byPupil;
}

// The text of the markbook's cells, for the screen and for a spreadsheet.

import { DAY_SECONDS, isoDate } from "./days.js";
import { exerciseName, someOf, topicOf } from "./describe.js";
import { EXERCISES } from "./exercises.js";
import { wasAssigned } from "./homework.js";
import { marksOf } from "./marks.js";

/**
 * @typedef {import("./markbook.js").Line} Line
 * @typedef {import("./language.js").Language} Language
 */

/** Teachers' formulas count on this order, so a new column goes at the end. */
const COPIED_COLUMNS = ["name", "date", "topics", "exercise", "score", "outOf", "finished", "help", "try", "setOn"];

/** @type {(categories: (string | undefined)[], language: Language) => string[]} */
const knownNames = (categories, language) => categories.map((name) => name ?? `(${language.say("gone")})`).sort();

/**
 * @param {Line} line
 * @param {Language} language
 */
export function cellsOf({ result, categories, tryNumber }, language) {
  const { exercise, done, total, helped, isExtra } = result;
  return {
    topic:
      (result.list ? topicOf(result, [], language) : someOf(knownNames(categories, language))) || language.say("all"),
    exercise: exerciseName(result, language),
    finished: done < total ? language.say("notFinished", { done, total }) : language.say("yes"),
    help: helped ? language.say(EXERCISES[exercise].sentences.helped, { number: helped }) : "",
    attempt: isExtra ? language.say("extra") : tryNumber,
  };
}

/**
 * Returns the parts of a homework's name: its topic, its exercise, and the details that tell it from others.
 * @param {{homework: import("./homework.js").Homework, categories: (string | undefined)[]}} column
 * @param {Language} language
 */
export function columnNames({ homework, categories }, language) {
  const { rounds, total, set, week, isExtra, isPractice } = homework;
  const date = language.date((set || week) * DAY_SECONDS, { day: "numeric", month: "short" });
  const parts = [
    topicOf(homework, knownNames(categories, language), language) || language.say("all"),
    exerciseName(homework, language),
    (rounds || total) &&
      language.say(EXERCISES[homework.exercise].checksSpelling ? "wordCount" : "puzzleCount", {
        count: rounds || total,
      }),
    set ? date : week && language.say("weekOf", { date }),
    isPractice && language.say("practice"),
    isExtra && language.say("extra"),
  ];
  return parts.flatMap((part) => part || []);
}

/** @type {(column: Parameters<typeof columnNames>[0], language: Language) => string} */
export const columnName = (column, language) => columnNames(column, language).join(" · ");

/**
 * Returns a mark in words. A spreadsheet gets a percentage, since games differ in length and `3/4` would become a date.
 * @param {import("./marks.js").Mark} mark
 * @param {Language} language
 */
export function markTexts({ kind, line: { result }, days }, language) {
  const { right, done, total } = result;
  switch (kind) {
    case "score":
      return { shown: `${right}/${total}`, copied: `${Math.round((100 * right) / (total || 1))}%` };
    case "done":
      return { shown: language.say("lessonDone"), copied: language.say("lessonDone") };
    case "days":
      return { shown: language.say("dayCount", { count: days }), copied: String(days) };
    case "unfinished":
      return { shown: language.say("progress", { done, total }), copied: language.say("unfinished") };
  }
}

/**
 * Returns the warnings that tell the teacher to check a mark.
 * @param {import("./marks.js").Mark} mark
 * @param {Line[]} tries
 * @param {Language} language
 */
export function doubtsOf({ kind, line, isMuchDisputed, followsAbandoned }, tries, language) {
  const otherNames = new Set((kind === "days" ? tries : [line]).flatMap((counted) => counted.otherNames));
  const doubts = [
    isMuchDisputed && language.say("muchDisputed"),
    followsAbandoned && language.say("afterAbandoned"),
    tries.some(({ isDoubtful, hasSharedName }) => isDoubtful || hasSharedName) && language.say("twoFirstTries"),
    otherNames.size > 0 && language.say("alsoSentAs", { names: [...otherNames].join(", ") }),
  ];
  return doubts.flatMap((doubt) => doubt || []);
}

/** @typedef {{text: string, isText: boolean}} Cell */

/** @type {(text: string) => Cell} */
const typedCell = (text) => ({ text: text.replace(/[\s\p{Cc}]+/gu, " ").trim(), isText: true });
/** @type {(value: string | number) => Cell} */
const plainCell = (value) => ({ text: String(value), isText: false });

/**
 * Returns a row for each result, for a spreadsheet.
 * @param {Line[]} lines
 * @param {Language} language
 */
export function copiedTable(lines, language) {
  const rows = lines.map((line) => {
    const { topic, exercise, finished, help, attempt } = cellsOf(line, language);
    const { clock, right, total } = line.result;
    const setOn = wasAssigned(line.homework) && (line.homework.set || line.homework.week);
    const date = isoDate(Math.floor(clock / DAY_SECONDS));
    return [
      typedCell(line.pupilName),
      plainCell(date),
      typedCell(topic),
      ...[exercise, right, total, finished, help, attempt, setOn ? isoDate(setOn) : ""].map(plainCell),
    ];
  });
  return spreadsheetOf([COPIED_COLUMNS.map((name) => plainCell(language.say(name))), ...rows]);
}

/**
 * Returns the markbook for a spreadsheet. The oldest homework is first and practice is last, so that the columns of
 * homework stay in place from week to week.
 * @param {import("./markbook.js").Grid} grid
 * @param {Language} language
 */
export function copiedMarkbook({ columns, rows }, language) {
  const places = [true, false].flatMap((isHomework) =>
    [...columns.keys()].reverse().filter((place) => wasAssigned(columns[place].homework) === isHomework),
  );
  /** @param {Line[]} tries */
  const cellOf = (tries) => {
    if (!tries.length) return plainCell("");
    const marks = marksOf(tries);
    const text = marks.map((mark) => markTexts(mark, language).copied).join(" | ");
    const doubts = doubtsOf(marks[0], tries, language);
    return doubts.length ? typedCell(`${text} (${doubts.join(", ")})`) : plainCell(text);
  };
  return spreadsheetOf([
    [plainCell(language.say("name")), ...places.map((place) => typedCell(columnName(columns[place], language)))],
    ...rows.map(({ name, cells }) => [typedCell(name), ...places.map((place) => cellOf(cells[place]))]),
  ]);
}

/**
 * Returns the rows as plain text and as HTML. So that users' text is not run as a formula, the HTML formats those cells
 * as text, and the plain text puts an apostrophe before a leading formula character or quote.
 * @param {Cell[][]} rows
 */
function spreadsheetOf(rows) {
  /** @param {Cell} cell */
  const tagged = ({ text, isText }) =>
    `<td${isText ? ` sdnum="1033;0;@" style="mso-number-format:'\\@'"` : ""}>${text.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`)}</td>`;
  return {
    text: rows.map((row) => row.map(({ text }) => text.replace(/^[=+\-@"']/, "'$&")).join("\t")).join("\n"),
    html: `<meta charset="utf-8"><table>${rows.map((row) => `<tr>${row.map(tagged).join("")}</tr>`).join("")}</table>`,
  };
}

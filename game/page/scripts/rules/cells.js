// The markbook in words, for the screen and for a spreadsheet.

import { DAY_SECONDS, isoDate } from "./days.js";
import { exerciseName, someOf, topicOf } from "./describe.js";
import { EXERCISES } from "./exercises.js";

/**
 * @typedef {import("./markbook.js").Line} Line
 * @typedef {import("./language.js").Language} Language
 */

/** Teachers' formulas count on this order, so a new column goes at the end. */
const COPIED_COLUMNS = ["name", "date", "topics", "exercise", "score", "outOf", "finished", "help", "try"];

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
 * Names a homework: its topic, its exercise, and then all else that tells it from others.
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

/** @typedef {{text: string, isText: boolean}} Cell */

/** @type {(text: string) => Cell} */
const typedCell = (text) => ({ text: text.replace(/[\s\p{Cc}]+/gu, " ").trim(), isText: true });
/** @type {(value: string | number) => Cell} */
const plainCell = (value) => ({ text: String(value), isText: false });

/**
 * Gives a row for each result, for a spreadsheet.
 * @param {Line[]} lines
 * @param {Language} language
 */
export function copiedTable(lines, language) {
  const rows = lines.map((line) => {
    const { topic, exercise, finished, help, attempt } = cellsOf(line, language);
    const { clock, right, total } = line.result;
    const date = isoDate(Math.floor(clock / DAY_SECONDS));
    return [
      typedCell(line.name),
      plainCell(date),
      typedCell(topic),
      ...[exercise, right, total, finished, help, attempt].map(plainCell),
    ];
  });
  return spreadsheetOf([COPIED_COLUMNS.map((name) => plainCell(language.say(name))), ...rows]);
}

/**
 * Gives the markbook for a spreadsheet. A cell has only the first try's score, since `3/4` would become a date.
 * @param {import("./markbook.js").Grid} grid
 * @param {Language} language
 */
export function copiedMarkbook({ columns, rows }, language) {
  /** @param {import("./markbook.js").Column} column Where the pupils' games differ in length, it has the longest. */
  const outOf = ({ lines }) => lines.reduce((most, { result }) => Math.max(most, result.total), 0) || "";
  return spreadsheetOf([
    [plainCell(language.say("name")), ...columns.map((column) => typedCell(columnName(column, language)))],
    [language.say("outOf"), ...columns.map(outOf)].map(plainCell),
    ...rows.map(({ name, cells }) => [
      typedCell(name),
      ...cells.map(([first]) => plainCell(first?.result.right ?? "")),
    ]),
  ]);
}

/**
 * The HTML marks a user's text as text. Plain text can only put an apostrophe before what would pass for a formula or
 * open a quotation.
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

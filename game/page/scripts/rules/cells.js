// The class's table in words, for the screen and for a spreadsheet.

import { DAY_SECONDS } from "./days.js";
import { dateOf, exerciseName, topicOf } from "./describe.js";
import { EXERCISES } from "./exercises.js";

/**
 * @typedef {import("./report.js").Line} Line
 * @typedef {import("./language.js").Language} Language
 */

/** Teachers' formulas count on this order, so a new column goes at the end. */
const COPIED_COLUMNS = ["name", "date", "topics", "exercise", "score", "outOf", "finished", "help", "try"];

/**
 * @param {Line} line
 * @param {Language} language
 */
export function cellsOf({ result, categories, tryNumber }, language) {
  const { exercise, done, total, helped, isExtra } = result;
  const names = categories.map((name) => name ?? `(${language.say("gone")})`).sort();
  return {
    topic: topicOf(result, names, language) || language.say("all"),
    exercise: exerciseName(result, language),
    finished: done < total ? language.say("notFinished", { done, total }) : language.say("yes"),
    help: helped ? language.say(EXERCISES[exercise].sentences.helped, { number: helped }) : "",
    attempt: isExtra ? language.say("extra") : tryNumber,
  };
}

/**
 * Names the piece of homework that a line is of.
 * @param {Line} line
 * @param {Language} language
 */
export function pieceName(line, language) {
  const { result, week } = line;
  const { topic, exercise } = cellsOf(line, language);
  const parts = [
    topic,
    exercise,
    !EXERCISES[result.exercise].takesDueWords && language.say("puzzleCount", { count: result.total }),
    week !== undefined && language.say("weekOf", { date: dateOf(week * DAY_SECONDS, language, "short") }),
    result.isExtra && language.say("extra"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Gives the table for a spreadsheet. Its HTML marks each name as text. Plain text can only put an apostrophe before
 * what would pass for a formula or open a quotation.
 * @param {Line[]} lines
 * @param {Language} language
 */
export function copiedTable(lines, language) {
  /** @param {string} text */
  const typed = (text) => ({ text: text.replace(/[\s\p{Cc}]+/gu, " ").trim(), isText: true });
  /** @param {string | number} value */
  const plain = (value) => ({ text: String(value), isText: false });
  const rows = lines.map((line) => {
    const { topic, exercise, finished, help, attempt } = cellsOf(line, language);
    const { clock, right, total } = line.result;
    const date = new Date(clock * 1000).toISOString().slice(0, 10);
    return [
      typed(line.name),
      plain(date),
      typed(topic),
      ...[exercise, right, total, finished, help, attempt].map(plain),
    ];
  });
  rows.unshift(COPIED_COLUMNS.map((name) => plain(language.say(name))));
  /** @param {{text: string, isText: boolean}} cell */
  const tagged = ({ text, isText }) =>
    `<td${isText ? ` sdnum="1033;0;@" style="mso-number-format:'\\@'"` : ""}>${text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</td>`;
  return {
    text: rows.map((row) => row.map(({ text }) => text.replace(/^[=+\-@"']/, "'$&")).join("\t")).join("\n"),
    html: `<meta charset="utf-8"><table>${rows.map((row) => `<tr>${row.map(tagged).join("")}</tr>`).join("")}</table>`,
  };
}

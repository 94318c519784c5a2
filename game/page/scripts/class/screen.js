// The class's results as a table, on the screen and for a spreadsheet.

import { byId, element, field, fill, paragraph, setText } from "../draw/dom.js";
import { EXERCISES } from "../exercises.js";
import { LIST_TITLES } from "../result.js";
import { session } from "../session.js";
import { language, say } from "../words.js";
import { categoryWith, classResults, homeworkOf, missedWords, pupilOf } from "./results.js";

/** @typedef {import("./code.js").HandedIn} HandedIn */

/** Nobody reads further down a list of missed words. */
const MAX_MISSED = 100;

/** Gives all the results, and those of the chosen homework. */
export function shownResults() {
  const all = classResults(language);
  const narrowed = all.filter((result) => homeworkOf(result) === session.homework);
  return { all, results: narrowed.length ? narrowed : all };
}

/** @param {HandedIn} result */
function categoriesCell({ categories, list }) {
  if (list) return say(LIST_TITLES[list]);
  return (
    categories
      .map((hash) => categoryWith(hash) ?? `(${say("gone")})`)
      .sort()
      .join(", ") || say("all")
  );
}

/** @param {HandedIn} result */
const exerciseCell = ({ exercise, reverse }) => (reverse ? say("otherWay", { name: say(exercise) }) : say(exercise));

/** @param {HandedIn} result */
const finishedCell = ({ done, total }) => (done < total ? say("notFinished", { done, total }) : say("yes"));

/** @param {HandedIn} result */
const helpCell = ({ exercise, helped }) =>
  helped ? say(EXERCISES[exercise].sentences.helped, { number: helped }) : "";

export function drawClass() {
  const { all, results } = shownResults();
  byId("class-results").hidden = !all.length;
  const pieces = new Map(all.map((own) => [homeworkOf(own), own]));
  const options = [...pieces].map(([value, own]) =>
    element("option", { value }, `${categoriesCell(own)} · ${exerciseCell(own)}`),
  );
  options.sort((one, other) => one.text.localeCompare(other.text, language, { numeric: true }));
  fill(byId("homework"), [element("option", { value: "" }, say("all")), ...options]);
  field("homework").value = pieces.has(session.homework) ? session.homework : "";
  const pupils = new Set(results.map((result) => pupilOf(result) || result)).size;
  setText("class-count", say("resultCount", { results: results.length, pupils }));

  const dates = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  /** @param {(Node | string)[]} parts */
  const cell = (...parts) => element("td", {}, ...parts);
  /** @param {HandedIn} result */
  const row = (result) =>
    element(
      "tr",
      { className: result.done < result.total ? "unfinished" : "" },
      element("th", { scope: "row" }, element("bdi", {}, result.name || "?")),
      cell(dates.format(result.time * 1000)),
      cell(element("bdi", {}, categoriesCell(result))),
      cell(exerciseCell(result)),
      cell(`${result.right}/${result.played}`, ...(result.helped ? [" ", element("small", {}, helpCell(result))] : [])),
      cell(finishedCell(result)),
    );
  fill(byId("class-rows"), results.map(row));

  const { words, gone } = missedWords(results);
  const items = words
    .slice(0, MAX_MISSED)
    .map(({ puzzle: { phrase, clues }, count }) =>
      element("li", {}, ...[phrase, clues.join(" / "), say("pupilCount", { count })].map(paragraph)),
    );
  fill(byId("most-missed"), items);
  fill(byId("gone"), gone ? [say("goneWords", { number: gone })] : []);
  byId("missed-title").hidden = !words.length && !gone;
  byId("play-these").hidden = !words.length;
}

/**
 * A spreadsheet takes a cell that starts with an apostrophe as text, and never as a formula, a number or a date.
 * @param {string} text
 */
function asText(text) {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return /^(\p{L}|$)/u.test(line) ? line : `'${line}`;
}

/** @param {HandedIn[]} results Gives them as lines of cells, with tabs between. */
export function tableText(results) {
  const headings = ["name", "date", "topics", "exercise", "score", "outOf", "finished", "help"].map((name) =>
    say(name),
  );
  const rows = results.map((result) => [
    asText(result.name),
    new Date(result.time * 1000).toISOString().slice(0, 10),
    asText(categoriesCell(result)),
    exerciseCell(result),
    result.right,
    result.played,
    finishedCell(result),
    helpCell(result),
  ]);
  return [headings, ...rows].map((cells) => cells.join("\t")).join("\n");
}

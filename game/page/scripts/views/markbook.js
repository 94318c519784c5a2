// Computes what the `Marks` tab shows: the markbook, one homework's details, and the teacher's corrections.

import { cellsOf, columnName, columnNames, doubtsOf, markTexts } from "../rules/cells.js";
import { dateOf, homeworkName } from "../rules/describe.js";
import { wasAssigned } from "../rules/homework.js";
import { resultIn } from "../rules/markbook-records.js";
import { markOf, marksOf } from "../rules/marks.js";
import { likelyJoins, missingPupils } from "../rules/report.js";
import { linkOfColumn } from "../session/assigning.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {import("../rules/markbook.js").Line} Line
 * @typedef {import("../rules/language.js").Language} Language
 */

/** At most this many damaged or missing codes are listed after a paste. */
const MAX_DAMAGED = 100;
/** The number of background colours for scores, from low to high. */
const SHADES = 4;
/** This many columns fit a sheet beside the names, on A4 and on Letter. */
const PRINTED_COLUMNS = 7;

/**
 * Returns all of the `Marks` tab but its table: paste errors, names to merge, corrections and the editor.
 * @param {Session} session
 */
export function markbookView(session) {
  const { markbook, language } = session;
  const { grid, column, damaged, uncoded, foreign } = markbook;
  const records = markbook.log.get();
  return {
    damaged: [
      ...damaged.slice(0, MAX_DAMAGED).map((line) => language.parts("damaged", { line })),
      ...uncoded.slice(0, MAX_DAMAGED).map((line) => language.parts("withoutCode", { line })),
    ],
    addForeign: foreign.length ? language.say("addForeign", { number: foreign.length }) : "",
    joins: likelyJoins(records, grid.lines).map((names) => ({
      ...names,
      label: language.parts("isSamePupil", names),
    })),
    corrections: records.corrections
      .map((correction) => ({ correction, text: correctionText(correction, session) }))
      .reverse(),
    hasAnything: records.rows.length + records.homework.length + records.classList.length > 0,
    hasGrid: !column && grid.columns.length + grid.rows.length > 0,
    editor: editorView(session),
  };
}

/** @param {Session} session */
export function gridView({ markbook: { grid }, language }) {
  const { columns, rows, lines } = grid;
  return {
    count: language.say("resultCount", { results: lines.length, pupils: rows.length }),
    columns: columns.map((column) => ({ key: column.key, names: columnNames(column, language) })),
    rows: rows.map(({ name, cells }) => ({ name, cells: cells.map((tries) => cellView(tries, language)) })),
  };
}

/**
 * Splits the markbook into tables that each fit the paper's width and repeat the pupils' names.
 * @param {Session} session
 */
export function printedGridView(session) {
  const { columns, rows } = gridView(session);
  return Array.from({ length: Math.ceil(columns.length / PRINTED_COLUMNS) || 1 }, (_, part) => {
    const range = [part * PRINTED_COLUMNS, (part + 1) * PRINTED_COLUMNS];
    return {
      columns: columns.slice(...range),
      rows: rows.map(({ name, cells }) => ({ name, cells: cells.slice(...range) })),
    };
  });
}

/**
 * Returns one pupil's cell for one homework, or undefined if nothing was handed in.
 * @param {Line[]} tries
 * @param {Language} language
 */
function cellView(tries, language) {
  if (!tries.length) return undefined;
  const marks = marksOf(tries);
  const [mark] = marks;
  const { kind, line, disputed } = mark;
  const { right, total } = line.result;
  const isOneTry = kind === "score" && marks.length === 1;
  const notes = [
    kind === "unfinished" && language.say("unfinished"),
    // Show the try's number if an earlier try was not handed in, since the score is then not the pupil's first.
    isOneTry && line.tryNumber > tries.indexOf(line) + 1 && language.say("tryNumber", { number: line.tryNumber }),
    isOneTry && mark.tries > 1 && language.say("tries", { number: mark.tries }),
    disputed > 0 && language.say("disputedCount", { number: disputed }),
    standInNote(line, language),
  ];
  return {
    score: marks.map((each) => markTexts(each, language).shown).join(" | "),
    shade: isOneTry ? String(Math.min(SHADES - 1, Math.floor((SHADES * right) / (total || 1)))) : kind,
    note: notes.filter(Boolean).join(" · "),
    warning: doubtsOf(mark, tries, language).join(" · "),
  };
}

/** @type {(line: Line, language: Language) => string} */
const standInNote = ({ result: { exercise, link } }, language) =>
  link && link.exercise !== exercise ? language.say("stoodIn", { name: language.say(exercise) }) : "";

/**
 * Returns the details of the homework whose column is open, or undefined if none is.
 * @param {Session} session
 */
export function columnView(session) {
  const { markbook, language } = session;
  const { column, grid } = markbook;
  if (!column) return undefined;
  const isHomework = wasAssigned(column.homework);
  const missing = isHomework ? missingPupils(markbook.log.get(), grid.lines, column.lines) : [];
  const { words, unknown } = markbook.mostMissed(column);
  return {
    name: columnName(column, language),
    link: linkOfColumn(session, column),
    missing: missing.length
      ? language.parts("notHandedIn", { names: missing.join(missing.some((name) => name.includes(",")) ? "; " : ", ") })
      : isHomework && column.lines.length
        ? language.say("allHandedIn")
        : "",
    rows: column.lines.map((line) => lineView(line, language)),
    words: words.map(({ word: { phrase, clues }, count, isGone }) => [
      phrase,
      clues.join(" / ") + (isGone ? ` (${language.say("gone")})` : ""),
      language.say("pupilCount", { count }),
    ]),
    gone: unknown ? language.say("goneWords", { number: unknown }) : "",
    /** @type {[string, string][]} */
    others: grid.columns.filter((other) => other !== column).map((other) => [other.key, columnName(other, language)]),
  };
}

/**
 * @param {Line} line
 * @param {Language} language
 */
function lineView(line, language) {
  const { code, pupilName: name, result } = line;
  const mark = markOf([line]);
  const { finished, help, attempt } = cellsOf(line, language);
  const warnings = [mark.kind === "unfinished" && finished, ...doubtsOf(mark, [line], language)];
  return {
    code,
    name,
    date: dateOf(result.clock, language, "short"),
    score: mark.kind === "done" ? language.say("lessonDone") : `${result.right}/${result.total}`,
    about: [
      typeof attempt === "number" ? language.say("tryNumber", { number: attempt }) : attempt,
      help,
      standInNote(line, language),
    ]
      .filter(Boolean)
      .join(" · "),
    warning: warnings.filter(Boolean).join(" · "),
  };
}

/**
 * Describes a result, with the pupil's name as it was sent, before any correction.
 * @param {string} code
 * @param {Session} session
 */
function resultName(code, { markbook, language }) {
  const result = resultIn({ code });
  const categories = markbook.grid.namesOf({ categories: result.categories }).flatMap((name) => name ?? []);
  return [result.name || "?", homeworkName(result, categories, language), `${result.right}/${result.total}`].join(
    " · ",
  );
}

/** @param {Session} session */
function editorView(session) {
  const { markbook, language } = session;
  const { edited, grid } = markbook;
  if (!edited) return undefined;
  const pupils = grid.rows.map(({ name }) => name).filter(Boolean);
  if ("name" in edited)
    return { label: language.parts("renamePupil", edited), name: edited.name, canRemove: false, pupils };
  const name = grid.lines.find(({ code }) => code === edited.code)?.name ?? "";
  return {
    label: language.parts("giveResult", { result: resultName(edited.code, session) }),
    name,
    canRemove: true,
    pupils,
  };
}

/**
 * @param {import("../rules/markbook-records.js").Correction} correction
 * @param {Session} session
 */
function correctionText(correction, session) {
  const { language, markbook } = session;
  /** @param {import("../rules/homework.js").Homework} homework */
  const nameOf = (homework) => columnName({ homework, categories: markbook.grid.namesOf(homework) }, language);
  switch (correction.kind) {
    case "removed":
      return language.parts("wasRemoved", { what: resultName(correction.code, session) });
    case "given":
      return language.parts("wasJoined", { from: resultName(correction.code, session), to: correction.name });
    case "joined":
      return language.parts("wasJoined", { from: correction.from, to: correction.to });
    case "pieceRemoved":
      return language.parts("wasRemoved", { what: nameOf(correction.piece) });
    case "pieceJoined":
      return language.parts("wasJoined", { from: nameOf(correction.piece), to: nameOf(correction.to) });
  }
}

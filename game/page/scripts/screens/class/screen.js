// The class's results as a table, with who has not handed in and the words that were missed.

import { cellsOf, pieceName } from "../../rules/cells.js";
import { dateOf } from "../../rules/describe.js";
import { missedWords, missingPupils } from "../../rules/report.js";
import { lastRemoved } from "../../rules/table.js";
import { byId, element, field, fill, isolated, paragraph, setText } from "../dom.js";
import { bank, say, session } from "../page.js";
import { CLASS_ACTIONS, listenToClass } from "./actions.js";
import { shownLines, view } from "./view.js";

/** @typedef {import("../../rules/report.js").Line} Line */

/** Nobody reads further down a list of missed words, or of damaged codes. */
const MAX_LISTED = 100;
/** Of a year's rows only the latest are drawn unasked, since all would take a second. */
const MAX_ROWS = 100;

/** @type {unknown[]} The rows were drawn from these. */
let drawnFrom = [];

/** @type {import("../act.js").Screen} */
export const CLASS_SCREEN = { draw: drawClass, actions: CLASS_ACTIONS, listen: listenToClass };

function drawClass() {
  const { table, all, lines, isNarrowed } = shownLines();
  const removed = lastRemoved(table);
  fill(
    byId("damaged"),
    view.damaged.slice(0, MAX_LISTED).map((line) => element("li", {}, ...isolated("damaged", { line }))),
  );
  fill(byId("add-foreign"), view.foreign.length ? [say("addForeign", { number: view.foreign.length })] : []);
  fill(byId("bring-back"), removed ? isolated("bringBack", { name: removed.name || "?" }) : []);
  if (document.activeElement !== field("class-list")) {
    view.listed = table.classList;
    field("class-list").value = view.listed.join("\n");
  }
  byId("class-results").hidden = !table.rows.length;
  drawEditor(lines.find(({ code }) => code === view.edited));

  const from = [all, view.homework, view.showsEveryRow];
  if (from.some((part, index) => part !== drawnFrom[index])) {
    drawnFrom = from;
    drawPieces(all, isNarrowed);
    drawRows(lines);
    drawMissed(missedWords(table, lines, bank));
    const names =
      isNarrowed || all.every(({ homework }) => homework === all[0].homework)
        ? missingPupils(table, all, lines)
        : undefined;
    fill(
      byId("missing"),
      names?.length
        ? isolated("notHandedIn", { names: names.join(", ") })
        : [say(names ? "allHandedIn" : "chooseHomework")],
    );
  }
  return "class-title";
}

/**
 * Lists the pieces of homework, the latest first.
 * @param {Line[]} all
 * @param {boolean} isNarrowed
 */
function drawPieces(all, isNarrowed) {
  const pieces = new Map(latestFirst(all).map((line) => [line.homework, line]));
  const options = [...pieces].map(([value, line]) => element("option", { value }, pieceName(line, session.language)));
  fill(byId("homework"), [element("option", { value: "" }, say("all")), ...options]);
  field("homework").value = isNarrowed ? view.homework : "";
}

/** @param {Line[]} lines */
const latestFirst = (lines) => [...lines].sort((one, other) => other.result.clock - one.result.clock);

/** @param {Line[]} lines */
function drawRows(lines) {
  const shown = new Set(view.showsEveryRow ? lines : latestFirst(lines).slice(0, MAX_ROWS));
  setText(
    "class-count",
    say("resultCount", { results: lines.length, pupils: new Set(lines.map(({ pupil }) => pupil)).size }),
  );
  fill(byId("show-every-row"), shown.size < lines.length ? [say("showEveryRow", { number: shown.size })] : []);
  fill(byId("class-rows"), lines.filter((line) => shown.has(line)).map(tableRow));
}

/** @param {Line} line */
function tableRow(line) {
  const { code, name, result, isDoubtful } = line;
  const { topic, exercise, finished, help, attempt } = cellsOf(line, session.language);
  /** @param {(Node | string)[]} parts */
  const cell = (...parts) => element("td", {}, ...parts);
  return element(
    "tr",
    { className: result.done < result.total ? "unfinished" : "" },
    element(
      "th",
      { scope: "row" },
      element("button", { value: code, className: "quiet" }, element("bdi", {}, name || "?")),
    ),
    cell(dateOf(result.clock, session.language, "short")),
    cell(element("bdi", {}, topic)),
    cell(exercise),
    cell(`${result.right}/${result.total}`, ...(help ? [" ", element("small", {}, help)] : [])),
    cell(
      typeof attempt === "number" ? say("tryNumber", { number: attempt }) : attempt,
      ...(isDoubtful ? [" ", element("strong", {}, say("twoFirstTries"))] : []),
    ),
    cell(finished),
  );
}

/** @param {Line | undefined} line */
function drawEditor(line) {
  byId("editor").hidden = !line;
  if (!line) return;
  fill(byId("edited"), [
    element(
      "bdi",
      {},
      [line.name || "?", pieceName(line, session.language), `${line.result.right}/${line.result.total}`].join(" · "),
    ),
  ]);
  fill(byId("rename-pupil"), line.name ? isolated("renamePupil", { name: line.name }) : []);
}

/** @param {ReturnType<typeof missedWords>} missed */
function drawMissed({ words, unknown }) {
  const items = words.slice(0, MAX_LISTED).map(({ word: { phrase, clues }, count, isGone }) => {
    const about = clues.join(" / ") + (isGone ? ` (${say("gone")})` : "");
    return element("li", {}, ...[phrase, about, say("pupilCount", { count })].map(paragraph));
  });
  fill(byId("most-missed"), items);
  fill(byId("gone"), unknown ? [say("goneWords", { number: unknown })] : []);
  byId("missed-title").hidden = !words.length && !unknown;
  byId("play-these").hidden = words.every(({ isGone }) => isGone);
}

/** Paper gets every row. */
export function drawClassForPaper() {
  view.showsEveryRow = true;
  drawClass();
}

// Draws the markbook's table, and the details of one homework when its column is opened.

import { columnView, gridView, printedGridView } from "../../views/markbook.js";
import { act } from "../act.js";
import { byId, drawMenu, element, fill, fillList, paragraph, setLine } from "../dom.js";

/** @typedef {import("../../session/session.js").Session} Session */

/** The data that was last drawn. A year's markbook is too large to redraw at every input. */
const drawnTables = { grid: /** @type {unknown} */ (undefined), column: /** @type {unknown} */ (undefined) };

/** @type {(text: string, work: () => unknown) => HTMLElement} */
const linkButton = (text, work) =>
  element("button", { className: "quiet", onclick: () => act(work) }, element("bdi", {}, text));

/** @type {(head: Node | string, cells: Node[]) => HTMLElement} */
const pupilRow = (head, cells) => element("tr", {}, element("th", { scope: "row" }, head), ...cells);

/** @param {Session} session */
export function drawGridOrColumn(session) {
  const { grid, column } = session.markbook;
  byId("column").hidden = !column;
  if (column && column !== drawnTables.column) drawColumn(session);
  if (column && !drawnTables.column) byId("column-name").focus();
  if (!column && grid !== drawnTables.grid) drawGrid(session);
  Object.assign(drawnTables, { column }, !column && { grid });
}

/** @param {ReturnType<typeof gridView>["rows"][number]["cells"][number]} mark */
function markCell(mark) {
  if (!mark) return element("td", {});
  const cell = element("td", { className: `shade-${mark.shade}` }, mark.score);
  if (mark.note) cell.append(" ", element("small", {}, mark.note));
  if (mark.warning) cell.append(" ", element("strong", {}, mark.warning));
  return cell;
}

/**
 * Returns the small lines below a column's title: the exercise, and then the other details, such as the date.
 * @param {string[]} names
 */
const headingLines = ([, exercise, ...rest]) =>
  [exercise, rest.join(" · ")].flatMap((text) => (text ? [" ", element("small", {}, text)] : []));

/** @param {Session} session */
function drawGrid(session) {
  const { markbook, language } = session;
  const { count, columns, rows } = gridView(session);
  const heads = columns.map(({ key, names }) => {
    const button = linkButton(names[0], () => markbook.openColumn(key));
    button.append(...headingLines(names));
    return element("th", { scope: "col" }, button);
  });
  setLine("result-count", count);
  fill(byId("grid-head"), [element("th", { scope: "col" }, language.say("name")), ...heads]);
  fillList("grid-rows", rows, ({ name, cells }) =>
    pupilRow(name ? linkButton(name, () => markbook.edit({ name })) : "?", cells.map(markCell)),
  );
}

/**
 * A browser cuts off a table that is wider than the paper, so the markbook is printed as several.
 * @param {Session} session
 */
export function drawPrintedGrid(session) {
  fillList("printed-grid", session.screen === "markbook" ? printedGridView(session) : [], ({ columns, rows }) => {
    const heads = columns.map(({ names }) => element("th", {}, element("bdi", {}, names[0]), ...headingLines(names)));
    const body = rows.map(({ name, cells }) => pupilRow(element("bdi", {}, name || "?"), cells.map(markCell)));
    const head = element("tr", {}, element("th", {}, session.language.say("name")), ...heads);
    return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  });
}

/** @param {Session} session */
function drawColumn(session) {
  const view = columnView(session);
  if (!view) return;
  /** @param {(typeof view.rows)[number]} row */
  const tableRow = ({ code, name, date, score, about, warning }) =>
    pupilRow(
      linkButton(name || "?", () => session.markbook.edit({ code })),
      [
        element("td", {}, score),
        element("td", {}, date),
        element("td", {}, about, " ", element("strong", {}, warning)),
      ],
    );
  setLine("column-name", view.name);
  setLine("missing", view.missing);
  byId("copy-again").hidden = !view.link;
  byId("column-table").hidden = fillList("column-rows", view.rows, tableRow).hidden;
  fillList("most-missed", view.words, (texts) => element("li", {}, ...texts.map(paragraph)));
  byId("missed-title").hidden = setLine("gone", view.gone).hidden && !view.words.length;
  drawMenu("other-column", [["", "…"], ...view.others], "");
  byId("other-box").hidden = byId("join-column").hidden = !view.others.length;
}

// The `Marks` tab: the field for pasting results, the class list, and the teacher's corrections with their editor.

import { copiedMarkbook, copiedTable } from "../../rules/cells.js";
import { CODE_END } from "../../rules/code.js";
import { columnView, markbookView } from "../../views/markbook.js";
import { act, actionButton } from "../act.js";
import { copy } from "../clipboard.js";
import { byId, element, field, fillList, line, nodesOf, setLine } from "../dom.js";
import { drawGridOrColumn, drawPrintedGrid } from "./markbook-grid.js";

/** @typedef {import("../../session/session.js").Session} Session */

/** The largest paste, in bytes. The sentence `pasteTooLarge` states the same limit. */
const MAX_PASTE = 5_000_000;

/** @type {Record<string, import("../act.js").Action>} */
export const MARKBOOK_ACTIONS = {
  "add-foreign": ({ markbook }) => markbook.addForeign(),
  "save-name": ({ markbook }) => markbook.rename(field("new-name").value.trim()),
  "remove-row": ({ markbook }) => markbook.removeResult(),
  "close-editor": ({ markbook }) => markbook.rename(""),
  "close-column": ({ markbook }) => markbook.openColumn(""),
  "join-column": ({ markbook }) => markbook.joinColumn(field("other-column").value),
  "remove-column": ({ markbook }) => markbook.removeColumn(),
  "copy-again": (session) => copy({ text: columnView(session)?.link ?? "" }),
  "copy-markbook": ({ markbook, language }) => copy(copiedMarkbook(markbook.grid, language)),
  "copy-table": ({ markbook, language }) => copy(copiedTable((markbook.column ?? markbook.grid).lines, language)),
  "clear-markbook": ({ markbook }) => markbook.clear(),
};

/** @type {unknown} The result or pupil that the editor shows. Its field is refilled only when this changes. */
let drawnEdit;

/** @param {Session} session */
export function drawMarkbook(session) {
  const { markbook, language, bank } = session;
  const view = markbookView(session);
  setLine("markbook-title", bank.data.title);
  fillList("damaged", view.damaged, (text) => line("li", text));
  setLine("add-foreign", view.addForeign);
  fillList("joins", view.joins, ({ from, to, label }) =>
    element(
      "li",
      {},
      actionButton(() => markbook.join(from, to), ...nodesOf(label)),
      actionButton(() => markbook.keepApart(from, to), language.say("notSamePupil")),
    ),
  );
  byId("corrections-box").hidden = fillList("corrections", view.corrections, ({ correction, text }) => {
    const undo = actionButton(() => markbook.takeBack(correction), language.say("undo"));
    return element("li", {}, line("span", text), undo);
  }).hidden;
  if (document.activeElement !== field("class-list")) field("class-list").value = markbook.openList();
  byId("markbook-actions").hidden = !view.hasAnything;
  byId("markbook-grid").hidden = byId("copy-markbook").hidden = !view.hasGrid;
  drawGridOrColumn(session);
  drawEditor(view.editor, markbook.edited);
  return "setup-title";
}

/**
 * @param {ReturnType<typeof markbookView>["editor"]} editor
 * @param {unknown} edit
 */
function drawEditor(editor, edit) {
  byId("editor").hidden = !editor;
  if (edit === drawnEdit) return;
  drawnEdit = edit;
  if (!editor) return byId("tab-markbook").focus({ preventScroll: true });
  setLine("edited", editor.label);
  fillList("pupils", editor.pupils, (value) => element("option", { value }));
  byId("remove-row").hidden = !editor.canRemove;
  field("new-name").value = editor.name;
  field("new-name").focus({ preventScroll: true });
  field("new-name").select();
}

/**
 * Handles Enter and Escape in the name editor, and returns whether the key was handled.
 * @param {KeyboardEvent} event
 */
export function onMarkbookKey(event) {
  const isInEditor = event.target instanceof Node && byId("editor").contains(event.target);
  const isSave = event.key === "Enter" && event.target === field("new-name");
  if (!isInEditor || !(isSave || event.key === "Escape")) return false;
  event.preventDefault();
  act(MARKBOOK_ACTIONS[isSave ? "save-name" : "close-editor"]);
  return true;
}

/** @param {Event} event */
const isTyping = (event) =>
  event instanceof InputEvent &&
  (event.isComposing || /^(delete|insertLine)/.test(event.inputType) || event.data?.length === 1);

/** @param {Session} session */
export function listenToMarkbook(session) {
  const { markbook, setUp } = session;
  /** @param {string} text */
  const take = (text) => {
    field("paste").value = "";
    act(
      () =>
        text.length > MAX_PASTE || new Blob([text]).size > MAX_PASTE
          ? session.tell("pasteTooLarge")
          : markbook.paste(text),
      byId("paste"),
    );
  };
  // Pasted text is kept out of the field, because laying out a whole chat there would be slow.
  byId("paste").addEventListener("paste", (event) => {
    event.preventDefault();
    take(event.clipboardData?.getData("text") ?? "");
  });
  // Text may also be dropped, typed, or put in by a phone's keyboard.
  byId("paste").addEventListener("input", (event) => {
    if (!isTyping(event) || field("paste").value.includes(CODE_END)) take(field("paste").value);
  });
  const noteList = () => markbook.editList(field("class-list").value);
  // Typing is saved only at `change`, so that half-typed names are not stored.
  byId("class-list").addEventListener("input", (event) => isTyping(event) || act(noteList));
  byId("class-list").addEventListener("change", () => act(noteList));
  addEventListener("pagehide", () => document.activeElement === byId("class-list") && noteList());
  // The back/forward cache can restore the page with the marks showing. Leave that tab, as a class may be watching.
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && session.screen === "markbook" && act(() => setUp.reopen("markbook")),
  );
  addEventListener("beforeprint", () => drawPrintedGrid(session));
  matchMedia("print").addEventListener("change", ({ matches }) => matches && drawPrintedGrid(session));
}

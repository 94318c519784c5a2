// What a paste and each button of `Class results` do.

import { copiedTable } from "../../rules/cells.js";
import { CODE_END, shortHash } from "../../rules/code.js";
import { Language } from "../../rules/language.js";
import { codesIn } from "../../rules/paste.js";
import { missedWords } from "../../rules/report.js";
import { lastRemoved, resultIn } from "../../rules/table.js";
import { planOfList } from "../../session/plans.js";
import { act, tell, withWarning } from "../act.js";
import { copyAndTell } from "../clipboard.js";
import { byId, field } from "../dom.js";
import { bank, data, kept, session } from "../page.js";
import { shownLines, view } from "./view.js";

/** This is in bytes, and the sentence `pasteTooLarge` says it too. */
const MAX_PASTE = 5_000_000;
const WORDS_TO_PLAY = 10;

/** @param {string} text */
function takePaste(text) {
  field("paste").value = "";
  if (text.length > MAX_PASTE || new Blob([text]).size > MAX_PASTE) return tell("pasteTooLarge");
  const nameLabels = Object.keys(data.words).map((code) => new Language(data, [code]).parts("named")[0]);
  const { sound, damaged } = codesIn(text, nameLabels.filter(Boolean));
  /** @param {string} code */
  const isForeign = (code) => resultIn({ code }).title !== shortHash(data.title);
  const known = kept.table.get().codes;
  Object.assign(view, { damaged, foreign: sound.filter((code) => isForeign(code) && !known.has(code)) });
  addCodes(sound.filter((code) => !isForeign(code) || known.has(code)));
}

/**
 * Adds results, and brings the new ones into view.
 * @param {string[]} codes
 */
function addCodes(codes) {
  const news = kept.table.paste(codes);
  const added = new Set(news.map(({ code }) => code));
  const [piece, another] = new Set(shownLines().all.flatMap(({ code, homework }) => (added.has(code) ? homework : [])));
  if (piece && view.homework) view.homework = another ? "" : piece;
  tell("pasted", { found: codes.length, added: news.length });
}

/**
 * Changes the row that is being edited.
 * @param {(row: {code: string, name: string}, typed: string) => import("../../rules/table.js").Change[]} changesOf
 * @returns {import("../act.js").Action}
 */
const editing = (changesOf) => () => {
  const row = kept.table.get().rows.find(({ code }) => code === view.edited);
  if (row) kept.table.change(changesOf(row, field("new-name").value.trim() || row.name));
  view.edited = "";
  byId("table").focus({ preventScroll: true });
};

/** @type {Record<string, import("../act.js").Action>} */
export const CLASS_ACTIONS = {
  "close-class": () => session.closeScreen(),
  "add-foreign": () => addCodes(view.foreign.splice(0)),
  "show-every-row": () => (view.showsEveryRow = true),
  "rename-row": editing(({ code }, name) => [{ kind: "given", code, name }]),
  "rename-pupil": editing(({ name }, to) => [{ kind: "joined", from: name, to }]),
  "remove-row": editing(({ code }) => [{ kind: "removed", code }]),
  "close-editor": editing(() => []),
  "bring-back"() {
    const removal = lastRemoved(kept.table.get())?.removal;
    if (removal) kept.table.takeBack(removal);
  },
  "copy-table"() {
    const { text, html } = copiedTable(shownLines().lines, session.language);
    copyAndTell(text, html);
  },
  "clear-class": withWarning(
    "clear-class",
    "clearResultsWarning",
    () => true,
    () => {
      kept.table.clear();
      Object.assign(view, { foreign: [], damaged: [] });
    },
  ),
  "play-these"() {
    const { table, lines } = shownLines();
    const { words, reverse } = missedWords(table, lines, bank);
    const puzzles = words.filter(({ isGone }) => !isGone).map(({ word }) => word);
    session.start(planOfList(session, { list: "missed", reverse }, puzzles.slice(0, WORDS_TO_PLAY)));
  },
};

function noteClassList() {
  const names = field("class-list")
    .value.split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  kept.table.editList(view.listed, names);
  view.listed = names;
}

export function listenToClass() {
  // The text never gets into the field, which would take long to lay out a whole chat.
  byId("paste").addEventListener("paste", (event) => {
    event.preventDefault();
    act(() => takePaste(event.clipboardData?.getData("text") ?? ""));
  });
  // Text may also be dropped, typed, or put in by a phone's keyboard.
  byId("paste").addEventListener("input", (event) => {
    const { value } = field("paste");
    const isTyping =
      event instanceof InputEvent &&
      (event.isComposing || /^(delete|insertLine)/.test(event.inputType) || event.data?.length === 1);
    if (!isTyping || value.includes(CODE_END)) act(() => takePaste(value));
  });
  byId("homework").addEventListener("input", () =>
    act(() => Object.assign(view, { homework: field("homework").value, showsEveryRow: false })),
  );
  // A name that is being typed is not noted letter by letter.
  byId("class-list").addEventListener("input", (event) => {
    if (!(
      event instanceof InputEvent &&
      (event.isComposing || event.data?.length === 1 || /^delete/.test(event.inputType))
    ))
      act(noteClassList);
  });
  byId("class-list").addEventListener("change", () => act(noteClassList));
  addEventListener("pagehide", () => document.activeElement === byId("class-list") && noteClassList());
  byId("class-rows").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    field("new-name").value = kept.table.get().rows.find(({ code }) => code === button.value)?.name ?? "";
    act(() => (view.edited = button.value));
    field("new-name").focus({ preventScroll: true });
  });
}

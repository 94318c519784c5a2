// The screen on which a word is looked at, picked or written.

import { writingView } from "../../views/writing.js";
import { act } from "../act.js";
import { byId, element, field, fill, paragraph, setLine, setVariables, term } from "../dom.js";
import { WRITE_ACTIONS, drillOf, listenToWriting, onWriteKey, sayNewWord } from "./actions.js";
import { showPraise } from "./praise.js";

/** @typedef {ReturnType<typeof writingView>} WritingView */

/** Each takes less room than the one before. `writing.css` says what they do. */
const TIGHTNESSES = [
  ...[1, 0.6, 0.25].map((spacing) => ({ spacing, className: "" })),
  ...["tight", "tight bare"].map((className) => ({ spacing: 0, className })),
];
/** @type {Record<string, string>} At any other step the field has the focus. A call has no button that Enter should press. */
const FOCUS_AT = { card: "seen", pick: "feedback", call: "feedback" };

/** This is on the screen, so that a key does not draw it or clear the field again. */
const shownWord = { question: /** @type {unknown} */ (undefined), step: "" };

/** @type {import("../act.js").Screen} */
export const DRILL_SCREEN = {
  draw: drawDrill,
  actions: WRITE_ACTIONS,
  listen: listenToWriting,
  onKey: onWriteKey,
  refit: refitDrill,
  afterInput: sayNewWord,
};

/** @param {import("../../session/session.js").Session} session */
function drawDrill(session) {
  const drill = /** @type {import("../../rules/drill.js").Drill} */ (drillOf(session));
  const view = writingView(session, drill);
  const isSameWord = shownWord.question === drill.question;
  if (!isSameWord || shownWord.step !== view.step) {
    // Typing covers the word, and that first letter stays.
    if (!isSameWord || shownWord.step !== "look") field("writing").value = "";
    drawStep(view);
  }
  Object.assign(shownWord, { question: drill.question, step: view.step });
  setLine("word-number", view.done);
  setVariables(byId("progress"), { share: view.progress }).setAttribute(
    "aria-valuenow",
    String(Math.round(view.progress * 100)),
  );
  setLine("feedback", view.feedback).className = view.isMiss ? "bad" : "";
  for (const [id, isShown] of Object.entries(view.shown)) byId(id).hidden = !isShown;
  refitDrill();
  return FOCUS_AT[view.step] ?? "writing";
}

/** @param {WritingView} view */
function drawStep({ step, category, clues, model, comparison, options, rareLetters, hasField, praise }) {
  setLine("word-category", category);
  fill(byId("word-clues"), clues.map(paragraph));
  fill(byId("model"), model ? [term(model)] : []);
  fill(
    byId("marked"),
    comparison
      ? [
          ...markedLine("youWrote", comparison.wroteLabel, comparison.wrote, "del"),
          ...markedLine("rightAnswer", comparison.meantLabel, comparison.meant, "ins"),
        ]
      : [],
  );
  /** @type {(phrase: string, place: number) => HTMLElement} */
  const option = (phrase, place) =>
    element(
      "button",
      { onclick: () => act((session) => session.move("pick", phrase)) },
      element("kbd", {}, String(place + 1)),
      " ",
      element("bdi", {}, phrase),
    );
  fill(byId("options"), options.map(option));
  fill(
    byId("rare"),
    rareLetters.map((value) => element("button", { value }, value)),
  );
  byId("writing").hidden = !hasField;
  byId("asked").className = `at-${step}`;
  showPraise(praise);
}

/**
 * @param {string} className
 * @param {string} label
 * @param {import("../../rules/marks.js").Mark[]} marks
 * @param {"del" | "ins"} tag
 */
function markedLine(className, label, marks, tag) {
  const parts = marks.map(({ text, differs }) => (differs ? element(tag, {}, text) : text));
  return [element("dt", { className }, label), element("dd", { className }, term(...parts))];
}

/** Fits it into the part of the window that a phone's keyboard leaves. Where nothing else helps, the clue scrolls. */
function refitDrill() {
  const [section, prompt] = [byId("drill"), byId("prompt")];
  const { height = Infinity, scale = 1 } = window.visualViewport ?? {};
  const room = Math.min(document.documentElement.clientHeight, height * scale);
  section.style.maxHeight = `${room}px`;
  for (const { spacing, className } of TIGHTNESSES) {
    setVariables(section, { spacing }).className = className;
    if (prompt.scrollHeight <= prompt.clientHeight + 1 && section.scrollHeight <= room + 1) break;
  }
}

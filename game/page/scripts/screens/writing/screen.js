// The screen on which a word is looked at, picked or written.

import { answerDrill, drillOf, endPraise } from "../../session/writing.js";
import { writingView } from "../../views/writing.js";
import { actionButton } from "../act.js";
import { byId, element, field, fill, fillList, paragraph, setLine, setVariables, term, showOnly } from "../dom.js";
import { say } from "../page.js";
import { WRITE_ACTIONS, listenToWriting, onWriteKey, sayNewWord } from "./actions.js";

/** @typedef {ReturnType<typeof writingView>} WritingView */

/** Each takes less room than the one before. `writing.css` says what they do. */
const TIGHTNESSES = [
  ...[1, 0.6, 0.25].map((spacing) => ({ spacing, className: "" })),
  ...["tight", "tight bare"].map((className) => ({ spacing: 0, className })),
];
/** @type {Record<string, string>} Otherwise the field has the focus. Enter must not answer a self-check. */
const FOCUS_AT = { card: "seen", pick: "feedback", selfCheck: "feedback" };

/** This is on the screen, so that a key does not draw it or clear the field again. */
const shownWord = { question: /** @type {unknown} */ (undefined), step: "", praise: "", praiseTimer: 0 };
/** A right answer covers the card for this many milliseconds, or until the next key. */
const PRAISE_TIME = 900;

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
  drawPraise(session, view.praise);
  setLine("word-number", view.done);
  setVariables(byId("progress"), { share: view.progress }).setAttribute(
    "aria-valuenow",
    String(Math.round(view.progress * 100)),
  );
  setLine("feedback", view.feedback).className = view.isMiss ? "bad" : "";
  showOnly(view.shown);
  refitDrill();
  return FOCUS_AT[view.step] ?? "writing";
}

/** @type {(session: import("../act.js").Session, word?: string) => void} */
function drawPraise(session, word = "") {
  if (word === shownWord.praise) return;
  clearTimeout(shownWord.praiseTimer);
  fill(byId("praise"), word ? [element("p", {}, say("isRight")), element("p", {}, term(word))] : []);
  byId("drill").toggleAttribute("data-praises", !!word);
  const uncover = () => {
    endPraise(session);
    drawPraise(session);
  };
  Object.assign(shownWord, { praise: word, praiseTimer: word ? setTimeout(uncover, PRAISE_TIME) : 0 });
}

/** @param {WritingView} view */
function drawStep({ step, category, clues, model, comparison, options, rareLetters, hasField }) {
  setLine("word-category", category);
  fillList("word-clues", clues, paragraph);
  fill(byId("model"), model ? [term(model)] : []);
  fill(byId("marked"), comparison ? markedLines(comparison) : []);
  fillList("options", options, (phrase, place) => {
    const label = [element("kbd", {}, String(place + 1)), " ", element("bdi", {}, phrase)];
    return actionButton((session) => answerDrill(session, "pick", phrase), ...label);
  });
  fillList("rare", rareLetters, (value) => element("button", { value }, value));
  byId("writing").hidden = !hasField;
  byId("asked").className = `at-${step}`;
}

/** @param {NonNullable<WritingView["comparison"]>} comparison */
function markedLines({ wroteLabel, wrote, meantLabel, meant }) {
  /** @type {(className: string, label: string, marks: typeof wrote, tag: "del" | "ins") => HTMLElement[]} */
  const markedLine = (className, label, marks, tag) => [
    element("dt", { className }, label),
    element("dd", { className }, term(...marks.map(({ text, differs }) => (differs ? element(tag, {}, text) : text)))),
  ];
  return [...markedLine("youWrote", wroteLabel, wrote, "del"), ...markedLine("rightAnswer", meantLabel, meant, "ins")];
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

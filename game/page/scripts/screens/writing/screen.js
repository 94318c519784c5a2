// The screen on which a pupil studies a word, picks it from several options, or types it.

import { answerDrill, drillOf, endPraise } from "../../session/writing.js";
import { writingView } from "../../views/writing.js";
import { act, actionButton } from "../act.js";
import {
  byId,
  element,
  field,
  fill,
  fillList,
  paragraph,
  setLine,
  setUsable,
  setVariables,
  term,
  showOnly,
} from "../dom.js";
import { say } from "../page.js";
import { WRITE_ACTIONS, listenToWriting, onWriteKey, sayNewWord } from "./actions.js";

/** @typedef {ReturnType<typeof writingView>} WritingView */

/** The layouts to try, roomiest first. `writing.css` defines what they do. */
const TIGHTNESSES = [
  ...[1, 0.6, 0.25].map((spacing) => ({ spacing, className: "" })),
  ...["tight", "tight bare"].map((className) => ({ spacing: 0, className })),
];
/**
 * What gets the focus at steps with no text field. At a self-check it is no button, so that Enter cannot answer.
 * @type {Record<string, string>}
 */
const FOCUS_AT = { pick: "feedback", picked: "feedback", selfCheck: "feedback", pause: "after-pause" };

/** What is drawn now, so that a redraw of the same step does not clear the text field. */
const shownWord = { question: /** @type {unknown} */ (undefined), step: "", praise: "", praiseTimer: 0 };
/** The praise for a right answer covers the next word for this many milliseconds, or until the next key. */
const PRAISE_TIME = 900;
/** The message after `I was right` stays longer, because it has a sentence to read. */
const DISPUTE_TIME = 2000;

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
  const isSameWord = shownWord.question === view.question;
  if (!isSameWord || shownWord.step !== view.step) {
    // Typing hides the word being memorised and starts the next step, which must keep that first letter.
    if (!isSameWord || shownWord.step !== "look") field("writing").value = "";
    drawStep(view);
  }
  Object.assign(shownWord, { question: view.question, step: view.step });
  fill(byId("marked"), view.comparison ? markedLines(view.comparison) : []);
  byId("drill").toggleAttribute("data-by-ear", view.isByEar);
  drawPraise(session, view);
  setLine("word-number", view.done);
  setVariables(byId("progress"), { share: view.progress }).setAttribute(
    "aria-valuenow",
    String(Math.round(view.progress * 100)),
  );
  setLine("feedback", view.feedback).className = view.isMiss ? "bad" : "";
  showOnly(view.shown);
  refitDrill();
  return view.shown.seen ? "seen" : (FOCUS_AT[view.step] ?? "writing");
}

/** @type {(session: import("../act.js").Session, view?: WritingView) => void} */
function drawPraise(session, view) {
  const word = view?.praise ?? view?.disputed ?? "";
  if (word === shownWord.praise) return;
  clearTimeout(shownWord.praiseTimer);
  const verdict = view?.disputed ? [element("b", {}, "?"), " ", say("isDisputed")] : [say("isRight")];
  const lines = word ? [element("p", {}, ...verdict), element("p", {}, term(word))] : [];
  fill(byId("praise"), lines).className = view?.disputed ? "disputed" : "";
  byId("drill").toggleAttribute("data-praises", !!word);
  const uncover = () => {
    // A right pick stays on screen during its praise, so the next step still has to be drawn.
    if (view?.step === "picked" && session.screenState.isPraising) act(endPraise);
    endPraise(session);
    drawPraise(session);
  };
  const time = view?.disputed ? DISPUTE_TIME : PRAISE_TIME;
  Object.assign(shownWord, { praise: word, praiseTimer: word ? setTimeout(uncover, time) : 0 });
}

/** @param {WritingView} view */
function drawStep({ step, category, clues, model, pause, options, rareLetters, hasField }) {
  setLine("word-category", category);
  fillList("word-clues", clues, paragraph);
  fill(byId("model"), model ? [term(model)] : []);
  setLine("pause-title", pause?.title ?? "");
  fillList("pause-words", pause?.words ?? [], ({ phrase, isDisputed }) =>
    element("li", {}, element("b", { className: isDisputed ? "disputed" : "" }, isDisputed ? "?" : "✓"), term(phrase)),
  );
  fillList("options", options, optionButton);
  fillList("rare", rareLetters, (value) => element("button", { value }, value));
  byId("writing").hidden = !hasField;
  byId("asked").className = `at-${step}`;
  byId("drill").toggleAttribute("data-fills", !hasField);
}

/** @type {(option: WritingView["options"][number], place: number) => HTMLElement} */
function optionButton({ phrase, verdict }, place) {
  const sign = verdict === "right" ? "✓" : verdict === "wrong" ? "✗" : String(place + 1);
  const label = [element("kbd", {}, sign), " ", element("bdi", {}, phrase)];
  const button = actionButton((session) => answerDrill(session, "pick", phrase), ...label);
  button.className = verdict && `is-${verdict}`;
  setUsable(button, !verdict);
  return button;
}

/** @param {NonNullable<WritingView["comparison"]>} comparison */
function markedLines({ wroteLabel, wrote, meantLabel, meant, isNeutral }) {
  /** @type {(className: string, label: string, marks: typeof wrote, tag: "del" | "ins" | "mark") => HTMLElement[]} */
  const markedLine = (className, label, marks, tag) => [
    element("dt", { className }, label),
    element("dd", { className }, term(...marks.map(({ text, differs }) => (differs ? element(tag, {}, text) : text)))),
  ];
  return [
    ...markedLine("youWrote", wroteLabel, wrote, isNeutral ? "mark" : "del"),
    ...markedLine("rightAnswer", meantLabel, meant, isNeutral ? "mark" : "ins"),
  ];
}

/** Fits the screen into the space above a phone's keyboard. As a last resort, the clue scrolls. */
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

// What each button and key does while a word is written.

import { act, tell } from "../act.js";
import { byId, field } from "../draw/dom.js";
import { celebrate } from "../draw/effects.js";
import { begin, makeMove, session, shownGame } from "../session.js";
import { sayPuzzle } from "../voice.js";
import { Drill } from "./drill.js";

/** @type {unknown} The question that was said last, so that it is not said again unasked. */
let lastSaid;

/** @param {boolean} isSlow */
function sayWord(isSlow) {
  const drill = shownGame();
  if (!(drill instanceof Drill)) return;
  lastSaid = drill.question;
  sayPuzzle(drill.question.puzzle, session.choices, isSlow);
}

/** @param {Drill} drill */
export function sayNewWord({ way, question }) {
  if (way === "listen" && question !== lastSaid) sayWord(false);
}

/** @param {string} kind */
function drillMove(kind) {
  const drill = shownGame();
  if (!(drill instanceof Drill) || !makeMove(kind, field("writing").value)) return;
  if (drill.effect?.name === "alsoRight") field("writing").value = "";
  if (!drill.isOver || kind === "quit") return;
  session.notice = drill.effect;
  celebrate();
}

/** @type {Record<string, import("../act.js").Action>} */
export const WRITE_ACTIONS = {
  cover: () => drillMove("cover"),
  submit: () => drillMove("check"),
  "give-up": () => drillMove("giveUp"),
  overrule: () => drillMove("overrule"),
  stop: () => drillMove("quit"),
  say: () => sayWord(false),
  slower: () => sayWord(true),
  "to-learn": () => begin("learn"),
};

/**
 * @param {KeyboardEvent} event
 * @param {Drill} drill
 */
export function onWriteKey(event, drill) {
  const { key = "", target, ctrlKey, metaKey } = event;
  if (drill.isOver || (target instanceof HTMLButtonElement && (key === "Enter" || key === " "))) return;
  if (key === "Enter") {
    event.preventDefault();
    act(() => drillMove(drill.allows("cover") ? "cover" : "check"));
  } else if ([...key].length === 1 && !ctrlKey && !metaKey) field("writing").focus();
}

export function listenToWriting() {
  const writing = field("writing");
  const coverToWrite = () => shownGame()?.allows("cover") && act(WRITE_ACTIONS.cover);
  writing.addEventListener("input", coverToWrite);
  writing.addEventListener("paste", (event) => {
    if ((event.clipboardData?.getData("text").length ?? 0) <= writing.maxLength) return;
    event.preventDefault();
    act(() => tell("tooLong"));
  });
  byId("rare").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    writing.focus();
    // Unlike setting the value, this keeps the field's limit and its undo, and works amid a phone's suggestions.
    if (!document.execCommand("insertText", false, target.value)) writing.value += target.value;
    coverToWrite();
  });
}

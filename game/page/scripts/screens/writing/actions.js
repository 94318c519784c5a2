// What each button and key does while a word is written.

import { Drill } from "../../rules/drill.js";
import { WITHOUT_VOICE } from "../../rules/exercises.js";
import { offersOf } from "../../session/offers.js";
import { act, tell } from "../act.js";
import { byId, field } from "../dom.js";
import { celebrate } from "../effects.js";
import { sayPuzzle, session } from "../page.js";

/** @type {unknown} This question was said last, and is not said again unasked. */
let lastSaid;

export const shownDrill = () => (session.game instanceof Drill ? session.game : undefined);

/** @param {boolean} isSlow */
function sayWord(isSlow) {
  const drill = shownDrill();
  lastSaid = drill?.question;
  if (drill) sayPuzzle(drill.puzzle, drill.plan.settings.reverse, isSlow);
}

export function sayNewWord() {
  const question = shownDrill()?.question;
  if (question?.prompt === "voice" && question !== lastSaid) sayWord(false);
}

/** @param {import("../../rules/drill.js").DrillInput} input */
function drillMove(input) {
  const drill = shownDrill();
  if (!drill || !session.move(input, field("writing").value)) return;
  if (drill.effect?.gaps) field("writing").value = "";
  if (!drill.isOver || input === "quit") return;
  session.notice = drill.effect;
  celebrate();
}

/** @type {Record<string, import("../act.js").Action>} */
export const WRITE_ACTIONS = {
  cover: () => drillMove("cover"),
  submit: () => drillMove("check"),
  "give-up": () => drillMove("giveUp"),
  overrule: () => drillMove("overrule"),
  admit: () => drillMove("admit"),
  stop: () => drillMove("quit"),
  say: () => sayWord(false),
  slower: () => sayWord(true),
  "to-learn"() {
    const [unfinished] = offersOf(session, [WITHOUT_VOICE]).unfinished;
    if (!unfinished) return session.begin(WITHOUT_VOICE);
    session.goOn(unfinished.plan.id);
    tell("resumed");
  },
};

/** @param {KeyboardEvent} event */
export function onWriteKey(event) {
  const { key = "", target, ctrlKey, metaKey } = event;
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return;
  if (key === "Enter") {
    event.preventDefault();
    act(() => drillMove(shownDrill()?.allows("cover") ? "cover" : "check"));
  } else if ([...key].length === 1 && !ctrlKey && !metaKey) field("writing").focus();
}

export function listenToWriting() {
  const writing = field("writing");
  const coverToWrite = () => shownDrill()?.allows("cover") && act(WRITE_ACTIONS.cover);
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

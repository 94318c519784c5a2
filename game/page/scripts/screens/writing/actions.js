// What each button and key does while a word is learned or written.

import { Drill } from "../../rules/drill.js";
import { WITHOUT_VOICE } from "../../rules/exercises.js";
import { optionsOf } from "../../rules/picks.js";
import { offersOf } from "../../session/offers.js";
import { act, tell } from "../act.js";
import { byId, field } from "../dom.js";
import { sayPuzzle } from "../voice.js";
import { endPraise } from "./praise.js";

/** @typedef {import("../../session/session.js").Session} Session */

/** @type {unknown} This question was said last, and is not said again unasked. */
let lastSaid;

/** @param {Session} session */
export const drillOf = ({ game }) => (game instanceof Drill ? game : undefined);

/**
 * @param {Session} session
 * @param {boolean} isSlow
 */
function sayWord(session, isSlow) {
  const drill = drillOf(session);
  lastSaid = drill?.question;
  if (drill) sayPuzzle(session, drill.puzzle, drill.plan.settings.reverse, isSlow);
}

/** @param {Session} session */
export function sayNewWord(session) {
  const question = drillOf(session)?.question;
  if (question?.prompt === "voice" && question !== lastSaid) sayWord(session, false);
}

/** @type {(input: import("../../rules/drill.js").DrillInput) => import("../act.js").Action} */
const drillMove = (input) => (session) => {
  // A word of the list that is not the one asked for leaves the field, as a checked answer does.
  if (session.move(input, field("writing").value) && drillOf(session)?.effect?.gaps) field("writing").value = "";
};

/** @type {Record<string, import("../act.js").Action>} */
export const WRITE_ACTIONS = {
  seen: drillMove("seen"),
  cover: drillMove("cover"),
  submit: drillMove("check"),
  "give-up": drillMove("giveUp"),
  overrule: drillMove("overrule"),
  admit: drillMove("admit"),
  stop: drillMove("quit"),
  say: (session) => sayWord(session, false),
  slower: (session) => sayWord(session, true),
  "to-learn"(session) {
    const [unfinished] = offersOf(session, [WITHOUT_VOICE]).unfinished;
    if (!unfinished) return session.begin(WITHOUT_VOICE);
    session.goOn(unfinished.plan.id);
    tell("resumed");
  },
};

/**
 * @param {KeyboardEvent} event
 * @param {Session} session
 */
export function onWriteKey(event, session) {
  const { key = "", target, ctrlKey, metaKey, repeat } = event;
  const [drill, wasPraising] = [drillOf(session), endPraise()];
  const isTyped = [...key].length === 1 && !ctrlKey && !metaKey;
  // She has not seen the next card yet, so this key only brings it. A letter goes into the field all the same.
  if (wasPraising && (key === "Enter" || key === " ")) return event.preventDefault();
  if (!drill || (target instanceof HTMLButtonElement && (key === "Enter" || key === " "))) return;
  if (drill.allows("pick")) {
    const option = isTyped && !wasPraising && !repeat && optionsOf(drill)[Number(key) - 1];
    if (!option) return;
    act(() => session.move("pick", option));
    // The digit must not land in the field of the next step.
    event.preventDefault();
  } else if (key === "Enter") {
    event.preventDefault();
    act(drillMove(drill.allows("seen") ? "seen" : drill.allows("cover") ? "cover" : "check"));
  } else if (isTyped) field("writing").focus();
}

/** @param {Session} session */
export function listenToWriting(session) {
  const writing = field("writing");
  const onWriting = () => {
    endPraise();
    if (drillOf(session)?.allows("cover")) act(WRITE_ACTIONS.cover);
  };
  writing.addEventListener("input", onWriting);
  byId("praise").addEventListener("click", endPraise);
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
    onWriting();
  });
}

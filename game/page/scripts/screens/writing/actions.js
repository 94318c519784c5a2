// What each button and key does while a word is learned or written.

import { optionsOf } from "../../rules/picks.js";
import { answerDrill, drillOf, endPraise, goOnWithoutVoice } from "../../session/writing.js";
import { act } from "../act.js";
import { byId, field } from "../dom.js";
import { sayPuzzle } from "../voice.js";

/** @typedef {import("../../session/session.js").Session} Session */

/** @type {unknown} This question was said last, and is not said again unasked. */
let lastSaid;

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
  if (answerDrill(session, input, field("writing").value) && drillOf(session)?.effect?.gaps)
    field("writing").value = "";
};

/** @type {Record<string, import("../act.js").Action>} */
export const WRITE_ACTIONS = {
  seen: drillMove("seen"),
  cover: drillMove("cover"),
  "look-again": drillMove("lookAgain"),
  "after-pause": drillMove("goOn"),
  "stop-here": drillMove("quit"),
  submit: drillMove("check"),
  "give-up": drillMove("giveUp"),
  overrule: drillMove("overrule"),
  admit: drillMove("admit"),
  stop: drillMove("quit"),
  say: (session) => sayWord(session, false),
  slower: (session) => sayWord(session, true),
  "without-voice": goOnWithoutVoice,
};

/** @type {import("../../rules/drill.js").DrillInput[]} Enter makes the one of these that the step allows. */
const BY_ENTER = ["seen", "cover", "goOn", "check"];

/**
 * Gives the digit on a key. On a French keyboard it needs Shift, so the key's place counts too.
 * @param {KeyboardEvent} event
 */
const digitOf = ({ key, code }) => Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);

/**
 * @param {KeyboardEvent} event
 * @param {Session} session
 */
export function onWriteKey(event, session) {
  const { key = "", target, ctrlKey, metaKey, repeat } = event;
  const drill = drillOf(session);
  const isTyped = [...key].length === 1 && !ctrlKey && !metaKey;
  if (session.screenState.isPraising) {
    act(endPraise);
    // A letter may be the start of the next answer, so only that goes on into the field.
    const startsAnswer = drill?.allows("check") && (!/\d/.test(key) || /\d/.test(drill.puzzle.phrase));
    if (key === "Enter" || key === " " || (isTyped && !startsAnswer)) return event.preventDefault();
  }
  if (!drill || (target instanceof HTMLButtonElement && (key === "Enter" || key === " "))) return;
  if (drill.allows("pick")) {
    const option = isTyped && !repeat && !event.altKey && optionsOf(drill)[digitOf(event) - 1];
    if (!option) return;
    act(() => answerDrill(session, "pick", option));
    // The digit must not land in the field of the next step.
    event.preventDefault();
  } else if (key === "Enter") {
    event.preventDefault();
    act(drillMove(BY_ENTER.find((input) => drill.allows(input)) ?? "check"));
  } else if (isTyped) field("writing").focus();
}

/** @param {Session} session */
export function listenToWriting(session) {
  const writing = field("writing");
  const onWriting = () => {
    const isLooking = drillOf(session)?.allows("cover");
    // A phone's keyboard sends no key, so its letter comes here while the word to look at is still covered.
    if (isLooking && session.screenState.isPraising) writing.value = "";
    if (isLooking || session.screenState.isPraising) act(isLooking ? WRITE_ACTIONS.cover : endPraise);
  };
  writing.addEventListener("input", onWriting);
  byId("praise").addEventListener("click", () => act(endPraise));
  writing.addEventListener("paste", (event) => {
    if ((event.clipboardData?.getData("text").length ?? 0) <= writing.maxLength) return;
    event.preventDefault();
    act(() => session.tell("tooLong"));
  });
  byId("rare").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    writing.focus();
    // Unlike setting the value, this keeps the field's limit and its undo, and works amid a phone's suggestions.
    if (!document.execCommand("insertText", false, target.value)) writing.value += target.value;
    onWriting();
  });
}

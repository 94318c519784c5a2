// The button and key handlers for the exercises in which the pupil types words, such as `Learn` and `Write`.

import { optionsOf } from "../../rules/picks.js";
import { answerDrill, drillOf, endPraise, goOnWithoutVoice } from "../../session/writing.js";
import { act } from "../act.js";
import { byId, field } from "../dom.js";
import { sayPuzzle } from "../voice.js";

/** @typedef {import("../../session/session.js").Session} Session */

/** @type {unknown} The question that was spoken last, so that it is not spoken again automatically. */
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
  // Clear the field after another word of the list, such as a synonym. Only that feedback has `gaps` to fill in.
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

/** @type {import("../../rules/drill.js").DrillInput[]} Enter makes the first of these moves that is allowed. */
const BY_ENTER = ["seen", "cover", "goOn", "check"];

/**
 * Returns a key's digit. On a French keyboard digits need Shift, so the key's physical position counts too.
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
    // A key ends the praise for the last answer. It is typed into the field only if it could start the next answer.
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
    // Phone keyboards send no usable keydown. Discard a letter that was typed while the praise hid the word to
    // memorise.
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
    // Unlike setting `value`, `insertText` respects `maxlength`, can be undone, and works with a phone's suggestions.
    if (!document.execCommand("insertText", false, target.value)) writing.value += target.value;
    onWriting();
  });
}

// What each button of the start and the end does, by its id.

import { tell, withWarning } from "./act.js";
import { linkTo } from "./address.js";
import { copyAndTell } from "./draw/clipboard.js";
import { field } from "./draw/dom.js";
import { clearEffects } from "./draw/effects.js";
import { MAX_PRINTED, drawPaper } from "./draw/paper.js";
import { fillSetUp } from "./draw/setup.js";
import { EXERCISES } from "./exercises.js";
import { clearHardWords } from "./hard.js";
import { drawSeed } from "./order.js";
import { resultText } from "./result.js";
import {
  begin,
  beginHardWords,
  closeScreen,
  makeMove,
  openLastResult,
  openScreen,
  putAway,
  resumeTeams,
  session,
  setUp,
  shownGame,
  takeBack,
} from "./session.js";

export function undo() {
  const move = takeBack();
  clearEffects();
  if (move) tell("undone", { move: EXERCISES[session.exercise].nameOfMove?.(move) });
  else tell("nothingToUndo");
}

/** @param {"worksheet" | "test"} kind */
function printPaper(kind) {
  if (!drawPaper(kind)) return tell("tooMany", { number: MAX_PRINTED });
  // A frame may forbid it, and only shows that by doing nothing.
  if (window === top) return print();
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  if (!hasBegun) tell("cannotPrint");
}

let wasAskedForName = false;

/** @param {(text: string) => unknown} send */
function handIn(send) {
  const [game, name] = [shownGame(), field("pupil").value.trim()];
  if (game && (name || wasAskedForName))
    return send(resultText(name, session.choices, session.exercise, game.result()));
  wasAskedForName = true;
  tell("nameFirst");
  field("pupil").focus();
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) copyAndTell(text);
  }
}

/** @type {Record<string, import("./act.js").Action>} */
export const ACTIONS = {
  hard: () => beginHardWords("play"),
  "hard-to-write": () => beginHardWords("write"),
  forget: withWarning("forget", "clearWarning", () => true, clearHardWords),
  resume: resumeTeams,
  shuffle: () => setUp({ ...session.choices, seed: drawSeed() }, true),
  copy: () => copyAndTell(linkTo(session.choices)),
  print: () => printPaper("worksheet"),
  "print-test": () => printPaper("test"),
  "open-answers": () => openScreen("answers"),
  "close-answers": closeScreen,

  back: undo,
  retry: () => makeMove("retry"),
  more: () => makeMove("more"),
  restart() {
    putAway();
    fillSetUp(session.choices);
  },
  "copy-result": () => handIn(copyAndTell),
  share: () => handIn(share),
};
for (const exercise of Object.keys(EXERCISES)) {
  ACTIONS[exercise] = () => begin(exercise);
  ACTIONS[exercise === "play" ? "last" : `last-${exercise}`] = () => openLastResult(exercise);
}

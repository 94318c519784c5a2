// What each button does, by its id.

import { linkTo } from "./address.js";
import { copy } from "./draw/clipboard.js";
import { field } from "./draw/dom.js";
import { celebrate, clearEffects, flashStrike } from "./draw/effects.js";
import { nameOfMove } from "./draw/messages.js";
import { draw } from "./draw/screens.js";
import { MAX_PRINTED, drawWorksheet } from "./draw/worksheet.js";
import { clearHardWords } from "./hard.js";
import { drawSeed } from "./order.js";
import { resultText } from "./result.js";
import { begin, catchUp, choose, makeMove, putAway, session, shownGame, takeBack } from "./session.js";

/** @param {string} name The sentence that answers the input. */
export function tell(name, gaps = {}) {
  session.notice = { name, gaps };
}

/**
 * Every input goes through here: a tab that is behind only catches up, and the screen is drawn once.
 * @param {(asked: string) => void} work Gets the button that was to be pressed once more.
 */
export function act(work) {
  const { asked } = session;
  const wasPlaying = !!shownGame();
  [session.notice, session.asked] = [undefined, ""];
  if (catchUp() && wasPlaying) tell("otherTab");
  else work(asked);
  draw();
}

/** @param {import("./game.js").Move} move */
export function play(move) {
  const game = shownGame();
  if (!game) return;
  const { round, moves } = game;
  const [strikes, made] = [round.strikes, moves.length];
  if (!makeMove(move)) return tell("roundOver");
  if (game.isOver && game.main.won > game.main.lost.length) celebrate();
  else if (game.isOver || game.round !== round) clearEffects();
  else if (round.outcome === "won") celebrate();
  else if (round.strikes > strikes && move[0] !== "hint") flashStrike();
  if (game.isOver || game.round.outcome) session.isSolving = false;
  return moves.length > made;
}

/**
 * Does the work at the second press, where it would throw something away.
 * @param {string} id
 * @param {string} warning
 * @param {() => boolean} isAtStake
 * @param {() => void} work
 */
const withWarning = (id, warning, isAtStake, work) => (/** @type {string} */ asked) => {
  if (asked === id || !isAtStake()) return work();
  session.asked = id;
  tell(warning);
};

const hasDraft = () => session.isSolving && !!field("entry").value.trim();
const result = () => (session.saved ? resultText(field("pupil").value, session.choices, session.saved) : "");

/** @param {string} text */
const copyAndTell = (text) => copy(text).then((isCopied) => act(() => tell(isCopied ? "copied" : "copyYourself")));

function undo() {
  const move = takeBack();
  clearEffects();
  if (move) tell("undone", { move: nameOfMove(move) });
  else tell("nothingToUndo");
}

function printSheet() {
  if (!drawWorksheet()) return tell("tooMany", { number: MAX_PRINTED });
  // A frame may forbid it, and only shows that by doing nothing.
  if (window === top) return print();
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  if (!hasBegun) tell("cannotPrint");
}

/** @type {Record<string, (asked: string) => void>} */
export const ACTIONS = {
  play: () => begin(false),
  hard: () => begin(true),
  forget: withWarning("forget", "clearWarning", () => true, clearHardWords),
  last: () => putAway(false),
  shuffle: () => choose({ ...session.choices, seed: drawSeed() }),
  copy: () => copyAndTell(linkTo(session.choices)),
  print: printSheet,
  "open-answers": () => (session.showsAnswers = true),
  "close-answers": () => (session.showsAnswers = false),

  solve() {
    if (shownGame()?.round.outcome) return tell("roundOver");
    session.isSolving = true;
    field("entry").focus();
  },
  cancel: () => (session.isSolving = false),
  check() {
    // After a typo the text stays, to be corrected.
    if (!play(["enter", field("entry").value])) return;
    field("entry").value = "";
    session.isSolving = false;
  },
  hint: () => play(["hint"]),
  wrong: () => play(["wrong"]),
  right: withWarning("right", "draftWarning", hasDraft, () => play(["right"])),
  skip: withWarning("skip", "draftWarning", hasDraft, () => play(["skip"])),
  reveal: () => play(["showAnswer"]),
  next: () => play(["next"]),
  quit: () => play(["quit"]),
  undo,

  back: undo,
  retry: () => play(["retry"]),
  more: () => play(["more"]),
  restart() {
    putAway(true);
    clearEffects();
  },
  "copy-result": () => copyAndTell(result()),
  async share() {
    try {
      await navigator.share({ text: result() });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) copyAndTell(result());
    }
  },
};

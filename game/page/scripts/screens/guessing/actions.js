// What each button of a round does, by its id.

import { Guessing } from "../../rules/guessing.js";
import { tell, withWarning } from "../act.js";
import { field } from "../dom.js";
import { celebrate, clearEffects, flashStrike } from "../effects.js";
import { session } from "../page.js";
import { sayPuzzle } from "../voice.js";
import { nameOfMove } from "./messages.js";

/** @type {import("../../rules/round.js").Round | undefined} The text field is open for this round. */
let solvedRound;

export const shownGuessing = () => (session.game instanceof Guessing ? session.game : undefined);

export const isSolving = () => !!solvedRound && solvedRound === shownGuessing()?.round && !solvedRound.outcome;

/**
 * Says whether the input made a move.
 * @param {import("../../rules/guessing.js").GuessInput} input
 * @param {string} [entry]
 */
export function play(input, entry) {
  const game = shownGuessing();
  if (!game) return false;
  const { round, moves } = game;
  const [strikes, made] = [round.strikes, moves.length];
  if (!session.move(input, entry)) tell("roundOver");
  else if (game.isOver || game.round !== round) clearEffects();
  else if (round.outcome === "won") celebrate();
  else if (round.strikes > strikes && input !== "hint") flashStrike();
  return moves.length > made;
}

const hasDraft = () => isSolving() && !!field("entry").value.trim();

/**
 * Makes a move that settles what has been typed. After a typo there is no move, and the text stays to be corrected.
 * @param {"enter" | "right" | "wrong" | "skip"} input
 */
function settle(input) {
  if (!play(input, input === "enter" ? field("entry").value : "")) return;
  field("entry").value = "";
  solvedRound = undefined;
}

/** @type {Record<string, import("../act.js").Action>} */
export const GUESS_ACTIONS = {
  solve() {
    solvedRound = shownGuessing()?.round;
    if (isSolving()) field("entry").focus();
    else tell("roundOver");
  },
  cancel: () => (solvedRound = undefined),
  check: () => settle("enter"),
  hint: () => play("hint"),
  wrong: withWarning("wrong", "draftWarning", hasDraft, () => settle("wrong")),
  right: withWarning("right", "draftWarning", hasDraft, () => settle("right")),
  skip: withWarning("skip", "draftWarning", hasDraft, () => settle("skip")),
  reveal: () => play("showAnswer"),
  next: () => play("next"),
  quit() {
    solvedRound = undefined;
    play("quit");
  },
  "say-answer"() {
    const game = shownGuessing();
    if (game) sayPuzzle(session, game.round.puzzle, game.plan.settings.reverse);
  },
  undo() {
    const move = nameOfMove(session.playing.takeBack());
    clearEffects();
    tell(move ? "undone" : "nothingToUndo", { move });
  },
};

// What each button of a round does, by its id.

import { act, tell, withWarning } from "../act.js";
import { undo } from "../actions.js";
import { byId, field } from "../draw/dom.js";
import { celebrate, clearEffects, flashStrike } from "../draw/effects.js";
import { makeMove, session, shownGame } from "../session.js";
import { sayPuzzle } from "../voice.js";
import { Game } from "./game.js";

/** @param {(game: Game) => unknown} work */
function withGame(work) {
  const game = shownGame();
  return game instanceof Game && work(game);
}

/**
 * Says whether the move changed anything.
 * @param {string} kind
 * @param {string} [entry]
 */
export const play = (kind, entry) =>
  withGame((game) => {
    const { round, moves } = game;
    const [strikes, made] = [round.strikes, moves.length];
    if (!makeMove(kind, entry)) return tell("roundOver");
    if (game.isOver && game.main.won > game.main.lost.length) celebrate();
    else if (game.isOver || game.round !== round) clearEffects();
    else if (round.outcome === "won") celebrate();
    else if (round.strikes > strikes && kind !== "hint") flashStrike();
    return moves.length > made;
  });

const hasDraft = () => !!withGame((game) => game.isSolving && field("entry").value.trim());
const closeSolver = () => withGame((game) => (game.isSolving = false));

/** @type {Record<string, import("../act.js").Action>} */
export const GUESS_ACTIONS = {
  solve: () =>
    withGame((game) => {
      if (game.round.outcome) return tell("roundOver");
      game.isSolving = true;
      field("entry").focus();
    }),
  cancel: closeSolver,
  check() {
    // After a typo the text stays, to be corrected.
    if (!play("enter", field("entry").value)) return;
    field("entry").value = "";
    closeSolver();
  },
  hint: () => play("hint"),
  wrong: () => play("wrong"),
  right: withWarning("right", "draftWarning", hasDraft, () => play("right")),
  skip: withWarning("skip", "draftWarning", hasDraft, () => play("skip")),
  reveal: () => play("showAnswer"),
  next: () => play("next"),
  quit: () => play("quit"),
  "say-answer": () => withGame((game) => sayPuzzle(game.round.puzzle, session.choices)),
  undo,
};

export function listenToKeys() {
  byId("keys").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) act(() => play("enter", target.value));
  });
}

// The screen of a round.

import { askingClues } from "../../rules/clue.js";
import { keysFor } from "../../rules/keys.js";
import { hasRightToLeft } from "../../rules/rows.js";
import { act } from "../act.js";
import { byId, element, field, fill, paragraph, setText, setUsable, setVariables, teamCard } from "../dom.js";
import { bank, data, say, session } from "../page.js";
import { hasVoice } from "../voice.js";
import { GUESS_ACTIONS, isSolving, play, shownGuessing } from "./actions.js";
import { Board, drawTile, spoken } from "./board.js";
import { fitRound, roomForRound } from "./fit.js";
import { onGuessKey } from "./keyboard.js";
import { messageFor, nameOfMove } from "./messages.js";

/**
 * @typedef {import("../../rules/guessing.js").Guessing} Game
 * @typedef {import("../../rules/round.js").Round} Round
 */

/** More strikes are counted, not drawn. */
const MAX_DRAWN_STRIKES = 10;
/** A clue of more characters scrolls. */
const MAX_WHOLE_CLUE = 200;

/** @type {{round: Round, board: Board, keys: Map<HTMLButtonElement, string>, room: string} | undefined} */
let drawn;

/** @type {import("../act.js").Screen} */
export const ROUND_SCREEN = {
  draw: drawRound,
  actions: GUESS_ACTIONS,
  onKey: onGuessKey,
  refit() {
    refitRound();
    if (isSolving()) byId("entry").scrollIntoView({ block: "nearest" });
  },
  listen() {
    byId("keys").addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) act(() => play("enter", target.value));
    });
  },
};

function drawRound() {
  const game = /** @type {Game} */ (shownGuessing());
  const { round, run } = game;
  if (drawn?.round !== round) drawn = drawPuzzle(game);
  const showsAnswer = !!round.outcome && !game.isAnswerWithheld;
  for (const [tile, box] of drawn.board.elements) {
    if (tile.isHidden) drawTile(box, tile, showsAnswer ? "missed" : "blank");
    else drawTile(box, tile, box.classList.contains("blank") ? "new" : "");
  }
  for (const [button, key] of drawn.keys) {
    if (button.className || !round.tried.has(key)) continue;
    const isHit = round.foundBy(key).length > 0;
    button.className = isHit ? "hit" : "miss";
    button.title = say(isHit ? "inPhrase" : "notInPhrase");
    setUsable(button, false);
  }
  byId("board").className = round.outcome ?? "";
  byId("board").setAttribute("aria-label", showsAnswer ? round.puzzle.phrase : spoken(round.tiles));
  setText("answer", showsAnswer ? round.puzzle.phrase : "");
  setText("number", say("round", { number: run.dealt.length, total: game.rounds }));
  const played = run.won + run.lost.length;
  setText("score", game.teams.length || !played ? "" : say("won", { right: run.won, played }));
  byId("calls").hidden = !game.teams.length;
  byId("calls").className = round.outcome ? "away" : "";
  drawStrikes(round.strikes);
  drawTeams(game);
  const [message, tone] = messageFor(game, session.notice);
  fill(byId("message"), [message]).className = tone;
  drawControls(game);
  byId("say-answer").hidden = !hasVoice(session.choices.speak);
  byId("say-answer").className = showsAnswer ? "" : "away";
  if (drawn.room !== roomForRound()) refitRound();
  if (round.outcome) return game.isAnswerWithheld ? "reveal" : "next";
  return isSolving() ? "entry" : "number";
}

function refitRound() {
  if (!drawn) return;
  fitRound(drawn.board);
  drawn.room = roomForRound();
}

/**
 * Draws what stays the same for a whole round.
 * @param {Game} game
 */
function drawPuzzle(game) {
  const { phrase, categories } = game.round.puzzle;
  const clues = askingClues(game.round.puzzle);
  if (drawn?.round.puzzle.phrase !== phrase) field("entry").value = "";
  const [large, small] = clues.length ? [clues, categories.join(", ")] : [[categories.join(", ")].filter(Boolean), ""];
  setText("category", small);
  const lines = [...large.join("")].length + 30 * (large.length - 1);
  const caption = game.round.caption ? [element("small", { translate: false }, game.round.caption)] : [];
  fill(byId("clues"), [...large.map(paragraph), ...caption]).className = lines > MAX_WHOLE_CLUE ? "long" : "";
  const letters = keysFor(game);
  const keys = new Map(
    letters.map((value) => [element("button", { value }, bank.letters.label(value)), bank.letters.keyOf(value)]),
  );
  byId("keys").replaceChildren(...keys.keys());
  byId("keys").dir = hasRightToLeft(letters[0] ?? "") ? "rtl" : "ltr";
  return { round: game.round, board: new Board(byId("board"), game.round.tiles), keys, room: "" };
}

/** @param {number} made */
function drawStrikes(made) {
  const left = say("strikesLeft", { number: Math.max(0, data.strikes - made) });
  if (byId("strikes").getAttribute("aria-label") === left) return;
  const count = data.strikes > MAX_DRAWN_STRIKES ? 0 : data.strikes;
  const boxes = Array.from({ length: count }, (_, index) => element("i", { className: index < made ? "made" : "" }));
  const counted = [
    element("i", { className: "made" }),
    element("b", {}, data.strikes < 1000 ? `${made}/${data.strikes}` : `${made}`),
  ];
  const strikes = fill(byId("strikes"), count ? boxes : counted);
  strikes.setAttribute("aria-label", left);
  setVariables(strikes, { count: Math.max(count, 5) });
}

/** @param {Game} game */
function drawTeams(game) {
  const shared = sharedStart(game.teams);
  const cards = game.teams.map((name, team) => {
    const hasTurn = team === game.run.turn && game.round.outcome !== "lost";
    const card = teamCard({ name, team, score: game.scores[team] }, shared);
    card.setAttribute("aria-current", String(hasTurn));
    return card;
  });
  const count = cards.length;
  setVariables(fill(byId("teams"), cards), { narrow: count === 4 ? 2 : Math.min(count, 3), wide: count });
}

/**
 * Gives the words with which all the names start. They are the first to go where the names have to be cut.
 * @param {string[]} names
 */
function sharedStart([first = "", ...others]) {
  const starts = [...first.matchAll(/\S+\s+(?=\S{2})/g)].map(({ index = 0, 0: word }) =>
    first.slice(0, index + word.length),
  );
  return starts.filter((start) => others.every((name) => name.startsWith(start))).pop() ?? "";
}

/** @param {Game} game */
function drawControls(game) {
  const { round, teams } = game;
  const isOpen = !round.outcome;
  const tried =
    round.outcome === "lost"
      ? [...round.tried.keys()]
          .sort()
          .map((key) => bank.letters.label(key))
          .join(" ")
      : "";
  byId("keys").className = isOpen && !isSolving() ? "" : "away";
  byId("solver").hidden = !isSolving();
  byId("result").hidden = isOpen;
  setText("tried", tried && say("tried", { letters: tried }));
  // Each button keeps its place for the whole game, so that a late tap costs nothing. `Next` shares that of `Solve`.
  for (const id of ["skip", "solve", "right", "wrong", "hint"]) byId(id).className = isOpen ? "" : "away";
  byId("next").className = isOpen ? "away" : game.isAnswerWithheld ? "" : "primary";
  byId("reveal").className = game.isAnswerWithheld ? "primary" : "away";
  for (const id of ["right", "wrong", "reveal", "undo"]) byId(id).hidden = !teams.length;
  setUsable(byId("hint"), round.hasHint);
  const move = nameOfMove(game.moves[game.lastMove]);
  setText("undo", move ? say("undoMove", { move }) : say("undo"));
  setUsable(byId("undo"), !!move);
}

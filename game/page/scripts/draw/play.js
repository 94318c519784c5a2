// The screen of a round.

import { data } from "../data.js";
import { keysFor } from "../keys.js";
import { keyOf, label } from "../letters.js";
import { scoreOf } from "../result.js";
import { session } from "../session.js";
import { say } from "../words.js";
import { Board, drawTile, spoken } from "./board.js";
import { byId, element, field, fill, paragraph, setText, setUsable, setVariables, teamCard } from "./dom.js";
import { fitRound, roomForRound } from "./fit.js";
import { messageFor, nameOfMove } from "./messages.js";
import { hasRightToLeft } from "./rows.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../round.js").Round} Round
 */

/** More strikes are counted, not drawn. */
const MAX_DRAWN_STRIKES = 10;
/** In characters. A longer clue scrolls. */
const MAX_WHOLE_CLUE = 200;

/** @type {{round: Round, board: Board, keys: Map<HTMLButtonElement, string>, room: string} | undefined} */
let drawn;

/** @param {Game} game */
export function drawRound(game) {
  const { round, run } = game;
  if (drawn?.round !== round) drawn = drawPuzzle(game);
  const showsAnswer = !!round.outcome && !game.isAnswerWithheld;
  for (const [tile, own] of drawn.board.elements) {
    if (tile.isHidden) drawTile(own, tile, showsAnswer ? "missed" : "blank");
    else drawTile(own, tile, own.classList.contains("blank") ? "new" : "");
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
  setText("number", say("round", { number: run.number + 1, total: run.limit }));
  setText("score", game.teams.length ? "" : say("won", scoreOf(run)));
  drawStrikes(round.strikes);
  drawTeams(game);
  const [message, tone] = messageFor(game, session.notice);
  fill(byId("message"), [message]).className = tone;
  drawControls(game);
  if (drawn.room !== roomForRound()) refit();
}

export function refit() {
  if (!drawn) return;
  fitRound(drawn.board);
  drawn.room = roomForRound();
}

/** The window may change before a round shows again. */
export function leaveRound() {
  if (drawn) drawn.room = "";
  document.documentElement.style.overflow = "";
}

/** @param {Game} game What stays the same for a whole round. */
function drawPuzzle(game) {
  const { phrase, clues, categories } = game.round.puzzle;
  if (drawn?.round.puzzle.phrase !== phrase) field("entry").value = "";
  const [large, small] = clues.length ? [clues, categories.join(", ")] : [[categories.join(", ")].filter(Boolean), ""];
  setText("category", small);
  const lines = [...large.join("")].length + 30 * (large.length - 1);
  fill(byId("clues"), large.map(paragraph)).className = lines > MAX_WHOLE_CLUE ? "long" : "";
  const letters = keysFor(game);
  const keys = new Map(letters.map((value) => [element("button", { value }, label(value)), keyOf(value)]));
  byId("keys").replaceChildren(...keys.keys());
  byId("keys").dir = hasRightToLeft(letters[0] ?? "") ? "rtl" : "ltr";
  return { round: game.round, board: new Board(byId("board"), game.round.tiles), keys, room: "" };
}

/** @param {number} made */
function drawStrikes(made) {
  const left = say("strikesLeft", { number: data.strikes - made });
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
  const cards = game.teams.map((_, team) => {
    const hasTurn = team === game.run.turn && game.round.outcome !== "lost";
    const card = teamCard(game, team, "", hasTurn);
    card.setAttribute("aria-current", String(hasTurn));
    return card;
  });
  const count = cards.length;
  setVariables(fill(byId("teams"), cards), { narrow: count === 4 ? 2 : Math.min(count, 3), wide: count });
}

/** @param {Game} game */
function drawControls(game) {
  const { round, teams } = game;
  const isOpen = !round.outcome;
  const tried = round.outcome === "lost" ? [...round.tried.keys()].sort().map(label).join(" ") : "";
  byId("keys").className = isOpen && !session.isSolving ? "" : "away";
  byId("solver").hidden = !session.isSolving;
  byId("result").hidden = isOpen;
  byId("reveal").hidden = !game.isAnswerWithheld;
  byId("next").className = game.isAnswerWithheld ? "" : "primary";
  setText("tried", tried && say("tried", { letters: tried }));
  for (const id of ["right", "wrong"]) byId(id).hidden = !teams.length;
  for (const id of ["solve", "right", "wrong", "skip"]) setUsable(byId(id), isOpen);
  setUsable(byId("hint"), isOpen && round.hasHint);
  drawUndo("undo", game);
}

/**
 * @param {string} id
 * @param {Game} game
 */
export function drawUndo(id, { teams, moves, lastMove }) {
  byId(id).hidden = !teams.length;
  if (!teams.length) return;
  setText(id, moves[lastMove] ? say("undoMove", { move: nameOfMove(moves[lastMove]) }) : say("undo"));
  setUsable(byId(id), lastMove >= 0);
}

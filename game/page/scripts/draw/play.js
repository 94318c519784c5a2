// The screen of a round.

import { data } from "../data.js";
import { keysFor } from "../keys.js";
import { label } from "../letters.js";
import { directionOf, drawTile, fitBoard, layOut, spoken } from "./board.js";
import { byId, element, fill, paragraph, setVariables, teamCard } from "./dom.js";
import { messageFor } from "./messages.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../round.js").Round} Round
 */

/** More strikes are counted, not drawn. */
const MAX_DRAWN_STRIKES = 10;
/** In characters. A longer clue gets smaller type. */
const SHORT_CLUE = 130;
/** In characters, for all teams together. Longer names get smaller type. */
const TEAM_ROOM = 90;

/** @type {{round: Round, tiles: ReturnType<typeof layOut>, keys: HTMLButtonElement[]} | undefined} */
let drawn;

/**
 * @param {Game} game
 * @param {boolean} isSolving Whether the text field is open.
 */
export function drawRound(game, isSolving) {
  const { round } = game;
  const isNew = drawn?.round !== round;
  if (!drawn || isNew) drawn = drawPuzzle(game);
  for (const [tile, own] of drawn.tiles) {
    if (tile.isHidden) drawTile(own, tile, round.outcome ? "missed" : "blank");
    else drawTile(own, tile, own.classList.contains("blank") ? "new" : "");
  }
  for (const key of drawn.keys) {
    if (key.className || !round.tried.has(key.value)) continue;
    const isHit = round.foundBy(key.value).length > 0;
    key.className = isHit ? "hit" : "miss";
    key.title = isHit ? "In the phrase" : "Not in the phrase";
    setUsable(key, false);
  }
  byId("board").className = round.outcome ?? "";
  byId("board").setAttribute("aria-label", round.outcome ? round.puzzle.phrase : spoken(round.tiles));
  drawStrikes(round.strikes);
  drawTeams(game);
  const [message, tone] = messageFor(game);
  fill(byId("message"), [message]).className = tone;
  drawControls(game, isSolving);
  // A long message or result may have taken some of the board's room.
  if (isNew || byId("round").offsetHeight > innerHeight + 1) fitBoard(round.tiles);
}

/** @param {Game} game What stays the same for a whole round. */
function drawPuzzle({ round, number, order }) {
  const { clues, categories } = round.puzzle;
  byId("number").textContent = `Round ${number + 1} of ${order.length}`;
  byId("category").textContent = categories.join(", ");
  fill(byId("clues"), clues.map(paragraph)).className = clues.join("").length > SHORT_CLUE ? "long" : "";
  const keys = keysFor(round).map((value) => element("button", { value }, label(value)));
  const [narrowRows, wideRows] = keys.length > 40 ? [Math.ceil(keys.length / 10), 3] : [4, 2];
  byId("keys").replaceChildren(...keys);
  byId("keys").dir = directionOf(keys[0]?.value ?? "");
  setVariables(byId("keys"), {
    narrow: Math.ceil(keys.length / narrowRows),
    wide: Math.ceil(keys.length / wideRows),
    height: keys.length > 40 ? "2rem" : "2.6rem",
  });
  return { round, tiles: layOut(byId("board"), round.tiles), keys };
}

/** @param {number} made */
function drawStrikes(made) {
  const left = `Strikes left: ${data.strikes - made}`;
  if (byId("strikes").getAttribute("aria-label") === left) return;
  const count = data.strikes > MAX_DRAWN_STRIKES ? 0 : data.strikes;
  const boxes = Array.from({ length: count }, (_, index) => element("i", { className: index < made ? "made" : "" }));
  const counted = [element("i", { className: "made" }), data.strikes < 1000 ? `${made}/${data.strikes}` : `${made}`];
  const strikes = fill(byId("strikes"), count ? boxes : counted);
  strikes.setAttribute("aria-label", left);
  setVariables(strikes, { count: Math.max(count, 5) });
}

/** @param {Game} game */
function drawTeams(game) {
  const cards = game.teams.map((_, team) => {
    const hasTurn = team === game.turn && game.round.outcome !== "lost";
    const card = teamCard(game, team, "", hasTurn);
    card.setAttribute("aria-current", String(hasTurn));
    return card;
  });
  const count = cards.length;
  byId("teams").className = game.teams.some((name) => name.length * count > TEAM_ROOM) ? "long" : "";
  setVariables(fill(byId("teams"), cards), { narrow: count === 4 ? 2 : Math.min(count, 3), wide: count });
}

/**
 * @param {Game} game
 * @param {boolean} isSolving
 */
function drawControls({ round, teams, moves }, isSolving) {
  const isOpen = !round.outcome;
  const tried = round.outcome === "lost" ? [...round.tried.keys()].sort().map(label) : [];
  byId("keys").className = isOpen && !isSolving ? "" : "away";
  byId("solver").hidden = !isSolving;
  byId("result").hidden = isOpen;
  byId("answer").textContent = isOpen ? "" : round.puzzle.phrase;
  fill(byId("tried"), tried.length ? ["Tried: ", element("bdi", {}, tried.join(" "))] : []);
  for (const id of ["right", "wrong"]) byId(id).hidden = !teams.length;
  for (const id of ["solve", "right", "wrong", "skip"]) setUsable(byId(id), isOpen);
  setUsable(byId("hint"), isOpen && round.hasHint);
  setUsable(byId("undo"), moves.length > 0);
}

/**
 * Not `disabled`, which would take the focus from someone who plays by keyboard.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
function setUsable(button, isUsable) {
  button.setAttribute("aria-disabled", String(!isUsable));
}

// The screen of one round of the guessing game: the board, the keys, the strikes and the teams.

import { hasRightToLeft } from "../../rules/rows.js";
import { guessingOf, isSolving, play, showSolver, undo } from "../../session/guessing.js";
import { puzzleView, roundView } from "../../views/round.js";
import { act } from "../act.js";
import {
  byId,
  element,
  field,
  fill,
  nodesOf,
  paragraph,
  setText,
  setUsable,
  setVariables,
  showOnly,
  teamCard,
} from "../dom.js";
import { celebrate, clearEffects, flashStrike } from "../effects.js";
import { bank, say, session } from "../page.js";
import { sayPuzzle } from "../voice.js";
import { Board, drawTile } from "./board.js";
import { fitRound, roomForRound } from "./fit.js";
import { onGuessKey, settleEntry } from "./keyboard.js";

/** @typedef {import("../../rules/guessing.js").Guessing} Guessing */

/** If more strikes than this are allowed, a counter replaces the row of boxes. */
const MAX_DRAWN_STRIKES = 10;

/**
 * The puzzle on the screen, which is kept so that a move redraws only what changed.
 * @type {ReturnType<typeof drawPuzzle> | undefined}
 */
let drawn;

/** @type {import("../act.js").Screen} */
export const ROUND_SCREEN = {
  draw: drawRound,
  onKey: onGuessKey,
  actions: {
    solve: () => showSolver(session, true),
    cancel: () => showSolver(session, false),
    check: settleEntry("enter"),
    wrong: settleEntry("wrong"),
    right: settleEntry("right"),
    skip: settleEntry("skip"),
    hint: () => play(session, "hint"),
    reveal: () => play(session, "showAnswer"),
    next: () => play(session, "next"),
    quit() {
      showSolver(session, false);
      play(session, "quit");
    },
    "say-answer": () => drawn && sayPuzzle(session, drawn.round.puzzle, !!session.game?.plan.settings.reverse),
    undo,
  },
  afterInput: () => isSolving(session) && field("entry").focus(),
  refit() {
    refitRound();
    if (isSolving(session)) byId("entry").scrollIntoView({ block: "nearest" });
  },
  listen() {
    byId("keys").addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) act(() => play(session, "enter", target.value));
    });
  },
};

function drawRound() {
  const game = /** @type {Guessing} */ (guessingOf(session));
  const view = roundView(session, game);
  if (drawn?.round !== game.round) drawn = drawPuzzle(game);
  [...drawn.board.elements].forEach(([tile, box], index) => drawTile(box, tile, view.tiles[index]));
  for (const button of drawn.keys) {
    const state = view.keyStates.get(bank.letters.keyOf(button.value));
    if (!state) continue;
    Object.assign(button, { className: state, title: say(state === "hit" ? "inPhrase" : "notInPhrase") });
    setUsable(button, false);
  }
  byId("board").setAttribute("aria-label", view.spokenBoard);
  for (const [id, text] of Object.entries(view.texts)) setText(id, text);
  for (const [id, className] of Object.entries(view.classes)) byId(id).className = className;
  for (const [id, isUsable] of Object.entries(view.usable)) setUsable(byId(id), isUsable);
  showOnly(view.shown);
  drawStrikes(view.strikes);
  drawTeams(view);
  const sentences = view.message.flatMap((text) => [" ", ...nodesOf(text)]).slice(1);
  fill(byId("message"), [element("span", {}, ...sentences)]).className = view.tone;
  if (drawn.effect !== game.effect && view.flash) (view.flash === "strike" ? flashStrike : celebrate)();
  drawn.effect = game.effect;
  if (drawn.room !== roomForRound()) refitRound();
  return view.focus;
}

function refitRound() {
  if (!drawn) return;
  fitRound(drawn.board);
  drawn.room = roomForRound();
}

/** @param {Guessing} game */
function drawPuzzle(game) {
  const { clues, category, caption, isLong, tiles, keys } = puzzleView(game);
  if (drawn?.round.puzzle.phrase !== game.round.puzzle.phrase) field("entry").value = "";
  clearEffects();
  setText("category", category);
  const captions = caption ? [element("small", { translate: false }, caption)] : [];
  fill(byId("clues"), [...clues.map(paragraph), ...captions]).className = isLong ? "long" : "";
  const buttons = keys.map(({ value, label }) => element("button", { value }, label));
  byId("keys").replaceChildren(...buttons);
  byId("keys").dir = hasRightToLeft(keys[0]?.value ?? "") ? "rtl" : "ltr";
  return { round: game.round, board: new Board(byId("board"), tiles), keys: buttons, effect: game.effect, room: "" };
}

/** @param {{made: number, most: number}} strikes */
function drawStrikes({ made, most }) {
  const count = most > MAX_DRAWN_STRIKES ? 0 : most;
  const boxes = Array.from({ length: count }, (_, index) => element("i", { className: index < made ? "made" : "" }));
  const counted = [element("i", { className: "made" }), element("b", {}, most < 1000 ? `${made}/${most}` : `${made}`)];
  const label = say("strikesLeft", { number: Math.max(0, most - made) });
  // Drawing the same strikes again would restart their animation.
  if (byId("strikes").getAttribute("aria-label") !== label) fill(byId("strikes"), count ? boxes : counted);
  setVariables(byId("strikes"), { count: Math.max(count, 5) }).setAttribute("aria-label", label);
}

/** @param {ReturnType<typeof roundView>} view */
function drawTeams({ teams, sharedStart }) {
  const cards = teams.map((team) => teamCard(team, sharedStart));
  cards.forEach((card, index) => card.setAttribute("aria-current", String(teams[index].hasTurn)));
  const count = cards.length;
  setVariables(fill(byId("teams"), cards), { narrow: count === 4 ? 2 : Math.min(count, 3), wide: count });
}

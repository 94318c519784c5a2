// Joins the events to the rules, and the rules to the screens.

import { choicesIn } from "./address.js";
import { fitBoard } from "./draw/board.js";
import { byId, field } from "./draw/dom.js";
import { celebrate, clearEffects, flashStrike } from "./draw/effects.js";
import { drawEnd } from "./draw/end.js";
import { drawRound } from "./draw/play.js";
import { copyLink, drawChoices, drawStart, readChoices } from "./draw/start.js";
import { drawWorksheet } from "./draw/worksheet.js";
import { Game } from "./game.js";
import { isKey } from "./letters.js";
import { orderOf } from "./order.js";
import { loadGame, saveGame } from "./storage.js";

/** @type {Game | undefined} None at the start. */
let current;
let isSolving = false;

function draw() {
  const screen = current ? (current.isOver ? "end" : "round") : "start";
  for (const id of ["start", "round", "end"]) byId(id).hidden = id !== screen;
  if (current?.isOver) drawEnd(current);
  else if (current) drawRound(current, isSolving);
}

/** Gives the focus to what comes next, where it stood on something that is gone. */
function moveFocus() {
  if (!current) byId("play").focus({ preventScroll: true });
  else if (current.isOver) byId("verdict").focus();
  else byId(current.round.outcome ? "next" : "number").focus();
}

/** @param {Game | undefined} game */
function switchTo(game) {
  [current, isSolving] = [game, false];
  clearEffects();
  byId("worksheet").replaceChildren();
  draw();
}

/**
 * @param {number[]} order
 * @param {string[]} teams
 */
function begin(order, teams) {
  switchTo(new Game({ order, teams, moves: [] }));
  saveGame(current);
  moveFocus();
}

function openAddress() {
  drawStart(choicesIn(location.hash));
  switchTo(loadGame());
  moveFocus();
}

/** @param {import("./game.js").Move} move */
function makeMove(move) {
  if (!current) return;
  const [round, strikes, made] = [current.round, current.round.strikes, current.moves.length];
  if (!current.make(move)) return;
  const wasSolving = isSolving;
  // After a typo the field stays, to be mended.
  isSolving &&= current.moves.length === made;
  saveGame(current);
  draw();
  if (current.isOver && current.won > current.lost.length) celebrate();
  else if (current.isOver || current.round !== round) clearEffects();
  else if (round.outcome === "won") celebrate();
  else if (round.strikes > strikes && move[0] !== "hint") flashStrike();
  if (current.isOver || round.outcome || (wasSolving && !isSolving)) moveFocus();
}

function undo() {
  if (!current?.moves.length) return;
  const { isOver } = current;
  switchTo(current.undone());
  saveGame(current);
  if (isOver) moveFocus();
}

/** @param {boolean} isOpen */
function setSolving(isOpen) {
  if (current?.round.outcome) return;
  isSolving = isOpen;
  field("entry").value = "";
  draw();
  byId(isOpen ? "entry" : "solve").focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing) return;
  if (isSolving) {
    if (event.key === "Escape") setSolving(false);
    return;
  }
  // Windows reports AltGr, with which Polish letters are typed, as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (!current || isShortcut || event.repeat || !isKey(event.key)) return;
  event.preventDefault();
  makeMove(["enter", event.key]);
}

function preparePaper() {
  drawWorksheet(current?.order ?? orderOf(readChoices()));
}

/** @type {Record<string, () => void>} By the button's id. */
const clicks = {
  copy: copyLink,
  print() {
    preparePaper();
    print();
  },
  solve: () => setSolving(true),
  cancel: () => setSolving(false),
  undo,
  back: undo,
  retry: () => current && begin(current.lost, current.teams),
  restart() {
    saveGame(undefined);
    // The teams and the other choices stay, and the order is new unless a seed was given.
    drawStart({ ...readChoices(), teams: current?.teams ?? [], seed: choicesIn(location.hash).seed });
    switchTo(undefined);
    moveFocus();
  },
};
for (const kind of ["hint", "skip", "right", "wrong", "next", "quit"]) clicks[kind] = () => makeMove([kind]);
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

byId("keys").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) makeMove(["enter", target.value]);
});
byId("start").addEventListener("input", drawChoices);
byId("start").addEventListener("submit", (event) => {
  event.preventDefault();
  const choices = readChoices();
  begin(orderOf(choices), choices.teams);
});
byId("solver").addEventListener("submit", (event) => {
  event.preventDefault();
  makeMove(["enter", field("entry").value]);
});
addEventListener("keydown", onKey);
addEventListener("hashchange", openAddress);
addEventListener("resize", () => current && !current.isOver && fitBoard(current.round.tiles));
addEventListener("beforeprint", preparePaper);
matchMedia("print").addEventListener("change", ({ matches }) => matches && preparePaper());
openAddress();

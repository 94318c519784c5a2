// All that the page shows is drawn from this state. Only these functions change its choices and its game.

import { choicesIn, showInAddress } from "./address.js";
import { Game, planOf } from "./game.js";
import { hardWords, noteMove } from "./hard.js";
import { drawSeed, shuffled } from "./order.js";
import { gameKey, loadGame, migrated, saveGame, unfinishedSeed } from "./saved.js";
import { readItem } from "./storage.js";
import { useLanguage } from "./words.js";

/** @typedef {{name: string, gaps?: import("./words.js").Gaps}} Notice A sentence that answers the last input. */

export const session = {
  choices: choicesIn(""),
  /** @type {import("./saved.js").Saved | undefined} The game of those choices. */
  saved: undefined,
  /** @type {string | null} What the storage had for it when this tab last looked. */
  seen: null,
  /** The choices are being made, whatever game they may have. */
  isAtStart: true,
  isSolving: false,
  showsAnswers: false,
  /** @type {Notice | undefined} */
  notice: undefined,
  /** The button that has to be pressed once more. */
  asked: "",
};

/** The game that is on the screen. */
export const shownGame = () => (session.isAtStart ? undefined : session.saved?.game);

export function openAddress() {
  const given = choicesIn(location.hash);
  choose(migrated(location.hash, { ...given, seed: given.seed || unfinishedSeed(given) || drawSeed() }));
  session.isAtStart = !session.saved || session.saved.isPutAway;
  session.showsAnswers = session.isSolving = false;
  if (session.isAtStart && given.isHard) choose({ ...session.choices, isHard: false });
}

/** @param {import("./address.js").Choices} choices */
export function choose(choices) {
  session.choices = choices;
  useLanguage(choices.language);
  showInAddress(choices);
  load();
}

function load() {
  session.seen = readItem(gameKey(session.choices));
  session.saved = loadGame(session.choices);
}

/** @param {Game} game */
function store(game, isPutAway = false, time = Date.now()) {
  session.saved = { game, isPutAway, time };
  saveGame(session.choices, session.saved);
  session.seen = readItem(gameKey(session.choices));
}

/** Takes up what another tab has played, and says whether it had. */
export function catchUp() {
  const stored = readItem(gameKey(session.choices));
  if (stored === null || stored === session.seen) return false;
  load();
  session.isAtStart ||= !session.saved || session.saved.isPutAway;
  session.isSolving = false;
  return true;
}

/**
 * Goes on with the game that the choices have, unless it was put away.
 * @param {boolean} isHard
 */
export function begin(isHard) {
  const { choices } = session;
  const first = isHard ? shuffled([...hardWords(choices.reverse).values()], BigInt(drawSeed())) : [];
  const plan = planOf({ ...choices, isHard }, first);
  if (!plan.order.length) return;
  choose({ ...choices, isHard });
  const { saved } = session;
  const isOutdated = isHard && (saved?.game.isOver || first.some((index) => !saved?.game.plan.first.includes(index)));
  if (!saved || saved.isPutAway || isOutdated) store(new Game(plan));
  session.isAtStart = false;
}

/** @param {import("./game.js").Move} move Says whether it could be made. */
export function makeMove(move) {
  const game = shownGame();
  if (!game?.make(move)) return false;
  noteMove(game);
  store(game);
  return true;
}

/** Returns the move that was taken back. Alone, it would take back the sight of an answer. */
export function takeBack() {
  const game = shownGame();
  const move = game?.teams.length ? game.moves[game.lastMove] : undefined;
  if (game && move) store(game.undone());
  return move;
}

/** @param {boolean} isPutAway Back to the start, or back from there to the last result. */
export function putAway(isPutAway) {
  if (!session.saved) return;
  store(session.saved.game, isPutAway, session.saved.time);
  session.isAtStart = isPutAway;
  if (isPutAway) choose({ ...session.choices, isHard: false });
}

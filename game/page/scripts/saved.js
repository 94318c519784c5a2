// Saved games. Each set of choices has its own, so a link never opens another's.

import { MAX_TEAMS, hashOf, teamNames } from "./address.js";
import { data } from "./data.js";
import { Game, MOVES, planOf } from "./game.js";
import { isSeed } from "./order.js";
import { readItem, readRecord, writeItem } from "./storage.js";

/**
 * @typedef {import("./address.js").Choices} Choices
 *
 * @typedef {object} Saved
 * @property {Game} game
 * @property {number} time Of its last move.
 * @property {boolean} isPutAway After `New game`, it stays until the next one starts.
 */

const SAVED_VERSION = 2;

/** @param {Choices} choices */
export const gameKey = (choices) => `three-strikes game ${data.id} ${hashOf({ ...choices, language: "" })}`;

/** @param {Choices} choices Holds the seed of their last game. */
const seedKey = (choices) => gameKey({ ...choices, seed: "" });

/**
 * Says whether the browser took it.
 * @param {Choices} choices
 * @param {Saved} saved
 */
export function saveGame(choices, { game, time, isPutAway }) {
  const record = { version: SAVED_VERSION, first: game.plan.first, moves: game.moves, time, isPutAway };
  writeItem(seedKey(choices), game.isOver ? null : choices.seed);
  return writeItem(gameKey(choices), JSON.stringify(record));
}

/**
 * @param {Choices} choices
 * @returns {Saved | undefined}
 */
export function loadGame(choices) {
  const { version, first, moves, time, isPutAway } = readRecord(gameKey(choices));
  const plan = version === SAVED_VERSION && areMoves(moves) && soundPlan(choices, first);
  return plan
    ? { game: new Game(plan, moves), time: new Date(time).getTime() || Date.now(), isPutAway: !!isPutAway }
    : undefined;
}

/**
 * An address with no seed goes on with the game that it last began.
 * @param {Choices} choices
 */
export function unfinishedSeed(choices) {
  const seed = readItem(seedKey(choices)) ?? "";
  return isSeed(seed) ? seed : "";
}

/**
 * Moves a game of version 1, which went by the address as it was spelled, and held its own order and teams.
 * Returns the choices that it is found by now.
 * @param {string} hash
 * @param {Choices} choices
 */
export function migrated(hash, choices) {
  const key = `three-strikes ${data.id} ${hash}`;
  const { order, teams, moves } = readRecord(key);
  const areTeams = Array.isArray(teams) && teams.length <= MAX_TEAMS && teams.every((name) => typeof name === "string");
  if (!areTeams || !areMoves(moves) || !order?.length) return choices;
  const own = { ...choices, teams: teamNames(teams), vocabulary: false, reverse: false };
  const plan = soundPlan(own, order);
  if (!plan || readItem(gameKey(own)) !== null) return choices;
  const game = new Game(plan);
  for (const move of moves) {
    // Then a hamza found only itself, and the later moves rest on that strike.
    const wasMiss = move[1]?.trim() === "ء" && !game.round.puzzle.phrase.includes("ء");
    game.make(wasMiss ? ["wrong"] : move);
  }
  if (game.isAnswerWithheld) game.make(["showAnswer"]);
  if (saveGame(own, { game, time: Date.now(), isPutAway: false })) writeItem(key, null);
  return own;
}

/**
 * @param {unknown} moves
 * @returns {moves is import("./game.js").Move[]}
 */
const areMoves = (moves) =>
  Array.isArray(moves) &&
  moves.every(
    (move) => Array.isArray(move) && MOVES.includes(move[0]) && (move.length === 1 || typeof move[1] === "string"),
  );

/**
 * @param {Choices} choices
 * @param {unknown} first
 */
function soundPlan(choices, first) {
  if (!Array.isArray(first)) return undefined;
  const plan = planOf(choices, first);
  return plan.order.length && first.every((index) => plan.deck.has(index)) ? plan : undefined;
}

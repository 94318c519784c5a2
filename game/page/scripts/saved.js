// Saved games. Each exercise and set of choices has its own, so a link never opens another's.

import { asPlayed, choicesIn } from "./address.js";
import { data } from "./data.js";
import { EXERCISES } from "./exercises.js";
import { isSeed } from "./order.js";
import { PLACE, placesOfBank } from "./place.js";
import { Plan } from "./plan.js";
import { keysStarting, readItem, readRecord, writeItem } from "./storage.js";
import { identity } from "./text.js";

/**
 * @typedef {import("./address.js").Choices} Choices
 *
 * @typedef {object} Saved
 * @property {import("./exercises.js").State} game
 * @property {number} time When it was last changed.
 * @property {boolean} isPutAway After `New game`, it stays until the next one starts.
 *
 * @typedef {{exercise: string, hash: string, seed: string, time: number, isOver: boolean, isPutAway: boolean}} Listed
 */

const GAMES_PREFIX = "three-strikes games ";
const SAVED_VERSION = 3;

/**
 * Gives the choices that make a game, but its seed. They do not depend on the bank's order or the page's defaults.
 * @param {Choices} choices
 * @param {string} exercise
 */
function gameHash(choices, exercise) {
  const { rounds, categories, lacking, teams, vocabulary, reverse, list } = asPlayed(choices, exercise);
  const names = [...categories.map((index) => data.categories[index]), ...lacking].map(identity).sort();
  return `#${new URLSearchParams([
    ["rounds", `${rounds}`],
    ["vocabulary", vocabulary ? "1" : "0"],
    ["reverse", reverse ? "1" : "0"],
    ...names.map((name) => ["category", name]),
    ...teams.map((name) => ["team", name]),
    ...(list ? [[list, "1"]] : []),
  ])}`;
}

/**
 * Versions 1 and 2 saved no more rounds than the bank had, whatever the link said.
 * @param {Choices} choices
 * @param {string} exercise
 */
const gameHashes = (choices, exercise) =>
  [choices.rounds, Math.min(choices.rounds, data.puzzles.length)].map((rounds) =>
    gameHash({ ...choices, rounds }, exercise),
  );

/**
 * @param {Choices} choices
 * @param {string} exercise
 */
export const gameKey = (choices, exercise, place = PLACE, hash = gameHash(choices, exercise)) =>
  GAMES_PREFIX + [place, exercise, hash, choices.seed].join(" ");

/**
 * Says whether the browser took it.
 * @param {string} key
 * @param {Saved} saved
 */
export function saveGame(key, { game: { plan, moves, isOver }, time, isPutAway }) {
  const { first, rounds } = plan;
  return writeItem(key, JSON.stringify({ version: SAVED_VERSION, time, isOver, isPutAway, first, rounds, moves }));
}

/**
 * A game that is found elsewhere is saved here too, where it is still found after the bank has changed.
 * @param {Choices} choices
 * @param {string} exercise
 * @returns {Saved | undefined}
 */
export function loadGame(choices, exercise) {
  const hashes = gameHashes(choices, exercise);
  const keys = placesOfBank().flatMap((place) => hashes.map((hash) => gameKey(choices, exercise, place, hash)));
  const key = keys.find((own) => readItem(own) !== null) ?? keys[0];
  const { version, time, isPutAway, first, rounds, moves } = readRecord(key);
  if (version !== SAVED_VERSION || !isList(first, isText) || !(rounds >= 0) || !isList(moves, isMove)) return;
  if (key !== keys[0]) writeItem(keys[0], readItem(key));
  try {
    const game = EXERCISES[exercise].replay(new Plan(asPlayed(choices, exercise), first, rounds), moves);
    return moves.length ? { game, time: Number(time) || 0, isPutAway: !!isPutAway } : undefined;
  } catch {
    // The moves are in an order that no game has.
    return undefined;
  }
}

/**
 * Lists this page's games without playing them, the latest first.
 * @param {(exercise: string, hash: string) => boolean} isWanted
 * @returns {Listed[]}
 */
function listGames(isWanted) {
  const places = placesOfBank();
  const found = keysStarting(GAMES_PREFIX).flatMap((key) => {
    const [place, exercise, hash = "", seed = ""] = key.slice(GAMES_PREFIX.length).split(" ");
    if (!places.includes(place) || !isSeed(seed) || !isWanted(exercise, hash)) return [];
    const { version, time, isOver, isPutAway } = readRecord(key);
    return version === SAVED_VERSION ? [{ exercise, hash, seed, time, isOver, isPutAway }] : [];
  });
  return found.sort((one, other) => other.time - one.time);
}

/**
 * Lists the games of these choices, whatever their seed.
 * @param {Choices} choices
 * @param {string[]} exercises
 */
export function gamesOf(choices, exercises) {
  const hashes = new Map(exercises.map((exercise) => [exercise, gameHashes(choices, exercise)]));
  return listGames((exercise, hash) => !!hashes.get(exercise)?.includes(hash));
}

/** Gives the last game of teams, unless it was put away. Nobody would type all their names again to find it. */
export function lastTeamGame() {
  const [last] = listGames((_, hash) => hash.includes("&team="));
  if (!last || last.isPutAway) return undefined;
  return { time: last.time, choices: choicesIn(`${last.hash}&seed=${last.seed}&exercise=all`) };
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @type {(value: unknown, isItem: (item: any) => boolean) => boolean} */
const isList = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @param {any} puzzle */
const isPuzzle = ({ phrase, clues, categories, notation }) =>
  isText(phrase) &&
  isList(notation, Array.isArray) &&
  [clues, categories, ...notation].every((all) => isList(all, isText));

/** @param {any} move */
const isMove = (move) => isText(move?.kind) && isText(move.entry ?? "") && (!move.puzzle || isPuzzle(move.puzzle));

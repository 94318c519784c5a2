// Turns the games of versions 1 and 2 into today's. They named their puzzles by index and held no outcomes, so they are
// played once more by the rules of their day, while the page still has their bank.

import { MAX_TEAMS, asPlayed, choicesIn, teamNames } from "../address.js";
import { data } from "../data.js";
import { byPhrase, deckOf } from "../deck.js";
import { countLetters } from "../letters.js";
import { drawSeed, shuffled } from "../order.js";
import { Plan, hasSamePhrase } from "../plan.js";
import { gameKey, saveGame } from "../saved.js";
import { keysStarting, readRecord, writeItem } from "../storage.js";
import { Game } from "./game.js";

/** @typedef {import("../address.js").Choices} Choices */

/**
 * Moves them all, since the bank may have changed by the time their link is opened. Version 1 kept the teams out of
 * the address, so this gives the choices by which the game of this address is found now.
 * @param {string} hash
 */
export function migrateGames(hash) {
  const [first, second] = [`three-strikes ${data.id} `, `three-strikes game ${data.id} `];
  /** @type {Choices | undefined} */
  let found;
  for (const key of keysStarting(first)) {
    const { order, teams, moves } = readRecord(key);
    const areTeams = Array.isArray(teams) && teams.length <= MAX_TEAMS && teams.every((own) => typeof own === "string");
    if (!areTeams || !order?.length) continue;
    const given = choicesIn(key.slice(first.length));
    const seed = given.seed || drawSeed();
    const choices = { ...given, seed, teams: teamNames(teams, ""), vocabulary: false, reverse: false };
    if (moveGame(key, choices, { version: 1, first: order, moves }) && key === first + hash) found = choices;
  }
  for (const key of keysStarting(second)) {
    // One with an empty seed only pointed to another game.
    if (/#seed=(&|$)/.test(key)) writeItem(key, null);
    else if (readRecord(key).version === 2) moveGame(key, choicesIn(key.slice(second.length)), readRecord(key));
  }
  return found;
}

/**
 * Says whether the record was sound.
 * @param {string} oldKey
 * @param {Choices} choices
 * @param {Record<string, any>} record
 */
function moveGame(oldKey, choices, { version, first, moves, time: savedAt, isPutAway }) {
  const isMove = (/** @type {any} */ move) => Array.isArray(move) && move.every((part) => typeof part === "string");
  const played = asPlayed({ ...choices, lacking: [] }, "play");
  const plan = Array.isArray(first) && Array.isArray(moves) && moves.every(isMove) && oldPlan(played, first);
  if (!plan) return false;
  const time = Number(savedAt) || Date.now();
  const game = new Game(plan, [], () => time);
  for (const [kind, entry] of moves) {
    // Both of these left a replay's open round behind.
    if (game.isOver && game.replay && !game.round.outcome) game.apply({ kind: "replace", total: 0 });
    // In version 1 a hamza found only itself.
    const wasMiss = version === 1 && entry?.trim() === "ء" && !game.round.puzzle.phrase.includes("ء");
    game.make(wasMiss ? "wrong" : kind, wasMiss ? "" : entry);
  }
  if (version === 1) game.make("showAnswer");
  const key = gameKey(choices, "play");
  const isOutdated = readRecord(key).time >= (savedAt ?? 0);
  if (isOutdated || saveGame(key, { game, time, isPutAway: !!isPutAway })) writeItem(oldKey, null);
  return true;
}

/**
 * @param {Choices} choices
 * @param {any[]} indexes Those of the puzzles that came first, in the bank.
 */
function oldPlan(choices, indexes) {
  const { seed, categories, reverse, list } = choices;
  const { puzzles } = deckOf(list ? [] : categories, reverse, true);
  const bank = deckOf([], false).puzzles;
  const byFirstPhrase = new Map(puzzles.map((puzzle) => [puzzle.clues[0], puzzle]));
  const listed = indexes.flatMap((index) => {
    const puzzle = Number.isInteger(index) ? bank[index] : undefined;
    return (reverse ? byFirstPhrase.get(puzzle?.phrase ?? "") : puzzle) ?? [];
  });
  const order = [...new Set([...listed, ...(list ? [] : shuffled(puzzles, BigInt(seed)))])];
  if (!order.length || listed.length < indexes.length) return undefined;
  const today = new Plan(choices).order;
  const isAsToday = order.length === today.length && order.every((own, index) => hasSamePhrase(own, today[index]));
  const first = isAsToday ? [] : order.map(({ phrase }) => phrase);
  const isWhole = listed.length === order.length && !choices.rounds;
  const plan = new Plan(choices, first, isWhole ? 0 : listed.length || choices.rounds);
  plan.order = order.map((puzzle) => ({ ...puzzle, notation: oldNotation(puzzle.phrase), hasOldRules: true }));
  plan.puzzles = byPhrase(plan.order);
  return plan;
}

/**
 * Version 2 read only brackets and ` / `.
 * @param {string} phrase
 */
function oldNotation(phrase) {
  const alternatives = [[""]];
  for (const [token] of phrase.matchAll(/\(.*?\)|\[.*?\]| \/ |./gu)) {
    const pieces = alternatives[alternatives.length - 1];
    if (token === " / ") alternatives.push([""]);
    else if (/^[([]./.test(token)) pieces.push(token, "");
    else pieces[pieces.length - 1] += token;
  }
  const [board] = alternatives;
  return board.some((piece, index) => index % 2 === 0 && countLetters(piece)) ? [board, ...alternatives] : [];
}

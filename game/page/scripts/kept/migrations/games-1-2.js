// Migrates saved games of versions 1 and 2. They were keyed by the bank's id, named puzzles by index and held only what
// was typed. Replaying that input by the rules of those releases yields moves in the format of version 3.

import { phraseKey } from "../../rules/bank.js";
import { shuffled } from "../../rules/order.js";
import { characters, grouped } from "../../rules/text.js";
import { isCount, isTexts, listOf, objectOf } from "../shapes.js";
import { oldSettings } from "./games-3.js";
import { wasLetter } from "./letters-1-2.js";
import { OldRound, oldNotation } from "./round-1-2.js";

/**
 * @typedef {import("../../rules/bank.js").Bank} Bank
 * @typedef {import("../../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("../../rules/game.js").Settings} Settings
 */

/** Those releases left a longer clue out of a reversed game. */
const OLD_MAX_PHRASE = 80;

const isOldRecord = objectOf({ first: listOf(isCount), moves: listOf(isTexts), teams: isTexts });

/**
 * Returns all of this bank's games of versions 1 and 2, not only the current link's, because the bank's id may change
 * before the other links are opened.
 * @param {import("../kept.js").Kept} kept
 * @param {number} now
 * @returns {import("./games-3.js").OldGame[]}
 */
export function gamesOfVersions1And2({ store, bank }, now) {
  return [`three-strikes ${bank.data.id} `, `three-strikes game ${bank.data.id} `].flatMap((prefix, index) =>
    store.keys(prefix).flatMap((key) => {
      const [version, fragment, record] = [index + 1, key.slice(prefix.length), store.record(key)];
      const inKey = oldSettings(fragment, bank);
      const settings = version === 1 ? { ...inKey, teams: record.teams, vocabulary: false, reverse: false } : inKey;
      const saved = { first: version === 1 ? record.order : record.first, moves: record.moves, teams: settings.teams };
      const order =
        (record.version ?? 1) === version && isOldRecord(saved) ? oldOrder(settings, saved.first, bank) : [];
      if (!order.length) return [];
      const isWhole = settings.list || (saved.first.length === order.length && !settings.rounds);
      const rounds = isWhole ? 0 : saved.first.length || settings.rounds;
      const teams = settings.list ? [] : settings.teams;
      const moves = judgedMoves(saved.moves, order, rounds, { ...settings, teams }, version, bank);
      const game = { key, isOfThisPage: true, settings: { ...settings, teams }, moves, rounds };
      return [
        {
          ...game,
          fragment: version === 1 ? fragment : undefined,
          first: order.map(({ phrase }) => phrase),
          time: record.time ?? now,
        },
      ];
    }),
  );
}

/**
 * Returns a game's puzzles in the order of play, or none if the bank lacks one of them. A reversed game asked for each
 * phrase's first clue, even if that clue was in a category that was not chosen.
 * @param {Settings} settings
 * @param {number[]} indexes The bank indexes of the puzzles that were played first, ahead of the shuffled ones.
 * @param {Bank} bank
 */
function oldOrder({ seed, categories, reverse, list }, indexes, bank) {
  const firstClues = new Map(Object.entries(bank.data.firstClues));
  /** @type {(puzzle: Puzzle) => Puzzle} */
  const turned = ({ phrase, clues, categories }) => ({
    phrase: firstClues.get(phrase) ?? clues[0] ?? "",
    clues: [phrase],
    categories,
  });
  /** @param {Puzzle} puzzle */
  const wasPlayable = ({ phrase }) => [...phrase].some(wasLetter) && characters(phrase).length <= OLD_MAX_PHRASE;
  const all = bank.deck({ categories: [], reverse: false }).puzzles;
  const chosen = all.filter(
    (puzzle) => list || !categories.length || puzzle.categories.some((name) => categories.includes(name)),
  );
  const played = reverse ? chosen.map(turned).filter(wasPlayable) : chosen;
  const puzzles = [...grouped(played, (puzzle) => [phraseKey(puzzle)]).values()].map((same) => ({
    ...same[0],
    clues: same.flatMap(({ clues }) => clues),
  }));
  const listed = indexes.map((index) =>
    puzzles.find(({ phrase, clues }) => (reverse ? clues[0] : phrase) === all[index]?.phrase),
  );
  const order = [...new Set([...listed, ...(list ? [] : shuffled(puzzles, BigInt(seed)))])];
  return order.includes(undefined) ? [] : /** @type {Puzzle[]} */ (order);
}

/**
 * Plays the saved inputs again, and returns each move with its outcome.
 * @param {string[][]} inputs Each is a kind of move, and what was typed.
 * @param {Puzzle[]} order
 * @param {number} rounds
 * @param {Settings} settings
 * @param {number} version
 * @param {Bank} bank
 */
function judgedMoves(inputs, order, rounds, { vocabulary, teams }, version, { data }) {
  /** @type {any[]} */
  const moves = [];
  /** @type {Set<Puzzle>} */
  const lost = new Set();
  /** @type {(kind: string, puzzles: Puzzle[], at: number) => {puzzles: Puzzle[], at: number, round: OldRound}} */
  const deal = (kind, puzzles, at) => {
    const notation = oldNotation(puzzles[at].phrase);
    const round = new OldRound(puzzles[at].phrase, vocabulary, data);
    moves.push({ kind, puzzle: { ...puzzles[at], notation }, outcome: round.outcome });
    return { puzzles, at, round };
  };
  let limit = rounds || Infinity;
  let main = deal("start", order, 0);
  /** @type {typeof main | undefined} */
  let replay;
  for (const [kind, entry = ""] of inputs) {
    const { puzzles, at, round } = replay ?? main;
    const total = Math.min(replay ? Infinity : limit, puzzles.length);
    if (kind === "quit" || (kind === "next" && at + 1 >= total)) moves.push({ kind, total });
    else if (kind === "next" && replay) replay = deal(kind, puzzles, at + 1);
    else if (kind === "next") main = deal(kind, puzzles, at + 1);
    else if (kind === "retry" && lost.size) replay = deal(kind, [...lost], 0);
    else if (kind === "more" && !(main.round.outcome && main.at + 1 >= order.length)) {
      replay = undefined;
      if (main.round.outcome && main.at + 1 >= limit) limit += rounds;
      if (main.round.outcome) main = deal(kind, order, main.at + 1);
      else moves.push({ kind });
    } else if (kind === "showAnswer") moves.push({ kind });
    else if (!round.outcome && ["enter", "hint", "skip", "right", "wrong"].includes(kind)) {
      // In version 1 the key `ء` did not find a letter that carries a hamza.
      const wasMiss = version === 1 && entry.trim() === "ء" && !puzzles[at].phrase.includes("ء");
      const move = wasMiss ? round.play("wrong", "") : round.play(kind, entry.trim());
      if (!move) continue;
      moves.push(move);
      if (move.outcome === "lost") lost.add(puzzles[at]);
      if (move.outcome === "won") lost.delete(puzzles[at]);
      // Version 1 showed teams a lost round's answer at once.
      if (move.outcome === "lost" && version === 1 && teams.length) moves.push({ kind: "showAnswer" });
    }
  }
  return moves;
}

// Games of versions 1 and 2. They were kept under the bank's fingerprint, named their puzzles by index and held no
// outcomes. So they are played once more by the rules of their day, which gives the moves of version 3.

import { phraseKey } from "../../rules/bank.js";
import { Letters } from "../../rules/letters.js";
import { formsOf } from "../../rules/notation.js";
import { shuffled } from "../../rules/order.js";
import { Round } from "../../rules/round.js";
import { grouped } from "../../rules/text.js";
import { isCount, isTexts, listOf, objectOf } from "../shapes.js";
import { oldSettings } from "./games-3.js";

/**
 * @typedef {import("../../rules/bank.js").Bank} Bank
 * @typedef {import("../../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("../../rules/game.js").Settings} Settings
 */

const isOldRecord = objectOf({ first: listOf(isCount), moves: listOf(isTexts), teams: isTexts });

/** `ue` did not stand for `ü`. */
class OldLetters extends Letters {
  /** @param {string} character */
  spellOne(character) {
    return { ...super.spellOne(character), isUmlaut: false };
  }
}

/** Only one alternative solved a phrase, and a letter of another was a strike. */
class OldRound extends Round {
  /** @param {string} entry */
  isSolvedBy(entry) {
    return this.letters.solves(entry, [this.notation.phrase, ...this.notation.answers.flatMap(formsOf)], 1);
  }

  isInPhrase() {
    return false;
  }
}

/**
 * Gives them all, since the bank may have changed by the time that their link is opened.
 * @param {import("../kept.js").Kept} kept
 * @param {number} now
 * @returns {import("./games-3.js").OldGame[]}
 */
export function gamesOfVersions1And2({ store, bank }, now) {
  return [`three-strikes ${bank.data.id} `, `three-strikes game ${bank.data.id} `].flatMap((prefix, index) =>
    store.keys(prefix).flatMap((key) => {
      const [version, hash, record] = [index + 1, key.slice(prefix.length), store.record(key)];
      const inKey = oldSettings(hash, bank);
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
          hash: version === 1 ? hash : undefined,
          first: order.map(({ phrase }) => phrase),
          time: record.time ?? now,
        },
      ];
    }),
  );
}

/**
 * The other direction took a phrase's first clue, even from a category that was not chosen.
 * @param {Settings} settings
 * @param {number[]} indexes Those of the puzzles that came first, in the bank.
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
  const all = bank.deck({ categories: [], reverse: false }).puzzles;
  const chosen = all.filter(
    (puzzle) => list || !categories.length || puzzle.categories.some((name) => categories.includes(name)),
  );
  const played = reverse ? chosen.map(turned).filter(({ phrase }) => bank.isPlayable(phrase)) : chosen;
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
 * Only brackets and ` / ` were read. This gives the board, and then the answers.
 * @param {string} phrase
 * @param {Letters} letters
 */
function oldNotation(phrase, letters) {
  const alternatives = [[""]];
  for (const [token] of phrase.matchAll(/\(.*?\)|\[.*?\]| \/ |./gu)) {
    const pieces = alternatives[alternatives.length - 1];
    if (token === " / ") alternatives.push([""]);
    else if (/^[([]./.test(token)) pieces.push(token, "");
    else pieces[pieces.length - 1] += token;
  }
  const [board] = alternatives;
  const hasLetter = board.some((piece, index) => index % 2 === 0 && letters.lettersOf(piece).length);
  return hasLetter ? [board, ...alternatives] : [[phrase], [phrase]];
}

/**
 * @param {string[][]} inputs Each is a kind of move, and what was typed.
 * @param {Puzzle[]} order
 * @param {number} rounds
 * @param {Settings} settings
 * @param {number} version
 * @param {Bank} bank
 */
function judgedMoves(inputs, order, rounds, { vocabulary, teams }, version, { data }) {
  const letters = new OldLetters(data);
  /** @type {any[]} */
  const moves = [];
  /** @type {Set<Puzzle>} */
  const lost = new Set();
  /** @type {(kind: string, puzzles: Puzzle[], at: number) => {puzzles: Puzzle[], at: number, round: Round}} */
  const deal = (kind, puzzles, at) => {
    const notation = oldNotation(puzzles[at].phrase, letters);
    const [board, ...answers] = notation;
    const round = new OldRound({ ...puzzles[at], notation: { board, answers } }, vocabulary, { letters, data });
    if (!round.hidden.length) round.apply({ kind: "gift", outcome: "won" });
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
      // In version 1 a hamza found only itself.
      const wasMiss = version === 1 && entry.trim() === "ء" && !round.puzzle.phrase.includes("ء");
      const { move } = wasMiss ? round.judge("wrong", "") : round.judge(/** @type {"enter"} */ (kind), entry.trim());
      if (!move) continue;
      round.apply(move);
      moves.push(move);
      if (move.outcome === "lost") lost.add(puzzles[at]);
      if (move.outcome === "won") lost.delete(puzzles[at]);
      // Version 1 showed teams a lost round's answer at once.
      if (move.outcome === "lost" && version === 1 && teams.length) moves.push({ kind: "showAnswer" });
    }
  }
  return moves;
}

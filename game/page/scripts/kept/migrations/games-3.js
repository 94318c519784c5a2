// Migrates saved games of version 3. Their settings were part of the storage key, and each puzzle was saved in the move
// that dealt it. Puzzles not yet dealt were not saved, so they are taken from the current bank.

import { phraseKey } from "../../rules/bank.js";
import { checksum } from "../../rules/code.js";
import { EXERCISES } from "../../rules/exercises.js";
import { MAX_SETTLED } from "../../rules/game.js";
import { isSeed } from "../../rules/order.js";
import { identity } from "../../rules/text.js";
import { isSavedGame, savedFrom } from "../games.js";
import { oldGamesPrefix } from "./old-keys.js";

/**
 * @typedef {import("../../rules/bank.js").Bank} Bank
 * @typedef {import("../../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("../../rules/game.js").Settings} Settings
 *
 * @typedef {object} OldGame
 * @property {string} key
 * @property {boolean} isOfThisPage
 * @property {string} [fragment] Version 1 only: the URL fragment under which the game was saved.
 * @property {Settings} settings
 * @property {any[]} moves
 * @property {number} rounds How many rounds `Keep playing` added, or 0 for all.
 * @property {string[]} first The phrases that were played first, ahead of the shuffled ones.
 * @property {number} time
 */

/**
 * Parses the settings in an old storage key. Missing ones take the page's defaults.
 * @type {(fragment: string, bank: Bank) => Settings}
 */
export function oldSettings(fragment, { data }) {
  const given = new URLSearchParams(fragment.slice(1));
  /** @type {(name: string, otherwise: boolean) => boolean} */
  const flag = (name, otherwise) => (given.has(name) ? given.get(name) === "1" : otherwise);
  /** @param {string} name */
  const spelled = (name) => data.categories.find((known) => identity(known) === identity(name)) ?? name;
  const seed = given.get("seed") ?? "";
  return {
    exercise: "play",
    categories: given.getAll("category").map(spelled),
    list: flag("hard", false) ? "hard" : flag("missed", false) ? "missed" : "",
    seed: isSeed(seed) ? String(BigInt(seed)) : data.seed || "0",
    rounds: Number(given.get("rounds") ?? data.rounds) || 0,
    teams: given.getAll("team"),
    vocabulary: flag("vocabulary", data.vocabulary),
    reverse: flag("reverse", data.reverse),
    capitals: false,
  };
}

/**
 * @param {import("../kept.js").Kept} kept
 * @param {string} from The place of a page.
 * @returns {OldGame[]}
 */
export function gamesOfVersion3({ store, place, bank }, from) {
  const prefix = oldGamesPrefix(from);
  return store.keys(prefix).flatMap((key) => {
    const [exercise, fragment, seed] = key.slice(prefix.length).split(" ");
    const { version, moves, rounds, first, time } = store.record(key);
    const settings = { ...oldSettings(`${fragment}&seed=${seed}`, bank), exercise };
    return version === 3 ? [{ key, isOfThisPage: from === place, settings, moves, rounds, first, time }] : [];
  });
}

/**
 * Converts an old game to the current format, or returns an empty list if it is damaged. If the pupil finished and then
 * kept playing, the finished part comes first as a separate game, so that its result is kept.
 * @param {OldGame} old
 * @param {Bank} bank
 */
export function playedGames(old, bank) {
  try {
    const whole = playedGame(old, bank);
    const parts = old.moves.flatMap(({ kind }, at) =>
      kind === "more" && !old.settings.teams.length
        ? [playedGame({ ...old, moves: old.moves.slice(0, at) }, bank)]
        : [],
    );
    const finished = parts.find(({ game }) => game.tally().done >= game.plan.total);
    if (finished) whole.game.plan.earlier = { phrases: [], scores: [] };
    const games = finished ? [finished, whole] : [whole];
    return games.every(({ game, time }) => isSavedGame({ ...savedFrom(game, time), place: "" })) ? games : [];
  } catch {
    return [];
  }
}

/**
 * @param {OldGame} old
 * @param {Bank} bank
 */
function playedGame(old, bank) {
  const { settings, rounds, first } = old;
  const exercise = EXERCISES[settings.exercise];
  const { puzzles, moves, total, counted } = (exercise.allowsTeams ? guessedMoves : writtenMoves)(old, bank);
  const listed = first.flatMap((phrase) => bank.find(phrase, settings.reverse) ?? []);
  const dealt = puzzles.map((puzzle) => phraseKey(bank.follow(puzzle, settings.reverse) ?? puzzle));
  const order = new Map(
    [...listed, ...(settings.list ? [] : bank.inOrder(settings))].map((puzzle) => [phraseKey(puzzle), puzzle]),
  );
  for (const key of dealt) order.delete(key);
  const extensions = old.moves.filter(({ kind }) => kind === "more").length;
  const limit = rounds ? Math.min(extensions + 1, Math.ceil(puzzles.length / rounds)) * rounds : Infinity;
  // If the game's category has left the bank, the game's length is unknown, and it must not count as finished.
  const isLacking = settings.categories.some((name) => !bank.data.categories.includes(name));
  const length = total ?? Math.max(puzzles.length, Math.min(limit, puzzles.length + (order.size || +isLacking)));
  const plan = {
    // An old tab may save the same game again, with a replay added. The time tells two pupils' equal games apart.
    id: checksum(JSON.stringify([old.key.split(" ").slice(-3), old.moves[0].time ?? old.time, counted])),
    settings: settings.list ? { ...settings, categories: [], rounds: 0 } : settings,
    categories: settings.list ? [] : settings.categories.length ? settings.categories : bank.data.categories,
    puzzles: [...puzzles, ...[...order.values()].slice(0, Math.max(0, Math.min(MAX_SETTLED, length - puzzles.length)))],
    total: length,
  };
  const endedAt = Math.max(...old.moves.map(({ time }) => time ?? 0)) || old.time;
  return { game: exercise.replay(plan, moves, { bank, canSpeak: () => false }), time: old.time, endedAt };
}

/**
 * Converts a puzzle of version 3, whose notation was `[board, ...answers]`. An empty board meant the whole phrase.
 * @param {any} puzzle
 * @returns {Puzzle}
 */
function unpacked({ phrase, clues, categories, notation: [board = [], ...answers] }) {
  return {
    phrase,
    clues,
    categories,
    notation: { board: board.length ? board : undefined, answers: answers.length ? answers : undefined },
  };
}

/**
 * Converts the moves of a guessing game. A move with a `total` ended the game. `replace` swapped the open round's
 * puzzle when that puzzle had left the bank.
 * @param {OldGame} old
 * @param {Bank} bank
 */
function guessedMoves({ moves: oldMoves, settings }, bank) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  /** @type {object[]} */
  const moves = [];
  /** @type {{total?: number, counted: object[]}} */
  const firstTry = { counted: [] };
  /** @type {number | undefined} The number of rounds dealt in the replay of lost puzzles, if one is running. */
  let replayed;
  /** @param {Puzzle} puzzle */
  const todaysKey = (puzzle) => phraseKey(bank.follow(puzzle, settings.reverse) ?? puzzle);
  for (const { kind, puzzle, total, entry, key, isStrike, points, outcome } of oldMoves) {
    if (kind === "more") replayed = undefined;
    if (kind === "retry" && puzzle) replayed = 0;
    const isReplay = replayed !== undefined;
    if (!isReplay && puzzle && kind === "replace") puzzles.pop();
    if (!isReplay && puzzle) puzzles.push(unpacked(puzzle));
    if (total !== undefined) moves.push({ kind: kind === "quit" ? kind : "finish" });
    else if (!puzzle) moves.push({ kind, entry, key, isStrike, points, outcome });
    else if (kind === "replace" && !isReplay) moves.push({ kind: "corrected" });
    else if (kind !== "start") {
      const index = isReplay
        ? puzzles.findIndex((dealt) => todaysKey(dealt) === todaysKey(puzzle))
        : puzzles.length - 1;
      const opener = (replayed ?? index) % (settings.teams.length || 1);
      moves.push({ kind: kind === "replace" ? "next" : kind, deal: { index: Math.max(0, index), opener } });
    }
    if (puzzle && outcome) moves.push({ kind: "gift", outcome });
    if (puzzle && replayed !== undefined) replayed++;
    if (!isReplay) Object.assign(firstTry, { total, counted: [...moves] });
  }
  return { puzzles, moves, ...firstTry };
}

/**
 * Converts the moves of a written exercise. `remove` dropped the current word when that word had left the bank.
 * @param {OldGame} old
 * @param {Bank} bank
 */
function writtenMoves({ moves: oldMoves, settings }, bank) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  /** @type {any[]} */
  const moves = [];
  const asked = { index: 0, at: 0, phrase: "" };
  const answered = new Set();
  for (const { kind, puzzle, word, looks, entry, isRight, done } of oldMoves) {
    if (puzzle) {
      // A word is judged by the current reading of its notation, which accepts more right answers.
      const { notation } = bank.find(puzzle.phrase, settings.reverse) ?? unpacked(puzzle);
      if (word === undefined) puzzles.push({ ...unpacked(puzzle), notation });
      Object.assign(asked, { index: word ?? puzzles.length - 1, at: moves.length, phrase: puzzle.phrase });
      moves.push({
        kind,
        index: asked.index,
        prompt: looks ? "look" : settings.exercise === "listen" ? "voice" : "clue",
      });
    } else if (kind === "answer") {
      answered.add(asked.index);
      moves.push({ kind, entry, missed: isRight ? undefined : asked.phrase });
    } else if (kind !== "remove") moves.push({ kind, done });
    else if (!answered.has(asked.index)) {
      puzzles.pop();
      moves.length = asked.at;
    }
  }
  return { puzzles, moves, total: oldMoves[oldMoves.length - 1].total, counted: moves };
}

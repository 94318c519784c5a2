// Computes what the screen shows during a round of the guessing game, `Play`.

import { askingClues } from "../rules/clue.js";
import { sentenceFor } from "../rules/describe.js";
import { keysFor } from "../rules/keys.js";
import { wordsOf } from "../rules/rows.js";
import { isSolving, nameOfMove } from "../session/guessing.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {import("../rules/guessing.js").Guessing} Guessing
 * @typedef {import("../rules/language.js").Text} Text
 */

/** A clue with more characters than this is shown in a scrolling box. */
const MAX_WHOLE_CLUE = 200;
/** @type {Record<string, string>} */
const TONES = { found: "good", missed: "bad", notSolved: "bad" };

/**
 * Returns what stays the same for a whole round.
 * @param {Guessing} game
 */
export function puzzleView(game) {
  const { puzzle, caption, tiles } = game.round;
  const [clues, category] = [askingClues(puzzle), puzzle.categories.join(", ")];
  const large = clues.length ? clues : [category].filter(Boolean);
  const isLong = [...large.join("")].length + 30 * (large.length - 1) > MAX_WHOLE_CLUE;
  const keys = keysFor(game).map((value) => ({ value, label: game.bank.letters.label(value) }));
  return { clues: large, category: clues.length ? category : "", caption, isLong, tiles, keys };
}

/**
 * @param {Session} session
 * @param {Guessing} game
 */
export function roundView(session, game) {
  const { language, bank, browser, choices } = session;
  const { round, run, teams, isAnswerWithheld } = game;
  const [isOpen, solves] = [!round.outcome, isSolving(session)];
  const showsAnswer = !isOpen && !isAnswerWithheld;
  const played = run.won + run.lost.length;
  const tried = [...round.tried.keys()].sort().map((key) => bank.letters.label(key));
  const lastMove = nameOfMove(game.moves[game.lastMove], session);
  const whileOpen = isOpen ? "" : "away";
  return {
    tiles: tileStates(game, showsAnswer),
    spokenBoard: showsAnswer ? round.puzzle.phrase : spokenBoard(round.tiles, language),
    keyStates: new Map([...round.tried.keys()].map((key) => [key, round.foundBy(key).length ? "hit" : "miss"])),
    strikes: { made: round.strikes, most: bank.data.strikes },
    teams: teams.map((name, team) => {
      return { name, team, score: game.scores[team], hasTurn: team === run.turn && round.outcome !== "lost" };
    }),
    sharedStart: sharedStart(teams),
    ...messageOf(session, game),
    texts: {
      answer: showsAnswer ? round.puzzle.phrase : "",
      number: language.say("round", { number: run.dealt.length, total: game.rounds }),
      score: teams.length || !played ? "" : language.say("won", { right: run.won, played }),
      tried: round.outcome === "lost" && tried.length ? language.say("tried", { letters: tried.join(" ") }) : "",
      undo: lastMove ? language.say("undoMove", { move: lastMove }) : language.say("undo"),
    },
    shown: {
      ...Object.fromEntries(["calls", "right", "wrong", "reveal", "undo"].map((id) => [id, teams.length > 0])),
      ...{ solver: solves, result: !isOpen, "say-answer": browser.hasVoice(choices.speak) },
    },
    // The class `away` hides a button but keeps its space, so that a late tap cannot hit another button.
    classes: {
      ...Object.fromEntries(["calls", "skip", "solve", "right", "wrong", "hint"].map((id) => [id, whileOpen])),
      actions: teams.length ? "buttons" : "buttons alone",
      board: round.outcome ?? "",
      keys: solves ? "away" : whileOpen,
      next: isOpen ? "away" : isAnswerWithheld ? "" : "primary",
      reveal: isAnswerWithheld ? "primary" : "away",
      "say-answer": showsAnswer ? "" : "away",
    },
    usable: { hint: round.hasHint, undo: !!lastMove },
    flash: !game.effect ? "" : round.outcome === "won" ? "confetti" : TONES[game.effect.kind] === "bad" ? "strike" : "",
    focus: isOpen ? (solves ? "entry" : "number") : isAnswerWithheld ? "reveal" : "next",
  };
}

/** @type {(game: Guessing, showsAnswer: boolean) => ("blank" | "new" | "missed" | "")[]} */
function tileStates({ round, moves, effect }, showsAnswer) {
  const [last] = moves.slice(-1);
  const lastKey = last && "key" in last ? last.key : undefined;
  return round.tiles.map(({ isHidden, isToGuess, keys }) => {
    if (isHidden) return showsAnswer ? "missed" : "blank";
    const isJustShown = lastKey ? keys.includes(lastKey) : !keys.some((key) => round.tried.has(key));
    return effect && isToGuess && isJustShown ? "new" : "";
  });
}

/** @type {(tiles: import("../rules/round.js").Tile[], language: Session["language"]) => string} */
function spokenBoard(tiles, language) {
  const words = wordsOf(tiles).map((word) => word.map((tile) => (tile.isHidden ? language.say("blank") : tile.text)));
  return words.map((letters, at) => language.say("word", { number: at + 1, letters: letters.join(", ") })).join(" ");
}

/**
 * Returns the leading words that all team names share. They are hidden first when the names must be shortened.
 * @param {string[]} names
 */
function sharedStart([first = "", ...others]) {
  const ends = [...first.matchAll(/\S+\s+(?=\S{2})/g)].map(({ index = 0, 0: word }) => index + word.length);
  const starts = ends.map((end) => first.slice(0, end));
  return starts.filter((start) => others.every((name) => name.startsWith(start))).pop() ?? "";
}

/**
 * Returns the sentences that describe the last move, or the session's notice if there is one.
 * @type {(session: Session, game: Guessing) => {message: Text[], tone: string}}
 */
function messageOf({ language, notice }, { effect, round, teams, run, moves }) {
  const sentence = effect && sentenceFor(effect, round.strikes);
  const said = sentence ? [language.parts(sentence.name, sentence.gaps)] : [];
  const team = { team: teams[run.turn] };
  const [last] = moves.slice(-1);
  const points = teams.length && last && "points" in last ? last.points : 0;
  const scored = points && (round.outcome || effect?.kind === "found") ? [`+${points}`] : [];
  const turn = teams.length && !round.outcome ? [language.parts("yourTurn", team)] : [];
  /** @type {(tone: string, ...message: Text[]) => {message: Text[], tone: string}} */
  const as = (tone, ...message) => ({ message, tone });
  if (notice)
    return as("", language.parts(notice.name, notice.gaps), ...(/undone|resumed/.test(notice.name) ? turn : []));
  if (round.isSkipped) return as("bad", language.say("skipped"));
  if (round.outcome === "lost") return as("bad", ...said, language.say(teams.length ? "nobodyGotIt" : "out"));
  if (last?.kind === "gift") return as("", language.say("gift"));
  if (round.outcome) return as("good", language.parts(teams.length ? "teamGotIt" : "gotIt", team), ...scored);
  if (!said.length && !teams.length) return as("", language.say("pick"));
  return as(TONES[effect?.kind ?? ""] ?? "", ...said, ...scored, ...turn);
}

// Reads from a session the facts that every later release must find again in what a user has stored.
// Recordings hold these names and values for good. When the session changes, change how a fact is read, not the fact.

import { copiedTable } from "../../../game/page/scripts/rules/cells.js";
import { gridOf } from "../../../game/page/scripts/rules/markbook.js";
import { progressOf } from "../../../game/page/scripts/rules/practice.js";
import { missedWords, missingPupils } from "../../../game/page/scripts/rules/report.js";
import { codeOf } from "../../../game/page/scripts/rules/result.js";
import { herChecklists } from "../../../game/page/scripts/session/checklist.js";
import { unfinishedGame } from "../../../game/page/scripts/session/offers.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import { boardOf, finish, intervals, hardWords } from "./device.js";

const timeOfClock = (clock) => new Date(clock * 1000).toISOString().slice(0, 19);
const dateOfDay = (day) => (day ? timeOfClock(day * 24 * 60 * 60).slice(0, 10) : null);

/** Returns what the screen shows of the tab's game. */
export function gameFacts(tab) {
  const { game, result } = tab;
  const { round, teams = [], run, plan } = game;
  const scores = Object.fromEntries(teams.map((name, team) => [name, game.scores[team]]));
  if (game.isOver) {
    const missed = game.stillLost?.().map((index) => plan.puzzles[index]) ?? result.missed;
    const lost = missed.flatMap(({ phrase, clues }) => [phrase, ...clues]);
    if (!teams.length) return { score: [result.right, result.played], scores, lost };
    return { winners: teams.filter((name) => scores[name] === Math.max(...game.scores)), scores, lost };
  }
  if (!round) {
    const { question, puzzle, lastTry } = game;
    const wrongEntry = question.step === "copy" && lastTry.entry ? [lastTry.entry] : [];
    const phrase = question.step === "write" ? [] : [puzzle.phrase];
    return { position: [question.index + 1, plan.total], revealed: [...puzzle.clues, ...wrongEntry, ...phrase] };
  }
  return {
    position: [run.dealt.length, game.rounds],
    clues: round.puzzle.clues,
    board: boardOf(tab),
    strikesLeft: round.maxStrikes - round.strikes,
    scores,
    turn: teams[run.turn] ?? null,
  };
}

/** Returns what the pupil's result and the teacher's copy of it have in common. */
const scoreFacts = (result) => ({
  date: timeOfClock(result.clock).slice(0, 10),
  exercise: result.exercise,
  reversed: result.reverse,
  wordList: result.list || null,
  keptPlaying: result.isExtra,
  right: result.right,
  played: result.played,
  outOf: result.total,
  endedEarly: result.done < result.total ? [result.done, result.total] : null,
  helped: result.helped,
  disputed: result.disputed ?? null,
});

const answerFacts = ({ phrase, wrote }) => [phrase, wrote || null];

const resultFacts = (result) => ({
  title: result.title,
  name: result.name,
  categories: result.categories,
  ...scoreFacts(result),
  try: result.tryNumber,
  practice: result.isPractice,
  setOn: dateOfDay(result.set),
  insteadOf: result.standsInFor ?? null,
  missed: result.missed.map(answerFacts),
  countedAsRight: result.overruled.map(answerFacts),
});

/**
 * Plays the game to its end by answering correctly, and returns the result or the teams' scores. If the page is asking
 * the pupil to judge her own last answer, she first presses `I was wrong`.
 */
export function endingFacts(tab) {
  tab.move("admit");
  do finish(tab);
  while (tab.move("more"));
  return tab.result ? resultFacts(tab.result) : gameFacts(tab);
}

/** Returns the puzzles of a game that has just begun, its first screen and its ending. */
export const linkFacts = (tab) => ({
  puzzles: tab.game.plan.puzzles.map(({ phrase, clues }) => [phrase, ...clues]),
  start: gameFacts(tab),
  ending: endingFacts(tab),
});

/** Returns the id of the unfinished game that the tab's link leads to, at once or by the checklist's `Go on`. */
export function gameOfLinkFact(tab) {
  const [saved] = tab.choices.exercises.flatMap((exercise) => unfinishedGame(tab, exercise) ?? []);
  return tab.id ?? (saved && !saved.isOver && !saved.plan.earlier ? saved.plan.id : null);
}

export const savedGameIds = ({ kept }) => kept.games.all().map(({ plan }) => plan.id);

/** Returns the pupil's name, checklists and results, the latest result first. */
export const pupilFacts = (tab) => ({
  name: tab.kept.name,
  checklists: checklistFacts(tab),
  results: tab.kept.results.all().map((result) => ({
    ...resultFacts(result),
    time: timeOfClock(result.clock),
    copied: !!result.copiedAt,
    code: codeOf(result),
  })),
});

/** Returns the homework links that the pupil has opened, the newest first. */
const checklistFacts = (tab) =>
  herChecklists(tab).map(({ choices, items, opened }) => ({
    setOn: dateOfDay(choices.set),
    categories: choices.categories,
    done: items.map(({ exercise, finished }) => [exercise, !!finished]),
    dismissed: opened.isDismissed,
  }));

/** Returns what the pupil knows of the words, on the device's day and in the tab's direction. */
export function wordFacts(tab) {
  const { due, allWritten } = practiceOf(tab);
  return {
    due,
    hard: hardWords(tab).length,
    hardWords: hardWords(tab),
    reviewIntervals: Object.entries(intervals(tab)).sort(),
    // Each has a category, and its numbers of known, begun and new words.
    progress: progressOf(allWritten, tab.bank, tab.choices.reverse)
      .map(({ category, known, learning, unmet }) => [category, known, learning, unmet])
      .filter(([, known, begun]) => known + begun),
  };
}

/** Returns the language-independent cells of a copied table: the name, date, score, maximum score and try. */
export const spreadsheetFacts = (text) =>
  text
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"))
    .map((cells) => [cells[0], cells[1], cells[4], cells[5], /^\d+$/.test(cells[8]) ? cells[8] : null]);

export function markbookFacts({ kept, bank, language }) {
  const records = kept.markbook.get();
  const { lines, columns, rows } = gridOf(records, bank, "en");
  const missedIn = (some) => missedWords(records, some, bank).words;
  const namesOf = ({ categories }) => categories.map((name) => name ?? null).sort();
  return {
    classList: records.classList,
    keptApart: records.apart.map(({ from, to }) => [from, to]),
    pupils: rows.map(({ name }) => name),
    results: lines.map((line) => ({
      name: line.name,
      otherNames: line.otherNames,
      categories: namesOf(line),
      ...scoreFacts(line.result),
      try: line.tryNumber,
    })),
    columns: columns.map((column, index) => ({
      categories: namesOf(column),
      exercise: column.homework.exercise,
      reversed: column.homework.reverse,
      wordList: column.homework.list || null,
      keptPlaying: column.homework.isExtra,
      practice: column.homework.isPractice,
      rounds: column.homework.rounds,
      setOn: dateOfDay(column.homework.set),
      weekOf: dateOfDay(column.homework.week),
      link: column.fragment ?? null,
      scores: rows.flatMap(({ name, cells }) => cells[index].map((line) => [name, line.tryNumber, line.result.right])),
      missedBy: missedIn(column.lines).map(({ word, count }) => [word.phrase, count]),
    })),
    notHandedIn: columns
      .map((column) => [
        namesOf(column),
        column.homework.exercise,
        column.homework.reverse,
        missingPupils(records, lines, column.lines),
      ])
      .sort(),
    mostMissed: missedIn(lines).map(({ word }) => word.phrase),
    removed: records.rows.filter(({ removal }) => removal).map(({ name }) => name),
    spreadsheet: spreadsheetFacts(copiedTable(lines, language).text),
  };
}

/** Takes back every correction, the latest first, and gives an outline of the markbook after each. */
export function undoFacts(tab) {
  return [...tab.kept.markbook.get().corrections].reverse().map((correction) => {
    tab.markbook.takeBack(correction);
    const { results, pupils, columns } = markbookFacts(tab);
    return { names: results.map(({ name }) => name), pupils, columns: columns.length };
  });
}

// Migrates the other records of the release that saved games as version 4: word states, unnamed results, the markbook
// as one record, and backups. The conversions are deterministic, so running one twice adds no duplicate facts.

import { phraseKey } from "../../rules/bank.js";
import { checksum } from "../../rules/code.js";
import { dayOf } from "../../rules/days.js";
import { renamed, resultIn } from "../../rules/markbook-records.js";
import { grouped } from "../../rules/text.js";
import { isSavedGame } from "../games.js";
import { isMarkbookFact, isCode } from "../markbook.js";
import { RESULT_FIELDS } from "../results.js";
import { isCount, isDays, isFlag, isMoment, isText, isTexts, listOf, objectOf, oneOf, optional } from "../shapes.js";
import { isOldInterval } from "./old-shapes.js";

/**
 * @typedef {import("../games.js").SavedGame} SavedGame
 * @typedef {import("../history.js").WordLog} WordLog
 * @typedef {import("../history.js").WordFact} WordFact
 * @typedef {import("../../rules/markbook-records.js").MarkbookFact} MarkbookFact
 *
 * @typedef {object} OldWord
 * @property {string} phrase
 * @property {boolean} reverse
 * @property {number} time
 * @property {{place: string, clues: string[], categories: string[]}[]} pages
 * @property {string} [firstPhrase] The word's original phrase, if it has been corrected.
 * @property {{day: number, wasWon: boolean}} [hardness] `day` is the day of the last loss, or of the one win since.
 * @property {{day: number, gap: number, gapIfRight?: number}} [schedule] `gap` is the review interval. `gapIfRight` is
 *   present only after a miss.
 */

export const isOldWord = objectOf({
  version: oneOf(1),
  phrase: isText,
  reverse: isFlag,
  time: isMoment,
  pages: listOf(objectOf({ place: isText, clues: isTexts, categories: isTexts })),
  hardness: optional(objectOf({ day: isDays, wasWon: isFlag })),
  schedule: optional(objectOf({ day: isDays, gap: isOldInterval })),
});

export const isOldResult = objectOf({ ...RESULT_FIELDS, version: oneOf(1), tryNumber: isCount });

/**
 * Makes up the losses and wins that reproduce an old hard-word state.
 * @type {(hardness: {day: number, wasWon: boolean}, time: number) => WordFact[]}
 */
export function answersOfHardWord({ day, wasWon }, time) {
  /** @type {WordFact} */
  const loss = ["lost", time, wasWon ? day - 1 : day];
  return wasWon ? [loss, ["won", time, day]] : [loss];
}

/**
 * Returns a log for each word, in the same order.
 * @type {(words: OldWord[]) => WordLog[]}
 */
export function logsOfOldWords(words) {
  /** @type {(word: OldWord, page: OldWord["pages"][0]) => string[]} */
  const meaningKeys = ({ reverse }, { place, clues }) => clues.map((clue) => `${reverse} ${place} ${clue}`);
  const byMeaning = grouped(words, (word) => word.pages.flatMap((page) => meaningKeys(word, page)));
  /** @param {OldWord} word */
  const origin = ({ firstPhrase, phrase }) => firstPhrase ?? phrase;
  return words.map((word) => {
    const { phrase, reverse, time, hardness, schedule } = word;
    /** @type {WordFact[]} */
    const facts = word.pages.map((page) => {
      const alike = meaningKeys(word, page).flatMap((key) => byMeaning.get(key)?.slice(0, 10) ?? []);
      const synonyms = alike.filter((other) => origin(other) !== origin(word)).map((other) => other.phrase);
      return ["meant", checksum(page.place), page.clues, page.categories, synonyms];
    });
    if (hardness) facts.push(...answersOfHardWord(hardness, time));
    if (schedule) facts.push(["knew", time, schedule.day, schedule.gap, !!schedule.gapIfRight]);
    return { phrase, reverse, facts };
  });
}

/**
 * Returns a `right` fact for each word that was written correctly in these games but has no history of written answers.
 * Version 3 kept no such history, and version 4 created none for the games that it migrated.
 * @type {(games: SavedGame[], historyOf: (phrase: string, reverse: boolean) => WordFact[]) => WordLog[]}
 */
export function logsOfOldGames(games, historyOf) {
  const logs = games.flatMap(({ plan, moves, time }) => {
    const { reverse } = plan.settings;
    /** @type {any} */
    let question;
    return /** @type {any[]} */ (moves).flatMap((move) => {
      if (move.kind === "ask") question = move;
      const puzzle = plan.puzzles[question?.index];
      const isRight = move.kind === "overrule" || (move.kind === "answer" && !move.missed);
      if (!puzzle || !isRight || (question.prompt === "look" && puzzle.clues.length)) return [];
      /** @type {WordFact[]} */
      const facts = [
        ["right", time, dayOf(time)],
        ["meant", 0, puzzle.clues, puzzle.categories, []],
      ];
      return [{ phrase: phraseKey(puzzle), reverse, facts }];
    });
  });
  /** @param {WordFact} fact */
  const isWritten = ([kind]) => kind === "knew" || kind === "right" || kind === "missed";
  return logs.filter(({ phrase, reverse }) => !historyOf(phrase, reverse).some(isWritten));
}

/**
 * @param {any} result A result of version 1.
 * @param {string} name The pupil's name, which all pages shared then.
 * @param {SavedGame | undefined} saved
 * @returns {import("../../rules/result.js").KeptResult}
 */
export const resultOfVersion1 = ({ tryNumber, ...result }, name, saved) => ({
  ...result,
  version: 2,
  name,
  namedAt: 0,
  serial: 0,
  rounds: saved?.plan.settings.rounds ?? 0,
  isPractice: !!result.list,
  oldTryNumber: tryNumber,
});

/**
 * Converts a markbook of version 2 to facts, and says whether all of it was valid. That format had no times, so each
 * fact's `time` is its position in the order in which the facts must be applied.
 * @param {any} markbook
 */
export function factsOfOldMarkbook({ rows, words, categories, renamings, classList }) {
  const lists = [rows, words, categories, renamings, classList];
  /** @type {(list: unknown, factsOf: (item: any) => object | object[]) => any[]} */
  const each = (list, factsOf) => (Array.isArray(list) ? list.flatMap((item) => factsOf(item ?? {})) : []);
  const joins = each(renamings, ({ from, to }) => ({ kind: "joined", from, to, time: 0 }));
  const markbook = { corrections: joins.filter(isMarkbookFact) };
  const removals = each(rows, ({ code, removal }) => (removal ? { kind: "removed", code, time: removal } : []));
  const changes = [
    ...each(rows, ({ code }) => ({ kind: "code", code })),
    ...each(words, (meaning) => ({ kind: "word", ...meaning })),
    ...each(categories, (name) => ({ kind: "category", name })),
    ...each(classList, (name) => ({ kind: "listed", name, isListed: true })),
    ...joins,
    ...each(rows, ({ code, name }) =>
      isCode(code) && name === renamed(markbook, resultIn({ code }).name) ? [] : { kind: "given", code, name },
    ),
    ...removals.sort((one, other) => one.time - other.time),
  ];
  /** @type {MarkbookFact[]} */
  const facts = changes.map((change, time) => ({ ...change, time })).filter(isMarkbookFact);
  return { facts, isValid: facts.length === changes.length && lists.every(Array.isArray) };
}

const isOldBackup = objectOf({
  name: isText,
  games: listOf(isSavedGame),
  results: listOf(isOldResult),
  words: listOf(isOldWord),
  table: objectOf({}),
});

/**
 * Converts a backup of version 1, or returns undefined if it is damaged. Only its results held the page's title.
 * @param {any} backup
 * @param {string} ownTitle
 */
export function backupOfVersion1(backup, ownTitle) {
  const markbook = isOldBackup(backup) && factsOfOldMarkbook(backup.table);
  if (!markbook || !markbook.isValid) return undefined;
  /** @type {{name: string, games: SavedGame[], results: any[]}} */
  const { name, games, results } = backup;
  const words = logsOfOldWords(backup.words);
  const byPhrase = new Map(words.map(({ phrase, reverse, facts }) => [`${reverse} ${phrase}`, facts]));
  const byId = new Map(games.map((saved) => [saved.plan.id, saved]));
  return {
    version: 2,
    title: results[0]?.title ?? ownTitle,
    name,
    games,
    results: results.map((result) => resultOfVersion1(result, name, byId.get(result.id))),
    words: [...words, ...logsOfOldGames(games, (phrase, reverse) => byPhrase.get(`${reverse} ${phrase}`) ?? [])],
    marks: markbook.facts,
  };
}

// Migrates what earlier releases saved. It runs on every visit, because a full storage may have stopped an earlier run.

import { phraseKey } from "../../rules/bank.js";
import { dayOf } from "../../rules/days.js";
import { resultOf } from "../../rules/result.js";
import { savedFrom } from "../games.js";
import { onPage } from "../history.js";
import { isCode } from "../markbook.js";
import { isDays } from "../shapes.js";
import { gamesOfVersions1And2 } from "./games-1-2.js";
import { gamesOfVersion3, playedGames } from "./games-3.js";
import {
  OLD_NAME_KEY,
  OLD_PAGE_PREFIX,
  OLD_WORD_PREFIX,
  oldHardPrefix,
  oldMarkbookKeys,
  oldTwinKeys,
} from "./old-keys.js";
import {
  answersOfHardWord,
  factsOfOldMarkbook,
  isOldResult,
  isOldWord,
  logsOfOldGames,
  logsOfOldWords,
  resultOfVersion1,
} from "./records-4.js";

/** @typedef {import("../kept.js").Kept} Kept */

/**
 * Returns the id of the game that version 1 saved for this URL fragment, and whether word histories may have been
 * added.
 * @param {Kept} kept
 * @param {boolean} isFirstVisit
 * @param {string} fragment
 */
export function migrate(kept, isFirstVisit, fragment) {
  const { store, place } = kept;
  const isUpgrade = store.read(kept.nameKey) === null;
  const hadWords = migrateWords(kept);
  migrateRecords(kept);
  // Most visits find no keys in the older `three-strikes ` form, and can skip the slow scans below.
  const hasOlder = store
    .keys("three-strikes ")
    .some((key) => key !== OLD_NAME_KEY && (isFirstVisit || !key.startsWith(OLD_PAGE_PREFIX)));
  if (!hasOlder) {
    if (isUpgrade) noteWrittenWords(kept, kept.games.all());
    return { gameId: undefined, hasWords: hadWords || isUpgrade };
  }
  // Records of other pages with the same bank are copied, not moved.
  const twins = isFirstVisit ? oldTwinKeys(kept) : [];
  const places = [...new Set([place, ...twins.map((key) => key.slice(OLD_PAGE_PREFIX.length))])];
  for (const from of places) migrateMarkbook(kept, from);
  migrateHardWords(kept);
  const games = [...gamesOfVersions1And2(kept, kept.now()), ...places.flatMap((from) => gamesOfVersion3(kept, from))];
  const ids = games.sort((one, other) => one.time - other.time).map((old) => migrateGame(kept, old));
  if (isUpgrade || games.length) noteWrittenWords(kept, kept.games.all());
  return { gameId: ids[games.findIndex((old) => old.fragment === fragment)], hasWords: true };
}

/**
 * Migrates the name, the results and the markbook from the release that saved games as version 4.
 * @param {Kept} kept
 */
export function migrateRecords(kept) {
  const { store, place, results, games, markbook } = kept;
  const oldName = store.read(OLD_NAME_KEY) ?? "";
  if (store.read(kept.nameKey) === null) kept.name = oldName;
  for (const key of store.keys(results.prefix)) {
    const old = store.record(key);
    if (isOldResult(old)) store.write(key, resultOfVersion1(old, oldName, games.get(old.id)));
  }
  const { version2: key, damaged } = oldMarkbookKeys(place);
  if (store.read(key) === null) return;
  const { facts, isValid } = factsOfOldMarkbook(store.record(key));
  if (!markbook.add(facts)) return;
  // A damaged markbook is moved to another key. That preserves it, and stops it from refilling a cleared markbook.
  if (isValid || store.write(damaged, store.read(key))) store.write(key, null);
  if (!isValid) store.damaged.add(key);
}

/**
 * Migrates the word records of version 1, which all pages shared. Returns whether there were any.
 * @param {Kept} kept
 */
function migrateWords({ store, words }) {
  const keys = store.keys(OLD_WORD_PREFIX).filter((key) => isOldWord(store.record(key)));
  for (const [index, log] of logsOfOldWords(keys.map((key) => store.record(key))).entries()) {
    if (words.add(log)) store.write(keys[index], null);
  }
  return keys.length > 0;
}

/** @type {(kept: Kept, games: import("../games.js").SavedGame[]) => void} */
function noteWrittenWords({ words }, games) {
  const old = games.filter(({ plan }) => plan.startedAt === undefined);
  for (const log of logsOfOldGames(old, (phrase, reverse) => words.answersOf(phrase, reverse)))
    words.add(onPage(log, words.page));
}

/**
 * @param {Kept} kept
 * @param {import("./games-3.js").OldGame} old
 */
function migrateGame(kept, old) {
  const { games, results, store, bank } = kept;
  const played = playedGames(old, bank);
  const areSaved = played.map(({ game, time, endedAt }) => {
    if (games.get(game.plan.id) || results.has(game.plan.id)) return true;
    const hasResult = !game.isFirstTry && !game.plan.settings.teams.length;
    const facts = { title: bank.data.title, name: kept.name, time: endedAt };
    return (!hasResult || results.add(resultOf(game, facts, results.all()))) && games.save(savedFrom(game, time));
  });
  if (old.isOfThisPage && played.length && areSaved.every(Boolean)) store.write(old.key, null);
  return played.pop()?.game.plan.id;
}

/**
 * Migrates a markbook of version 1, which held only the codes and the page's title.
 * @type {(kept: Kept, from: string) => void}
 */
function migrateMarkbook({ store, place, markbook, bank }, from) {
  const key = oldMarkbookKeys(from).version1;
  const { codes, title } = store.record(key);
  if (!Array.isArray(codes) || (from !== place && title !== bank.data.title)) return;
  markbook.paste(codes.filter(isCode));
  const isSaved = !store.hasRefused(markbook.key);
  if (isSaved && from === place) store.write(key, null);
}

/**
 * Hard words were keyed by phrase alone, so a word that this bank lacks is left for the page that has it.
 * @param {Kept} kept
 */
function migrateHardWords({ store, words, bank, now }) {
  for (const reverse of [false, true]) {
    const prefix = oldHardPrefix(reverse);
    for (const key of store.keys(prefix)) {
      const puzzle = bank.find(key.slice(prefix.length), reverse);
      if (!puzzle) continue;
      const [{ day, wasWon, isToWrite }, time] = [hardWordIn(store.record(key)), now()];
      /** @type {import("../history.js").WordFact} A word that was to be written again is due at once. */
      const due = ["knew", time, Math.min(day, dayOf(time) - 1), 1, true];
      const facts = isToWrite ? [due] : answersOfHardWord({ day, wasWon }, time);
      const isSaved = words.add({ phrase: phraseKey(puzzle), reverse, facts });
      if (isSaved) store.write(key, null);
    }
  }
}

/**
 * Normalises an old hard-word record. Version 1 stored only the date of a win, as `wonOn`.
 * @param {any} record
 */
function hardWordIn({ day, wasWon, isToWrite, wonOn }) {
  const [, year, month, date] = (/^(\d{4})-(\d\d?)-(\d\d?)$/.exec(wonOn) ?? []).map(Number);
  if (year) return { day: Date.UTC(year, month - 1, date) / 86_400_000, wasWon: true, isToWrite: false };
  return { day: isDays(day) ? day : 0, wasWon: !!wasWon, isToWrite: !!isToWrite };
}

// Takes over what earlier releases saved. It runs at every visit, since a cached page may have saved more.

import { dayOf } from "../../rules/days.js";
import { decoded } from "../../rules/paste.js";
import { resultOf } from "../../rules/result.js";
import { withCodes } from "../../rules/table.js";
import { isFinished, savedFrom } from "../games.js";
import { NAME_KEY } from "../kept.js";
import { gamesOfVersion3, playedGames } from "./games-3.js";
import { gamesOfVersions1And2 } from "./games-1-2.js";

/** @typedef {import("../kept.js").Kept} Kept */

const OLD_PAGE_PREFIX = "three-strikes page ";

/**
 * Version 1 kept the teams out of the address. So this gives the id of the game that an address had then.
 * @param {Kept} kept
 * @param {boolean} isFirstVisit
 * @param {string} hash
 * @param {number} now
 */
export function migrate(kept, isFirstVisit, hash, now) {
  const { store, place, bank } = kept;
  // Going through a long history's keys is slow, and most visits find nothing old.
  if (
    store.keys("three-strikes ").every((key) => key === NAME_KEY || (!isFirstVisit && key.startsWith(OLD_PAGE_PREFIX)))
  )
    return;
  // Version 3 showed what any page with the same bank had saved. What is another page's is copied, and stays.
  const twins = store.keys(OLD_PAGE_PREFIX).filter((key) => isFirstVisit && store.read(key) === bank.data.id);
  const places = [...new Set([place, ...twins.map((key) => key.slice(OLD_PAGE_PREFIX.length))])];
  for (const from of places) migrateClass(kept, from);
  migrateHardWords(kept, now);
  const games = [...gamesOfVersions1And2(kept, now), ...places.flatMap((from) => gamesOfVersion3(kept, from))];
  const ids = games.sort((one, other) => one.time - other.time).map((old) => migrateGame(kept, old));
  return ids[games.findIndex((old) => old.hash === hash)];
}

/**
 * @param {Kept} kept
 * @param {import("./games-3.js").OldGame} old
 */
function migrateGame(kept, old) {
  const { games, results, store, bank } = kept;
  const played = playedGames(old, bank);
  const areSaved = played.map(({ game, time, endedAt }) => {
    if (games.get(game.plan.id) || results.get(game.plan.id)) return true;
    const saved = savedFrom(game, time);
    /** @param {import("../games.js").SavedGame} other */
    const isAhead = (other) => !isFinished(saved) && other.done > saved.done && homeworkIn(other) === homeworkIn(saved);
    // A key in a cached page saves its old state anew. That must not come before a game which has got further.
    saved.time = Math.min(
      time,
      ...games
        .all()
        .filter(isAhead)
        .map((other) => other.time - 1),
    );
    const hasResult = !game.isFirstTry && !game.plan.settings.teams.length;
    return (!hasResult || results.add(resultOf(game, bank.data.title, endedAt, results.all()))) && games.save(saved);
  });
  if (old.isOfThisPage && played.length && areSaved.every(Boolean)) store.write(old.key, null);
  return played.pop()?.game.plan.id;
}

/** @param {{plan: import("../../rules/game.js").Plan}} saved */
const homeworkIn = ({ plan: { settings } }) =>
  [settings.exercise, [...settings.categories].sort(), settings.reverse, settings.teams].join(" ");

/**
 * Version 1 held the codes and the page's title.
 * @param {Kept} kept
 * @param {string} from
 */
function migrateClass({ store, place, table, bank }, from) {
  const key = `three-strikes class ${from}`;
  const { codes, title } = store.record(key);
  if (!Array.isArray(codes) || (from !== place && title !== bank.data.title)) return;
  const isSaved = table.set(withCodes(table.get(), codes.map(String).filter(decoded), bank).table);
  if (isSaved && from === place) store.write(key, null);
}

/**
 * A hard word was kept by its phrase alone, so one that this bank lacks is left for the page that has it.
 * @param {Kept} kept
 * @param {number} now
 */
function migrateHardWords({ store, words, bank }, now) {
  for (const reverse of [false, true]) {
    const prefix = `three-strikes hard ${reverse ? "reverse" : "forward"} `;
    for (const key of store.keys(prefix)) {
      const puzzle = bank.find(key.slice(prefix.length), reverse);
      if (!puzzle) continue;
      const { day, wasWon, isToWrite } = hardWordIn(store.record(key));
      const due = { day: Math.min(day, dayOf(now) - 1), gap: 1 };
      const isSaved = words.change(puzzle, reverse, now, ({ hardness, schedule }) => {
        if (isToWrite) return { schedule: schedule && schedule.day >= day ? schedule : due };
        return { hardness: hardness && hardness.day >= day ? hardness : { day, wasWon } };
      });
      if (isSaved) store.write(key, null);
    }
  }
}

/**
 * Version 1 knew only the date of a win.
 * @param {any} record
 */
function hardWordIn({ day, wasWon, isToWrite, wonOn }) {
  const [, year, month, date] = (/^(\d{4})-(\d\d?)-(\d\d?)$/.exec(wonOn) ?? []).map(Number);
  if (year) return { day: Date.UTC(year, month - 1, date) / 86_400_000, wasWon: true, isToWrite: false };
  return { day: Math.trunc(day) || 0, wasWon: !!wasWon, isToWrite: !!isToWrite };
}

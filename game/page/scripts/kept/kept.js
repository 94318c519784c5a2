// Everything that one page stores in a browser. Pages may share the storage, so keys include the page's `place` (see
// `place.js`).

import { Checklists } from "./checklists.js";
import { Games, isFinished, spareGames } from "./games.js";
import { WORD_PREFIX, WordHistory, onPage } from "./history.js";
import { MarkbookLog } from "./markbook.js";
import { oldPupilKeys } from "./migrations/old-keys.js";
import { forgetRecords, offerKey } from "./pages.js";
import { Results } from "./results.js";

/**
 * @typedef {object} Contents
 * @property {string} name
 * @property {import("./games.js").SavedGame[]} games
 * @property {import("../rules/result.js").KeptResult[]} results
 * @property {import("./checklists.js").OpenedLink[]} [checklists] Backups before version 3 have none.
 * @property {import("./history.js").WordLog[]} words
 * @property {import("../rules/markbook-records.js").MarkbookFact[]} marks
 */

export class Kept {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {import("../rules/bank.js").Bank} bank
   * @param {() => number} now
   */
  constructor(store, place, bank, now) {
    this.store = store;
    this.place = place;
    this.bank = bank;
    this.now = now;
    this.nameKey = `three-strikes/name ${place} `;
    this.teacherKey = `three-strikes/teacher ${place} `;
    this.games = new Games(store, place);
    this.results = new Results(store, place);
    this.checklists = new Checklists(store, place);
    this.words = new WordHistory(store, place, bank);
    /** @type {MarkbookLog} */
    this.markbook = new MarkbookLog(this);
    store.spareKeys = () => spareGames(store);
  }

  /** The name of the pupil who is working, or empty. */
  get name() {
    return this.store.read(this.nameKey) ?? "";
  }

  set name(name) {
    this.store.write(this.nameKey, name);
  }

  /** Says whether `Set up` has been used for this page in this browser. */
  get isTeachers() {
    return this.store.read(this.teacherKey) !== null;
  }

  noteTeacher() {
    if (!this.isTeachers) this.store.write(this.teacherKey, "yes");
  }

  /**
   * Returns a `Kept` for the records of another page.
   * @param {string} place
   */
  at(place) {
    return new Kept(this.store, place, this.bank, this.now);
  }

  /** @returns {Contents} */
  contents() {
    const { name, games, results, words, markbook } = this;
    return {
      name,
      games: games.all(),
      results: results.all(),
      checklists: this.checklists.all(),
      words: words.ofPage(),
      marks: markbook.facts(),
    };
  }

  /**
   * Imports the contents of a backup or another page, all or nothing, and returns whether that succeeded. Importing
   * twice changes nothing more.
   * @param {Contents} contents
   */
  add({ name, games, results, checklists = [], words, marks }) {
    const isAdded = this.store.wholly(() => {
      this.name ||= name;
      for (const result of results) this.results.add(result);
      for (const opened of checklists) this.checklists.add(opened);
      for (const log of words) this.words.add(onPage(log, this.words.page));
      this.markbook.add(marks);
      for (const game of games) if (!isFinished(game) || this.games.get(game.plan.id)) this.games.add(game);
      this.followBank();
    });
    // Finished games are the first to be evicted when storage is full, so they must not evict anything themselves.
    /** @param {import("./games.js").SavedGame} game */
    const addIfRoom = (game) => this.store.wholly(() => this.games.add(game), { mayEvict: false });
    if (isAdded) games.filter(isFinished).every(addIfRoom);
    return isAdded;
  }

  followBank() {
    this.words.followBank();
    this.markbook.followBank();
  }

  /** Says whether there is anything for `clear` to forget. */
  hasPupil() {
    return pupilTraces(this).length > 0 || this.words.ofPage().length > 0;
  }

  /** Deletes the pupil's data on this page, and returns whether that succeeded. The markbook stays. */
  clear() {
    const isForgotten = forgetRecords(
      this,
      (place) => pupilKeys(this.at(place)),
      (place) => pupilTraces(this.at(place)),
    );
    return this.words.clear() && isForgotten;
  }

  /** Counts this page's records and logs that have been found damaged so far. */
  countDamaged() {
    return [...this.store.damaged].filter((key) => key.startsWith(WORD_PREFIX) || key.includes(` ${this.place} `))
      .length;
  }
}

/** @param {Kept} kept */
function pupilKeys(kept) {
  const records = [kept.games, kept.results, kept.checklists].flatMap(({ prefix }) => kept.store.keys(prefix));
  return [kept.nameKey, offerKey(kept), ...records, ...oldPupilKeys(kept)];
}

/**
 * Returns the pupil's name and the ids of the pupil's games and results.
 * @param {Kept} kept
 */
function pupilTraces({ store, name, games, results }) {
  const ids = [games, results].flatMap(({ prefix }) => store.keys(prefix).map((key) => key.slice(prefix.length)));
  return name ? [name, ...ids] : ids;
}

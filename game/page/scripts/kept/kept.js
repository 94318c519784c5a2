// All that one page keeps in a browser. Other pages may share the storage, so it is kept under the page's place.

import { withMeanings, withTable } from "../rules/table.js";
import { ClassTable } from "./class.js";
import { Games, spareGames } from "./games.js";
import { WORD_PREFIX, WordHistory } from "./history.js";
import { Results } from "./results.js";

/**
 * @typedef {object} Contents
 * @property {string} name
 * @property {import("./games.js").SavedGame[]} games
 * @property {import("../rules/result.js").Result[]} results
 * @property {import("./history.js").WordRecord[]} words
 * @property {import("../rules/table.js").Table} table
 */

export const NAME_KEY = "three-strikes name";
export const PAGE_PREFIX = "three-strikes/page ";

/**
 * Gives what tells a page from the others. It stays the same when the page is published again, and has no space.
 * @param {{protocol: string, pathname: string, search: string}} location
 * @param {import("../rules/data.js").Data} data
 */
export function placeOf({ protocol, pathname, search }, data) {
  // A frame that was filled by a script has no path of its own.
  if (!/^(https?|file|content):$/.test(protocol)) return data.id;
  // Behind a path such as `/view.php`, the query says which page it is.
  const path = /(\/|\.html?)$/i.test(pathname) ? pathname.replace(/\/$/, "/index.html") : pathname + search;
  return path.replaceAll(" ", "%20");
}

export class Kept {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {import("../rules/bank.js").Bank} bank
   */
  constructor(store, place, bank) {
    this.store = store;
    this.place = place;
    this.bank = bank;
    this.games = new Games(store, place);
    this.results = new Results(store, place);
    this.words = new WordHistory(store, place, bank);
    this.table = new ClassTable(store, place);
    store.spareKeys = () => spareGames(store);
  }

  get name() {
    return this.store.read(NAME_KEY) ?? "";
  }

  set name(name) {
    this.store.write(NAME_KEY, name || null);
  }

  /**
   * Notes a visit, and says whether it is the first. Then the page takes a copy from any other that has the same bank
   * and title, since its file may have been moved.
   */
  visit() {
    const { store, place, bank } = this;
    const { id, title } = bank.data;
    const last = store.record(PAGE_PREFIX + place);
    const twins = last.id ? [] : store.keys(PAGE_PREFIX).map((key) => store.record(key));
    for (const twin of twins.filter((page) => page.id === id && page.title === title)) {
      this.add(new Kept(store, twin.place, bank).contents());
    }
    if (last.id !== id) this.followBank();
    // This is also the test of whether the browser stores anything.
    store.write(PAGE_PREFIX + place, { version: 1, place, id, title });
    return !last.id;
  }

  /** @returns {Contents} */
  contents() {
    const words = this.words
      .ofPage()
      .map((word) => ({ ...word, pages: word.pages.filter(({ place }) => place === this.place) }));
    return { name: this.name, games: this.games.all(), results: this.results.all(), words, table: this.table.get() };
  }

  /**
   * Adds what another page or browser has kept. Nothing newer is replaced, and twice is the same as once.
   * @param {Contents} contents
   */
  add({ name, games, results, words, table }) {
    const { place } = this;
    this.name ||= name;
    for (const result of results) this.results.add(result);
    for (const word of words) this.words.add({ ...word, pages: word.pages.map((page) => ({ ...page, place })) });
    this.table.set(withTable(this.table.get(), table));
    for (const game of games) if (game.time > (this.games.get(game.plan.id)?.time ?? -Infinity)) this.games.save(game);
    this.followBank();
  }

  /** Says whether there is anything for `clear` to forget. */
  hasPupil() {
    return (
      !!this.name ||
      [this.games.prefix, this.results.prefix, WORD_PREFIX].some((prefix) => this.store.keys(prefix).length)
    );
  }

  /** Forgets the pupil. The class's table stays. */
  clear() {
    this.name = "";
    this.words.clear();
    for (const { prefix } of [this.games, this.results])
      for (const key of this.store.keys(prefix)) this.store.write(key, null);
  }

  /** @private */
  followBank() {
    this.words.followBank();
    this.table.set(withMeanings(this.table.get(), this.bank));
  }
}

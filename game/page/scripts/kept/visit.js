// What happens when a page is opened: it follows its bank, and on its first visit a file that has been moved.

import { migrate, migrateRecords } from "./migrations/index.js";
import { PAGE_PREFIX, offerKey, otherPages } from "./pages.js";
import { withoutTrackers } from "./place.js";

/** @typedef {import("./kept.js").Kept} Kept */

/**
 * Notes a visit. Version 1 kept the teams out of the address, so this gives the id of the game that the address had then.
 * @param {Kept} kept
 * @param {string} fragment
 */
export function visit(kept, fragment) {
  const { store, place, bank } = kept;
  const { id, title } = bank.data;
  const last = store.record(PAGE_PREFIX + place);
  const others = otherPages(kept);
  const migrated = migrate(kept, !last.id, fragment);
  for (const page of others) {
    // An earlier release took a link with a tracker for another page.
    const isThisPage = withoutTrackers(page.place) === place;
    const isTwin = !last.id && page.id === id && page.title === title;
    if ((isThisPage || isTwin) && takeFrom(kept, page.place) && isThisPage)
      store.remove(store.keys("three-strikes/").filter((key) => `${key} `.includes(` ${page.place} `)));
  }
  if (!last.id && !kept.results.all().length && !kept.markbook.facts().length) offerNamesake(kept, others);
  if (last.id !== id || migrated.hasWords) kept.followBank();
  // This is also the test of whether the browser stores anything.
  store.write(PAGE_PREFIX + place, { version: 1, place, id, title, time: kept.now() });
  return migrated.gameId;
}

/**
 * A page with the same title and other words may be last week's file, or another class's. So the pupil is asked.
 * @param {Kept} kept
 * @param {{place: string, title?: string, time?: number}[]} others
 */
function offerNamesake(kept, others) {
  /** @param {{place: string}} page */
  const hasRecords = ({ place }) => {
    const other = kept.at(place);
    migrateRecords(other);
    return other.results.all().length + other.games.all().length + other.markbook.facts().length > 0;
  };
  const namesakes = others.filter(({ title }) => title === kept.bank.data.title);
  const latest = namesakes.sort((one, other) => (other.time ?? 0) - (one.time ?? 0)).find(hasRecords);
  if (latest) kept.store.write(offerKey(kept), latest.place);
}

/**
 * Gives the place of the page whose records this one offers to take, if there is one.
 * @param {Kept} kept
 */
export const offeredPlace = (kept) => kept.store.read(offerKey(kept)) ?? undefined;

/** @param {Kept} kept */
export const declineOffer = (kept) => kept.store.write(offerKey(kept), null);

/**
 * Says whether the browser had room for it.
 * @param {Kept} kept
 */
export function takeOffer(kept) {
  const place = offeredPlace(kept);
  return place !== undefined && takeFrom(kept, place) && declineOffer(kept);
}

/**
 * @param {Kept} kept
 * @param {string} place
 */
function takeFrom(kept, place) {
  const other = kept.at(place);
  migrateRecords(other);
  return kept.add(other.contents());
}

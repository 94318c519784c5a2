// Storage upkeep when a page is opened. It migrates old records, moves a word's history along when the teacher has
// corrected that word in the bank, and on a first visit imports the records of the same page at another path.

import { migrate, migrateRecords } from "./migrations/index.js";
import { PAGE_PREFIX, offerKey, otherPages } from "./pages.js";
import { withoutTrackers } from "./place.js";

/** @typedef {import("./kept.js").Kept} Kept */

/**
 * Records a visit. Returns the id of a game to resume, if one in saved-game format 1 was stored under this URL fragment.
 * Links of that time did not name the teams, so the usual search by a link's choices would not find such a game.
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
    // An earlier release treated a URL with tracking parameters as a separate page.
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
 * Offers to import from a page with the same title but another bank. That may be last week's file or another class's,
 * so the user has to decide.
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
 * Returns the place of the page whose records this one offers to take, if there is one.
 * @param {Kept} kept
 */
export const offeredPlace = (kept) => kept.store.read(offerKey(kept)) ?? undefined;

/** @param {Kept} kept */
export const declineOffer = (kept) => kept.store.write(offerKey(kept), null);

/**
 * Imports the offered page's records, and returns whether that succeeded.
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

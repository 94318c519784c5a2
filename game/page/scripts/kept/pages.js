// The pages that share a browser's storage, and which of them a new page may take records from.

import { oldTwinKeys } from "./migrations/old-keys.js";
import { withoutTrackers } from "./place.js";

/** @typedef {Pick<import("./kept.js").Kept, "store" | "place" | "bank">} PageStore */

export const PAGE_PREFIX = "three-strikes/page ";
const OFFER_PREFIX = "three-strikes/offer ";

/** @param {{place: string}} page */
export const offerKey = ({ place }) => `${OFFER_PREFIX}${place} `;

/** @type {(page: PageStore) => {place: string, id?: string, title?: string, time?: number}[]} */
export const otherPages = ({ store, place }) =>
  store.records(PAGE_PREFIX).filter((page) => typeof page.place === "string" && page.place !== place);

/**
 * Deletes some of a page's records, and returns whether that succeeded.
 *
 * Another page with copies of the records keeps them, since it may belong to another class. Its stored title is erased
 * until it is next opened, so that no new page imports the deleted records from it.
 * @param {PageStore} page
 * @param {(place: string) => string[]} keysAt
 * @param {(place: string) => string[]} tracesAt Returns texts that two pages share only if they share a record.
 */
export function forgetRecords(page, keysAt, tracesAt) {
  const { store, place, bank } = page;
  const [others, traces] = [otherPages(page), new Set(tracesAt(place))];
  const sharing = others.filter(
    (other) => other.title === bank.data.title && tracesAt(other.place).some((trace) => traces.has(trace)),
  );
  const offers = store.keys(OFFER_PREFIX).filter((key) => sharing.some((other) => other.place === store.read(key)));
  const aliases = others.map((other) => other.place).filter((other) => withoutTrackers(other) === place);
  const isRemoved = store.remove([...[place, ...aliases].flatMap(keysAt), ...offers, ...oldTwinKeys(page)]);
  const areWithheld = sharing.map((other) => store.write(PAGE_PREFIX + other.place, { ...other, title: undefined }));
  return isRemoved && areWithheld.every(Boolean);
}

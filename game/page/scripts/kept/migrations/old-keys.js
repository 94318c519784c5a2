// The storage keys of earlier releases. A record stays under its old key if it is damaged or storage was too full to
// migrate it, so `Clear` has to remove these keys too.

/** @typedef {import("../pages.js").PageStore} PageStore */

export const OLD_PAGE_PREFIX = "three-strikes page ";
export const OLD_WORD_PREFIX = "three-strikes/word ";
/** Earlier releases kept one name for all pages. */
export const OLD_NAME_KEY = "three-strikes name";

/** @param {boolean} reverse */
export const oldHardPrefix = (reverse) => `three-strikes hard ${reverse ? "reverse" : "forward"} `;
/** @param {string} place */
export const oldGamesPrefix = (place) => `three-strikes games ${place} `;
/** @param {string} place */
export const oldMarkbookKeys = (place) => ({
  version1: `three-strikes class ${place}`,
  version2: `three-strikes/class ${place} `,
  damaged: `three-strikes/damaged class ${place} `,
});

/**
 * Returns the old keys of the pages that have this bank. Version 3 recorded each page's bank id under such a key, and
 * shared saved data between pages with the same id.
 * @param {PageStore} page
 */
export const oldTwinKeys = ({ store, bank }) =>
  store.keys(OLD_PAGE_PREFIX).filter((key) => store.read(key) === bank.data.id);

/** @param {PageStore} page */
export function oldPupilKeys({ store, place, bank }) {
  const games = [`three-strikes ${bank.data.id} `, `three-strikes game ${bank.data.id} `, oldGamesPrefix(place)];
  const words = [false, true].flatMap((reverse) =>
    [oldHardPrefix(reverse), `${OLD_WORD_PREFIX}${reverse ? "reverse" : "forward"} `].flatMap((prefix) =>
      store.keys(prefix).filter((key) => bank.find(key.slice(prefix.length), reverse)),
    ),
  );
  return [OLD_NAME_KEY, ...games.flatMap((prefix) => store.keys(prefix)), ...words];
}

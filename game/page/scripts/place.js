// Tells this page's items from those of other pages, which may share the browser's storage.

import { data } from "./data.js";
import { keysStarting, readItem, writeItem } from "./storage.js";

const PAGE_PREFIX = "three-strikes page ";

function placeOfPage() {
  const { protocol, pathname, search } = location;
  // A frame that was filled by a script has no path of its own.
  if (!/^(https?|file|content):$/.test(protocol)) return data.id;
  // Behind a path such as `/view.php`, the query says which page it is.
  const path = /(\/|\.html?)$/i.test(pathname) ? pathname.replace(/\/$/, "/index.html") : pathname + search;
  return path.replaceAll(" ", "%20");
}

/** It stays the same when the page is published again, and has no space. */
export const PLACE = placeOfPage();

/** Notes which bank is at this place. It is also the test of whether the browser stores anything. */
export const notePlace = () => writeItem(PAGE_PREFIX + PLACE, data.id);

/** Gives this place, and then the others at which the same bank was last seen, from where the file may have moved. */
export function placesOfBank() {
  const keys = keysStarting(PAGE_PREFIX).filter((key) => readItem(key) === data.id);
  return [...new Set([PLACE, ...keys.map((key) => key.slice(PAGE_PREFIX.length))])];
}

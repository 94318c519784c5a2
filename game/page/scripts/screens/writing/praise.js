// A right answer covers the card for a moment. The next word's field is ready below it, so no key is lost.

import { byId, element, fill, term } from "../dom.js";

/** It stays for this many milliseconds, or until the next key. */
const PRAISE_TIME = 900;

/** @type {number | undefined} */
let praiseTimer;

/** @param {{word: string, label: string} | undefined} praise */
export function showPraise(praise) {
  clearTimeout(praiseTimer);
  fill(byId("praise"), praise ? [element("p", {}, praise.label), element("p", {}, term(praise.word))] : []);
  byId("drill").toggleAttribute("data-praises", !!praise);
  praiseTimer = praise && setTimeout(endPraise, PRAISE_TIME);
}

/** Says whether there was any. */
export function endPraise() {
  const wasShown = praiseTimer !== undefined;
  showPraise(undefined);
  return wasShown;
}

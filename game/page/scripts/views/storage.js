// The warning that the browser will not remember something.

import { WORD_PREFIX } from "../kept/history.js";
import { PAGE_PREFIX } from "../kept/pages.js";

/**
 * Returns the first of the named warnings that applies, as a list of one text or none.
 * @type {(session: import("../session/session.js").Session, sentences: string[]) => string[]}
 */
export function storageWarning({ kept: { games, results, markbook, store }, language }, sentences) {
  /** @type {Record<string, string>} */
  const keys = {
    forgetsGame: games.prefix,
    forgetsResult: results.prefix,
    forgetsWords: WORD_PREFIX,
    forgetsMarkbook: markbook.key,
  };
  const storesNothing = store.hasRefused(PAGE_PREFIX);
  const name = sentences.find((sentence) => store.hasRefused(keys[sentence])) ?? (storesNothing && sentences[0]);
  return name ? [language.say(name)] : [];
}

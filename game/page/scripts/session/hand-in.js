// The message in which a pupil hands in her results.

import { resultText, shortResultText } from "../rules/describe.js";
import { isToHandIn } from "../rules/result.js";
import { isSameName } from "../rules/text.js";
import { checklistOf, herChecklists } from "./checklist.js";
import { isHomework } from "./choices.js";
import { withName } from "./names.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Opens `Hand in` for one result, or with no id for the link's checklist.
 * @type {(session: Session, id?: number) => void}
 */
export const openHandIn = (session, id) => withName(session, () => session.show("handIn", id));

/**
 * Gives the results that the message holds, and those that she may add: the unnamed and the dismissed ones.
 * @param {Session} session
 */
export function resultsToHandIn(session) {
  const { kept, result, choices, screenState } = session;
  const chosen = result ? [result] : isHomework(choices) ? checklistOf(session).results : [];
  // A second copy must be the same message, since the first may not have arrived.
  const asked = screenState.sent?.flatMap((id) => kept.results.get(id) ?? []) ?? chosen;
  const dismissed = herChecklists(session).flatMap(({ opened, results }) => (opened.isDismissed ? results : []));
  const unsent = kept.results
    .all()
    .filter((one) => isToHandIn(one) && !asked.some(({ id }) => id === one.id))
    .reverse();
  const optional = unsent.filter(({ id, name }) => !name || dismissed.some((one) => one.id === id));
  const along = unsent.filter((one) => !optional.includes(one) && isSameName(one.name, kept.name));
  return {
    held: [...asked, ...along],
    optional,
    ticked: optional.filter(({ id }) => screenState.ticked?.includes(id)),
  };
}

/**
 * Gives the message, if it holds anything. A result with no name becomes hers by being in it.
 * @param {Session} session
 */
export function messageToHandIn(session) {
  const { kept, language } = session;
  const { held, ticked } = resultsToHandIn(session);
  const ids = [...held, ...ticked].map(({ id }) => id);
  for (const { id, name } of [...held, ...ticked]) if (!name) kept.results.rename(id, kept.name, session.now());
  // A name may have changed the numbers of the tries.
  const byId = new Map(kept.results.all().map((result) => [result.id, result]));
  const texts = ids
    .flatMap((id) => byId.get(id) ?? [])
    .map((result, index) => (index ? shortResultText : resultText)(result, language));
  return ids.length ? { text: texts.join("\n\n"), ids } : undefined;
}

/**
 * Records that a message has been copied or shared. The screen goes on showing all that it held.
 * @type {(session: Session, message: {ids: number[]}, how: "copied" | "shared") => void}
 */
export function noteHandedIn(session, { ids }, how) {
  for (const id of ids) session.kept.results.noteCopied(id, session.now());
  session.screenState.sent = ids;
  session.tell(how === "copied" ? "sendIt" : "shared");
}

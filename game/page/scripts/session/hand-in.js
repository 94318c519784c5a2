// Builds the message in which a pupil hands in results to the teacher.

import { resultText, shortResultText } from "../rules/describe.js";
import { isToHandIn } from "../rules/result.js";
import { isSameName } from "../rules/text.js";
import { checklistOf } from "./checklist.js";
import { isHomework } from "./choices.js";
import { withName } from "./names.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Opens `Hand in` for one result, or with no id for the link's checklist.
 * @type {(session: Session, id?: number) => void}
 */
export const openHandIn = (session, id) => withName(session, () => session.show("handIn", id));

/**
 * Returns the results that the message will hold (`held`), the unsent ones with no name that the pupil may add
 * (`optional`), and the optional ones that are `ticked`.
 * @param {Session} session
 */
export function resultsToHandIn(session) {
  const { kept, result, choices, screenState } = session;
  // Another tab may have switched to another pupil since this result was shown.
  const pupil = result?.name || kept.name;
  const chosen = result ? [result] : isHomework(choices) ? checklistOf(session).results : [];
  // Copying again must give the same message, since the first may not have arrived.
  const asked = screenState.sent?.flatMap((id) => kept.results.get(id) ?? []) ?? chosen;
  const unsent = kept.results
    .all()
    .filter((one) => isToHandIn(one) && !asked.some(({ id }) => id === one.id))
    .reverse();
  const optional = unsent.filter(({ name }) => !name);
  const along = unsent.filter((one) => one.name && isSameName(one.name, pupil));
  return {
    pupil,
    held: [...asked, ...along],
    optional,
    ticked: optional.filter(({ id }) => screenState.ticked?.includes(id)),
  };
}

/**
 * Returns the message, or undefined if it has no results. Results with no name are saved under the pupil's name.
 * @param {Session} session
 */
export function messageToHandIn(session) {
  const { kept, language } = session;
  const { pupil, held, ticked } = resultsToHandIn(session);
  const ids = [...held, ...ticked].map(({ id }) => id);
  for (const { id, name } of [...held, ...ticked]) if (!name) kept.results.rename(id, pupil, session.now());
  // Read the results again: tries are numbered per pupil, so naming a result can change the numbers.
  const byId = new Map(kept.results.all().map((result) => [result.id, result]));
  const texts = ids
    .flatMap((id) => byId.get(id) ?? [])
    .map((result, index) => (index ? shortResultText : resultText)(result, language));
  return ids.length ? { text: texts.join("\n\n"), ids } : undefined;
}

/**
 * Records that a message was copied or shared. The screen keeps listing its results.
 * @type {(session: Session, message: {ids: number[]}, how: "copied" | "shared") => void}
 */
export function noteHandedIn(session, { ids }, how) {
  for (const id of ids) session.kept.results.noteCopied(id, session.now());
  session.screenState.sent = ids;
  session.tell(how === "copied" ? "sendIt" : "shared");
}

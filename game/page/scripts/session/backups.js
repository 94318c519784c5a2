// Saving and opening a backup, and taking over another page's records.

import { copyIn, copyOf, isForeignCopy } from "../kept/copy.js";
import { declineOffer, takeOffer } from "../kept/visit.js";
import { dayOf, isoDate } from "../rules/days.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function backupFile({ kept, bank, now }) {
  const title = [...bank.data.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  return { name: `three-strikes-${title}-${isoDate(dayOf(now()))}.json`.replace(/-+/g, "-"), text: copyOf(kept) };
}

/** @type {(session: Session, text: string) => void} */
export function openBackup(session, text) {
  const copy = copyIn(text, session.kept);
  session.screenState.foreignCopy = typeof copy === "string" ? undefined : copy;
  if (typeof copy === "string") session.tell(copy);
  else if (isForeignCopy(copy, session.kept)) session.tell("copyIsForeign");
  else addWaitingBackup(session);
}

/** @param {Session} session */
export function addWaitingBackup(session) {
  const { foreignCopy } = session.screenState;
  session.screenState.foreignCopy = undefined;
  if (foreignCopy) session.tell(session.kept.add(foreignCopy) ? "copyOpened" : "noRoom");
}

/** @type {(session: Session, isTaken: boolean) => void} */
export function answerOffer(session, isTaken) {
  if (isTaken) session.tell(takeOffer(session.kept) ? "copyOpened" : "noRoom");
  else declineOffer(session.kept);
}

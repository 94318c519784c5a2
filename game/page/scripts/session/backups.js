// Saving and opening a backup, and importing what another page with the same title has stored in this browser.

import { backupIn, backupOf, isForeignBackup } from "../kept/backup.js";
import { declineOffer, takeOffer } from "../kept/visit.js";
import { dayOf, isoDate } from "../rules/days.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function backupFile({ kept, bank, now }) {
  const title = [...bank.data.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  return { name: `three-strikes-${title}-${isoDate(dayOf(now()))}.json`.replace(/-+/g, "-"), text: backupOf(kept) };
}

/** @type {(session: Session, text: string) => void} */
export function openBackup(session, text) {
  const backup = backupIn(text, session.kept);
  session.screenState.foreignBackup = typeof backup === "string" ? undefined : backup;
  if (typeof backup === "string") session.tell(backup);
  else if (isForeignBackup(backup, session.kept)) session.tell("backupIsForeign");
  else addWaitingBackup(session);
}

/** @param {Session} session */
export function addWaitingBackup(session) {
  const { foreignBackup } = session.screenState;
  session.screenState.foreignBackup = undefined;
  if (foreignBackup) session.tell(session.kept.add(foreignBackup) ? "backupOpened" : "noRoom");
}

/** @type {(session: Session, isTaken: boolean) => void} */
export function answerOffer(session, isTaken) {
  if (isTaken) session.tell(takeOffer(session.kept) ? "backupOpened" : "noRoom");
  else declineOffer(session.kept);
}

// The `My results` screen: the pupil's results and unfinished games, and saving or opening a backup.

import { MAX_BACKUP } from "../kept/backup.js";
import { addWaitingBackup, backupFile, openBackup } from "../session/backups.js";
import { forgetPupil } from "../session/pupil.js";
import { resultsView } from "../views/results.js";
import { act, twoLineButton } from "./act.js";
import { byId, element, field, fillList, setLine } from "./dom.js";

/** @type {typeof twoLineButton} */
const buttonRow = (label, about, work) => element("li", {}, twoLineButton(label, about, work));

/** @type {import("./act.js").Screen} */
export const RESULTS_SCREEN = {
  draw(session) {
    const { unfinished, homework, practice, closed, addBackup, canClear } = resultsView(session);
    /** @param {(typeof homework)[number]} result */
    const item = ({ id, score, about }) => buttonRow(score, about, () => session.show("result", id));
    fillList("unfinished", unfinished, ({ id, label, about }) => buttonRow(label, about, () => session.goOn(id)));
    fillList("result-list", homework, item);
    byId("practice-title").hidden = fillList("practice-list", practice, item).hidden;
    byId("closed-box").hidden = fillList("closed-homework", closed, ({ name, about, link }) =>
      buttonRow(name, about, () => session.openLink(link)),
    ).hidden;
    byId("no-results").hidden = unfinished.length + homework.length + practice.length > 0;
    byId("forget").hidden = !canClear;
    setLine("add-backup", addBackup);
    return "results-title";
  },
  actions: {
    "close-results": (session) => session.show("start"),
    "save-backup"(session) {
      const { name, text } = backupFile(session);
      element("a", {
        href: URL.createObjectURL(new Blob([text], { type: "application/json" })),
        download: name,
      }).click();
      // A sandboxed iframe may block the download without any error, so the notice there warns of that.
      session.tell(window.parent === window ? "backupSaved" : "backupInFrame");
    },
    "open-backup": () => byId("backup-file").click(),
    "add-backup": addWaitingBackup,
    forget: forgetPupil,
  },
  listen: () => byId("backup-file").addEventListener("change", readChosenFile),
};

async function readChosenFile() {
  const file = field("backup-file").files?.[0];
  if (!file) return;
  const text = file.size > MAX_BACKUP ? undefined : await file.text().catch(() => "");
  // Reset the field, or choosing the same file again would fire no `change` event.
  field("backup-file").value = "";
  act(
    (session) => (text === undefined ? session.tell("backupTooLarge") : openBackup(session, text)),
    byId("open-backup"),
  );
}

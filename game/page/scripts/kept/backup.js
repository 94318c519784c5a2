// Writes and reads a backup: one JSON file with everything that a page has stored.

import { pupilOf } from "../rules/text.js";
import { isOpenedLink } from "./checklists.js";
import { isSavedGame } from "./games.js";
import { isWordLog, onPage } from "./history.js";
import { isMarkbookFact } from "./markbook.js";
import { backupOfVersion1 } from "./migrations/records-4.js";
import { isResult } from "./results.js";
import { isText, listOf, objectOf, oneOf, optional } from "./shapes.js";
import { parsedJson } from "./store.js";

/**
 * @typedef {import("./kept.js").Kept} Kept
 * @typedef {import("./kept.js").Contents & {title: string}} Backup
 */

/** In bytes. The message `backupTooLarge` states the same limit, so change both together. */
export const MAX_BACKUP = 20_000_000;
const BACKUP_HEAD = { kind: "three-strikes copy", version: 3 };

const isBackup = objectOf({
  version: oneOf(2, BACKUP_HEAD.version),
  title: isText,
  name: isText,
  games: listOf(isSavedGame),
  results: listOf(isResult),
  checklists: optional(listOf(isOpenedLink)),
  words: listOf(isWordLog),
  marks: listOf(isMarkbookFact),
});

/**
 * Returns the backup file's text. The page's `place` is left out, because that path may reveal private folder names.
 * @param {Kept} kept
 */
export function backupOf(kept) {
  const { name, games, results, checklists, words, marks } = kept.contents();
  return JSON.stringify({
    ...BACKUP_HEAD,
    title: kept.bank.data.title,
    name,
    games: games.map((saved) => ({ ...saved, place: "" })),
    results: results.map((result) => ({ ...result, tryNumber: undefined })),
    checklists,
    words: words.map((log) => onPage(log, 0)),
    marks,
  });
}

/**
 * Parses a backup file. On failure, returns the name of the error message.
 * @type {(text: string, kept: Kept) => Backup | string}
 */
export function backupIn(text, kept) {
  const file = parsedJson(text);
  if (file?.kind !== BACKUP_HEAD.kind)
    return /^\s*\{\s*"kind":\s*"three-strikes copy"/.test(text) ? "backupDamaged" : "notABackup";
  if (file.version > BACKUP_HEAD.version) return "backupIsNewer";
  const backup = file.version === 1 ? backupOfVersion1(file, kept.bank.data.title) : file;
  return isBackup(backup) ? backup : "backupDamaged";
}

/**
 * Says whether the backup has another page title or pupil name, in which case the user must confirm the import.
 * @type {(backup: Backup, kept: Kept) => boolean}
 */
export const isForeignBackup = ({ title, name }, kept) =>
  title !== kept.bank.data.title || (!!name && !!kept.name && pupilOf(name) !== pupilOf(kept.name));

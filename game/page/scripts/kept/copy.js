// All that a page keeps, as one file.

import { pupilOf } from "../rules/text.js";
import { isClassFact } from "./class.js";
import { isSavedGame } from "./games.js";
import { isWordLog, onPage } from "./history.js";
import { copyOfVersion1 } from "./migrations/records-4.js";
import { isResult } from "./results.js";
import { isText, listOf, objectOf, oneOf } from "./shapes.js";
import { parsedJson } from "./store.js";

/**
 * @typedef {import("./kept.js").Kept} Kept
 * @typedef {import("./kept.js").Contents & {title: string}} Copy
 */

/** This is in bytes, and the sentence `copyTooLarge` says it too. */
export const MAX_COPY = 20_000_000;
const COPY_HEAD = { kind: "three-strikes copy", version: 2 };

const isCopy = objectOf({
  version: oneOf(COPY_HEAD.version),
  title: isText,
  name: isText,
  games: listOf(isSavedGame),
  results: listOf(isResult),
  words: listOf(isWordLog),
  marks: listOf(isClassFact),
});

/**
 * Gives the file's text. A page's place may name the folders of its owner's computer, so the file leaves it out.
 * @param {Kept} kept
 */
export function copyOf(kept) {
  const { name, games, results, words, marks } = kept.contents();
  return JSON.stringify({
    ...COPY_HEAD,
    title: kept.bank.data.title,
    name,
    games: games.map((saved) => ({ ...saved, place: "" })),
    results: results.map((result) => ({ ...result, tryNumber: undefined })),
    words: words.map((log) => onPage(log, 0)),
    marks,
  });
}

/**
 * Gives the copy in a file, or the name of the sentence that says why it has none.
 * @type {(text: string, kept: Kept) => Copy | string}
 */
export function copyIn(text, kept) {
  const file = parsedJson(text);
  if (file?.kind !== COPY_HEAD.kind)
    return /^\s*\{\s*"kind":\s*"three-strikes copy"/.test(text) ? "copyDamaged" : "notACopy";
  if (file.version > COPY_HEAD.version) return "copyIsNewer";
  const copy = file.version === 1 ? copyOfVersion1(file, kept.bank.data.title) : file;
  return isCopy(copy) ? copy : "copyDamaged";
}

/**
 * Says whether the copy may be of another title or pupil, and so has to wait for a press.
 * @type {(copy: Copy, kept: Kept) => boolean}
 */
export const isForeignCopy = ({ title, name }, kept) =>
  title !== kept.bank.data.title || (!!name && kept.hasPupil() && pupilOf(name) !== pupilOf(kept.name));

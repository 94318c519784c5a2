// All that a page keeps, as one file.

import { isTable } from "./class.js";
import { isSavedGame } from "./games.js";
import { isWordRecord } from "./history.js";
import { isResult } from "./results.js";
import { isText, listOf, objectOf, oneOf } from "./shapes.js";

/** This is in bytes, and the sentence `copyTooLarge` says it too. */
export const MAX_COPY = 20_000_000;
const COPY_HEAD = { kind: "three-strikes copy", version: 1 };

const isCopy = objectOf({
  kind: oneOf(COPY_HEAD.kind),
  version: oneOf(COPY_HEAD.version),
  name: isText,
  games: listOf(isSavedGame),
  results: listOf(isResult),
  words: listOf(isWordRecord),
  table: isTable,
});

/**
 * A page's place may name the folders of its owner's computer, so the file leaves it out.
 * @param {import("./kept.js").Kept} kept
 */
export const copyOf = (kept) =>
  JSON.stringify({ ...COPY_HEAD, ...kept.contents() }, (name, value) => (name === "place" ? "" : value));

/**
 * Adds a copy to what is kept, wholly or not at all. It gives the name of the sentence that says which.
 * @param {import("./kept.js").Kept} kept
 * @param {string} text
 */
export function openCopy(kept, text) {
  let copy;
  try {
    copy = JSON.parse(text);
  } catch {
    return text.includes(COPY_HEAD.kind) ? "copyDamaged" : "notACopy";
  }
  if (copy?.kind !== COPY_HEAD.kind) return "notACopy";
  if (!isCopy(copy)) return copy.version > COPY_HEAD.version ? "copyIsNewer" : "copyDamaged";
  kept.add(copy);
  return "copyOpened";
}

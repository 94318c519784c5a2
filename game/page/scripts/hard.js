// A pupil's hard words. Each is an item of its own, so that two tabs cannot overwrite each other's.

import { everyPuzzle } from "./deck.js";
import { keysStarting, readItem, readRecord, writeItem } from "./storage.js";
import { identity } from "./text.js";

/**
 * @typedef {object} HardWord
 * @property {number} day That of its last miss, or of the win since.
 * @property {boolean} wasWon Whether it has been won on one later day.
 * @property {boolean} isToWrite It was misspelled, so guessing it proves nothing.
 * @property {HardWord} [before] What `I was right` brings back.
 */

const HARD_VERSION = 2;
const DAY = 24 * 60 * 60 * 1000;
/** Homework after midnight still belongs to the evening. */
const FIRST_HOUR = 4;

/** @param {boolean} isReversed */
const hardPrefix = (isReversed) => `three-strikes hard ${isReversed ? "reverse" : "forward"} `;

/** @param {number} time Gives the number of its day, by the pupil's clock. */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY - (date.getHours() < FIRST_HOUR ? 1 : 0);
}

/**
 * @param {string} key
 * @returns {HardWord | undefined}
 */
function hardWordAt(key) {
  if (readItem(key) === null) return undefined;
  const { day, wasWon, isToWrite, before, wonOn } = readRecord(key);
  // Version 1 knew only the date of a win.
  const [, year, month, date] = (/^(\d+)-(\d+)-(\d+)$/.exec(wonOn) ?? []).map(Number);
  if (year) return { day: Date.UTC(year, month - 1, date) / DAY, wasWon: true, isToWrite: false };
  return { day: Number(day) || 0, wasWon: !!wasWon, isToWrite: !!isToWrite, before };
}

/**
 * A word leaves the list once it has been won on two days after that of its last miss.
 * @param {import("./exercises.js").Lesson} lesson
 * @param {boolean} isReversed
 * @param {boolean} isWritten
 */
export function noteLesson({ phrase, kind }, isReversed, isWritten) {
  const key = hardPrefix(isReversed) + identity(phrase);
  // What a later release wrote is not this one's to change.
  if (readRecord(key).version > HARD_VERSION) return;
  const day = dayOf(Date.now());
  let word = kind === "overruled" ? hardWordAt(key)?.before : hardWordAt(key);
  if (kind === "missed") {
    const before = word && { ...word, before: undefined };
    word = { day, wasWon: false, isToWrite: isWritten || !!word?.isToWrite, before };
  } else if (word && day > word.day && (isWritten || !word.isToWrite)) {
    word = word.wasWon ? undefined : { day, wasWon: true, isToWrite: word.isToWrite };
  }
  writeItem(key, word ? JSON.stringify({ version: HARD_VERSION, ...word }) : null);
}

/**
 * Gives those that this page's bank has.
 * @param {boolean} isReversed
 */
function hardEntries(isReversed) {
  const prefix = hardPrefix(isReversed);
  return keysStarting(prefix).flatMap((key) => {
    const puzzle = everyPuzzle(isReversed).get(key.slice(prefix.length));
    return puzzle ? [{ key, phrase: puzzle.phrase }] : [];
  });
}

/**
 * @param {boolean} isReversed
 * @param {boolean} isToWrite
 */
export const hardWords = (isReversed, isToWrite) =>
  hardEntries(isReversed)
    .filter(({ key }) => hardWordAt(key)?.isToWrite === isToWrite)
    .map(({ phrase }) => phrase);

/** It clears both directions. Another list's words stay. */
export function clearHardWords() {
  for (const { key } of [false, true].flatMap(hardEntries)) writeItem(key, null);
}

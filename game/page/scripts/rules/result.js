// A result is written once, when a game alone ends, and is then a fact.

import { encodeResult, checksum } from "./code.js";
import { clockAt } from "./days.js";
import { EXERCISES } from "./exercises.js";
import { homeworkKey, homeworkOf } from "./homework.js";
import { grouped, identity } from "./text.js";

/**
 * @typedef {object} ResultBasics This is what the pupil and the teacher both know of a result.
 * @property {string} exercise
 * @property {import("./game.js").List} list
 * @property {boolean} reverse
 * @property {boolean} isExtra It is of a game that `Keep playing` made.
 * @property {number} total
 * @property {number} clock The seconds since 1970 that the pupil's clock showed, as if it stood in Greenwich.
 *
 * @typedef {object} Facts
 * @property {number} id That of its game.
 * @property {string} title
 * @property {string[]} categories The names of those that the game had.
 * @property {boolean} isOfAll No category was chosen, of the several that there were.
 * @property {number} rounds Those of its link, or 0 for all.
 * @property {number} [set] The day on which its homework was set, if the link said one.
 * @property {string} [standsInFor] Its link named this exercise, which the device could not give.
 * @property {boolean} isPractice It is no try of any link's homework.
 * @property {number} time
 * @property {number} serial It orders the tries. It is the time, but above any earlier result's, whatever the clock said.
 * @property {string} name That of its pupil, or empty.
 * @property {number} namedAt
 * @property {number} [copiedAt] The time at which it was last copied or shared.
 * @property {number} [oldTryNumber] Version 1 settled the number of the try when it wrote the result.
 *
 * @typedef {ResultBasics & Facts & import("./game.js").Tally} KeptResult
 * @typedef {KeptResult & {tryNumber: number}} Result
 */

/** @param {KeptResult} result */
const categoryChecksums = ({ categories, isOfAll }) => (isOfAll ? [] : categories.map(checksum));

/** @type {(result: KeptResult) => import("./code.js").CodedLink} */
const linkOf = ({ exercise, standsInFor = exercise, rounds, set = 0, isPractice }) => ({
  exercise: standsInFor,
  rounds,
  set,
  isPractice,
});

/**
 * Gives what one pupil's tries of one homework share.
 * @param {KeptResult} result
 */
const triesKey = (result) =>
  `${homeworkKey(homeworkOf({ ...result, categories: categoryChecksums(result), link: linkOf(result) }))} ${identity(result.name)}`;

/**
 * Numbers the tries. That is worked out anew each time, since a name may be corrected or a backup opened.
 * @type {(results: KeptResult[]) => Result[]}
 */
export function withTryNumbers(results) {
  const inOrder = [...results].sort(
    (one, other) => one.serial - other.serial || one.time - other.time || one.id - other.id,
  );
  const numbers = new Map();
  for (const tries of grouped(inOrder, (result) => [triesKey(result)]).values()) {
    let last = 0;
    for (const { id, oldTryNumber } of tries) {
      last = oldTryNumber ?? last + 1;
      numbers.set(id, last);
    }
  }
  return results.map((result) => ({ ...result, tryNumber: numbers.get(result.id) }));
}

/**
 * Says whether the result is homework that has never been sent. The oldest results could not record that, and have no
 * day on which they were set either, so they count as sent.
 * @param {KeptResult} result
 */
export const isToHandIn = ({ isPractice, isExtra, copiedAt, set }) =>
  !isPractice && !isExtra && !copiedAt && set !== undefined;

/** @param {Pick<Result, "done" | "total">} result */
export const isComplete = ({ done, total }) => done >= total;

/**
 * Says whether she has answered anything, which it takes for a game to have a result.
 * @param {import("./game.js").Tally} tally
 */
export const hasAnswer = ({ played, missed, overruled }) => played + missed.length + overruled.length > 0;

/**
 * @param {import("./game.js").Game} game
 * @param {{title: string, name: string, time: number}} facts
 * @param {KeptResult[]} others The page's results so far.
 * @returns {KeptResult}
 */
export function resultOf(game, { title, name, time }, others) {
  const { id, settings, categories, total, earlier, standsInFor, isPractice = false } = game.plan;
  const { exercise, list, reverse, rounds, set, categories: chosen } = settings;
  const isOfAll = !chosen.length && (categories.length > 1 || !!EXERCISES[exercise].takesDueWords);
  const basics = { exercise, list, reverse, isExtra: !!earlier, total, clock: clockAt(time) };
  const serial = others.reduce((most, other) => Math.max(most, other.serial + 1), time);
  // The name was only taken over, so any that is typed for this result comes later.
  const pupil = { name, namedAt: 0 };
  const link = { rounds, set, standsInFor, isPractice };
  const tally = { ...game.tally(), ...(!game.plan.version && { disputed: undefined }) };
  return { id, title, categories, isOfAll, ...link, time, serial, ...pupil, ...basics, ...tally };
}

/** @param {Result} result */
export const codeOf = (result) =>
  encodeResult({
    ...result,
    title: checksum(result.title),
    // A result of version 1 keeps its code, which the teacher may already have.
    link: result.oldTryNumber ? undefined : linkOf(result),
    categories: categoryChecksums(result),
    missed: result.missed.map(({ phrase }) => checksum(phrase)),
  });

/**
 * Says whether a result of a game got further than the one that is known of it, if any.
 * @type {(result: Pick<Result, "done" | "played">, known: Pick<Result, "done" | "played"> | undefined) => boolean}
 */
export const gotFurther = (result, known) =>
  !known || result.done > known.done || (result.done === known.done && result.played > known.played);

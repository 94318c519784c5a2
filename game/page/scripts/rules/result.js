// The result of a solo game, created when the game ends. Its name and `copiedAt` can change later, and an unfinished
// result is replaced if the game is resumed and gets further.

import { encodeResult, checksum } from "./code.js";
import { clockAt } from "./days.js";
import { EXERCISES } from "./exercises.js";
import { homeworkKey, homeworkOf } from "./homework.js";
import { grouped, identity } from "./text.js";

/**
 * @typedef {object} ResultBasics The fields that a stored result and its code have in common.
 * @property {string} exercise
 * @property {import("./game.js").List} list
 * @property {boolean} reverse
 * @property {boolean} isExtra The game was made by `Keep playing`.
 * @property {number} total
 * @property {number} clock The pupil's local date and time, read as if it were UTC, in seconds since 1970.
 *
 * @typedef {object} Facts
 * @property {number} id The game's id.
 * @property {string} title
 * @property {string[]} categories The names of the categories that the game covered.
 * @property {boolean} isOfAll No category was chosen, and the bank had several or the exercise was `Review`.
 * @property {number} rounds The number of rounds that the link asked for, or 0 for all.
 * @property {number} [set] The day on which its homework was set, if the link said one.
 * @property {string} [standsInFor] The exercise that the link asked for, if the device could not run it.
 * @property {boolean} isPractice The game was not begun from a homework link.
 * @property {number} time
 * @property {number} serial Orders the tries: the time, raised above every earlier result's in case the clock was set
 *   back.
 * @property {string} name The pupil's name, or empty.
 * @property {number} namedAt
 * @property {number} [copiedAt] The time at which it was last copied or shared.
 * @property {number} [oldTryNumber] The try number that version 1 stored. Later versions compute it.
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
 * Returns a key that is equal for one pupil's tries at one homework.
 * @param {KeptResult} result
 */
const triesKey = (result) =>
  `${homeworkKey(homeworkOf({ ...result, categories: categoryChecksums(result), link: linkOf(result) }))} ${identity(result.name)}`;

/**
 * Numbers the tries. The numbers are not stored, because correcting a name or importing a backup can change them.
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
 * Says whether the result is dated homework that has never been copied or shared. Results with no `set` date count as
 * handed in, because the oldest of them could not record being copied.
 * @param {KeptResult} result
 */
export const isToHandIn = ({ isPractice, isExtra, copiedAt, set }) =>
  !isPractice && !isExtra && !copiedAt && set !== undefined;

/** @param {Pick<Result, "done" | "total">} result */
export const isComplete = ({ done, total }) => done >= total;

/**
 * Says whether the pupil has answered anything. A game with no answer gets no result.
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
  // The name was not typed for this result, so `namedAt: 0` lets any name typed later win.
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
 * Says whether a result got further than the known result of the same game. True if none is known.
 * @type {(result: Pick<Result, "done" | "played">, known: Pick<Result, "done" | "played"> | undefined) => boolean}
 */
export const gotFurther = (result, known) =>
  !known || result.done > known.done || (result.done === known.done && result.played > known.played);

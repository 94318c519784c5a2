// A pupil's results on a page, one record for each.

import { gotFurther } from "../rules/result.js";
import { isExercise, isList } from "./games.js";
import {
  WORD_FIELDS,
  isCount,
  isFlag,
  isMoment,
  isText,
  isTexts,
  listOf,
  objectOf,
  oneOf,
  optional,
} from "./shapes.js";

/** @typedef {import("../rules/result.js").Result} Result */

const isMisses = listOf(objectOf({ ...WORD_FIELDS, wrote: optional(isText) }));

export const isResult = objectOf({
  version: oneOf(1),
  id: isCount,
  title: isText,
  exercise: isExercise,
  categories: isTexts,
  list: isList,
  isOfAll: isFlag,
  reverse: isFlag,
  isExtra: isFlag,
  tryNumber: isCount,
  time: isMoment,
  clock: (clock) => isCount(clock) && clock < 2 ** 36,
  right: isCount,
  played: isCount,
  done: isCount,
  total: isCount,
  helped: isCount,
  missed: isMisses,
  overruled: isMisses,
});

export class Results {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   */
  constructor(store, place) {
    this.store = store;
    this.prefix = `three-strikes/result ${place} `;
  }

  /** @returns {Result[]} The latest comes first. */
  all() {
    return this.store.latest(this.prefix, isResult);
  }

  /**
   * @param {number} id
   * @returns {Result | undefined}
   */
  get(id) {
    return [this.store.record(this.prefix + id)].find(isResult);
  }

  /**
   * Only the result of a game that was ended early is replaced, and only by one that got further. This says whether the
   * browser has the result that holds.
   * @param {Result} result
   */
  add(result) {
    const known = this.get(result.id);
    const isFinal = !!known && known.done >= known.total;
    return (
      isFinal || !gotFurther(result, known) || this.store.write(this.prefix + result.id, { ...result, version: 1 })
    );
  }
}

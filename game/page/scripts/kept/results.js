// A pupil's results on a page, one record for each.

import { gotFurther, withTryNumbers } from "../rules/result.js";
import { isExercise, isList } from "./games.js";
import { OLD_RESULT_FIELDS } from "./migrations/old-shapes.js";
import { isCount, isFlag, isMoment, isText, isTexts, listOf, objectOf, oneOf, optional, wordWith } from "./shapes.js";

/** @typedef {import("../rules/result.js").KeptResult} KeptResult */

const isMisses = listOf(wordWith({ wrote: optional(isText) }));

/** @type {Record<string, import("./shapes.js").Shape>} */
export const RESULT_FIELDS = {
  id: isCount,
  title: isText,
  exercise: isExercise,
  categories: isTexts,
  list: isList,
  isOfAll: isFlag,
  reverse: isFlag,
  isExtra: isFlag,
  time: isMoment,
  clock: (clock) => isCount(clock) && clock < 2 ** 36,
  right: isCount,
  played: isCount,
  done: isCount,
  total: isCount,
  helped: isCount,
  missed: isMisses,
  overruled: isMisses,
};

export const isResult = objectOf({
  ...RESULT_FIELDS,
  version: oneOf(2),
  rounds: isCount,
  isPractice: isFlag,
  serial: isCount,
  set: optional(isCount),
  standsInFor: optional(isExercise),
  name: isText,
  namedAt: isMoment,
  copiedAt: optional(isMoment),
  disputed: optional(isCount),
  ...OLD_RESULT_FIELDS,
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

  /** Returns the results, the latest first. */
  all() {
    return withTryNumbers(this.store.latest(this.prefix, isResult));
  }

  /** @param {number} id */
  get(id) {
    return this.has(id) ? this.all().find((result) => result.id === id) : undefined;
  }

  /** @param {number} id */
  has(id) {
    return !!this.recordOf(id);
  }

  /**
   * Merges a result with the stored result of the same game. The stored score is replaced only if it is unfinished and
   * the new one got further. The more recently given name wins. Returns whether the record was saved.
   * @param {KeptResult} result
   */
  add(result) {
    const known = this.recordOf(result.id) ?? result;
    const isFurther = known.done < known.total && gotFurther(result, known);
    const isNamedLater =
      result.namedAt > known.namedAt || (result.namedAt === known.namedAt && result.name > known.name);
    const { name, namedAt } = isNamedLater ? result : known;
    // An earlier copy counts as handing in only if it had the merged result's progress and name.
    const copies = [known, result].filter((one) => !gotFurther(isFurther ? result : known, one) && one.name === name);
    const copiedAt = Math.max(0, ...copies.map((one) => one.copiedAt ?? 0)) || undefined;
    return this.save({ ...(isFurther ? result : known), serial: known.serial, name, namedAt, copiedAt });
  }

  /**
   * Changes the name on a result. If it now belongs to another pupil, it counts as not yet handed in.
   * @type {(id: number, name: string, now: number, isOtherPupil?: boolean) => void}
   */
  rename(id, name, now, isOtherPupil = false) {
    const known = this.recordOf(id);
    if (!known || known.name === name) return;
    const copiedAt = isOtherPupil ? undefined : known.copiedAt;
    this.save({ ...known, name, namedAt: Math.max(now, known.namedAt + 1), copiedAt });
  }

  /** @type {(id: number, now: number) => void} */
  noteCopied(id, now) {
    const known = this.recordOf(id);
    if (known) this.save({ ...known, copiedAt: Math.max(now, (known.copiedAt ?? 0) + 1) });
  }

  /** @private @type {(id: number) => KeptResult | undefined} */
  recordOf(id) {
    return this.store.validRecord(this.prefix + id, isResult);
  }

  /** @private @param {KeptResult} result */
  save(result) {
    return this.store.write(this.prefix + result.id, { ...result, tryNumber: undefined, version: 2 });
  }
}

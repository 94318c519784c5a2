// The homework links that have been opened on a page, one record for each link and pupil.

import { isCount, isFlag, isMoment, isText, listOf, objectOf, oneOf } from "./shapes.js";

/**
 * @typedef {object} OpenedLink
 * @property {number} id
 * @property {string} link Its address, from the `#` on.
 * @property {string} pupil It is empty until she has given her name.
 * @property {{name: string, words: number[]}[]} categories A renamed category is found by these checksums of its words.
 * @property {number} time The time at which it was last opened or changed.
 * @property {boolean} isDismissed
 */

export const isOpenedLink = objectOf({
  version: oneOf(1),
  id: isCount,
  link: isText,
  pupil: isText,
  categories: listOf(objectOf({ name: isText, words: listOf(isCount) })),
  time: isMoment,
  isDismissed: isFlag,
});

export class Checklists {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   */
  constructor(store, place) {
    this.store = store;
    this.prefix = `three-strikes/checklist ${place} `;
  }

  /**
   * Gives them with the latest first.
   * @returns {OpenedLink[]}
   */
  all() {
    return this.store.latest(this.prefix, isOpenedLink);
  }

  /** @param {OpenedLink} opened */
  save(opened) {
    return this.store.write(this.prefix + opened.id, { ...opened, version: 1 });
  }

  /**
   * Takes one from a backup or another page, unless it has been changed here since.
   * @param {OpenedLink} opened
   */
  add(opened) {
    if (!(this.store.validRecord(this.prefix + opened.id, isOpenedLink)?.time >= opened.time)) this.save(opened);
  }
}

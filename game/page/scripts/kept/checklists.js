// The homework links that have been opened on a page, one record for each link and pupil.

import { isSameName } from "../rules/text.js";
import { isCount, isFlag, isMoment, isText, listOf, objectOf, oneOf } from "./shapes.js";

/**
 * @typedef {object} OpenedLink
 * @property {number} id
 * @property {string} link The link's URL fragment, including the `#`.
 * @property {string} pupil Empty until the pupil has given a name.
 * @property {{name: string, words: number[]}[]} categories `words` holds checksums, which identify a category after a
 *   rename.
 * @property {number} time When the link was last opened or this record changed.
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
   * Returns the opened links, newest first.
   * @returns {OpenedLink[]}
   */
  all() {
    return this.store.latest(this.prefix, isOpenedLink);
  }

  /**
   * Returns the pupil's links, and those that were opened before anyone gave a name.
   * @param {string} name
   */
  ofPupil(name) {
    return this.all().filter(({ pupil }) => !pupil || isSameName(pupil, name));
  }

  /** @param {OpenedLink} opened */
  save(opened) {
    return this.store.write(this.prefix + opened.id, { ...opened, version: 1 });
  }

  /**
   * Imports a record from a backup or another page, unless the stored one is at least as new.
   * @param {OpenedLink} opened
   */
  add(opened) {
    if (!(this.store.validRecord(this.prefix + opened.id, isOpenedLink)?.time >= opened.time)) this.save(opened);
  }
}

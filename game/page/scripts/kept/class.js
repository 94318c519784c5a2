// A page's class table, as one record.

import { decoded } from "../rules/paste.js";
import { EMPTY_TABLE } from "../rules/table.js";
import { WORD_FIELDS, isCount, isFlag, isText, isTexts, listOf, objectOf, optional } from "./shapes.js";

/** @typedef {import("../rules/table.js").Table} Table */

export const isTable = objectOf({
  rows: listOf(objectOf({ code: (code) => isText(code) && !!decoded(code), name: isText, removal: optional(isCount) })),
  words: listOf(objectOf({ hash: isCount, reverse: isFlag, word: objectOf(WORD_FIELDS) })),
  categories: isTexts,
  renamings: listOf(objectOf({ from: isText, to: isText })),
  classList: isTexts,
});

export class ClassTable {
  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   */
  constructor(store, place) {
    this.store = store;
    this.prefix = `three-strikes/class ${place} `;
    /** @type {{text: string | null, table: Table}} */
    this.last = { text: null, table: EMPTY_TABLE };
  }

  /** Gives the same object for as long as the table is unchanged. */
  get() {
    const text = this.store.read(this.prefix);
    if (text !== this.last.text)
      this.last = { text, table: [this.store.record(this.prefix)].find(isTable) ?? EMPTY_TABLE };
    return this.last.table;
  }

  /**
   * Says whether the browser took it.
   * @param {Table} table
   */
  set(table) {
    return this.store.write(this.prefix, table.rows.length || table.classList.length ? { ...table, version: 2 } : null);
  }
}

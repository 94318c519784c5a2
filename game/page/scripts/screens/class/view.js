// What the teacher is looking at in the class's table.

import { linesOf } from "../../rules/report.js";
import { bank, kept, session } from "../page.js";

export const view = {
  /** The table is narrowed to this piece of homework, if it has it. */
  homework: "",
  showsEveryRow: false,
  /** The row of this code is being changed. */
  edited: "",
  /** @type {string[]} The field of the class list had these names when it was last drawn or noted. */
  listed: [],
  /** @type {string[]} The last paste had these codes from a page with another title. */
  foreign: [],
  /** @type {string[]} It had damaged codes below these lines. */
  damaged: [],
};

/** @type {{table?: object, language?: string, all: import("../../rules/report.js").Line[]}} */
let worked = { all: [] };

/** Gives the table, all its lines, and those of the chosen homework. */
export function shownLines() {
  const [table, language] = [kept.table.get(), session.language.code];
  if (worked.table !== table || worked.language !== language)
    worked = { table, language, all: linesOf(table, bank, language) };
  const narrowed = worked.all.filter(({ homework }) => homework === view.homework);
  return { table, all: worked.all, lines: narrowed.length ? narrowed : worked.all, isNarrowed: narrowed.length > 0 };
}

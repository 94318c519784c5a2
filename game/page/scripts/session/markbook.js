// The state of the teacher's `Marks` tab, and the actions that change the markbook.

import { namesInList } from "../rules/class-list.js";
import { checksum } from "../rules/code.js";
import { dayOf } from "../rules/days.js";
import { Language } from "../rules/language.js";
import { resultIn } from "../rules/markbook-records.js";
import { gridOf } from "../rules/markbook.js";
import { codesIn, resultsWithoutCode } from "../rules/paste.js";
import { missedWords, resultsOfWeek } from "../rules/report.js";

/** @typedef {import("../rules/markbook.js").Column} Column */

const MOST_MISSED = 10;

export class Markbook {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** The key of the column that is open. */
    this.opened = "";
    /** @type {{code: string} | {name: string} | undefined} The result or pupil open in the editor. */
    this.edited = undefined;
    /** @type {string[]} The last paste's result codes that come from a page with another title. */
    this.foreign = [];
    /** @type {string[]} For each damaged code in the last paste, a line that shows whose it is. */
    this.damaged = [];
    /** @type {string[]} For each result in the last paste that had no code, a line that shows whose it is. */
    this.uncoded = [];
    /** @type {string[]} The names in the class list when the teacher began to edit it. */
    this.listed = [];
    /** @type {{records: object, language: string, grid: import("../rules/markbook.js").Grid} | undefined} */
    this.last = undefined;
  }

  get log() {
    return this.session.kept.markbook;
  }

  /** The markbook's table. It is cached, so callers can detect a change by comparing identity. */
  get grid() {
    const [records, language] = [this.log.get(), this.session.language.code];
    if (this.last?.records !== records || this.last.language !== language) {
      this.last = { records, language, grid: gridOf(records, this.session.bank, language) };
    }
    return this.last.grid;
  }

  get column() {
    return this.grid.columns.find(({ key }) => key === this.opened);
  }

  /**
   * Returns the checksums of the missed words that are still in the bank, the most missed first.
   * @param {import("../rules/markbook.js").Line[]} lines
   */
  missedIn(lines) {
    const { words } = missedWords(this.log.get(), lines, this.session.bank);
    return words.filter(({ isGone }) => !isGone).map(({ word }) => checksum(word.phrase));
  }

  missedThisWeek() {
    return this.missedIn(resultsOfWeek(this.grid.columns, dayOf(this.session.now()))).slice(0, MOST_MISSED);
  }

  /** @param {Column} column */
  mostMissed({ lines }) {
    const { words, unknown } = missedWords(this.log.get(), lines, this.session.bank);
    return { words: words.slice(0, MOST_MISSED), unknown };
  }

  /** @param {string} text */
  paste(text) {
    const { data } = this.session.bank;
    const nameLabels = Object.keys(data.words)
      .map((code) => new Language(data, [code]).parts("named")[0])
      .filter(Boolean);
    const { valid, damaged } = codesIn(text, nameLabels);
    const uncoded = resultsWithoutCode(text, nameLabels, data.title);
    const known = this.log.get().codes;
    /** @param {string} code */
    const isForeign = (code) => resultIn({ code }).title !== checksum(data.title) && !known.has(code);
    Object.assign(this, { damaged, uncoded, foreign: valid.filter(isForeign) });
    this.add(valid.filter((code) => !isForeign(code)));
    if (!valid.length && !damaged.length) this.session.tell("noCodeFound");
  }

  /** @param {string} key A column's key, or empty to show the whole markbook. */
  openColumn(key) {
    this.opened = key;
  }

  /** @param {{code: string} | {name: string}} resultOrPupil */
  edit(resultOrPupil) {
    this.edited = resultOrPupil;
  }

  addForeign() {
    this.add(this.foreign.splice(0));
  }

  /**
   * Closes the editor, and moves the edited result, or all results of the edited pupil, to this name. An empty name
   * changes nothing.
   * @param {string} name
   */
  rename(name) {
    const { edited } = this;
    this.edited = undefined;
    if (!edited || !name) return;
    if ("code" in edited) this.log.change([{ kind: "given", code: edited.code, name }]);
    else if (name !== edited.name) this.join(edited.name, name);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  join(from, to) {
    this.log.change([{ kind: "joined", from, to }]);
  }

  /**
   * Dismisses the offer to join two names.
   * @param {string} from
   * @param {string} to
   */
  keepApart(from, to) {
    this.log.change([{ kind: "apart", from, to }]);
  }

  removeResult() {
    if (this.edited && "code" in this.edited) this.log.change([{ kind: "removed", code: this.edited.code }]);
    this.edited = undefined;
  }

  /** @param {string} key The key of the column into which the open column is merged. */
  joinColumn(key) {
    const [from, to] = [this.column, this.grid.columns.find((other) => other.key === key)];
    if (!from || !to) return;
    this.log.change([{ kind: "pieceJoined", piece: from.homework, to: to.homework }]);
    this.opened = key;
  }

  removeColumn() {
    if (this.column) this.log.change([{ kind: "pieceRemoved", piece: this.column.homework }]);
    this.opened = "";
  }

  /** @param {import("../rules/markbook-records.js").Correction} correction */
  takeBack(correction) {
    this.log.takeBack(correction);
  }

  /** Returns the class list as text and remembers it, so that `editList` saves only the differences. */
  openList() {
    this.listed = this.log.get().classList;
    return this.listed.join("\n");
  }

  /** @param {string} text */
  editList(text) {
    const names = namesInList(text);
    this.log.editList(this.listed, names);
    this.listed = names;
  }

  clear() {
    if (!this.session.confirms("clear-markbook", "clearResultsWarning")) return;
    if (!this.log.clear()) this.session.tell("notCleared");
    Object.assign(this, { foreign: [], damaged: [], uncoded: [], opened: "", edited: undefined });
  }

  /**
   * Adds results and reports how many. Closes the open column if a new result belongs to another.
   * @private
   * @param {string[]} codes
   */
  add(codes) {
    this.session.kept.noteTeacher();
    this.session.setUp.beforePaste();
    const news = this.log.paste(codes).map(({ code }) => code);
    const [inColumn, shown] = [this.column?.lines ?? [], this.grid.lines].map(
      (lines) => new Set(lines.map(({ code }) => code)),
    );
    if (!news.every((code) => inColumn.has(code))) this.opened = "";
    const pasted = new Set(codes);
    const removed = this.log.get().rows.filter(({ code }) => pasted.has(code) && !shown.has(code)).length;
    const gaps = { found: codes.length, added: news.filter((code) => shown.has(code)).length, removed };
    this.session.tell(removed ? "pastedRemoved" : "pasted", gaps);
  }
}

// What the teacher does under `Marks`, and what she is looking at there.

import { shortHash } from "../rules/code.js";
import { Language } from "../rules/language.js";
import { markbookOf } from "../rules/markbook.js";
import { codesIn } from "../rules/paste.js";
import { missedWords } from "../rules/report.js";
import { resultIn } from "../rules/table.js";

/** @typedef {import("../rules/markbook.js").Column} Column */

const MOST_MISSED = 10;

export class Marking {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** The key of the column that is open. */
    this.opened = "";
    /** @type {{code: string} | {name: string} | undefined} This result or this pupil is being changed. */
    this.edited = undefined;
    /** @type {string[]} The last paste had these codes from a page with another title. */
    this.foreign = [];
    /** @type {string[]} The last paste had damaged codes below these lines. */
    this.damaged = [];
    /** @type {string[]} The class list had these names when she began to edit it. */
    this.listed = [];
    /** @type {{table: object, language: string, markbook: import("../rules/markbook.js").Markbook} | undefined} */
    this.last = undefined;
  }

  get table() {
    return this.session.kept.table;
  }

  /** Gives the same object for as long as nothing in it has changed. */
  get markbook() {
    const [table, language] = [this.table.get(), this.session.language.code];
    if (this.last?.table !== table || this.last.language !== language) {
      this.last = { table, language, markbook: markbookOf(table, this.session.bank, language) };
    }
    return this.last.markbook;
  }

  get column() {
    return this.markbook.columns.find(({ key }) => key === this.opened);
  }

  columnsWithMisses() {
    return this.markbook.columns.filter(({ lines }) => lines.some(({ result }) => result.missed.length));
  }

  /** @param {Column} column */
  mostMissed({ lines }) {
    const { words, unknown } = missedWords(this.table.get(), lines, this.session.bank);
    return { words: words.slice(0, MOST_MISSED), unknown };
  }

  /** @param {string} text */
  paste(text) {
    const { data } = this.session.bank;
    const nameLabels = Object.keys(data.words).map((code) => new Language(data, [code]).parts("named")[0]);
    const { sound, damaged } = codesIn(text, nameLabels.filter(Boolean));
    const known = this.table.get().codes;
    /** @param {string} code */
    const isForeign = (code) => resultIn({ code }).title !== shortHash(data.title) && !known.has(code);
    Object.assign(this, { damaged, foreign: sound.filter(isForeign) });
    this.add(sound.filter((code) => !isForeign(code)));
  }

  /** @param {string} key That of a column, or empty for the whole markbook. */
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
   * Gives the result that is being changed to another pupil, or joins the pupil who is being changed to one.
   * @param {string} name
   */
  rename(name) {
    const { edited } = this;
    this.edited = undefined;
    if (!edited || !name) return;
    if ("code" in edited) this.table.change([{ kind: "given", code: edited.code, name }]);
    else if (name !== edited.name) this.join(edited.name, name);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  join(from, to) {
    this.table.change([{ kind: "joined", from, to }]);
  }

  removeResult() {
    if (this.edited && "code" in this.edited) this.table.change([{ kind: "removed", code: this.edited.code }]);
    this.edited = undefined;
  }

  /** @param {string} key That of the column which takes the open one's results. */
  joinColumn(key) {
    const [from, to] = [this.column, this.markbook.columns.find((other) => other.key === key)];
    if (!from || !to) return;
    this.table.change([{ kind: "pieceJoined", piece: from.piece, to: to.piece }]);
    this.opened = key;
  }

  removeColumn() {
    if (this.column) this.table.change([{ kind: "pieceRemoved", piece: this.column.piece }]);
    this.opened = "";
  }

  /** @param {import("../rules/table.js").Correction} correction */
  takeBack(correction) {
    this.table.takeBack(correction);
  }

  /** Gives the class list to edit. A later edit changes only what differs from this. */
  openList() {
    this.listed = this.table.get().classList;
    return this.listed.join("\n");
  }

  /** @param {string} text */
  editList(text) {
    const lines = text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
    const names = lines.filter(Boolean);
    this.table.editList(this.listed, names);
    this.listed = names;
  }

  clear() {
    if (!this.session.confirms("clear-class", "clearResultsWarning")) return;
    if (!this.table.clear()) this.session.tell("notCleared");
    Object.assign(this, { foreign: [], damaged: [], opened: "", edited: undefined });
  }

  /**
   * Adds results, says how many, and goes to the markbook if any is not in the open column.
   * @private
   * @param {string[]} codes
   */
  add(codes) {
    this.session.kept.noteTeacher();
    const news = this.table.paste(codes).map(({ code }) => code);
    const [inColumn, shown] = [this.column?.lines ?? [], this.markbook.lines].map(
      (lines) => new Set(lines.map(({ code }) => code)),
    );
    if (!news.every((code) => inColumn.has(code))) this.opened = "";
    const pasted = new Set(codes);
    const removed = this.table.get().rows.filter(({ code }) => pasted.has(code) && !shown.has(code)).length;
    const gaps = { found: codes.length, added: news.filter((code) => shown.has(code)).length, removed };
    this.session.tell(removed ? "pastedRemoved" : "pasted", gaps);
  }
}

// The browser's storage, which may be forbidden or full. What it refuses lasts as long as the page.
//
// A key holds either one record, which a write replaces, or a log: lines that are only ever added to. So no tab can
// overwrite what another has put into a log, and a damaged line stays where it is and costs only itself.

import { Attempt } from "./attempt.js";

export class Store {
  /** @param {() => Storage} storage Even asking for it may throw. */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string | null>} The records that the browser has refused. */
    this.refused = new Map();
    /** @type {Map<string, string>} The lines that it has refused, for each log. */
    this.pending = new Map();
    /** @type {Set<string>} The keys under which something could not be read. */
    this.damaged = new Set();
    /** @type {() => string[]} Gives the keys that may go to make room, in that order. */
    this.spareKeys = () => [];
    /** @type {Attempt | undefined} */
    this.attempt = undefined;
  }

  /**
   * Says whether something under such a key will be gone when the page is closed.
   * @param {string} prefix
   */
  hasRefused(prefix) {
    return [...this.refused, ...this.pending].some(([key, value]) => value !== null && key.startsWith(prefix));
  }

  /**
   * Gives a record's text, or all the lines of a log.
   * @param {string} key
   */
  read(key) {
    if (this.pending.has(key)) return joinedLines(this.stored(key), this.pending.get(key));
    return this.refused.has(key) ? (this.refused.get(key) ?? null) : this.stored(key);
  }

  /**
   * Gives whatever object a record holds, or else an empty one.
   * @type {(key: string) => any}
   */
  record(key) {
    return Object(parsedJson(this.read(key) ?? "{}"));
  }

  /** @param {string} prefix */
  records(prefix) {
    return this.keys(prefix).map((key) => this.record(key));
  }

  /**
   * Gives the record if it has the shape. One that lacks it is noted as damaged.
   * @param {string} key
   * @param {import("./shapes.js").Shape} shape
   */
  validRecord(key, shape) {
    const text = this.read(key);
    const record = text === null ? undefined : parsedJson(text);
    if (shape(record)) return record;
    if (text !== null) this.damaged.add(key);
    return undefined;
  }

  /**
   * Gives the valid records under a prefix, the latest first.
   * @param {string} prefix
   * @param {import("./shapes.js").Shape} shape
   */
  latest(prefix, shape) {
    const records = this.keys(prefix).flatMap((key) => this.validRecord(key, shape) ?? []);
    return records.sort((one, other) => other.time - one.time);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const keys = new Set([...this.refused.keys(), ...this.pending.keys()]);
    try {
      for (const key of Object.keys(this.storage())) keys.add(key);
    } catch {
      // Then there are only the refused ones.
    }
    return [...keys].filter(
      (key) => key.startsWith(prefix) && (this.refused.get(key) !== null || this.pending.has(key)),
    );
  }

  /**
   * Replaces a record, or with null removes a record or a log. Says whether the browser took it.
   * @type {(key: string, value: string | object | null) => boolean}
   */
  write(key, value) {
    const text = value === null || typeof value === "string" ? value : JSON.stringify(value);
    const isTaken = this.put(key, text);
    this.pending.delete(key);
    this.damaged.delete(key);
    if (isTaken) this.refused.delete(key);
    else if (!this.attempt) this.refused.set(key, text);
    return isTaken;
  }

  /**
   * Says whether the browser has none of them left.
   * @param {string[]} keys
   */
  remove(keys) {
    for (const key of keys) this.write(key, null);
    const left = keys.filter((key) => this.stored(key) !== null);
    // What is still there stays in view, so that it can be removed at another try.
    for (const key of left) this.refused.delete(key);
    return !left.length;
  }

  /**
   * Adds lines to a log, after any that were refused before. Says whether the browser has them all.
   * @type {(key: string, lines: string[]) => boolean}
   */
  append(key, lines) {
    const added = joinedLines(this.pending.get(key), lines.join("\n"));
    if (!added) return true;
    const isTaken = this.put(key, joinedLines(this.stored(key), added));
    if (isTaken) this.pending.delete(key);
    else if (!this.attempt) this.pending.set(key, added);
    return isTaken;
  }

  /**
   * Does the work, and takes all its writes back if the browser refuses one. Says whether they stand.
   * @param {() => void} work
   */
  wholly(work, { mayEvict = true } = {}) {
    const [refused, pending] = [new Map(this.refused), new Map(this.pending)];
    const attempt = new Attempt(this.storage, mayEvict ? this.spareKeys : () => []);
    this.attempt = attempt;
    try {
      work();
    } finally {
      this.attempt = undefined;
    }
    if (!attempt.hasFailed) return true;
    attempt.takeBack();
    Object.assign(this, { refused, pending });
    return false;
  }

  /** @private @param {string} key */
  stored(key) {
    try {
      return this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * @private
   * @param {string} key
   * @param {string | null} text
   */
  put(key, text) {
    const attempt = this.attempt ?? new Attempt(this.storage, this.spareKeys);
    attempt.put(key, text);
    if (attempt.hasFailed && !this.attempt) attempt.takeBack();
    return !attempt.hasFailed;
  }
}

/** @param {(string | null | undefined)[]} texts */
const joinedLines = (...texts) => texts.filter(Boolean).join("\n");

/**
 * Gives nothing for a text that is no JSON.
 * @type {(text: string) => any}
 */
export function parsedJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

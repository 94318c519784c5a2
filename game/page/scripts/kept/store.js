// Wraps the browser's storage, which may be blocked or full. Refused writes are held in memory until the page closes.
//
// A key holds either one record, which a write replaces, or a log of lines. An append rereads the log first, so it
// keeps other tabs' lines and any damaged ones. There is no lock: if two tabs append at the same instant, one append
// can be lost.

import { Attempt } from "./attempt.js";

export class Store {
  /** @param {() => Storage} storage A function, because even reading `localStorage` may throw. */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string | null>} The records that the browser has refused. */
    this.refused = new Map();
    /** @type {Map<string, string>} The lines that the browser has refused, by log. */
    this.pending = new Map();
    /** @type {Set<string>} The keys under which something could not be read. */
    this.damaged = new Set();
    /** @type {() => string[]} Returns the keys that may be evicted when storage is full, in eviction order. */
    this.spareKeys = () => [];
    /** @type {Attempt | undefined} */
    this.attempt = undefined;
  }

  /**
   * Says whether any key with this prefix has unsaved data, which will be lost when the page closes.
   * @param {string} prefix
   */
  hasRefused(prefix) {
    return [...this.refused, ...this.pending].some(([key, value]) => value !== null && key.startsWith(prefix));
  }

  /**
   * Returns a record's text, or all the lines of a log.
   * @param {string} key
   */
  read(key) {
    if (this.pending.has(key)) return joinedLines(this.stored(key), this.pending.get(key));
    return this.refused.has(key) ? (this.refused.get(key) ?? null) : this.stored(key);
  }

  /**
   * Returns whatever object a record holds, or else an empty one.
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
   * Returns the record if it passes the shape check. Otherwise an existing record is marked as damaged.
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
   * Returns the valid records under a prefix, the latest first.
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
      // Storage is blocked, so only the keys held in memory exist.
    }
    return [...keys].filter(
      (key) => key.startsWith(prefix) && (this.refused.get(key) !== null || this.pending.has(key)),
    );
  }

  /**
   * Replaces a record. A null value removes the record or log. Returns whether the browser accepted the write.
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
   * Removes the keys, and returns whether all of them are gone from storage.
   * @param {string[]} keys
   */
  remove(keys) {
    for (const key of keys) this.write(key, null);
    const left = keys.filter((key) => this.stored(key) !== null);
    // A key that could not be removed stays visible, so that the user can try again.
    for (const key of left) this.refused.delete(key);
    return !left.length;
  }

  /**
   * Appends lines to a log, after any that were refused earlier. Returns whether all of them were saved.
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
   * Runs `work` as a transaction: if the browser refuses one write, all are rolled back. Returns whether they were
   * saved.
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
 * Returns undefined for invalid JSON.
 * @type {(text: string) => any}
 */
export function parsedJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

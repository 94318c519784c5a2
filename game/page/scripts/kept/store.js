// The browser's storage, which may be forbidden or full. What it refuses lasts as long as the page.

export class Store {
  /** @param {() => Storage} storage Even asking for it may throw. */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string | null>} */
    this.refused = new Map();
    /** @type {() => string[]} Gives the keys that may go to make room, in that order. */
    this.spareKeys = () => [];
  }

  /**
   * Says whether something under such a key will be gone when the page is closed.
   * @param {string} prefix
   */
  hasRefused(prefix) {
    return [...this.refused].some(([key, value]) => value !== null && key.startsWith(prefix));
  }

  /** @param {string} key */
  read(key) {
    if (this.refused.has(key)) return this.refused.get(key) ?? null;
    try {
      return this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * Gives an empty object where the record is missing or damaged.
   * @param {string} key
   * @returns {any}
   */
  record(key) {
    try {
      return Object(JSON.parse(this.read(key) ?? "{}"));
    } catch {
      return {};
    }
  }

  /**
   * Gives the records under a prefix that have the shape, the latest first.
   * @param {string} prefix
   * @param {import("./shapes.js").Shape} shape
   */
  latest(prefix, shape) {
    return this.records(prefix, shape).sort((one, other) => other.time - one.time);
  }

  /**
   * Gives the records under a prefix, but for any that lack the shape.
   * @param {string} prefix
   * @param {import("./shapes.js").Shape} shape
   */
  records(prefix, shape) {
    return this.keys(prefix)
      .map((key) => this.record(key))
      .filter(shape);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const keys = new Set(this.refused.keys());
    try {
      for (const key of Object.keys(this.storage())) keys.add(key);
    } catch {
      // Then there are only the refused ones.
    }
    return [...keys].filter((key) => key.startsWith(prefix) && this.refused.get(key) !== null);
  }

  /**
   * Says whether the browser took it.
   * @param {string} key
   * @param {string | object | null} value Null removes it.
   */
  write(key, value) {
    const text = value === null || typeof value === "string" ? value : JSON.stringify(value);
    try {
      if (text === null) this.storage().removeItem(key);
      else this.writeWithRoom(key, text);
      this.refused.delete(key);
      return true;
    } catch {
      this.refused.set(key, text);
      return false;
    }
  }

  /**
   * Where the storage is full, the spare items make room. If even all of them are too few, they come back.
   * @private
   * @param {string} key
   * @param {string} text
   */
  writeWithRoom(key, text) {
    const storage = this.storage();
    /** @type {Map<string, string>} */
    const removed = new Map();
    /** @type {string[] | undefined} */
    let spare;
    for (;;) {
      try {
        return storage.setItem(key, text);
      } catch (error) {
        const isFull = error instanceof Error && /quota/i.test(error.name);
        spare ??= isFull ? this.spareKeys().filter((other) => other !== key && !this.refused.has(other)) : [];
        const next = spare.shift();
        if (!next) {
          for (const item of removed) storage.setItem(...item);
          throw error;
        }
        removed.set(next, storage.getItem(next) ?? "");
        storage.removeItem(next);
      }
    }
  }
}

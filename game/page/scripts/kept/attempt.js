// A transaction on the browser's storage. When storage is full, it evicts spare records; a rollback restores them too.

export class Attempt {
  /**
   * @param {() => Storage} storage
   * @param {() => string[]} spareKeys
   */
  constructor(storage, spareKeys) {
    this.storage = storage;
    this.spareKeys = spareKeys;
    /**
     * The keys that may be evicted. Listing them is slow, so it waits until storage is full.
     * @type {string[] | undefined}
     */
    this.spare = undefined;
    /** @type {[string, string | null][]} Each change, with what its key held before. */
    this.changes = [];
    this.hasFailed = false;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  put(key, text) {
    while (!this.hasFailed) {
      try {
        return this.change(key, text);
      } catch (error) {
        const isFull = error instanceof Error && /quota/i.test(error.name);
        this.spare ??= isFull ? this.spareKeys().filter((other) => other !== key) : [];
        const next = this.spare.shift();
        if (next) this.change(next, null);
        else this.hasFailed = true;
      }
    }
  }

  /** Rolls back in reverse order, so that every step restores a state that has already fitted in storage. */
  takeBack() {
    for (const [key, text] of this.changes.splice(0).reverse()) this.set(key, text);
  }

  /** @private @type {(key: string, text: string | null) => void} */
  change(key, text) {
    const before = this.storage().getItem(key);
    this.set(key, text);
    this.changes.push([key, before]);
  }

  /** @private @type {(key: string, text: string | null) => void} */
  set(key, text) {
    if (text === null) this.storage().removeItem(key);
    else this.storage().setItem(key, text);
  }
}

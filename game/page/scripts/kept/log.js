// Sets of facts in the storage. Each fact is a line of JSON, and two sets merge by adding the lines that one lacks.

import { parsedJson } from "./store.js";

/** @template Fact */
export class Logs {
  /**
   * @param {import("./store.js").Store} store
   * @param {import("./shapes.js").Shape} isFact
   */
  constructor(store, isFact) {
    this.store = store;
    this.isFact = isFact;
    /** @type {Map<string, {text: string | null, facts: Fact[]}>} Caches each log's facts until its text changes. */
    this.parsed = new Map();
  }

  /**
   * Returns a log's facts in the order they were added. The same array is returned until the log changes.
   * @param {string} key
   */
  facts(key) {
    const [text, known] = [this.store.read(key), this.parsed.get(key)];
    if (known && known.text === text) return known.facts;
    const lines = text ? text.split("\n") : [];
    /** @type {Fact[]} */
    const facts = lines.map(parsedJson).filter(this.isFact);
    if (facts.length < lines.length) this.store.damaged.add(key);
    this.parsed.set(key, { text, facts });
    return facts;
  }

  /**
   * Appends the facts that are not in `known`. Returns whether the whole log is saved.
   * @param {string} key
   * @param {Fact[]} facts
   * @param {Fact[]} known
   */
  add(key, facts, known = this.facts(key)) {
    const lines = new Set(facts.map((fact) => JSON.stringify(fact)));
    if (lines.size) for (const fact of known) lines.delete(JSON.stringify(fact));
    return this.store.append(key, [...lines]);
  }
}

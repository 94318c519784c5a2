// The interface's translated messages ("sentences"), which come from `game/page/words/`.

import { cached } from "./cached.js";

/**
 * @typedef {Record<string, string | number>} Gaps Values for a message's placeholders. `count` also picks the plural.
 * @typedef {string | string[]} Text An array alternates message text and placeholder values, as `parts` returns it.
 * @typedef {{name: string, gaps?: Gaps}} Notice A message in response to the last input.
 */

/**
 * Returns the page's language for a code such as `pt-BR`. For `zh-TW` that may be `zh-hant`.
 * @param {import("./data.js").Data} data
 * @param {string} code
 */
export function knownLanguage({ words }, code) {
  try {
    const { language, script } = new Intl.Locale(code).maximize();
    const nearest = [code, `${language}-${script}`, language].map((tag) => tag.toLowerCase());
    return nearest.find((tag) => Object.keys(words).includes(tag));
  } catch {
    return undefined;
  }
}

export class Language {
  /**
   * Takes the first of the wanted languages that the page has, or else English.
   * @param {import("./data.js").Data} data
   * @param {readonly string[]} wanted
   */
  constructor(data, wanted) {
    this.data = data;
    this.code = wanted.map((code) => knownLanguage(data, code)).find(Boolean) ?? "en";
    /** The browser's region says how a date is written. */
    this.locale = wanted.find((code) => code.includes("-") && knownLanguage(data, code) === this.code) ?? this.code;
    this.sentences = new Map(data.sentences.map((name, place) => [name, data.words[this.code][place]]));
    this.plurals = new Intl.PluralRules(this.code);
    // Cached, because creating a `DateTimeFormat` is much slower than using one.
    this.dateFormats = cached(
      (/** @type {string} */ options) =>
        new Intl.DateTimeFormat(this.locale, { ...JSON.parse(options), calendar: "gregory" }),
    );
  }

  /**
   * Returns a message as alternating text and placeholder values. A missing translation falls back to English.
   * @param {string} name
   * @param {Gaps} gaps
   * @returns {string[]}
   */
  parts(name, gaps = {}) {
    const plural = typeof gaps.count === "number" ? this.plurals.select(gaps.count) : "other";
    const found = [name, `${name}.${plural}`, `${name}.other`].map((form) => this.sentences.get(form)).find(Boolean);
    if (found) return found.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? String(gaps[part]) : part));
    if (this.code === "en") throw new Error(`There is no sentence "${name}"`);
    return new Language(this.data, []).parts(name, gaps);
  }

  /**
   * @param {string} name
   * @param {Gaps} [gaps]
   */
  say(name, gaps) {
    return this.parts(name, gaps).join("");
  }

  /**
   * @param {number} clock The local date and time, read as if it were UTC, in seconds since 1970.
   * @param {Intl.DateTimeFormatOptions} options
   */
  date(clock, options) {
    return this.dateFormats(JSON.stringify({ ...options, timeZone: "UTC" })).format(clock * 1000);
  }
}

// The page's own sentences, which are in `game/page/words/`.

import { cached } from "./cached.js";

/**
 * @typedef {Record<string, string | number>} Gaps A `count` also picks the plural.
 * @typedef {string | string[]} Text A list has a sentence's own text and a user's in turns, as `parts` gives it.
 * @typedef {{name: string, gaps?: Gaps}} Notice This is a sentence that answers the last input.
 */

/**
 * Gives the page's language for a code such as `pt-BR`. For `zh-TW` that may be `zh-hant`.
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
    // Making a format takes longer than a hundred dates.
    this.dateFormats = cached(
      (/** @type {string} */ options) =>
        new Intl.DateTimeFormat(this.locale, { ...JSON.parse(options), calendar: "gregory" }),
    );
  }

  /**
   * Gives a sentence's text and what fills its gaps, in turns. English stands in for a missing sentence.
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
   * @param {number} clock The seconds since 1970 that a clock shows.
   * @param {Intl.DateTimeFormatOptions} options
   */
  date(clock, options) {
    return this.dateFormats(JSON.stringify({ ...options, timeZone: "UTC" })).format(clock * 1000);
  }
}

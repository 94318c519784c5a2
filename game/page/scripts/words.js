// The page's own sentences, in the pupil's language. They are in `game/page/words/`.

import { data } from "./data.js";

/**
 * @typedef {Record<string, string | number>} Gaps A `count` also picks the plural.
 * @typedef {{name: string, gaps?: Gaps}} Notice A sentence that answers the last input.
 */

export const LANGUAGES = Object.keys(data.words);
const places = new Map(data.sentences.map((name, place) => [name, place]));
export let language = "en";

/** @param {string} code Such as `pt-BR`. */
export const knownLanguage = (code) =>
  [code, code.split("-")[0]].map((own) => own.toLowerCase()).find((own) => LANGUAGES.includes(own));

/** @param {string} chosen Empty for none. */
export const languageFor = (chosen) =>
  [chosen, data.language, ...navigator.languages].map(knownLanguage).find(Boolean) ?? "en";

/** @param {string} chosen */
export function useLanguage(chosen) {
  language = languageFor(chosen);
  document.documentElement.lang = language;
}

/**
 * A sentence's own text and what fills its gaps, in turns. English stands in for a missing one.
 * @param {string} name
 * @param {Gaps} gaps
 * @param {string} code
 * @returns {string[]}
 */
export function sentence(name, gaps = {}, code = language) {
  const plural = typeof gaps.count === "number" ? new Intl.PluralRules(code).select(gaps.count) : "other";
  const forms = [name, `${name}.${plural}`, `${name}.other`].map((own) => data.words[code][places.get(own) ?? -1]);
  const found = forms.find(Boolean);
  if (found) return found.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? String(gaps[part]) : part));
  if (code === "en") throw new Error(`There is no sentence "${name}"`);
  return sentence(name, gaps, "en");
}

/**
 * @param {string} name
 * @param {Gaps} [gaps]
 */
export const say = (name, gaps) => sentence(name, gaps).join("");

// Recognises a category that the teacher has renamed by its words, so that old links and results still match.

import { checksum } from "../rules/code.js";
import { categoryNames } from "../rules/report.js";

/** @typedef {Pick<import("./session.js").Session, "kept" | "bank">} Page */

/** How many of a category's words are stored for recognising it under a new name. */
const WORDS_TO_KNOW_BY = 20;

/** @type {(name: string, words: import("../rules/bank.js").Word[]) => {name: string, words: number[]}} */
export function categoryWithWords(name, words) {
  const inCategory = words.filter(({ categories }) => categories.includes(name)).slice(0, WORDS_TO_KNOW_BY);
  return { name, words: inCategory.map(({ phrase }) => checksum(phrase)) };
}

/**
 * Returns the categories' current names. A renamed one is recognised by the words stored with the pupil's opened links
 * and saved games.
 * @type {(page: Page, names: string[]) => string[]}
 */
export function todaysNames({ kept, bank }, names) {
  const lacking = names.filter((name) => !bank.data.categories.includes(name));
  if (!lacking.length) return names;
  const plans = kept.games.all().flatMap(({ plan }) => (plan.settings.reverse ? [] : plan));
  const ofGames = plans.flatMap(({ puzzles }) => lacking.map((name) => categoryWithWords(name, puzzles)));
  const ofLinks = kept.checklists
    .all()
    .flatMap(({ categories }) => categories.filter(({ name }) => lacking.includes(name)));
  const known = categoryNames({ categories: [...ofGames, ...ofLinks].filter(({ words }) => words.length) }, bank);
  return names.map((name) => known.get(checksum(name)) ?? name);
}

/**
 * Returns the choices with each renamed category under its current name.
 * @type {(page: Page, choices: import("./choices.js").Choices) => import("./choices.js").Choices}
 */
export function withTodaysCategories(page, choices) {
  const names = [...choices.categories, ...todaysNames(page, choices.lacking)];
  const all = page.bank.data.categories;
  return {
    ...choices,
    categories: all.filter((name) => names.includes(name)),
    lacking: names.filter((name) => !all.includes(name)),
  };
}

// Whether the article is all that is wrong with a written answer.

import { isSpelledRight } from "./spelling.js";

/**
 * @typedef {import("./notation.js").Notation} Notation
 */

/**
 * The page's list also has the `to` of an English verb, which no pupil would call an article.
 * @param {string[]} articles
 */
const trueArticles = (articles) => articles.filter((article) => article !== "to");

/**
 * Says whether the entry is right once an article stands before it.
 * @type {(entry: string, notation: Notation, articles: string[], countsCapitals?: boolean) => boolean}
 */
export const lacksArticle = (entry, notation, articles, countsCapitals = false) =>
  trueArticles(articles)
    .flatMap((article) => [`${article} ${entry}`, `${article}'${entry}`])
    .some((text) => isSpelledRight(text[0].toUpperCase() + text.slice(1), notation, countsCapitals));

/**
 * Says whether a missed entry would be right with another article.
 * @type {(entry: string, notation: Notation, articles: string[], countsCapitals: boolean) => boolean}
 */
export function hasWrongArticle(entry, notation, articles, countsCapitals) {
  const [, first = "", rest = ""] = /^(\p{L}+)[\s'’]+(.+)$/u.exec(entry) ?? [];
  return trueArticles(articles).includes(first.toLowerCase()) && lacksArticle(rest, notation, articles, countsCapitals);
}

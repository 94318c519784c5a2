// Where a written answer differs from the right one.

import { formsOf, withoutAccents } from "./notation.js";
import { isSameGap, isSameUnit, standsAt, typedUnitsOf, unitsOf } from "./spelling.js";
import { characters } from "./text.js";

/**
 * @typedef {import("./spelling.js").Unit} Unit
 * @typedef {{text: string, differs: boolean}} Mark
 */

/** @type {(units: Unit[], index: number) => boolean} */
const startsWord = (units, index) => !index || units[index].gap !== "none";

/**
 * Returns the index pairs of the longest common subsequence. Ties go to the one that aligns the starts of words, so
 * that the `e` of `den Eis` is not paired with the `E` of `das Eis`.
 * @param {Unit[]} typed
 * @param {Unit[]} meant
 */
function commonUnits(typed, meant) {
  const scores = Array.from({ length: typed.length + 1 }, () => new Uint32Array(meant.length + 1));
  /** @type {(i: number, j: number) => number} One more pair outweighs any number of aligned word starts. */
  const scoreIfPaired = (i, j) =>
    isSameUnit(typed[i], meant[j])
      ? scores[i + 1][j + 1] + meant.length + 1 + Number(startsWord(typed, i) === startsWord(meant, j))
      : 0;
  for (let i = typed.length - 1; i >= 0; i--) {
    for (let j = meant.length - 1; j >= 0; j--)
      scores[i][j] = Math.max(scoreIfPaired(i, j), scores[i + 1][j], scores[i][j + 1]);
  }
  /** @type {[number, number][]} */
  const pairs = [];
  for (let [i, j] = [0, 0]; i < typed.length && j < meant.length;) {
    if (scores[i][j] && scoreIfPaired(i, j) === scores[i][j]) pairs.push([i++, j++]);
    else if (scores[i + 1][j] > scores[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

/**
 * Marks the differences between the entry and the nearest accepted answer. That answer may be a generated form that is
 * not a real word, so the marks are shown on the bank's phrase instead.
 * @param {string} entry
 * @param {import("./notation.js").Notation} notation
 */
export function markMiss(entry, { phrase, answers }, countsCapitals = false) {
  const typed = typedUnitsOf(entry, countsCapitals);
  const compared = [...answers.flatMap(formsOf), phrase].map((answer) => {
    const meant = unitsOf(answer, countsCapitals);
    const pairs = commonUnits(typed, meant);
    return { meant, pairs, distance: typed.length + meant.length - 2 * pairs.length };
  });
  const { meant, pairs } = compared.reduce((best, next) => (next.distance < best.distance ? next : best));
  // Finds adjacent matched units that have a space between them in only one of the texts.
  const parted = pairs.filter(([i, j], index) => {
    const [lastI, lastJ] = pairs[index - 1] ?? [];
    return lastI === i - 1 && lastJ === j - 1 && !isSameGap(typed[i], meant[j]);
  });
  /** @type {(text: string, places: (number | undefined)[], side: number) => Mark[]} */
  const marked = (text, places, side) => {
    const kept = new Set(pairs.map((pair) => pair[side]));
    const differing = new Set(places.filter((_, index) => !kept.has(index)));
    for (const index of parted.map((pair) => pair[side])) {
      const [from = Infinity, to = 0] = [places[index - 1], places[index]];
      for (let at = from + 1; at < to; at++) differing.add(at);
    }
    return runsOf(characters(text).map((character, at) => ({ text: character, differs: differing.has(at) })));
  };
  const inPhrase = placesOf(meant, unitsOf(phrase, countsCapitals));
  const inEntry = typed.map(({ at }) => at);
  return { wrote: marked(entry, inEntry, 0), meant: marked(phrase, inPhrase, 1) };
}

/** @type {(marks: Mark[], differs: boolean) => string} */
const markedText = (marks, differs) => marks.flatMap((mark) => (mark.differs === differs ? mark.text : [])).join("");

/**
 * Says whether at least half of what the pupil wrote is right.
 * @param {{wrote: Mark[]}} marks
 */
export const areAlike = ({ wrote }) => markedText(wrote, false).length >= markedText(wrote, true).length;

/** @param {{wrote: Mark[], meant: Mark[]}} marks */
export function isAccentMiss({ wrote, meant }) {
  const [typed, wanted] = [wrote, meant].map((marks) => markedText(marks, true).toLowerCase());
  return typed !== wanted && withoutAccents(typed) === withoutAccents(wanted);
}

/**
 * Returns the index of the phrase's character for each unit of an answer, where it has one.
 * @param {Unit[]} answer
 * @param {Unit[]} phrase
 */
function placesOf(answer, phrase) {
  const start = phrase.findIndex((_, at) => standsAt(answer, phrase, at));
  const pairs = new Map(start < 0 ? commonUnits(answer, phrase) : answer.map((_, index) => [index, start + index]));
  return answer.map((_, index) => phrase[pairs.get(index) ?? -1]?.at);
}

/** @param {Mark[]} marks */
function runsOf(marks) {
  /** @type {Mark[]} */
  const runs = [];
  for (const mark of marks) {
    const last = runs[runs.length - 1];
    if (last?.differs === mark.differs) last.text += mark.text;
    else runs.push(mark);
  }
  return runs;
}

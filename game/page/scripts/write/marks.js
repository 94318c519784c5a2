// Where a written answer differs from the right one.

import { formsOf, withoutBrackets } from "../notation.js";
import { characters } from "../text.js";
import { isSameGap, isSameUnit, unitsOf } from "./spelling.js";

/**
 * @typedef {import("./spelling.js").Unit} Unit
 * @typedef {{text: string, differs: boolean}} Mark
 */

/**
 * Gives the places of the longest sequence of units that both have.
 * @param {Unit[]} typed
 * @param {Unit[]} meant
 */
function commonUnits(typed, meant) {
  const lengths = Array.from({ length: typed.length + 1 }, () => new Uint16Array(meant.length + 1));
  for (let i = typed.length - 1; i >= 0; i--) {
    for (let j = meant.length - 1; j >= 0; j--) {
      const matched = isSameUnit(typed[i], meant[j]) ? lengths[i + 1][j + 1] + 1 : 0;
      lengths[i][j] = Math.max(matched, lengths[i + 1][j], lengths[i][j + 1]);
    }
  }
  /** @type {[number, number][]} */
  const pairs = [];
  for (let [i, j] = [0, 0]; i < typed.length && j < meant.length;) {
    if (isSameUnit(typed[i], meant[j])) pairs.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

/**
 * Compares the entry with the answer that is nearest to it.
 * @param {string} entry
 * @param {import("../notation.js").Notation} notation
 */
export function markMiss(entry, { phrase, answers }) {
  const typed = unitsOf(entry);
  const forms = answers.flatMap((pieces) => (pieces.length > 1 ? formsOf(pieces).map(withoutBrackets) : pieces));
  const compared = [...forms, phrase].map((answer) => {
    const meant = unitsOf(answer);
    const pairs = commonUnits(typed, meant);
    return { answer, meant, pairs, distance: typed.length + meant.length - 2 * pairs.length };
  });
  const { answer, meant, pairs } = compared.reduce((best, own) => (own.distance < best.distance ? own : best));
  // Of two neighbours that both have, one text may part what the other joins.
  const parted = pairs.filter(([i, j], index) => {
    const [lastI, lastJ] = pairs[index - 1] ?? [];
    return lastI === i - 1 && lastJ === j - 1 && !isSameGap(typed[i], meant[j]);
  });
  /** @type {(text: string, units: Unit[], side: number) => Mark[]} */
  const marked = (text, units, side) => {
    const kept = new Set(pairs.map((pair) => pair[side]));
    const differing = new Set(units.filter((_, index) => !kept.has(index)).map(({ at }) => at));
    for (const index of parted.map((pair) => pair[side])) {
      for (let at = units[index - 1].at + 1; at < units[index].at; at++) differing.add(at);
    }
    return runsOf(characters(text).map((own, at) => ({ text: own, differs: differing.has(at) })));
  };
  return { wrote: marked(entry, typed, 0), meant: marked(answer, meant, 1) };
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

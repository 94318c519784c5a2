// Finds result codes in text pasted from a chat, an email or a spreadsheet, where lines may be wrapped, quoted or
// styled.

import { cached } from "./cached.js";
import { decodeResult } from "./code.js";

const NOISE = "[\\s>*_~`=\\\\\\p{Cf}]";
const ALL_NOISE = new RegExp(`${NOISE}+`, "gu");
const CODE_MARKS = new RegExp(`(3${NOISE}*S${NOISE}*\\[)|\\]${NOISE}*S${NOISE}*3`, "gu");
/** How far before a code to search for the pupil's name, and the longest line to quote in a warning. */
const [MAX_RESULT_TEXT, MAX_QUOTED] = [4000, 80];

export const decoded = cached(decodeResult);

/**
 * Returns each valid code once, and for each damaged one a line that says whose it is.
 * @param {string} text
 * @param {string[]} nameLabels The label before the pupil's name in a result, in each language.
 */
export function codesIn(text, nameLabels) {
  const marks = [...text.matchAll(CODE_MARKS)].map(({ index = 0, 0: mark, 1: start }) => ({
    from: index,
    to: index + mark.length,
    isStart: !!start,
    isWhole: mark.length === 3,
  }));
  /** @type {[Set<string>, Set<string>]} */
  const [valid, damaged] = [new Set(), new Set()];
  let lastEnd = 0;
  for (let at = 0; at < marks.length; at++) {
    const first = marks[at];
    if (first.isStart && marks[at + 1]?.isStart === false) at++;
    const last = marks[at];
    const code = text.slice(first.from, last.to).replace(ALL_NOISE, "");
    const before = text.slice(Math.max(lastEnd, first.from - MAX_RESULT_TEXT), first.from);
    // Ordinary text can resemble a code's delimiter with noise in it, as in `[18:10] S3 Mum:`, so that is not reported.
    if (decoded(code)) valid.add(code);
    else if (first.isWhole || last.isWhole) damaged.add(lineAbove(before, nameLabels));
    else continue;
    lastEnd = last.to;
  }
  return { valid: [...valid], damaged: [...damaged] };
}

/**
 * Returns the line with the name of each result that has no code at all. A result starts with the page's title.
 * @param {string} text
 * @param {string[]} nameLabels
 * @param {string} title
 */
export function resultsWithoutCode(text, nameLabels, title) {
  const starts = [...new Set(nameLabels)].flatMap((label) => {
    const found = [];
    for (let at = text.indexOf(label); at >= 0; at = text.indexOf(label, at + 1)) found.push(at);
    return found.filter((at) => text.slice(Math.max(0, at - title.length - MAX_QUOTED), at).includes(title));
  });
  starts.sort((one, other) => one - other);
  const results = starts.map((at, index) => text.slice(at, starts[index + 1]));
  const lines = results.filter((result) => result.search(CODE_MARKS) < 0).map((result) => result.split(/[\r\n]/, 1)[0]);
  return [...new Set(lines.map((line) => [...line.slice(0, 2 * MAX_QUOTED).trim()].slice(0, MAX_QUOTED).join("")))];
}

/**
 * Returns the line above a code that has the pupil's name, or else the nearest one.
 * @param {string} before
 * @param {string[]} nameLabels
 */
function lineAbove(before, nameLabels) {
  const named = Math.max(...nameLabels.map((label) => before.lastIndexOf(label)));
  const lines = before
    .slice(Math.max(0, named))
    .split(/[\r\n]/)
    .map((line) => line.replace(/^[\s>]+/, "").trim());
  const above = lines.slice(0, -1).filter(Boolean).pop();
  return [...(named < 0 ? (above ?? lines[0]) : lines[0])].slice(0, MAX_QUOTED).join("");
}

// A test on paper: a line for each clue, in two orders, and the answers on a sheet of their own.

import { element, fill, isolated } from "../draw/dom.js";
import { notationOf } from "../notation.js";
import { shuffled } from "../order.js";
import { say } from "../words.js";
import { askingClues, hiderOf } from "./clue.js";

/** @typedef {{phrase: string, clue: string}} Item */

/**
 * A word with no clue is read aloud to the whole class, so it has the same number in both versions.
 * @param {Item[]} items
 * @param {string} seed
 */
function versionsOf(items, seed) {
  const asked = items.filter(({ clue }) => clue);
  if (asked.length < 2) return [items];
  // Each moves on by one place in a shuffled circle, so that none keeps its number.
  const circle = shuffled(asked, BigInt(seed) + 1n);
  return [items, items.map((item) => (item.clue ? circle[(circle.indexOf(item) + 1) % circle.length] : item))];
}

/**
 * @param {import("../deck.js").Puzzle[]} puzzles
 * @param {import("../address.js").Choices} choices
 * @param {() => HTMLElement} footer
 */
export function testSheets(puzzles, { seed, vocabulary }, footer) {
  const items = puzzles.map((puzzle) => {
    const hide = hiderOf(notationOf(puzzle, vocabulary !== false));
    return { phrase: puzzle.phrase, clue: askingClues(puzzle.clues, hide).join(" / ") };
  });
  const versions = versionsOf(items, seed);
  /** @param {number} index */
  const nameOf = (index) => (versions.length > 1 ? [element("h2", {}, say("version", { letter: "AB"[index] }))] : []);
  /** @type {(all: Item[], line: (item: Item) => Node[]) => HTMLElement} */
  const listOf = (all, line) =>
    fill(
      element("ol", {}),
      all.map((item) => element("li", {}, ...line(item))),
    );
  const head = [
    say("named", { name: "_".repeat(28) }),
    say("dated", { date: "_".repeat(12) }),
    say("scored", { total: items.length }),
  ];
  const sheets = versions.map((version, index) =>
    element(
      "section",
      { className: "test" },
      element("header", {}, element("h1", { dir: "auto" }, document.title), ...nameOf(index)),
      element("header", {}, ...head.map((text) => element("span", {}, text))),
      listOf(version, ({ clue }) => [element("p", {}, ...(clue ? [element("bdi", {}, clue)] : []))]),
    ),
  );
  const keys = versions.map((version, index) =>
    element(
      "div",
      {},
      ...nameOf(index),
      listOf(version, ({ phrase, clue }) => [element(clue ? "bdi" : "b", { dir: "auto" }, phrase)]),
    ),
  );
  const answers = element(
    "section",
    { className: "answers" },
    element("h1", {}, ...isolated("answersTo", { title: document.title })),
    ...(items.some(({ clue }) => !clue) ? [element("p", {}, say("readAloud"))] : []),
    element("div", { className: "keys" }, ...keys),
    footer(),
  );
  return [...sheets, answers];
}

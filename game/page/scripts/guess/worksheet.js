// The puzzles on paper as clues and blanks, and their answers on a sheet of their own.

import { element, fill, isolated } from "../draw/dom.js";
import { language, say } from "../words.js";
import { Board } from "./board.js";
import { Round } from "./round.js";

/** The tiles in a row, on A4 and on Letter. */
const PAPER_ROOM = 23;

/**
 * @param {import("../deck.js").Puzzle[]} puzzles
 * @param {import("../address.js").Choices} choices
 * @param {() => HTMLElement} footer
 */
export function worksheets(puzzles, { vocabulary, wordBank }, footer) {
  const questions = puzzles.map((puzzle) => {
    const board = new Board(element("div", { className: "blanks" }), new Round(puzzle, vocabulary).tiles);
    board.layOut(PAPER_ROOM);
    const category = element("small", {}, element("bdi", {}, puzzle.categories.join(", ")));
    return element("li", {}, element("p", {}, element("bdi", {}, puzzle.clues.join(" / ")), " ", category), board.own);
  });
  // Blanks with no clue cannot be solved without a word bank.
  const offered = puzzles.filter(({ clues }) => wordBank || !clues.length).map(({ phrase }) => phrase);
  const bank = offered.sort(new Intl.Collator(language).compare).map((phrase) => element("bdi", {}, phrase));
  const answers = puzzles.map(({ phrase }) => element("li", {}, element("bdi", {}, phrase)));
  return [
    element("h1", { dir: "auto" }, document.title),
    element("p", {}, say("named", { name: "_".repeat(40) })),
    ...(bank.length ? [element("p", { className: "word-bank" }, ...bank)] : []),
    fill(element("ol", {}), questions),
    footer(),
    element(
      "section",
      { className: "answers" },
      element("h1", {}, ...isolated("answersTo", { title: document.title })),
      fill(element("ol", {}), answers),
      footer(),
    ),
  ];
}

// The puzzles on paper, and their answers on a sheet of their own.

import { Round } from "../round.js";
import { layOut } from "./board.js";
import { byId, element, fill, paragraph } from "./dom.js";

/** @param {number[]} order The indexes of the puzzles. */
export function drawWorksheet(order) {
  const rounds = order.map((index) => new Round(index));
  const questions = rounds.map(({ puzzle: { clues, categories }, tiles }) => {
    const blanks = element("div", { className: "blanks" });
    layOut(blanks, tiles);
    const category = categories.length ? [element("small", {}, categories.join(", "))] : [];
    const hints = [...category, ...clues.map(paragraph)];
    return fill(element("li", {}), [...(hints.length ? hints : [element("br", {})]), blanks]);
  });
  const answers = rounds.map(({ puzzle }) => element("li", {}, element("bdi", {}, puzzle.phrase)));
  /** @param {string} end */
  const heading = (end) => element("h1", {}, element("bdi", {}, document.title), end);
  byId("worksheet").replaceChildren(
    heading(""),
    element("p", {}, `Name: ${"_".repeat(40)}`),
    fill(element("ol", {}), questions),
    element("section", { className: "answers" }, heading(": answers"), fill(element("ol", {}), answers)),
  );
}

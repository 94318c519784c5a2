// Builds and prints the paper worksheet and the paper test.

import { MAX_PRINTED, paperView } from "../views/paper.js";
import { byId, element, fill, paragraph } from "./dom.js";
import { Board } from "./guessing/board.js";
import { data, isolated, say, session } from "./page.js";

/** @typedef {(view: NonNullable<ReturnType<typeof paperView>>) => HTMLElement[]} Sheets */

/** The number of tiles that fit in a row, on both A4 and Letter. */
const PAPER_ROOM = 23;

/** What was last drawn. It is reused because one print can fire three events, none of which names the button. */
const printed = { sheets: /** @type {Sheets} */ (worksheets), content: "" };

/** @type {Record<string, import("./act.js").Action>} */
export const PAPER_ACTIONS = { print: () => printPaper(worksheets), "print-test": () => printPaper(testSheets) };

/** @param {Sheets} sheets */
function printPaper(sheets) {
  if (!drawPaper(sheets)) return session.tell("tooMany", { number: MAX_PRINTED });
  // A sandboxed iframe may ignore `print()` without an error. The only sign is that `beforeprint` never fires.
  if (window === top) return print();
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  if (!hasBegun) session.tell("cannotPrint");
}

/** Draws the sheets to print. If there are too many puzzles, draws a message instead and returns false. */
export function drawPaper(sheets = printed.sheets) {
  const view = paperView(session);
  const content = JSON.stringify(view ?? "");
  if (content !== printed.content || sheets !== printed.sheets)
    fill(byId("worksheet"), view ? sheets(view) : [paragraph(say("tooMany", { number: MAX_PRINTED }))]);
  Object.assign(printed, { sheets, content });
  return !!view;
}

/** @type {<Item>(items: Item[], line: (item: Item) => (Node | string)[]) => HTMLElement} */
const numbered = (items, line) => element("ol", {}, ...items.map((item) => element("li", {}, ...line(item))));

/** @param {string} text */
const isolatedText = (text) => element("bdi", {}, text);

/** @param {string} categories */
const paperHeading = (categories) =>
  element(
    "h1",
    { dir: "auto" },
    data.title,
    ...(categories ? [" ", element("small", {}, isolatedText(categories))] : []),
  );

/**
 * Wraps the content in a table, because browsers repeat a <thead> on every printed page.
 * @param {HTMLElement[]} heading
 * @param {HTMLElement[]} content
 */
function withHeading(heading, content) {
  /** @type {(tag: "thead" | "tbody", parts: HTMLElement[]) => HTMLElement} */
  const row = (tag, parts) => element(tag, {}, element("tr", {}, element("td", {}, ...parts)));
  return element("table", {}, row("thead", heading), row("tbody", content));
}

/** @param {HTMLElement[]} parts */
const answerSheet = (...parts) =>
  element(
    "section",
    { className: "answers" },
    element("h1", {}, ...isolated("answersTo", { title: data.title })),
    ...parts,
  );

/** @type {Sheets} */
function worksheets({ rows, wordBank, answers, categories, footer }) {
  const questions = numbered(rows, ({ hint, tiles }) => {
    const board = new Board(element("div", { className: "blanks" }), tiles);
    board.layOut(PAPER_ROOM);
    return [element("p", {}, isolatedText(hint)), board.container];
  });
  const words = wordBank.length ? [element("p", { className: "word-bank" }, ...wordBank.map(isolatedText))] : [];
  const heading = [paperHeading(categories), element("p", {}, say("named", { name: "_".repeat(40) }))];
  const key = numbered(answers, (phrase) => [isolatedText(phrase)]);
  return [withHeading(heading, [...words, questions]), answerSheet(key, element("small", {}, footer))];
}

/** @type {Sheets} */
function testSheets({ versions, answers, categories, footer }) {
  /** @param {number} index */
  const nameOf = (index) => (versions.length > 1 ? [element("h2", {}, say("version", { letter: "AB"[index] }))] : []);
  const head = [
    say("named", { name: "_".repeat(28) }),
    say("dated", { date: "_".repeat(12) }),
    say("scored", { total: answers.length }),
  ];
  /** @param {import("../rules/paper.js").TestQuestion} question */
  const linesOf = ({ clue, phrases }) =>
    phrases.map((_, index) => element("p", {}, ...(clue ? [element("bdi", {}, index ? say("anyOrder") : clue)] : [])));
  const sheets = versions.map((version, index) =>
    element(
      "section",
      { className: "test" },
      withHeading(
        [
          element("header", {}, paperHeading(categories), ...nameOf(index)),
          element("header", {}, ...head.map((text) => element("span", {}, text))),
        ],
        [numbered(version, linesOf)],
      ),
    ),
  );
  const keys = versions.map((version, index) =>
    element(
      "div",
      {},
      ...nameOf(index),
      numbered(version, ({ phrases, clue }) => [element(clue ? "bdi" : "b", { dir: "auto" }, phrases.join(" · "))]),
    ),
  );
  const aloud = versions[0].some(({ clue }) => !clue) ? [element("p", {}, say("readAloud"))] : [];
  return [
    ...sheets,
    answerSheet(...aloud, element("div", { className: "keys" }, ...keys), element("small", {}, footer)),
  ];
}

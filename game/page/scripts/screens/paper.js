// What is printed: a worksheet or a test of the chosen puzzles, with the answers on a sheet of their own.

import { choicesToRepeat, someOf } from "../rules/describe.js";
import { testVersions, worksheetRows } from "../rules/paper.js";
import { tell } from "./act.js";
import { byId, element, fill, paragraph } from "./dom.js";
import { Board } from "./guessing/board.js";
import { bank, data, isolated, say, session } from "./page.js";

/** @typedef {(puzzles: import("../rules/bank.js").Puzzle[], choices: import("../session/choices.js").Choices, footer: () => HTMLElement) => HTMLElement[]} Sheets */

const MAX_PRINTED = 300;
/** A row has this many tiles, on A4 and on Letter. */
const PAPER_ROOM = 23;

/** This was last drawn. A browser asks up to three times for one print, and does not say for which button. */
const printed = { sheets: /** @type {Sheets} */ (worksheets), content: "" };

/** @type {Record<string, import("./act.js").Action>} */
export const PAPER_ACTIONS = { print: () => printPaper(worksheets), "print-test": () => printPaper(testSheets) };

/** @param {Sheets} sheets */
function printPaper(sheets) {
  if (!drawPaper(sheets)) return tell("tooMany", { number: MAX_PRINTED });
  // A frame may forbid it, and only shows that by doing nothing.
  if (window === top) return print();
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  if (!hasBegun) tell("cannotPrint");
}

/** Says whether there were few enough puzzles. */
export function drawPaper(sheets = printed.sheets) {
  const { game } = session;
  const choices = { ...session.choices, ...game?.plan.settings };
  const puzzles =
    game?.plan.puzzles ?? bank.inOrder(choices).slice(0, Math.min(choices.rounds || Infinity, MAX_PRINTED + 1));
  const content = JSON.stringify([choices, puzzles]);
  const isTooMany = (game?.plan.total ?? puzzles.length) > MAX_PRINTED;
  if (content !== printed.content || sheets !== printed.sheets) {
    const again = say("printAgain", {
      choices: choicesToRepeat({ ...choices, rounds: puzzles.length }, session.language),
    });
    const tooMany = paragraph(say("tooMany", { number: MAX_PRINTED }));
    byId("worksheet").replaceChildren(
      ...(isTooMany ? [tooMany] : sheets(puzzles, choices, () => element("small", {}, again))),
    );
  }
  Object.assign(printed, { sheets, content });
  return !isTooMany;
}

/** @type {<Item>(items: Item[], line: (item: Item) => (Node | string)[]) => HTMLElement} */
const numbered = (items, line) =>
  fill(
    element("ol", {}),
    items.map((item) => element("li", {}, ...line(item))),
  );

/**
 * Gives the title with the categories of the puzzles.
 * @param {import("../rules/bank.js").Puzzle[]} puzzles
 */
function paperHeading(puzzles) {
  const used = new Set(puzzles.flatMap(({ categories }) => categories));
  const names = someOf(data.categories.filter((name) => used.has(name)));
  return element(
    "h1",
    { dir: "auto" },
    data.title,
    ...(names ? [" ", element("small", {}, element("bdi", {}, names))] : []),
  );
}

/**
 * A browser repeats a table's head on each sheet.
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
function worksheets(puzzles, choices, footer) {
  const hasOneCategory = new Set(puzzles.map(({ categories }) => categories.join())).size < 2;
  const questions = numbered(worksheetRows(puzzles, choices, bank), ({ puzzle, clue, tiles }) => {
    const board = new Board(element("div", { className: "blanks" }), tiles);
    board.layOut(PAPER_ROOM);
    // With no clue, the category is all that she has to go by.
    const hint = clue || (hasOneCategory ? "" : puzzle.categories.join(", "));
    return [element("p", {}, element("bdi", {}, hint)), board.container];
  });
  // Blanks with no clue cannot be solved without a word bank.
  const offered = puzzles.filter(({ clues }) => choices.wordBank || !clues.length).map(({ phrase }) => phrase);
  const words = offered
    .sort(new Intl.Collator(session.language.code).compare)
    .map((phrase) => element("bdi", {}, phrase));
  return [
    withHeading(
      [paperHeading(puzzles), element("p", {}, say("named", { name: "_".repeat(40) }))],
      [...(words.length ? [element("p", { className: "word-bank" }, ...words)] : []), questions],
    ),
    answerSheet(
      numbered(puzzles, ({ phrase }) => [element("bdi", {}, phrase)]),
      footer(),
    ),
  ];
}

/** @type {Sheets} */
function testSheets(puzzles, { seed }, footer) {
  const versions = testVersions(puzzles, seed);
  /** @param {number} index */
  const nameOf = (index) => (versions.length > 1 ? [element("h2", {}, say("version", { letter: "AB"[index] }))] : []);
  const head = [
    say("named", { name: "_".repeat(28) }),
    say("dated", { date: "_".repeat(12) }),
    say("scored", { total: puzzles.length }),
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
          element("header", {}, paperHeading(puzzles), ...nameOf(index)),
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
  return [...sheets, answerSheet(...aloud, element("div", { className: "keys" }, ...keys), footer())];
}

// What is printed: a worksheet or a test of the chosen puzzles, with the answers on a sheet of their own.

import { choicesToRepeat, someOf } from "../rules/describe.js";
import { testVersions, worksheetRows } from "../rules/paper.js";
import { TABS } from "../session/setup.js";

/** @typedef {import("../session/session.js").Session} Session */

export const MAX_PRINTED = 300;

/**
 * Returns whether the browser's Print command prints the worksheet or test instead of the screen. The sheets include
 * the answers, so a pupil's link or game never prints them. The markbook also prints its own screen.
 * @param {Session} session
 */
export const printsSheets = ({ screen, game, route, choices }) =>
  screen !== "markbook" &&
  (TABS.some((tab) => tab === screen) ||
    (game?.plan.settings ?? choices).teams.length > 0 ||
    (screen === "start" && route.isStartPage));

/**
 * Returns the content of the sheets, or undefined if there are too many puzzles to print.
 * @param {Session} session
 */
export function paperView({ game, bank, language, choices: chosen }) {
  const choices = { ...chosen, ...game?.plan.settings };
  const puzzles = game?.plan.puzzles ?? bank.inOrder(choices).slice(0, choices.rounds || Infinity);
  if ((game?.plan.total ?? puzzles.length) > MAX_PRINTED) return undefined;
  const used = new Set(puzzles.flatMap(({ categories }) => categories));
  const hasOneCategory = new Set(puzzles.map(({ categories }) => categories.join())).size < 2;
  // Blanks with no clue cannot be solved without a word bank.
  const offered = puzzles.filter(({ clues }) => choices.wordBank || !clues.length).map(({ phrase }) => phrase);
  return {
    categories: someOf(bank.data.categories.filter((name) => used.has(name))),
    footer: language.say("printAgain", { choices: choicesToRepeat({ ...choices, rounds: puzzles.length }, language) }),
    answers: puzzles.map(({ phrase }) => phrase),
    wordBank: offered.sort(new Intl.Collator(language.code).compare),
    versions: testVersions(puzzles, choices.seed),
    // A puzzle with no clue gets its category as a hint, unless all the puzzles have the same one.
    rows: worksheetRows(puzzles, choices, bank).map(({ puzzle, clue, tiles }) => {
      return { tiles, hint: clue || (hasOneCategory ? "" : puzzle.categories.join(", ")) };
    }),
  };
}

// The puzzles on paper, and their answers: on a sheet of their own, or on a host's screen.

import { hashOf } from "../address.js";
import { planOf } from "../game.js";
import { describeChoices } from "../result.js";
import { Round } from "../round.js";
import { session, shownGame } from "../session.js";
import { language, say } from "../words.js";
import { Board } from "./board.js";
import { byId, element, field, fill, isolated, paragraph, puzzleItem } from "./dom.js";

export const MAX_PRINTED = 300;
/** The tiles in a row, on A4 and on Letter. */
const PAPER_ROOM = 23;

/** What the worksheet was last drawn for. A browser asks up to three times for one print. */
let printed = "";

/** The first of them, and their number. */
function chosenPuzzles() {
  const { deck, order, rounds } = shownGame()?.plan ?? planOf(session.choices);
  const count = Math.min(rounds, order.length);
  return { count, puzzles: order.slice(0, Math.min(count, MAX_PRINTED)).map((index) => deck.at(index)) };
}

/** Says whether there were few enough puzzles. */
export function drawWorksheet() {
  const { choices } = session;
  const { count, puzzles } = chosenPuzzles();
  const wanted = JSON.stringify([hashOf(choices), field("word-bank").checked, puzzles.map(({ phrase }) => phrase)]);
  if (wanted !== printed) {
    const tooMany = () => [paragraph(say("tooMany", { number: MAX_PRINTED }))];
    byId("worksheet").replaceChildren(...(count > MAX_PRINTED ? tooMany() : sheets(puzzles)));
  }
  printed = wanted;
  return count <= MAX_PRINTED;
}

/** @param {import("../deck.js").Puzzle[]} puzzles */
function sheets(puzzles) {
  const { choices } = session;
  const questions = puzzles.map((puzzle) => {
    const board = new Board(element("div", { className: "blanks" }), new Round(puzzle, choices.vocabulary).tiles);
    board.layOut(PAPER_ROOM);
    const category = element("small", {}, element("bdi", {}, puzzle.categories.join(", ")));
    return element("li", {}, element("p", {}, element("bdi", {}, puzzle.clues.join(" / ")), " ", category), board.own);
  });
  const phrases = puzzles.map(({ phrase }) => phrase);
  const bank = [...phrases].sort(new Intl.Collator(language).compare).map((phrase) => element("bdi", {}, phrase));
  const notation = choices.vocabulary ? [say("vocabulary")] : [];
  const again = [
    say("printAgain", { seed: choices.seed, rounds: puzzles.length }),
    ...describeChoices(choices),
    ...notation,
  ];
  const answers = phrases.map((phrase) => element("li", {}, element("bdi", {}, phrase)));
  return [
    element("h1", { dir: "auto" }, document.title),
    element("p", {}, say("named", { name: "_".repeat(40) })),
    ...(field("word-bank").checked ? [element("p", { className: "word-bank" }, ...bank)] : []),
    fill(element("ol", {}), questions),
    element("small", {}, again.join(" · ")),
    element(
      "section",
      { className: "answers" },
      element("h1", {}, ...isolated("answersTo", { title: document.title })),
      fill(element("ol", {}), answers),
      element("small", {}, again.join(" · ")),
    ),
  ];
}

export function drawAnswers() {
  const { count, puzzles } = chosenPuzzles();
  fill(byId("answers-title"), isolated("answersTo", { title: document.title }));
  fill(byId("answer-list"), puzzles.map(puzzleItem));
  fill(byId("more-answers"), count > MAX_PRINTED ? [say("onlyFirst", { number: MAX_PRINTED })] : []);
}

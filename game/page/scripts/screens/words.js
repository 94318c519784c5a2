// `Words`: a list to revise from, and a card for each word.

import { cardView, wordsView } from "../views/words.js";
import { act } from "./act.js";
import { byId, element, fill, paragraph, setLine, setUsable, setVariables, term, wordParts } from "./dom.js";
import { sayPuzzle } from "./voice.js";

/** @typedef {import("../session/session.js").Session} Session */

/** The card at this place shows its clue too. */
let turned = -1;

/** @param {Session} session */
const shownCard = (session) => cardView(session, turned === session.id);

/**
 * @param {Session} session
 * @param {number} place
 */
function showCard(session, place) {
  turned = -1;
  session.show("card", Math.max(0, place));
}

/** @param {Session} session */
function nextCard(session) {
  const { place, isLast } = shownCard(session);
  if (isLast) session.show("words");
  else showCard(session, place + 1);
}

/** @type {import("./act.js").Screen} */
export const WORDS_SCREEN = {
  draw(session) {
    const { title, words, more } = wordsView(session);
    /** @type {(word: import("../rules/bank.js").Word, place: number) => HTMLElement} */
    const item = (word, place) =>
      element("li", {}, element("button", { onclick: () => act(() => showCard(session, place)) }, ...wordParts(word)));
    setLine("words-title", title);
    fill(byId("word-list"), words.map(item));
    setLine("more-words", more);
    return "words-title";
  },
  actions: { "close-words": (session) => session.show("start"), "first-card": (session) => showCard(session, 0) },
};

/** @type {Record<string, import("./act.js").Action>} */
const CARD_ACTIONS = {
  face(session) {
    if (shownCard(session).canTurn) turned = session.id ?? -1;
    else nextCard(session);
  },
  "next-card": nextCard,
  "previous-card": (session) => showCard(session, shownCard(session).place - 1),
  "say-card": (session) => sayPuzzle(session, shownCard(session).puzzle, session.choices.reverse),
  "close-card": (session) => session.show("words"),
};

/** @type {Record<string, string>} A presenter's remote sends the last two. */
const CARD_KEYS = {
  " ": "face",
  Escape: "close-card",
  ArrowRight: "next-card",
  ArrowLeft: "previous-card",
  PageDown: "face",
  PageUp: "previous-card",
};

/** @type {import("./act.js").Screen} */
export const CARD_SCREEN = {
  draw(session) {
    const { puzzle, place, number, clues, canSay } = shownCard(session);
    setLine("card-number", number);
    fill(byId("card-word"), [term(puzzle.phrase)]);
    byId("card-clues").replaceChildren(...clues.map(paragraph));
    setVariables(byId("face"), { length: Math.sqrt(Math.max(8, puzzle.phrase.length)) });
    setUsable(byId("previous-card"), place > 0);
    byId("say-card").hidden = !canSay;
    return "face";
  },
  actions: CARD_ACTIONS,
  onKey(event) {
    const action = CARD_ACTIONS[CARD_KEYS[event.key]];
    if (!action || (event.key === " " && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    act(action);
  },
};

// The `Words` screens: a list to revise from, and a flashcard for each word.

import { currentCard, stepCard, turnCard } from "../session/cards.js";
import { cardView, wordsView } from "../views/words.js";
import { act, actionButton } from "./act.js";
import { byId, element, fill, fillList, paragraph, setLine, setUsable, setVariables, term, wordParts } from "./dom.js";
import { sayPuzzle } from "./voice.js";

/** @type {import("./act.js").Screen} */
export const WORDS_SCREEN = {
  draw(session) {
    const { title, words, more } = wordsView(session);
    setLine("words-title", title);
    fillList("word-list", words, (word, place) => {
      const open = () => session.show("card", place);
      return element("li", {}, Object.assign(actionButton(open, ...wordParts(word)), { id: `word-${place}` }));
    });
    setLine("more-words", more);
    // On returning from a flashcard, scroll to that word in the list.
    const last = document.getElementById(`word-${session.id}`);
    last?.scrollIntoView({ block: "center" });
    return last?.id ?? "words-title";
  },
  actions: { "close-words": (session) => session.show("start"), "first-card": (session) => session.show("card", 0) },
};

/** @type {Record<string, import("./act.js").Action>} */
const CARD_ACTIONS = {
  face: turnCard,
  "next-card": (session) => stepCard(session, 1),
  "previous-card": (session) => stepCard(session, -1),
  "say-card": (session) => sayPuzzle(session, currentCard(session).puzzle, session.choices.reverse),
  "close-card": (session) => session.show("words", session.id),
};

/** @type {Record<string, string>} The action for each key. A presentation remote sends PageDown and PageUp. */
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
    const { phrase, hasPrevious, number, clues, canSay } = cardView(session);
    setLine("card-number", number);
    fill(byId("card-word"), [term(phrase)]);
    byId("card-clues").replaceChildren(...clues.map(paragraph));
    setVariables(byId("face"), { length: Math.sqrt(Math.max(8, phrase.length)) });
    setUsable(byId("previous-card"), hasPrevious);
    byId("say-card").hidden = !canSay;
    return "face";
  },
  actions: CARD_ACTIONS,
  onKey(event) {
    const action = CARD_ACTIONS[CARD_KEYS[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!action || (event.key === " " && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    act(action);
  },
};

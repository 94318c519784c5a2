// What a paste and each button of `Class results` do.

import { act, tell, withWarning } from "../act.js";
import { copyAndTell } from "../draw/clipboard.js";
import { byId, field } from "../draw/dom.js";
import { beginList, closeScreen, openScreen, session } from "../session.js";
import { CODE_END } from "./code.js";
import { addResults, clearResults, missedWords } from "./results.js";
import { shownResults, tableText } from "./screen.js";

/** In bytes. The sentence `pasteTooLarge` says it too. */
const MAX_PASTE = 5_000_000;
const WORDS_TO_PLAY = 10;

/** @param {string} text */
function takePaste(text) {
  field("paste").value = "";
  if (text.length > MAX_PASTE || new Blob([text]).size > MAX_PASTE) tell("pasteTooLarge");
  else tell("pasted", addResults(text));
}

/** @type {Record<string, import("../act.js").Action>} */
export const CLASS_ACTIONS = {
  "open-class": () => openScreen("class"),
  "close-class": closeScreen,
  "copy-table": () => copyAndTell(tableText(shownResults().results)),
  "clear-class": withWarning("clear-class", "clearResultsWarning", () => true, clearResults),
  "play-these"() {
    const { words, isReversed } = missedWords(shownResults().results);
    const phrases = words.slice(0, WORDS_TO_PLAY).map(({ puzzle }) => puzzle.phrase);
    beginList({ list: "missed", reverse: isReversed }, "play", phrases);
  },
};

export function listenToClass() {
  // The text never gets into the field, which would take long to lay out a whole chat.
  byId("paste").addEventListener("paste", (event) => {
    event.preventDefault();
    act(() => takePaste(event.clipboardData?.getData("text") ?? ""));
  });
  // Text may also be dropped, typed, or put in by a phone's keyboard.
  byId("paste").addEventListener("input", (event) => {
    const { value } = field("paste");
    const isTyping =
      event instanceof InputEvent &&
      (event.isComposing || /^(delete|insertLine)/.test(event.inputType) || event.data?.length === 1);
    if (!isTyping || value.includes(CODE_END)) act(() => takePaste(value));
  });
  byId("homework").addEventListener("input", () => act(() => (session.homework = field("homework").value)));
}

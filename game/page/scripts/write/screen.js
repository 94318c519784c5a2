// The screen on which a word is written.

import { sideOf } from "../deck.js";
import { byId, element, field, fill, isolated, paragraph, setText, setVariables } from "../draw/dom.js";
import { hasVoice, hasWorkingVoice } from "../voice.js";
import { say } from "../words.js";
import { askingClues, hiderOf } from "./clue.js";
import { markMiss } from "./marks.js";

/** @typedef {import("./drill.js").Drill} Drill */

/** `writing.css` says what these do. */
const AIRS = [1, 0.6, 0.25, 0];

/** What is on the screen, so that a key does not draw it or clear the field again. */
const shownWord = {
  question: /** @type {unknown} */ (undefined),
  step: "",
  hide: (/** @type {string} */ text) => text,
};

/**
 * @param {Drill} drill
 * @param {import("../words.js").Notice} [notice]
 */
export function drawDrill(drill, notice) {
  const { question, way, plan } = drill;
  const { step, puzzle } = question;
  const { speak, reverse } = plan.choices;
  if (shownWord.question !== question || shownWord.step !== step) drawStep(drill);
  const isSilent = way === "listen" && !hasWorkingVoice(speak);
  const said = isSilent && !notice && step === "write" ? { name: "noVoice" } : (notice ?? drill.effect);
  drawFeedback(drill, said, isSilent);

  // In the other direction the voice says the clue, unless that would give the answer away.
  const hasSound =
    step !== "write" || way === "listen" || (reverse && shownWord.hide(puzzle.clues[0]) === puzzle.clues[0]);
  byId("say").hidden = !hasSound || !hasVoice(speak);
  byId("slower").hidden = way !== "listen" || step !== "write" || !hasVoice(speak);
  byId("to-learn").hidden = !isSilent;
  byId("cover").hidden = step !== "look";
  byId("submit").hidden = step === "look";
  byId("give-up").hidden = step !== "write" || isSilent;
  byId("overrule").hidden = !drill.allows("overrule");
  const { rareLetters } = sideOf(reverse);
  if (byId("rare").textContent !== rareLetters || !rareLetters) {
    fill(
      byId("rare"),
      [...rareLetters].map((value) => element("button", { value }, value)),
    );
  }
  refitDrill();
  return "writing";
}

/** @param {Drill} drill */
function drawStep(drill) {
  const { question, lastTry } = drill;
  const { step, puzzle, word } = question;
  const notation = drill.notationOf(puzzle);
  // Typing covers the word, and that first letter stays.
  if (shownWord.question !== question || shownWord.step !== "look") field("writing").value = "";
  const hide = step === "write" ? hiderOf(notation) : (/** @type {string} */ text) => text;
  Object.assign(shownWord, { question, step, hide });
  setText("word-number", say("wordNumber", { number: drill.words.indexOf(word) + 1, total: drill.rounds }));
  setText("word-category", hide(puzzle.categories.join(", ")));
  fill(byId("word-clues"), askingClues(puzzle.clues, hide).map(paragraph));

  const marks = step === "copy" && lastTry?.entry ? markMiss(lastTry.entry, notation) : undefined;
  const isMarkedWhole = marks?.meant.map(({ text }) => text).join("") === puzzle.phrase;
  fill(byId("model"), step === "write" || isMarkedWhole ? [] : [puzzle.phrase]).className = marks ? "entry" : "";
  fill(
    byId("marked"),
    marks ? [...markedLine("youWrote", marks.wrote, "del"), ...markedLine("rightAnswer", marks.meant, "ins")] : [],
  );
}

/**
 * @param {string} name
 * @param {import("./marks.js").Mark[]} marks
 * @param {"del" | "ins"} tag
 */
function markedLine(name, marks, tag) {
  const parts = marks.map(({ text, differs }) => (differs ? element(tag, {}, text) : text));
  return [element("dt", {}, say(name)), element("dd", { translate: false }, element("bdi", {}, ...parts))];
}

/**
 * @param {Drill} drill
 * @param {import("../words.js").Notice | undefined} said
 * @param {boolean} isSilent
 */
function drawFeedback({ question: { step, word, hasLooked }, way }, said, isSilent) {
  const isAgain = word.tries.length > 0 && !hasLooked;
  const asking = way === "listen" ? "listenPrompt" : isAgain ? "againPrompt" : "writePrompt";
  const prompt = { look: "lookPrompt", copy: "copyPrompt", write: asking, done: asking }[step];
  // The word before may hold the one that is asked for now.
  const gaps = said?.gaps?.word ? { word: shownWord.hide(String(said.gaps.word)) } : said?.gaps;
  const isRight = said?.name === "isRight";
  const parts = said ? [element("span", { className: isRight ? "good" : "" }, ...isolated(said.name, gaps)), " "] : [];
  fill(byId("feedback"), !said || (isRight && !isSilent) ? [...parts, say(prompt)] : parts);
}

/** Fits it into the part of the window that a phone's keyboard leaves. Where nothing else helps, the clue scrolls. */
export function refitDrill() {
  const [section, prompt] = [byId("drill"), byId("prompt")];
  const room = Math.min(
    document.documentElement.clientHeight,
    (visualViewport?.height ?? Infinity) * (visualViewport?.scale ?? 1),
  );
  section.style.maxHeight = `${room}px`;
  for (const air of AIRS) {
    setVariables(section, { air }).classList.toggle("tight", air === 0);
    if (prompt.scrollHeight <= prompt.clientHeight + 1 && section.scrollHeight <= room + 1) break;
  }
}

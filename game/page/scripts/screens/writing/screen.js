// The screen on which a word is written.

import { askingClues, hiderOf } from "../../rules/clue.js";
import { markMiss } from "../../rules/marks.js";
import { notationOf } from "../../rules/notation.js";
import { byId, element, field, fill, isolated, paragraph, setText, setVariables } from "../dom.js";
import { bank, say, session } from "../page.js";
import { hasVoice, hasWorkingVoice } from "../voice.js";
import { WRITE_ACTIONS, listenToWriting, onWriteKey, sayNewWord, shownDrill } from "./actions.js";

/** @typedef {import("../../rules/drill.js").Drill} Drill */

/** Each takes less room than the one before. `writing.css` says what they do. */
const TIGHTNESSES = [
  ...[1, 0.6, 0.25].map((spacing) => ({ spacing, className: "" })),
  ...["tight", "tight bare"].map((className) => ({ spacing: 0, className })),
];

/** This is on the screen, so that a key does not draw it or clear the field again. */
const shownWord = {
  question: /** @type {unknown} */ (undefined),
  step: "",
  hide: (/** @type {string} */ text) => text,
};

/** @type {import("../act.js").Screen} */
export const DRILL_SCREEN = {
  draw: drawDrill,
  actions: WRITE_ACTIONS,
  listen: listenToWriting,
  onKey: onWriteKey,
  refit: refitDrill,
  afterInput: sayNewWord,
};

function drawDrill() {
  const drill = /** @type {Drill} */ (shownDrill());
  const { question, puzzle, plan } = drill;
  const [{ step }, { reverse }, { notice, choices }] = [question, plan.settings, session];
  if (shownWord.question !== question || shownWord.step !== step) drawStep(drill);
  const isByEar = question.prompt === "voice";
  const isSilent = isByEar && !hasWorkingVoice(choices.speak);
  drawFeedback(drill, isSilent && step === "write" ? { name: "noVoice" } : (notice ?? drill.effect), isSilent);

  // In the other direction the voice says the clue, unless a part of that is hidden.
  const hasSound = step !== "write" || isByEar || (reverse && askingClues(puzzle)[0] === puzzle.clues[0]);
  byId("say").hidden = !hasSound || !hasVoice(choices.speak);
  byId("slower").hidden = !isByEar || step !== "write" || !hasVoice(choices.speak);
  byId("to-learn").hidden = !isSilent;
  byId("cover").hidden = step !== "look";
  byId("submit").hidden = step === "look" || step === "call";
  byId("admit").hidden = step !== "call";
  byId("give-up").hidden = step !== "write" || isSilent;
  byId("overrule").hidden = !drill.allows("overrule");
  const { rareLetters } = bank.side(reverse);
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
  const { question, puzzle, plan } = drill;
  const { step, index } = question;
  // Typing covers the word, and that first letter stays.
  if (shownWord.question !== question || shownWord.step !== "look") field("writing").value = "";
  const hide = step === "write" ? hiderOf(puzzle) : (/** @type {string} */ text) => text;
  Object.assign(shownWord, { question, step, hide });
  setText("word-number", say("wordNumber", { number: index + 1, total: plan.total }));
  setText("word-category", hide(puzzle.categories.join(", ")));
  fill(byId("word-clues"), (step === "write" ? askingClues(puzzle) : puzzle.clues).map(paragraph));

  const marks = marksFor(drill);
  fill(byId("model"), step === "write" || marks ? [] : [puzzle.phrase]);
  fill(
    byId("marked"),
    marks
      ? [
          ...markedLine("youWrote", marks.wrote, "del"),
          ...markedLine(question.doubted ? "listHas" : "rightAnswer", marks.meant, "ins"),
        ]
      : [],
  );
  byId("asked").className = step;
}

/**
 * Marks in a doubtful answer could teach an error, so it has none.
 * @param {Drill} drill
 */
function marksFor({ question: { step, doubted }, puzzle, lastTry, plan: { settings } }) {
  if (doubted) return { wrote: [{ text: doubted, differs: false }], meant: [{ text: puzzle.phrase, differs: false }] };
  if (step !== "copy" || !lastTry?.entry) return undefined;
  return markMiss(lastTry.entry, notationOf(puzzle, settings.vocabulary), settings.capitals);
}

/**
 * @param {string} name
 * @param {import("../../rules/marks.js").Mark[]} marks
 * @param {"del" | "ins"} tag
 */
function markedLine(name, marks, tag) {
  const parts = marks.map(({ text, differs }) => (differs ? element(tag, {}, text) : text));
  const line = [element("dt", {}, say(name)), element("dd", { translate: false }, element("bdi", {}, ...parts))];
  return line.map((part) => Object.assign(part, { className: name }));
}

/**
 * @param {Drill} drill
 * @param {import("../../rules/language.js").Notice | undefined} said
 * @param {boolean} isSilent
 */
function drawFeedback({ question: { step, prompt }, word }, said, isSilent) {
  const asking = {
    voice: "listenPrompt",
    look: "writePrompt",
    clue: word.tries.length ? "againPrompt" : "writePrompt",
  }[prompt];
  const task = { look: "lookPrompt", call: "callPrompt", copy: "copyPrompt", write: asking, done: asking }[step];
  const isRight = said?.name === "isRight";
  // The word before may hold the one that is asked for now.
  const gaps = isRight ? { word: shownWord.hide(String(said.gaps?.word)) } : said?.gaps;
  const parts = said ? [element("span", { className: isRight ? "good" : "" }, ...isolated(said.name, gaps)), " "] : [];
  const goesOn = !said || ((isRight || said.name === "resumed") && !isSilent);
  fill(byId("feedback"), goesOn ? [...parts, say(task)] : parts);
}

/** Fits it into the part of the window that a phone's keyboard leaves. Where nothing else helps, the clue scrolls. */
function refitDrill() {
  const [section, prompt] = [byId("drill"), byId("prompt")];
  const { height = Infinity, scale = 1 } = window.visualViewport ?? {};
  const room = Math.min(document.documentElement.clientHeight, height * scale);
  section.style.maxHeight = `${room}px`;
  for (const { spacing, className } of TIGHTNESSES) {
    setVariables(section, { spacing }).className = className;
    if (prompt.scrollHeight <= prompt.clientHeight + 1 && section.scrollHeight <= room + 1) break;
  }
}

// A word that is being looked at, picked or written.

import { askingClues, hiderOf } from "../rules/clue.js";
import { areAlike, isAccentMiss, markMiss } from "../rules/differences.js";
import { notationOf } from "../rules/notation.js";
import { optionsOf } from "../rules/picks.js";

/** @typedef {import("../rules/drill.js").Drill} Drill */

/**
 * @param {import("../session/session.js").Session} session
 * @param {Drill} drill
 */
export function writingView({ language, choices, browser, notice, bank, screenState }, drill) {
  const { question, puzzle, plan, praised } = drill;
  const { step, prompt } = question;
  const isAsked = step === "write" || step === "pick";
  const isSilent = prompt === "voice" && !browser.canSpeak(choices.speak);
  const hasVoice = browser.hasVoice(choices.speak);
  const hide = isAsked ? hiderOf(puzzle) : (/** @type {string} */ text) => text;
  const clues = isAsked ? askingClues(puzzle) : puzzle.clues;
  const comparison = comparisonOf(drill);
  const said = isSilent && step === "write" ? { name: "noVoice" } : (notice ?? drill.effect);
  const task = language.say(taskOf(drill, !!comparison?.isAccentMiss));
  // In the other direction the voice says the clue, unless a part of that is hidden.
  const hasSound = !isAsked || prompt === "voice" || (plan.settings.reverse && clues[0] === puzzle.clues[0]);
  const hasField = ["look", "write", "copy"].includes(step);
  return {
    step,
    progress: drill.progress,
    // While words are introduced none is done, so a count of them would stand still.
    done: drill.teaching.introduces
      ? new Intl.NumberFormat(language.code, { style: "percent" }).format(drill.progress)
      : language.say("progress", { done: drill.tally().done, total: plan.total }),
    category: hide(puzzle.categories.join(", ")),
    clues,
    model: isAsked || comparison ? "" : puzzle.phrase,
    comparison: comparison && {
      ...comparison,
      wroteLabel: language.say("youWrote"),
      meantLabel: language.say(question.selfCheckEntry ? "listHas" : "rightAnswer"),
    },
    options: step === "pick" ? optionsOf(drill) : [],
    praise: screenState.isPraising ? praised?.phrase : undefined,
    feedback:
      said?.name === "resumed" || said?.name === "isHomework"
        ? `${language.say(said.name)} ${task}`
        : said
          ? language.parts(said.name, said.gaps)
          : task,
    isMiss: step === "copy" || (step === "card" && prompt === "pick"),
    hasField,
    rareLetters: hasField ? [...bank.side(plan.settings.reverse).rareLetters] : [],
    /** @type {Record<string, boolean>} */
    shown: {
      say: hasSound && hasVoice,
      slower: prompt === "voice" && step === "write" && hasVoice,
      "without-voice": isSilent,
      seen: step === "card",
      cover: step === "look",
      submit: drill.allows("check"),
      "give-up": step === "write" && !isSilent,
      overrule: drill.allows("overrule"),
      admit: step === "selfCheck",
    },
  };
}

/**
 * Gives the name of the sentence that says what to do.
 * @param {Drill} drill
 * @param {boolean} lacksAccent
 */
function taskOf({ question: { step, prompt, selfCheckEntry }, word, lastTry }, lacksAccent) {
  if (step === "card") return prompt === "pick" ? "wrongPick" : "cardPrompt";
  if (step === "pick") return "pickPrompt";
  if (step === "look") return "lookPrompt";
  if (step === "selfCheck") return "selfCheckPrompt";
  if (step === "copy")
    return lacksAccent ? "accentPrompt" : lastTry?.entry && !selfCheckEntry ? "missPrompt" : "copyPrompt";
  return prompt === "voice" ? "listenPrompt" : prompt === "clue" && word.tries.length ? "againPrompt" : "writePrompt";
}

/**
 * Gives her answer beside the entry. Marks would mislead in a doubtful answer, or in another word altogether.
 * @param {Drill} drill
 */
function comparisonOf({ question: { step, selfCheckEntry }, puzzle, lastTry, plan: { settings } }) {
  const entry = selfCheckEntry ?? (step === "copy" ? lastTry?.entry : undefined);
  if (!entry) return undefined;
  const marks = selfCheckEntry
    ? undefined
    : markMiss(entry, notationOf(puzzle, settings.vocabulary), settings.capitals);
  if (marks && areAlike(marks)) return { ...marks, isAccentMiss: isAccentMiss(marks) };
  return {
    wrote: [{ text: entry, differs: false }],
    meant: [{ text: puzzle.phrase, differs: false }],
    isAccentMiss: false,
  };
}

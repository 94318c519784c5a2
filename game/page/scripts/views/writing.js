// Computes what the screen shows while a pupil studies, picks or types a word.

import { hasWrongArticle } from "../rules/articles.js";
import { askingClues, hiderOf } from "../rules/clue.js";
import { areAlike, isAccentMiss, markMiss } from "../rules/differences.js";
import { isDisputed } from "../rules/drill-tally.js";
import { notationOf } from "../rules/notation.js";
import { optionsOf } from "../rules/picks.js";

/** @typedef {import("../rules/drill.js").Drill} Drill */

/**
 * @param {import("../session/session.js").Session} session
 * @param {Drill} drill
 */
export function writingView({ language, choices, browser, notice, bank, screenState }, drill) {
  const { plan, praised, disputed, rightPick } = drill;
  // A right pick stays on screen during its praise, although the game is already at the next question.
  const question = (screenState.isPraising && rightPick) || drill.question;
  const puzzle = plan.puzzles[question.index];
  const { prompt, picked } = question;
  const step = question === rightPick ? "picked" : question.step;
  const isPause = step === "pause";
  const isAsked = step === "write" || step === "pick";
  const isSilent = prompt === "voice" && !browser.canSpeak(choices.speak);
  const hasVoice = browser.hasVoice(choices.speak);
  const hide = isAsked ? hiderOf(puzzle) : (/** @type {string} */ text) => text;
  const clues = isPause ? [] : isAsked ? askingClues(puzzle) : puzzle.clues;
  const comparison = question === rightPick ? undefined : comparisonOf(drill);
  const said = isSilent && step === "write" ? { name: "noVoice" } : (notice ?? drill.effect);
  const task = language.say(question === rightPick ? "pickPrompt" : taskOf(drill, comparison?.advice));
  // Offer `Say it` only if it cannot give the answer away. A reversed game speaks the clue, unless part of it is
  // masked.
  const hasSound = !isAsked || prompt === "voice" || (plan.settings.reverse && clues[0] === puzzle.clues[0]);
  const hasField = ["look", "write", "copy"].includes(step);
  const hasOptions = step === "pick" || step === "picked";
  return {
    question,
    step,
    progress: drill.progress,
    // `Learn` shows a percentage, because a count of finished words would not move while new words are introduced.
    done: drill.teaching.introduces
      ? new Intl.NumberFormat(language.code, { style: "percent" }).format(drill.progress)
      : language.say("progress", { done: drill.tally().done, total: plan.total }),
    category: isPause ? "" : hide(puzzle.categories.join(", ")),
    clues,
    model: isAsked || hasOptions || isPause || comparison ? "" : puzzle.phrase,
    isByEar: prompt === "voice" && step === "write" && hasVoice,
    pause: isPause
      ? { title: language.say("someDone", { done: drill.tally().done, total: plan.total }), words: justDone(drill) }
      : undefined,
    comparison: comparison && {
      ...comparison,
      wroteLabel: language.say("youWrote"),
      meantLabel: language.say(comparison.isNeutral ? "listHas" : "rightAnswer"),
    },
    options: (hasOptions ? optionsOf(/** @type {Drill} */ ({ plan, puzzle, question })) : []).map((phrase) => ({
      phrase,
      verdict: step === "pick" ? "" : phrase === puzzle.phrase ? "right" : phrase === picked ? "wrong" : "other",
    })),
    praise: screenState.isPraising ? praised?.phrase : undefined,
    disputed: screenState.isPraising ? disputed?.phrase : undefined,
    feedback:
      said?.name === "resumed" || said?.name === "isHomework"
        ? `${language.say(said.name)} ${task}`
        : said
          ? language.parts(said.name, said.gaps)
          : task,
    isMiss: step === "copy" || (step === "picked" && question !== rightPick),
    hasField,
    rareLetters: hasField ? [...bank.side(plan.settings.reverse).rareLetters] : [],
    /** @type {Record<string, boolean>} */
    shown: {
      say: hasSound && !isPause && question !== rightPick && hasVoice,
      slower: prompt === "voice" && step === "write" && hasVoice,
      "without-voice": isSilent,
      seen: step === "card" || (step === "picked" && question !== rightPick),
      "after-pause": isPause,
      "stop-here": isPause,
      covered: step === "write" && prompt === "look",
      "look-again": step === "write" && prompt === "look",
      cover: step === "look",
      submit: step === "write" || step === "copy",
      "give-up": step === "write" && !isSilent,
      overrule: drill.allows("overrule"),
      admit: step === "selfCheck",
    },
  };
}

/**
 * Returns the words that the pupil has finished since the previous pause.
 * @param {Drill} drill
 */
const justDone = ({ words, pauses, plan }) =>
  words.flatMap((word, index) =>
    word.doneAfter === pauses - 1 ? { phrase: plan.puzzles[index].phrase, isDisputed: isDisputed(word) } : [],
  );

/**
 * Returns the name of the sentence that says what to do.
 * @param {Drill} drill
 * @param {string} [advice] A more specific sentence, for a miss in which only the accent or the article is wrong.
 */
function taskOf({ question: { step, prompt, selfCheckEntry }, word, lastTry }, advice) {
  if (step === "card") return "cardPrompt";
  if (step === "picked") return "wrongPick";
  if (step === "pause") return "pausePrompt";
  if (step === "pick") return "pickPrompt";
  if (step === "look") return "lookPrompt";
  if (step === "selfCheck") return "selfCheckPrompt";
  if (step === "copy") return advice ?? (lastTry?.entry && !selfCheckEntry ? "missPrompt" : "copyPrompt");
  return prompt === "voice" ? "listenPrompt" : prompt === "clue" && word.tries.length ? "againPrompt" : "writePrompt";
}

/**
 * Returns the pupil's answer and the expected one, with their differences marked. In a self-check a difference need not
 * be a mistake, so the marks are neutral.
 * @param {Drill} drill
 */
function comparisonOf({ question: { step, selfCheckEntry }, puzzle, lastTry, wrongCopy, plan, surroundings }) {
  const entry = step === "selfCheck" ? selfCheckEntry : step === "copy" ? (wrongCopy ?? lastTry?.entry) : undefined;
  if (!entry) return undefined;
  const { vocabulary, capitals } = plan.settings;
  const notation = notationOf(puzzle, vocabulary);
  const marks = markMiss(entry, notation, capitals);
  const isNeutral = !!selfCheckEntry && !wrongCopy;
  const isArticleMiss = hasWrongArticle(entry, notation, surroundings.bank.data.articles, capitals);
  const advice = isArticleMiss ? "articlePrompt" : isAccentMiss(marks) ? "accentPrompt" : undefined;
  if (isNeutral || wrongCopy || advice || areAlike(marks)) return { ...marks, isNeutral, advice };
  // The answer is a different word altogether, so marking single letters would mislead.
  const [wrote, meant] = [entry, puzzle.phrase].map((text) => [{ text, differs: false }]);
  return { wrote, meant, isNeutral, advice };
}

// The browser's own voice.

import { cached } from "../rules/cached.js";
import { notationOf, plainAnswer } from "../rules/notation.js";
import { bestVoice, languageTag } from "../rules/voices.js";

/** A voice that has not begun after this many milliseconds has failed. */
const PATIENCE = 4000;
/** Speaking sooner than this many milliseconds after `cancel` can lose the word. */
const AFTER_CANCEL = 120;
/** Before iOS 16 nothing says when the voices have come, so the page looks after these many milliseconds. */
const LOOKS_FOR_VOICES = [250, 1000, 3000];
const SLOW_RATE = 0.6;

/** Android's WebView has none. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @param {string} tag */
const voiceOf = (tag) => (tag && synthesis ? bestVoice(synthesis.getVoices(), tag) : undefined);

const speech = {
  voiceFor: cached(voiceOf),
  hasFailed: false,
  onChange() {},
  /** @type {SpeechSynthesisUtterance | undefined} Only its events still count. */
  latest: undefined,
};

/**
 * Calls back when voices have come, or one has failed.
 * @param {() => void} onChange
 */
export function watchVoices(onChange) {
  speech.onChange = onChange;
  let count = synthesis?.getVoices().length;
  const look = () => {
    if (count === synthesis?.getVoices().length) return;
    count = synthesis?.getVoices().length;
    speech.voiceFor = cached(voiceOf);
    onChange();
  };
  synthesis?.addEventListener?.("voiceschanged", look);
  for (const delay of LOOKS_FOR_VOICES) setTimeout(look, delay);
}

/** @param {string} tag */
export const hasVoice = (tag) => !!speech.voiceFor(tag);

/** @param {string} tag */
export const hasWorkingVoice = (tag) => hasVoice(tag) && !speech.hasFailed;

/**
 * Says a word in the phrases' language. In the other direction that is its clue.
 * @param {import("../session/session.js").Session} session
 * @param {import("../rules/bank.js").Puzzle} puzzle
 * @param {boolean} reverse
 */
export function sayPuzzle({ bank, choices }, puzzle, reverse, isSlow = false) {
  const phrase = reverse ? puzzle.clues[0] : puzzle.phrase;
  const notation = bank.find(phrase, false)?.notation ?? (reverse ? undefined : puzzle.notation);
  speak(plainAnswer(notationOf({ phrase, notation }, choices.vocabulary !== false)), choices.speak, isSlow);
}

/**
 * @param {string} text
 * @param {string} tag
 * @param {boolean} isSlow
 */
function speak(text, tag, isSlow) {
  const voice = speech.voiceFor(tag);
  if (!synthesis || !voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: languageTag(voice.lang), rate: isSlow ? SLOW_RATE : 1 });
  /** @param {boolean} hasFailed */
  const settle = (hasFailed) => {
    clearTimeout(timer);
    if (speech.latest !== utterance || speech.hasFailed === hasFailed) return;
    speech.hasFailed = hasFailed;
    speech.onChange();
  };
  const timer = setTimeout(() => settle(true), PATIENCE);
  utterance.onstart = utterance.onend = () => settle(false);
  utterance.onerror = ({ error }) => settle(error !== "interrupted" && error !== "canceled");
  speech.latest = utterance;
  if (!synthesis.speaking && !synthesis.pending) return synthesis.speak(utterance);
  synthesis.cancel();
  setTimeout(() => speech.latest === utterance && synthesis.speak(utterance), AFTER_CANCEL);
}

// Speaks words with the browser's speech synthesis.

import { cached } from "../rules/cached.js";
import { notationOf, plainAnswer } from "../rules/notation.js";
import { bestVoice, languageTag } from "../rules/voices.js";

/** Speech that has not started after this many milliseconds counts as failed. */
const PATIENCE = 4000;
/** Speaking sooner than this many milliseconds after `cancel` can lose the word. */
const AFTER_CANCEL = 120;
/** Before iOS 16 there is no `voiceschanged` event, so the page also checks after these delays, in milliseconds. */
const LOOKS_FOR_VOICES = [250, 1000, 3000];
const SLOW_RATE = 0.6;

/** Undefined in Android's WebView, which has no speech synthesis. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @param {string} tag */
const voiceOf = (tag) => (tag && synthesis ? bestVoice(synthesis.getVoices(), tag) : undefined);

const speech = {
  voiceFor: cached(voiceOf),
  hasFailed: false,
  onChange() {},
  /** @type {SpeechSynthesisUtterance | undefined} The latest utterance. Earlier ones' events are ignored. */
  latest: undefined,
};

/**
 * Calls `onChange` when the list of voices changes, or when speech fails or recovers.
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
 * Speaks a puzzle's word in the language being learned. In a reversed game, that word is the puzzle's clue.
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

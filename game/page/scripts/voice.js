// The browser's own voice. Only one that it marks as local is used, so that the words are sent nowhere.

import { cached } from "./cached.js";
import { everyPuzzle } from "./deck.js";
import { notationOf, plainAnswer } from "./notation.js";
import { identity } from "./text.js";

/** In milliseconds. A voice that has not begun by then has failed. */
const PATIENCE = 4000;
/** In milliseconds. Speaking sooner after `cancel` can lose the word. */
const AFTER_CANCEL = 120;
/** In milliseconds. Before iOS 16 nothing says when the voices have come. */
const LOOKS_FOR_VOICES = [250, 1000, 3000];
const SLOW_RATE = 0.6;
/** These are Apple's joke and robot voices, and the variants of eSpeak's. */
const ODD_VOICE =
  /\+|eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Android's WebView has none. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** Gives the language, its script and its region in the usual form: `en-US` for `en_us` and `eng-US-f000`. */
export const languageTag = cached((/** @type {string} */ code) => {
  const [start] = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2,3}|-\d{3})?(?=-|$)/i.exec(code.replaceAll("_", "-")) ?? [""];
  try {
    // Android writes a region with three letters, which is no tag.
    return new Intl.Locale(start.replace(/-[a-z]{3}$/i, "")).baseName;
  } catch {
    return undefined;
  }
});

/** @param {string} tag */
function bestVoice(tag) {
  const [language] = tag.split("-");
  const voices = tag && synthesis ? synthesis.getVoices() : [];
  const usable = voices.filter(
    ({ lang, localService }) => localService && languageTag(lang)?.split("-")[0] === language,
  );
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    (ODD_VOICE.test(voice.name) || ODD_VOICE.test(voice.voiceURI) ? 0 : 4) +
    (languageTag(voice.lang) === tag ? 2 : 0) +
    (voice.default ? 1 : 0);
  return usable.sort((one, other) => rank(other) - rank(one))[0];
}

const speech = {
  voiceFor: cached(bestVoice),
  hasFailed: false,
  onChange() {},
  /** @type {SpeechSynthesisUtterance | undefined} The one whose events still count. */
  latest: undefined,
};

/** @param {() => void} onChange It is called when voices have come, or one has failed. */
export function watchVoices(onChange) {
  speech.onChange = onChange;
  let count = synthesis?.getVoices().length;
  const look = () => {
    if (count === synthesis?.getVoices().length) return;
    count = synthesis?.getVoices().length;
    speech.voiceFor = cached(bestVoice);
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
 * Says a puzzle's word in the phrases' language. In the other direction that is its clue.
 * @param {import("./deck.js").Puzzle} puzzle
 * @param {import("./address.js").Choices} choices
 */
export function sayPuzzle(puzzle, { speak, reverse, vocabulary }, isSlow = false) {
  const [voice, word] = [speech.voiceFor(speak), reverse ? everyPuzzle(false).get(identity(puzzle.clues[0])) : puzzle];
  if (!synthesis || !voice || !word) return;
  const utterance = new SpeechSynthesisUtterance(plainAnswer(notationOf(word, vocabulary !== false)));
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

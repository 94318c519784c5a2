// Chooses the browser's speech voice for a language. Only voices marked as local are used, so the words are sent
// nowhere.

import { cached } from "./cached.js";

/** These are Apple's joke and robot voices, and the variants of eSpeak's. Chrome gives only their names. */
const NOVELTY_VOICE =
  /\+|eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Returns the language, its script and its region in the usual form: `en-US` for `en_us` and `eng-US-f000`. */
export const languageTag = cached((/** @type {string} */ code) => {
  const [start] = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2,3}|-\d{3})?(?=-|$)/i.exec(code.replaceAll("_", "-")) ?? [""];
  try {
    // Android writes regions with three letters, which `Intl.Locale` rejects.
    return new Intl.Locale(start.replace(/-[a-z]{3}$/i, "")).baseName;
  } catch {
    return undefined;
  }
});

/** Returns a tag's spoken language and region. The Chinese of Hong Kong and Macao is Cantonese. */
const spokenAs = cached((/** @type {string} */ code) => {
  const { language, region } = new Intl.Locale(languageTag(code) ?? "und");
  const isCantonese = language === "zh" && (/^(HK|MO)$/.test(region ?? "") || /yue/i.test(code));
  return { language: isCantonese ? "yue" : language, region };
});

/**
 * Prefers a voice that is no novelty, and then the named region, the language's first region and the default voice.
 * @template {{name: string, voiceURI: string, lang: string, localService: boolean, default?: boolean}} Voice
 * @param {Voice[]} voices
 * @param {string} tag
 * @returns {Voice | undefined}
 */
export function bestVoice(voices, tag) {
  if (!tag) return undefined;
  const { language, region } = spokenAs(tag);
  const regions = [region, new Intl.Locale(language).maximize().region];
  /** @param {Voice} voice */
  const rank = (voice) =>
    [
      !NOVELTY_VOICE.test(voice.name) && !NOVELTY_VOICE.test(voice.voiceURI),
      ...regions.map((wanted) => !!wanted && spokenAs(voice.lang).region === wanted),
      !!voice.default,
    ].reduce((sum, isMet) => 2 * sum + Number(isMet), 0);
  const usable = voices.filter(({ lang, localService }) => localService && spokenAs(lang).language === language);
  return usable.sort((one, other) => rank(other) - rank(one))[0];
}

// What the page's rules ask of any text. Nothing here needs a browser.

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
export function characters(text) {
  // Firefox got its segmenter in 2024. A letter and its marks is right for most scripts.
  if (!segmenter) return text.match(/\P{M}[\p{M}\u200d]*|\p{M}+/gu) ?? [];
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/**
 * Case and the encoding of accents make no new phrase or name.
 * @param {string} text
 */
export const identity = (text) => text.toLowerCase().normalize();

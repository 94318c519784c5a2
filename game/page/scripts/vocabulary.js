// A word list's notation: the steps of `game/vocabulary.rs`, which explains them.

import { characters, countLetters, isLetter } from "./letters.js";

/** @typedef {{text: string, remark: number}} Piece A character, and its pair of brackets from 1, or 0. */

const MAX_REMARKS = 6;

/**
 * @param {string} phrase
 * @param {boolean} isRead Whether brackets and slashes mean anything.
 */
export function notationOf(phrase, isRead) {
  const texts = characters(phrase);
  const [first, ...others] = isRead ? alternatives(withRemarks(texts)) : [[]];
  if (!first.some(({ text, remark }) => !remark && isLetter(text))) {
    return { board: texts.map((text) => ({ text, isGiven: false })), forms: [phrase], others: [] };
  }
  return {
    board: first.map(({ text, remark }) => ({ text, isGiven: remark > 0 })),
    forms: formsOf(first),
    others: [...others.flatMap(formsOf), phrase].filter(countLetters),
  };
}

/**
 * @param {string[]} texts
 * @returns {Piece[]}
 */
function withRemarks(texts) {
  let [count, end] = [0, -1];
  return texts.map((text, index) => {
    const close = { "(": ")", "[": "]" }[text];
    if (index > end && close && texts.includes(close, index)) [count, end] = [count + 1, texts.indexOf(close, index)];
    return { text, remark: index <= end ? Math.min(count, MAX_REMARKS) : 0 };
  });
}

/** @param {Piece[]} all */
function alternatives(all) {
  /** @param {number} at */
  const isSlash = (at) => [" ", "/", " "].every((sign, step) => all[at + step]?.text === sign) && !all[at].remark;
  /** @type {Piece[][]} */
  const parts = [[]];
  for (let at = 0; at < all.length; at++) {
    if (isSlash(at)) {
      parts.push([]);
      at += 2;
    } else parts[parts.length - 1].push(all[at]);
  }
  return parts;
}

/** @param {Piece[]} alternative With and without each of its remarks. */
function formsOf(alternative) {
  const count = Math.max(0, ...alternative.map(({ remark }) => remark));
  return Array.from({ length: 2 ** count }, (_, leftOut) =>
    alternative.map(({ text, remark }) => (remark && (leftOut >> (remark - 1)) & 1 ? "" : text)).join(""),
  );
}

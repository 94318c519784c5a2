// Which keys reveal a character. This is a port of `game/letters/mod.rs`, which explains each step.

import { characters } from "./text.js";

/** @typedef {{key: string, spelledOut: string[], isUmlaut?: boolean}} Spelling */

/** @param {string} text */
const codePoint = (text) => text.codePointAt(0) ?? 0;

/** @type {(blocks: import("./data.js").Blocks, text: string) => boolean} */
const isIn = (blocks, text) => blocks.some(([first, last]) => first <= codePoint(text) && codePoint(text) <= last);

/** @param {string} character */
const isMark = (character) => /^\p{M}/u.test(character);

/** @param {string} letter */
const carriesHamza = (letter) => /[\u0654\u0655]/.test(letter.normalize("NFKD"));

/** @param {string} text */
const ifSingle = (text) => ([...text].length === 1 ? text : undefined);

/** @param {string} part */
const upperCase = (part) => ifSingle(part.toUpperCase()) ?? part;

/** @param {string} part */
const foldCase = (part) => ifSingle(upperCase(part).toLowerCase()) ?? part;

export class Letters {
  /** @param {import("./data.js").Data} data */
  constructor({ tables, distinct }) {
    this.tables = tables;
    this.distinct = distinct;
    this.isTurkish = distinct.includes("ı");
  }

  /** @param {string} character */
  isLetter(character) {
    const [first = " "] = character;
    const isAccent = isMark(first) && !isIn(this.tables.withVowelSigns, first);
    return /(?![\p{Lm}\p{Emoji}])\p{Alphabetic}/u.test(first) && !isAccent && !this.tables.signs.includes(first);
  }

  /** @param {string} text */
  lettersOf(text) {
    return characters(text).filter((character) => this.isLetter(character));
  }

  /**
   * Says whether the text is a single character that can be guessed.
   * @param {string} text
   */
  isKey(text) {
    const isVowelSign = isMark(text) && isIn(this.tables.withVowelSigns, text);
    return characters(text).length === 1 && (this.isLetter(text) || isVowelSign);
  }

  /** @param {string} guess */
  keyOf(guess) {
    return this.spell(guess)[0].key;
  }

  /**
   * Returns every key that finds a letter, the plainest first.
   * @param {string} letter
   */
  keysOf(letter) {
    const keys = this.spell(letter).flatMap(({ key, spelledOut }) => [...this.pieces(key), key, ...spelledOut]);
    return carriesHamza(letter) && !carriesHamza(keys[0]) ? [...keys, "ء"] : keys;
  }

  /**
   * Says whether the entry is one of the answers, or up to `most` of them in a row.
   * @type {(entry: string, answers: string[], most: number) => boolean}
   */
  solves(entry, answers, most) {
    const [typed, ...spelled] = [entry, ...answers].map((text) =>
      this.lettersOf(text).flatMap((letter) => this.spell(letter)),
    );
    let ends = [0];
    for (let count = 0; count < most && !ends.includes(typed.length); count++) {
      ends = [...new Set(spelled.flatMap((answer) => endsOf(answer, typed, ends)))];
    }
    return typed.length > 0 && ends.includes(typed.length);
  }

  /** @param {string} letter */
  label(letter) {
    if (letter === "i" && this.isTurkish) return "İ";
    if (isMark(letter)) return `◌${letter}`;
    return /^[ა-ჿ]/.test(letter) ? letter : [...letter.normalize()].map(upperCase).join("");
  }

  /** @param {string} character */
  spell(character) {
    const { untyped, withVowelSigns, korean } = this.tables;
    const typed = [...character].filter((part) => !/\s/.test(part) && !isIn(untyped, part));
    const whole = typed.join("").normalize();
    const isSyllable = isIn(withVowelSigns, whole) || isIn(korean, whole);
    const mayBeLigature = this.isLetter(whole) && !isSyllable && !this.asDistinct(whole);
    const letters = mayBeLigature ? this.lettersOf(whole.normalize("NFKC")) : [];
    return (letters.length ? letters : [whole]).map((letter) => this.spellOne(letter));
  }

  /** @type {(character: string) => Spelling} */
  spellOne(character) {
    const { ignoringMarks, sameKey, spelledOut } = this.tables;
    const base = foldCase([...character.normalize("NFD")][0] ?? " ");
    if (!isIn(ignoringMarks, base)) {
      const parts = [...character.replace(/[\u0300-\u036f]/g, "")].map(foldCase);
      return { key: parts.length === 1 ? this.jamoKey(parts[0]) : parts.join(""), spelledOut: [] };
    }
    const distinct = this.asDistinct(character);
    if (distinct) return { key: distinct, spelledOut: [] };
    const key = Object.keys(sameKey).find((plain) => sameKey[plain].includes(base)) ?? base;
    return { key, spelledOut: [...(spelledOut[base] ?? "")], isUmlaut: /^[äöü]$/i.test(character) };
  }

  /** @param {string} character */
  asDistinct(character) {
    const parts = [...(character === "I" && this.isTurkish ? "ı" : character.toLowerCase().normalize("NFD"))];
    /** @param {string} letter */
    const isIt = (letter) => letter.startsWith(parts[0]) && [...letter].every((part) => parts.includes(part));
    return this.distinct.find(isIt)?.normalize();
  }

  /** @param {string} syllable */
  pieces(syllable) {
    const { korean, jamoPairs, withVowelSigns, oneKey } = this.tables;
    const parts = [...syllable.normalize("NFD")];
    if (isIn(korean, syllable)) {
      return parts.map((part) => this.jamoKey(part)).flatMap((key) => [...(jamoPairs[key] ?? ""), key]);
    }
    if (!isIn(withVowelSigns, syllable)) return [];
    const clusters = oneKey.split(" ").filter((key) => syllable.includes(key));
    return [...[...parts, ...syllable].filter((part) => this.isKey(part)), ...clusters];
  }

  /** @param {string} part */
  jamoKey(part) {
    const keys = Object.entries(this.tables.jamo).map(([first, all]) => all[codePoint(part) - codePoint(first)]);
    return keys.find(Boolean) ?? part;
  }
}

/**
 * Returns the places in what was typed at which the answer may end, if it begins at one of the starts.
 * @param {Spelling[]} meant
 * @param {Spelling[]} typed
 * @param {number[]} starts
 */
function endsOf(meant, typed, starts) {
  /** @type {(one: Spelling, letters: Spelling[], at: number) => boolean} */
  const isSpelledOut = ({ spelledOut: [first, second] }, letters, at) =>
    !!second && letters[at].key === first && letters[at + 1]?.key === second;
  const reached = new Set(starts.map((start) => `${start},0`));
  const ends = [];
  for (const place of reached) {
    const [i, j] = place.split(",").map(Number);
    if (!meant[j]) ends.push(i);
    if (!typed[i] || !meant[j]) continue;
    const isSame = typed[i].key === meant[j].key;
    const isUmlaut = meant[j].isUmlaut && isSame && typed[i + 1]?.key === "e";
    if (isSame) reached.add(`${i + 1},${j + 1}`);
    if (isSpelledOut(typed[i], meant, j)) reached.add(`${i + 1},${j + 2}`);
    if (isUmlaut || isSpelledOut(meant[j], typed, i)) reached.add(`${i + 2},${j + 1}`);
  }
  return ends;
}

// The notation and the rules of a round by which games of versions 1 and 2 were played. Like `letters-1-2.js`, this
// must not follow later changes to the rules.

import { oldKeysOf, oldLettersOf, oldSpelling, wasKey, wasSolution } from "./letters-1-2.js";

const OLD_MAX_OPTIONAL = 6;
const OLD_FINISHING_BONUS = 5;

/**
 * Returns a phrase's board, followed by its answers. Each is a list of alternating required and optional pieces. The
 * only notation was brackets and ` / `.
 * @param {string} phrase
 */
export function oldNotation(phrase) {
  const alternatives = [[""]];
  for (const [token] of phrase.matchAll(/\(.*?\)|\[.*?\]| \/ |./gu)) {
    const pieces = alternatives[alternatives.length - 1];
    if (token === " / ") alternatives.push([""]);
    else if (/^[([]./.test(token)) pieces.push(token, "");
    else pieces[pieces.length - 1] += token;
  }
  const [board] = alternatives;
  const hasLetter = board.some((piece, index) => index % 2 === 0 && oldLettersOf(piece).length);
  return hasLetter ? [board, ...alternatives] : [[phrase], [phrase]];
}

/**
 * Returns the text with and without each optional piece.
 * @param {string[]} pieces
 */
function oldForms(pieces) {
  /** @type {(leftOut: number, index: number) => boolean} */
  const isKept = (leftOut, index) => index % 2 === 0 || !((leftOut >> Math.min(index >> 1, OLD_MAX_OPTIONAL - 1)) & 1);
  const length = 2 ** Math.min(pieces.length >> 1, OLD_MAX_OPTIONAL);
  return Array.from({ length }, (_, leftOut) => pieces.filter((_, index) => isKept(leftOut, index)).join(""));
}

export class OldRound {
  /**
   * @param {string} phrase
   * @param {boolean} readsNotation
   * @param {{strikes: number, free: string[], distinct: string[]}} options The page's options.
   */
  constructor(phrase, readsNotation, { strikes, free, distinct }) {
    const [board, ...answers] = readsNotation ? oldNotation(phrase) : [[phrase]];
    this.distinct = distinct;
    this.strikesLeft = strikes;
    this.solutions = [phrase, ...answers.flatMap(oldForms)];
    this.lengths = oldForms(board).map((form) => oldLettersOf(form).length);
    this.tried = new Set(free.map((letter) => oldSpelling(letter, distinct)[0].key));
    const tilesByPiece = board.map((piece) => oldLettersOf(piece).map((letter) => oldKeysOf(letter, distinct)));
    this.keysOnBoard = tilesByPiece.flat(2);
    /** The keys of each tile that is still hidden. An optional piece is never hidden. */
    this.hidden = tilesByPiece
      .filter((_, index) => index % 2 === 0)
      .flat()
      .filter((keys) => !keys.some((key) => this.tried.has(key)));
    /** @type {"won" | "lost" | undefined} */
    this.outcome = this.hidden.length ? undefined : "won";
  }

  /**
   * Plays an input, and returns it as a move of version 3. It returns undefined for an input that changed nothing.
   * @param {string} kind
   * @param {string} entry
   */
  play(kind, entry) {
    const typedKey = wasKey(entry) ? oldSpelling(entry, this.distinct)[0].key : undefined;
    const key = kind === "hint" ? this.hidden[0][0] : typedKey;
    const effect = this.effectOf(kind, entry, key);
    if (effect === "nothing") return undefined;
    const stillHidden = effect === "solved" ? [] : this.hidden.filter((keys) => !key || !keys.includes(key));
    const found = this.hidden.length - stillHidden.length;
    const isStrike = effect === "strike" || undefined;
    this.hidden = stillHidden;
    if (key) this.tried.add(key);
    if (isStrike) this.strikesLeft--;
    if (effect === "skipped" || !this.strikesLeft) this.outcome = "lost";
    else if (!stillHidden.length) this.outcome = "won";
    const points = (kind === "hint" ? 0 : found) + (this.outcome === "won" ? OLD_FINISHING_BONUS : 0);
    return { kind, entry: entry || undefined, key, isStrike, outcome: this.outcome, points: points || undefined };
  }

  /**
   * @private
   * @param {string} kind
   * @param {string} entry
   * @param {string} [key]
   * @returns {"nothing" | "found" | "strike" | "solved" | "skipped"}
   */
  effectOf(kind, entry, key) {
    if (kind === "hint") return this.strikesLeft > 1 ? "strike" : "nothing";
    if (kind === "skip") return "skipped";
    if (kind === "right") return "solved";
    if (kind === "wrong") return "strike";
    if (key && this.tried.has(key)) return "nothing";
    if (key) return this.keysOnBoard.includes(key) ? "found" : "strike";
    if (this.solutions.some((solution) => wasSolution(entry, solution, this.distinct))) return "solved";
    // An entry of the wrong length was taken for a typo.
    return this.lengths.includes(oldLettersOf(entry).length) ? "strike" : "nothing";
  }
}

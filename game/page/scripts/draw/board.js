// The tiles. A hidden letter is in no element and no attribute.

import { byId, element } from "./dom.js";

/** @typedef {import("../round.js").Tile} Tile */

const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** In pixels. Where the tiles would have to be smaller, the page scrolls. */
const MIN_TILE = 17;
/** A longer word is broken, which reads better from afar than tiny tiles. */
const MAX_UNBROKEN = 26;

/** @param {string} letter */
export const directionOf = (letter) => (RIGHT_TO_LEFT.test(letter) ? "rtl" : "ltr");

/** @param {Tile[]} tiles That of their first letter, if they have one. */
function directionOfTiles(tiles) {
  const letter = tiles.find((tile) => tile.keys.length);
  return letter && directionOf(letter.text);
}

/**
 * Splits items into runs of those that are alike.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} isSo
 */
function runsOf(items, isSo) {
  /** @type {T[][]} */
  const runs = [];
  items.forEach((item, index) => {
    if (index && isSo(item) === isSo(items[index - 1])) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

/** @param {Tile} tile */
const isGap = (tile) => /^\s/.test(tile.text);

/** @param {Tile[]} tiles */
const wordsOf = (tiles) => runsOf(tiles, isGap).filter(([first]) => !isGap(first));

/**
 * Lays the tiles out in words, and returns the element of each.
 * @param {HTMLElement} board
 * @param {Tile[]} tiles
 */
export function layOut(board, tiles) {
  const elements = new Map(tiles.map((tile) => [tile, element("span", {}, element("b", {}))]));
  const main = directionOfTiles(tiles) ?? "ltr";
  /** @param {Tile} tile */
  const isDigit = (tile) => /^\p{Nd}/u.test(tile.text);
  /** @param {Tile[]} word */
  const drawWord = (word) => {
    const dir = directionOfTiles(word) ?? (word.some(isDigit) ? "ltr" : main);
    // A number runs left to right in any script.
    const parts = runsOf(word, (tile) => dir === "rtl" && isDigit(tile)).flatMap((run) => {
      const own = run.flatMap((tile) => elements.get(tile) ?? []);
      return dir === "rtl" && isDigit(run[0]) ? element("span", { className: "digits", dir: "ltr" }, ...own) : own;
    });
    return element("span", { className: "word", dir }, ...parts);
  };
  /** @param {Tile[]} word */
  const isAgainst = (word) => (directionOfTiles(word) ?? main) !== main;
  const parts = runsOf(wordsOf(tiles), isAgainst).flatMap((run) => {
    const words = run.map(drawWord);
    return isAgainst(run[0]) ? element("span", { className: "run", dir: words[0].dir }, ...words) : words;
  });
  board.dir = main;
  board.replaceChildren(...parts);
  for (const [tile, own] of elements) drawTile(own, tile, tile.isHidden ? "blank" : "");
  return elements;
}

/**
 * @param {HTMLElement} own
 * @param {Tile} tile
 * @param {"blank" | "new" | "missed" | ""} state
 */
export function drawTile(own, { text, keys }, state) {
  if (own.dataset.state === state) return;
  own.dataset.state = state;
  const shown = state === "blank" ? "" : text;
  const isWide = (shown.match(/[\p{L}\p{Mc}]/gu) ?? []).length > 1;
  own.className = `tile ${keys.length ? "letter" : ""} ${isWide ? "wide" : ""} ${state}`;
  own.children[0].textContent = shown;
}

/**
 * The board, for a screen reader.
 * @param {Tile[]} tiles
 */
export function spoken(tiles) {
  const words = wordsOf(tiles).map((word) => word.map((tile) => (tile.isHidden ? "blank" : tile.text)));
  return words.map((word, index) => `Word ${index + 1}: ${word.join(", ")}.`).join(" ");
}

/**
 * Makes the tiles as large as the stage allows. Each is 1em wide.
 * @param {Tile[]} tiles
 */
export function fitBoard(tiles) {
  const [stage, { style }] = [byId("stage"), byId("board")];
  style.fontSize = `${MIN_TILE}px`;
  const [width, height] = [byId("board").clientWidth, stage.offsetHeight];
  const lengths = wordsOf(tiles).map((word) => word.length);
  const unbroken = lengths.filter((length) => length <= Math.min(MAX_UNBROKEN, width / MIN_TILE - 0.2));
  let [fits, limit] = [MIN_TILE, width / (Math.max(4, ...unbroken) + 0.2)];
  while (limit - fits > 1) {
    const size = (fits + limit) / 2;
    style.fontSize = `${size}px`;
    if (stage.offsetHeight > height) limit = size;
    else fits = size;
  }
  style.fontSize = `${fits}px`;
}

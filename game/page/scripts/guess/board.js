// The tiles. A hidden letter is in no element and no attribute.

import { say } from "../words.js";
import { element } from "../draw/dom.js";
import { chunksOf, isGap, rowsOf, settingOf, withoutGap } from "./rows.js";

/** @typedef {import("./round.js").Tile} Tile */

/** In pixels. Its letter then has 14. */
export const MIN_TILE = 17.5;
/** In tiles, as in `round.css`. */
const ROW_HEIGHT = 1.27;
/** A longer word is broken, which reads better from afar than tiny tiles. */
const MAX_UNBROKEN = 26;
const MIN_ROOM = 5;

export class Board {
  /**
   * @param {HTMLElement} own
   * @param {Tile[]} tiles
   */
  constructor(own, tiles) {
    const { dir, places } = settingOf(tiles);
    this.own = Object.assign(own, { dir });
    this.chunks = chunksOf(tiles);
    /** Rising in the phrase's own direction. */
    this.places = new Map(tiles.map((tile, index) => [tile, places[index] * (dir === "rtl" ? -1 : 1)]));
    this.elements = new Map(
      tiles.map((tile, index) => {
        // A bracket faces what it holds.
        const [from, to] = /^[\p{Ps}\p{Pi}]/u.test(tile.text) ? [index, index + 1] : [index - 1, index];
        const facing = tile.keys.length ? {} : { dir: places[to] < places[from] ? "rtl" : "ltr" };
        return [tile, element("span", facing, element("b", {}))];
      }),
    );
    for (const [tile, own] of this.elements) drawTile(own, tile, tile.isHidden ? "blank" : "");
  }

  /**
   * The largest tiles that fit, and how many a row then has room for. If none do, the smallest, and their height.
   * @param {number} width
   * @param {number} height
   */
  sizeFor(width, height) {
    const most = Math.max(MIN_ROOM, width / MIN_TILE);
    const lengths = this.chunks.map((chunk) => withoutGap(chunk).length);
    const least = Math.max(MIN_ROOM, ...lengths.filter((length) => length <= Math.min(MAX_UNBROKEN, most)));
    let best = { size: 0, room: most };
    for (let room = Math.min(most, this.elements.size + MIN_ROOM); ; room = Math.max(least, room - 1)) {
      const size = Math.min(width / room, height / (rowsOf(this.chunks, room).length * ROW_HEIGHT));
      if (size > best.size) best = { size, room };
      if (room <= least) break;
    }
    return { ...best, leastHeight: Math.ceil(rowsOf(this.chunks, most).length * ROW_HEIGHT * MIN_TILE) };
  }

  /** @param {number} room In tiles. */
  layOut(room) {
    /** @param {Tile} tile */
    const place = (tile) => this.places.get(tile) ?? 0;
    const rows = rowsOf(this.chunks, room).map(({ tiles, goesOn }) => {
      const words = wordsOf(tiles.sort((one, other) => place(one) - place(other))).map((word) =>
        element("span", { className: "word" }, ...word.flatMap((tile) => this.elements.get(tile) ?? [])),
      );
      return element("div", { className: goesOn ? "row goes-on" : "row" }, ...words);
    });
    this.own.replaceChildren(...rows);
  }
}

/** @param {Tile[]} tiles */
function wordsOf(tiles) {
  /** @type {Tile[][]} */
  const words = [[]];
  for (const tile of tiles) {
    if (isGap(tile)) words.push([]);
    else words[words.length - 1].push(tile);
  }
  return words.filter((word) => word.length);
}

/**
 * @param {HTMLElement} own
 * @param {Tile} tile
 * @param {"blank" | "new" | "missed" | ""} state
 */
export function drawTile(own, { text, isToGuess }, state) {
  if (own.dataset.state === state) return;
  own.dataset.state = state;
  const shown = state === "blank" ? "" : text;
  const isWide = (shown.match(/[\p{L}\p{Mc}]/gu) ?? []).length > 1;
  own.className = `tile ${isToGuess ? "letter" : ""} ${isWide ? "wide" : ""} ${state}`;
  own.children[0].textContent = shown;
}

/**
 * The board, for a screen reader.
 * @param {Tile[]} tiles
 */
export function spoken(tiles) {
  const blank = say("blank");
  const words = wordsOf(tiles).map((word) => word.map((tile) => (tile.isHidden ? blank : tile.text)).join(", "));
  return words.map((letters, index) => say("word", { number: index + 1, letters })).join(" ");
}

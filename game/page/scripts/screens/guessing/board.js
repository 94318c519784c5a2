// The board of letter tiles. Hidden letters are kept out of the DOM, so that nobody can read them there.

import { chunksOf, hasRightToLeft, rowsOf, withoutGap, wordsOf } from "../../rules/rows.js";
import { element } from "../dom.js";

/** @typedef {import("../../rules/round.js").Tile} Tile */

/** The smallest tile size, in pixels. Its letter is still about 14 pixels high. */
export const MIN_TILE = 17.5;
/** A row's height as a multiple of the tile size. It must match `round.css`. */
const ROW_HEIGHT = 1.27;
/** A word with more tiles is split across rows, which reads better from a distance than tiny tiles. */
const MAX_UNBROKEN = 26;
const MIN_ROOM = 5;

export class Board {
  /**
   * @param {HTMLElement} container
   * @param {Tile[]} tiles
   */
  constructor(container, tiles) {
    const { dir, places } = settingOf(tiles);
    this.container = Object.assign(container, { dir });
    this.chunks = chunksOf(tiles);
    /** Each tile's horizontal position, which increases in the phrase's reading direction. */
    this.places = new Map(tiles.map((tile, index) => [tile, places[index] * (dir === "rtl" ? -1 : 1)]));
    this.elements = new Map(
      tiles.map((tile, index) => {
        // Brackets and quotes take the direction of the text that they enclose, so that they are mirrored correctly.
        const [from, to] = /^[\p{Ps}\p{Pi}]/u.test(tile.text) ? [index, index + 1] : [index - 1, index];
        const facing = tile.keys.length ? {} : { dir: places[to] < places[from] ? "rtl" : "ltr" };
        return [tile, element("span", facing, element("b", {}))];
      }),
    );
    for (const [tile, box] of this.elements) drawTile(box, tile, tile.isHidden ? "blank" : "");
  }

  /**
   * Returns the largest tile `size` that fits, the tiles per row at that size (`room`), and the board's height with the
   * smallest tiles (`leastHeight`).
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

  /** @param {number} room The number of tiles that a row holds. */
  layOut(room) {
    /** @param {Tile} tile */
    const place = (tile) => this.places.get(tile) ?? 0;
    const rows = rowsOf(this.chunks, room).map(({ tiles, goesOn }) => {
      const words = wordsOf(tiles.sort((one, other) => place(one) - place(other))).map((word) =>
        element("span", { className: "word" }, ...word.flatMap((tile) => this.elements.get(tile) ?? [])),
      );
      return element("div", { className: goesOn ? "row goes-on" : "row" }, ...words);
    });
    this.container.replaceChildren(...rows);
  }
}

/**
 * @param {HTMLElement} box
 * @param {Tile} tile
 * @param {"blank" | "new" | "missed" | ""} state
 */
export function drawTile(box, { text, isToGuess }, state) {
  if (box.dataset.state === state) return;
  box.dataset.state = state;
  const shown = state === "blank" ? "" : text;
  const isWide = (shown.match(/[\p{L}\p{Mc}]/gu) ?? []).length > 1;
  box.className = `tile ${isToGuess ? "letter" : ""} ${isWide ? "wide" : ""} ${state}`;
  box.children[0].textContent = shown;
}

/**
 * Returns the phrase's direction and each tile's visual position. Right-to-left text is measured in a hidden line, so
 * that the browser's own bidirectional layout decides the order.
 * @param {Tile[]} tiles
 */
function settingOf(tiles) {
  if (!tiles.some(({ text }) => hasRightToLeft(text))) return { dir: "ltr", places: tiles.map((_, index) => index) };
  const spans = tiles.map(({ text }) => element("span", {}, text));
  const probe = element("div", { className: "probe", dir: "auto" }, ...spans);
  document.body.append(probe);
  const setting = { dir: getComputedStyle(probe).direction, places: spans.map((span) => span.offsetLeft) };
  probe.remove();
  return setting;
}

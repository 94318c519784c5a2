// Wraps a board's tiles into rows. Widths are measured in tiles.

/**
 * @typedef {import("./round.js").Tile} Tile
 * @typedef {{tiles: Tile[], goesOn: boolean}} Row `goesOn` means that the row's last word continues in the next row.
 */

/** The width of a space, and of the mark after a split word. Must match `round.css`. */
const GAP = 0.6;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const UNSPACED =
  /^[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}、。，！？]/u;

/** @param {string} text */
export const hasRightToLeft = (text) => RIGHT_TO_LEFT.test(text);

/** @param {Tile} tile */
export const isGap = ({ text }) => /^\s/.test(text);

/** @param {Tile[]} tiles */
const widthOf = (tiles) => tiles.reduce((sum, tile) => sum + (isGap(tile) ? GAP : 1), 0);

/**
 * Returns the runs that a row should not end inside. Each starts with the space before it, if it has one.
 * @param {Tile[]} tiles
 */
export function chunksOf(tiles) {
  /** @type {Tile[][]} */
  const chunks = [];
  tiles.forEach((tile, index) => {
    const before = tiles[index - 1];
    if (isGap(tile) && (!before || isGap(before))) return;
    const mayBreak =
      before && !isGap(before) && tile.keys.length && [before, tile].some(({ text }) => UNSPACED.test(text));
    if (!chunks.length || isGap(tile) || mayBreak) chunks.push([]);
    chunks[chunks.length - 1].push(tile);
  });
  return chunks;
}

/** @param {Tile[]} chunk */
export const withoutGap = (chunk) => chunk.slice(isGap(chunk[0]) ? 1 : 0);

/**
 * @param {Tile[][]} chunks
 * @param {number} room
 */
export function rowsOf(chunks, room) {
  /** @type {Row[]} */
  const rows = [];
  let used = Infinity;
  for (const chunk of chunks) {
    used += widthOf(chunk);
    if (used <= room) {
      rows[rows.length - 1].tiles.push(...chunk);
      continue;
    }
    const rest = withoutGap(chunk);
    while (rest.length > room) rows.push({ tiles: rest.splice(0, Math.max(1, Math.floor(room - GAP))), goesOn: true });
    rows.push({ tiles: rest, goesOn: false });
    used = rest.length;
  }
  return rows;
}

/** @param {Tile[]} tiles */
export function wordsOf(tiles) {
  /** @type {Tile[][]} */
  const words = [[]];
  for (const tile of tiles) {
    if (isGap(tile)) words.push([]);
    else words[words.length - 1].push(tile);
  }
  return words.filter((word) => word.length);
}

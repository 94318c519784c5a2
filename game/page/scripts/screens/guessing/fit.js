// Fits the guessing screen to the window. Text and spacing shrink step by step until the board has enough room.

import { byId, setVariables } from "../dom.js";
import { MIN_TILE } from "./board.js";

/**
 * The layouts to try, roomiest first, as variables for `round.css`. `side` is the width in percent of the controls
 * beside the board in a short landscape window. Team names are truncated only as a last resort.
 */
const DENSITIES = [
  { scale: 1, spacing: 1, side: 46 },
  { scale: 0.9, spacing: 0.7, side: 46 },
  { scale: 0.8, spacing: 0.45, side: 46 },
  { scale: 0.65, spacing: 0.2, side: 46 },
  { scale: 0, spacing: 0, side: 46 },
  ...[46, 51, 42, 56, 38, 62].map((side) => ({ scale: 0, spacing: 0, side, cutsNames: 1 })),
];
/** The least ratio of tile size to the clue's font size, so that the board stays the largest thing on screen. */
const BOARD_TO_CLUE = 1.5;
/** The least share of the window's height for the board, unless the text is already at its smallest. */
const LEAST_SHARE = 0.26;
/** The board's margin, as a multiple of the font size. */
const MARGIN = 0.57;

/** @param {string} id */
const typeSize = (id) => parseFloat(getComputedStyle(byId(id)).fontSize);

/** @param {import("./board.js").Board} board */
export function fitRound(board) {
  const [root, stage] = [document.documentElement, byId("stage")];
  const margin = () => MARGIN * typeSize("round");
  const measure = () => board.sizeFor(stage.clientWidth - margin(), stage.clientHeight - margin());
  /** @param {(typeof DENSITIES)[number]} density */
  const fitsAt = (density) => {
    setVariables(byId("round"), density);
    byId("round").classList.toggle("tight", "cutsNames" in density);
    arrangeKeys(density.spacing);
    const { size } = measure();
    const isLargest =
      size >= typeSize("clues") * BOARD_TO_CLUE && stage.clientHeight >= root.clientHeight * LEAST_SHARE;
    return byId("round").offsetHeight <= root.clientHeight && size >= MIN_TILE && (isLargest || !density.scale);
  };
  // Hide the scrollbar while measuring, since it would change the width as it came and went.
  root.style.overflow = "hidden";
  stage.style.minHeight = "";
  // CSS `100vh` will not do here: on phones it includes the area behind the browser's toolbars.
  byId("round").style.minHeight = `${root.clientHeight}px`;
  const fits = DENSITIES.some(fitsAt);
  root.style.overflow = fits ? "auto" : "hidden scroll";
  if (!fits) {
    fitsAt(DENSITIES[5]);
    stage.style.minHeight = `${measure().leastHeight + margin() + 1}px`;
  }
  const { size, room } = measure();
  board.container.style.fontSize = `${size}px`;
  board.layOut(room);
}

/**
 * Arranges the on-screen keys in equal rows, with each key wide enough for a finger.
 * @param {number} spacing
 */
function arrangeKeys(spacing) {
  const keys = byId("keys");
  const most = Math.max(1, Math.floor(keys.clientWidth / (typeSize("round") * (1.75 + spacing))));
  const rows = Math.max(2, Math.ceil(keys.children.length / most));
  setVariables(keys, { columns: Math.ceil(keys.children.length / rows) || 1 });
}

/** Returns the measurements that `fitRound` depends on, as one string. A change means that it must run again. */
export const roomForRound = () =>
  [
    innerHeight,
    document.documentElement.style.overflow,
    byId("round").offsetHeight,
    byId("stage").clientWidth,
    byId("stage").clientHeight,
  ].join();

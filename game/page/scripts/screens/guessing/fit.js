// Fits a round to the window: the board takes the room that the rest leaves, and the rest shrinks until that is enough.

import { byId, setVariables } from "../dom.js";
import { MIN_TILE } from "./board.js";

/**
 * `round.css` says what these do. `side` counts only in a low window, where the keys stand beside the board. The teams'
 * names are cut only where nothing else helps.
 */
const DENSITIES = [
  { scale: 1, spacing: 1, side: 46 },
  { scale: 0.9, spacing: 0.7, side: 46 },
  { scale: 0.8, spacing: 0.45, side: 46 },
  { scale: 0.65, spacing: 0.2, side: 46 },
  { scale: 0, spacing: 0, side: 46 },
  ...[46, 51, 42, 56, 38, 62].map((side) => ({ scale: 0, spacing: 0, side, cutsNames: 1 })),
];
/** A tile is at least this many times as wide as the clue's type, so that the board is the largest thing. */
const BOARD_TO_CLUE = 1.5;
/** For the same reason, the board takes at least this share of the window's height. */
const LEAST_SHARE = 0.26;
/** The margin around the board is this many times the type. */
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
  // A scrollbar that came and went would change what is being measured.
  root.style.overflow = "hidden";
  stage.style.minHeight = "";
  // An older phone counts 100vh as if its browser had no bars.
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
 * Puts the keys in rows of the same length, with none narrower than a finger needs.
 * @param {number} spacing
 */
function arrangeKeys(spacing) {
  const keys = byId("keys");
  const most = Math.max(1, Math.floor(keys.clientWidth / (typeSize("round") * (1.75 + spacing))));
  const rows = Math.max(2, Math.ceil(keys.children.length / most));
  setVariables(keys, { columns: Math.ceil(keys.children.length / rows) || 1 });
}

/** Gives what `fitRound` rests on. It has to run again when this changes. */
export const roomForRound = () =>
  [
    innerHeight,
    document.documentElement.style.overflow,
    byId("round").offsetHeight,
    byId("stage").clientWidth,
    byId("stage").clientHeight,
  ].join();

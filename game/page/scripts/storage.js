// The game in progress, kept for a reload. A browser may forbid storage, or hand back anything.

import { data } from "./data.js";
import { Game, MOVES } from "./game.js";
import { MAX_TEAMS } from "./order.js";

/** Each link has a game of its own, so that a new one from the teacher starts afresh. */
const storageKey = () => `three-strikes ${data.id} ${location.hash}`;

/** @param {Game | undefined} game None forgets the one that was saved. */
export function saveGame(game) {
  try {
    if (game) localStorage.setItem(storageKey(), JSON.stringify(game.saved));
    else localStorage.removeItem(storageKey());
  } catch {
    // The game goes on, and lasts as long as the page.
  }
}

export function loadGame() {
  try {
    /** @type {import("./game.js").Saved} */
    const { order, teams, moves } = JSON.parse(localStorage.getItem(storageKey()) ?? "");
    const isSound =
      order.every((index) => Number.isInteger(index) && data.puzzles[index]) &&
      teams.length <= MAX_TEAMS &&
      teams.every((name) => typeof name === "string") &&
      moves.every(([kind]) => MOVES.includes(kind));
    return isSound ? new Game({ order, teams, moves }) : undefined;
  } catch {
    return undefined;
  }
}

// The teams of a saved game, in the order of their scores.

import { Guessing } from "../rules/guessing.js";

/**
 * @param {import("../kept/games.js").SavedGame} saved
 * @param {import("../rules/bank.js").Bank} bank
 */
export function rankedTeams({ plan, moves }, bank) {
  const { teams, scores } = new Guessing(plan, /** @type {any[]} */ (moves), { bank });
  return [...teams.keys()].sort((one, other) => scores[other] - scores[one]).map((team) => teams[team]);
}

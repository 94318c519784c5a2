// The choices in the page's address: `#seed=7&rounds=5&category=Food&team=Red&team=Blue`.

import { data } from "./data.js";
import { MAX_TEAMS, drawSeed, isSeed } from "./order.js";

export const MAX_NAME = 40;

/**
 * What the address does not say, or says wrongly, is the page's default.
 * @param {string} hash
 * @returns {import("./order.js").Choices}
 */
export function choicesIn(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const [seed, rounds] = [given.get("seed") ?? "", given.get("rounds") ?? ""];
  /** @param {string} name */
  const identity = (name) => name.toLowerCase().normalize();
  const wanted = given.getAll("category").map(identity);
  const teams = given.getAll("team").slice(0, MAX_TEAMS);
  return {
    seed: isSeed(seed) ? seed : data.seed || drawSeed(),
    rounds: Math.min(/^\d+$/.test(rounds) ? Number(rounds) : data.rounds, data.puzzles.length),
    categories: [...data.categories.keys()].filter((index) => wanted.includes(identity(data.categories[index]))),
    teams: teams.length > 1 ? teams.map((name) => [...name].slice(0, MAX_NAME).join("")) : [],
  };
}

/** @param {import("./order.js").Choices} choices */
export function linkTo({ seed, rounds, categories, teams }) {
  const given = new URLSearchParams({ seed });
  if (rounds || data.rounds) given.append("rounds", String(rounds));
  for (const index of categories) given.append("category", data.categories[index]);
  for (const name of teams) given.append("team", name);
  return `${location.href.split("#")[0]}#${given}`;
}

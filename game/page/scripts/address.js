// The choices in the page's address: `#seed=7&rounds=5&category=Food&team=Red&team=Blue`.

import { data, identity } from "./data.js";
import { isSeed } from "./order.js";
import { knownLanguage, say, useLanguage } from "./words.js";

/**
 * @typedef {object} Choices
 * @property {string} seed Empty where neither the address nor the page has one.
 * @property {number} rounds 0 for all.
 * @property {number[]} categories Their indexes. None means all.
 * @property {string[]} lacking Categories that the address names and the page lacks.
 * @property {string[]} teams Their names. None means alone.
 * @property {boolean} vocabulary
 * @property {boolean} reverse
 * @property {string} language Empty where none was chosen.
 * @property {boolean} isHard Whether the pupil's hard words are played instead.
 */

export const MAX_TEAMS = 6;
export const MAX_NAME = 40;

/**
 * What the address does not say, or says wrongly, is the page's default. Its language takes effect.
 * @param {string} hash
 * @returns {Choices}
 */
export function choicesIn(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const [seed, rounds, language] = ["seed", "rounds", "language"].map((name) => given.get(name) ?? "");
  /** @param {"vocabulary" | "reverse"} name */
  const isOn = (name) => given.get(name) === "1" || (data[name] && given.get(name) !== "0");
  const names = given.getAll("category");
  const categories = names.map(categoryNamed);
  const teams = given.getAll("team");
  useLanguage(language);
  return {
    seed: isSeed(seed) ? String(BigInt(seed)) : data.seed,
    rounds: Math.min(/^\d+$/.test(rounds) ? Number(rounds) : data.rounds, data.puzzles.length),
    categories: [...data.categories.keys()].filter((index) => categories.includes(index)),
    lacking: names.filter((_, index) => categories[index] < 0),
    teams: teams.length > 1 ? teamNames(teams) : [],
    vocabulary: isOn("vocabulary"),
    reverse: isOn("reverse"),
    language: knownLanguage(language) ?? "",
    isHard: given.get("hard") === "1",
  };
}

/**
 * Its index, or -1. A chat app takes the punctuation at a link's end for its sentence's.
 * @param {string} name
 */
function categoryNamed(name) {
  /** @param {string} text */
  const bare = (text) => identity(text).replace(/[.,!?:;)*_\s-]{1,9}$/, "");
  const exact = data.categories.findIndex((own) => identity(own) === identity(name));
  const near = data.categories.filter((own) => bare(own) === bare(name));
  return exact < 0 && near.length === 1 ? data.categories.indexOf(near[0]) : exact;
}

/**
 * Each different from the others, and none empty.
 * @param {string[]} typed
 */
export function teamNames(typed) {
  /** @type {string[]} */
  const names = [];
  for (const [index, own] of typed.slice(0, MAX_TEAMS).entries()) {
    /** @param {string} end */
    const ending = (end) =>
      [...(own.trim() || say("team", { number: index + 1 }))]
        .slice(0, MAX_NAME - end.length)
        .join("")
        .trim() + end;
    const free = ["", " 2", " 3", " 4", " 5", " 6"]
      .map(ending)
      .find((name) => !names.map(identity).includes(identity(name)));
    names.push(free ?? own);
  }
  return names;
}

/** @param {Choices} choices */
export function hashOf(choices) {
  const given = new URLSearchParams({ seed: choices.seed });
  if (choices.rounds || data.rounds) given.append("rounds", String(choices.rounds));
  for (const index of choices.categories) given.append("category", data.categories[index]);
  for (const name of choices.lacking) given.append("category", name);
  for (const name of choices.teams) given.append("team", name);
  for (const name of /** @type {const} */ (["vocabulary", "reverse"])) {
    if (choices[name] || data[name]) given.append(name, choices[name] ? "1" : "0");
  }
  if (choices.language) given.append("language", choices.language);
  if (choices.isHard) given.append("hard", "1");
  return `#${given}`.replace(/[.*_-]$/, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** @param {Choices} choices */
export const linkTo = (choices) => location.href.split("#")[0] + hashOf(choices);

/** @param {Choices} choices */
export function showInAddress(choices) {
  try {
    history.replaceState(null, "", linkTo(choices));
  } catch {
    // A frame may have no address of its own.
  }
}

/** Who could open a link to this page. */
export function reach() {
  if (!/^https?:$/.test(location.protocol)) return "nobody";
  return /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(location.hostname) ? "thisComputer" : "everyone";
}

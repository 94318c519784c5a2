// The choices in the page's address: `#seed=7&rounds=5&category=Food&team=Red&team=Blue`.

import { data } from "./data.js";
import { EXERCISES } from "./exercises.js";
import { isSeed } from "./order.js";
import { identity } from "./text.js";
import { languageTag } from "./voice.js";
import { knownLanguage, languageFor, sentence } from "./words.js";

/**
 * @typedef {object} Choices
 * @property {string} seed Empty where neither the address nor the page has one.
 * @property {number} rounds 0 for all.
 * @property {number[]} categories Their indexes. None means all.
 * @property {string[]} lacking Categories that the address names and the page lacks.
 * @property {string[]} unread Other parts of the address that mean nothing.
 * @property {string[]} teams Their names. None means alone.
 * @property {boolean | undefined} vocabulary Where nobody has said, only the written exercises read the notation.
 * @property {boolean} reverse
 * @property {boolean} wordBank
 * @property {string} language Empty where none was chosen.
 * @property {string} exercise The only one that is offered. Empty offers all.
 * @property {string} speak The phrases' language, or empty.
 * @property {"" | "hard" | "missed"} list The pupil's hard words or the class's missed ones, which replace the categories.
 */

export const MAX_TEAMS = 6;
export const MAX_NAME = 40;
export const MAX_ROUNDS = 9_999_999;

/**
 * What the address does not say is the page's default.
 * @param {string} hash
 * @returns {Choices}
 */
export function choicesIn(hash) {
  const given = new URLSearchParams(hash.slice(1));
  /** @type {string[]} */
  const unread = [];
  /** @type {<T>(name: string, parse: (value: string) => T | undefined) => T | undefined} */
  const read = (name, parse) => {
    // A link at the end of a sentence takes its punctuation along.
    const value = given.get(name)?.replace(/[.,!?:;)\]>"'*_\s]{1,9}$/, "");
    const parsed = value ? parse(value) : undefined;
    if (value && parsed === undefined) unread.push(`${name}=${value}`);
    return parsed;
  };
  /** @param {string} name */
  const flag = (name) => read(name, (value) => (/^[01]$/.test(value) ? value === "1" : undefined));
  const names = given.getAll("category");
  const categories = names.map(categoryNamed);
  const teams = given.getAll("team");
  const language = read("language", knownLanguage) ?? "";
  const exercises = ["all", ...Object.keys(EXERCISES)];
  const exercise = read("exercise", (value) => exercises.find((name) => name === identity(value))) ?? data.exercise;
  unread.push(...teams.slice(teams.length > 1 ? MAX_TEAMS : 0).map((name) => `team=${name}`));
  return {
    seed: read("seed", seedIn) ?? data.seed,
    rounds: read("rounds", roundsIn) ?? Math.min(data.rounds, MAX_ROUNDS),
    categories: [...data.categories.keys()].filter((index) => categories.includes(index)),
    lacking: names.filter((_, index) => categories[index] < 0),
    unread,
    teams: teams.length > 1 ? teamNames(teams, language) : [],
    vocabulary: flag("vocabulary") ?? (data.vocabulary || undefined),
    reverse: flag("reverse") ?? data.reverse,
    wordBank: flag("wordbank") ?? false,
    language,
    exercise: exercise === "all" ? "" : exercise,
    speak: read("speak", (value) => (value === "none" ? "" : languageTag(value))) ?? languageTag(data.speak) ?? "",
    list: /** @type {const} */ (["hard", "missed"]).find(flag) ?? "",
  };
}

/** @param {string} text */
export const seedIn = (text) => (isSeed(text) ? String(BigInt(text)) : undefined);

/** @param {string} text */
export const roundsIn = (text) => (/^\d+$/.test(text) ? Math.min(Number(text), MAX_ROUNDS) : undefined);

/**
 * Gives the choices as an exercise plays them.
 * @param {Choices} choices
 * @param {string} exercise
 * @returns {Choices}
 */
export function asPlayed(choices, exercise) {
  const { isWritten } = EXERCISES[exercise];
  const teams = isWritten || choices.list === "hard" ? [] : choices.teams;
  return { ...choices, teams, vocabulary: choices.vocabulary ?? isWritten };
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
 * @param {string} language
 */
export function teamNames(typed, language) {
  /** @type {string[]} */
  const names = [];
  for (const [index, own] of typed.slice(0, MAX_TEAMS).entries()) {
    /** @param {string} end */
    const ending = (end) =>
      [...(own.trim() || sentence("team", { number: index + 1 }, languageFor(language)).join(""))]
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
  if (choices.vocabulary !== undefined) given.append("vocabulary", choices.vocabulary ? "1" : "0");
  if (choices.reverse || data.reverse) given.append("reverse", choices.reverse ? "1" : "0");
  if (choices.exercise || data.exercise) given.append("exercise", choices.exercise || "all");
  if (choices.speak || data.speak) given.append("speak", choices.speak || "none");
  if (choices.wordBank) given.append("wordbank", "1");
  if (choices.language) given.append("language", choices.language);
  if (choices.list) given.append(choices.list, "1");
  return `#${given}`.replace(/[.*_-]$/, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** @param {Choices} choices */
const addressOf = (choices) => location.href.split("#")[0] + hashOf(choices);

/** @param {Choices} choices The address keeps a category that the page lacks, for a reload. A new link does not. */
export const linkTo = (choices) => addressOf({ ...choices, lacking: [] });

/**
 * Says whether it worked: a frame may have no address of its own.
 * @param {Choices} choices
 * @param {object} state What a reload needs to know, and a link should not say.
 * @param {"replaceState" | "pushState"} how
 */
export function showInAddress(choices, state, how = "replaceState") {
  try {
    history[how](state, "", addressOf(choices));
    return true;
  } catch {
    return false;
  }
}

/** Who could open a link to this page. */
export function reach() {
  if (!/^https?:$/.test(location.protocol)) return "nobody";
  return /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(location.hostname) ? "thisComputer" : "everyone";
}

// The choices for a game, and their form in the URL: `#seed=7&rounds=5&category=Food&team=Red&team=Blue`.

import { dayIn, isoDate } from "../rules/days.js";
import { EXERCISES, FOR_LISTS } from "../rules/exercises.js";
import { knownLanguage } from "../rules/language.js";
import { isSeed } from "../rules/order.js";
import { identity } from "../rules/text.js";
import { languageTag } from "../rules/voices.js";

/**
 * @typedef {import("../rules/data.js").Data} Data
 *
 * @typedef {object} Choices
 * @property {string} seed Fixes the order of the puzzles. Empty if neither the URL nor the page sets it.
 * @property {number} rounds The number of puzzles to play, or 0 for all.
 * @property {string[]} categories If empty, all categories are played.
 * @property {string[]} lacking Categories that the URL names but this page does not have.
 * @property {string[]} unread Parameters of the URL whose values are invalid.
 * @property {string[]} teams The teams' names. Empty when one pupil plays alone.
 * @property {boolean | undefined} vocabulary
 *   Whether notation such as `(to)` and `a / b` is interpreted. If undefined, only the written exercises interpret it.
 * @property {boolean} showsNotes Whether the board reveals notes such as `(to)`, if `vocabulary` is undefined.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {boolean} wordBank
 * @property {string} language The interface language, or empty to choose it automatically.
 * @property {string[]} exercises The exercises set as homework. If empty, all are offered as practice.
 * @property {number} set The day on which the homework was set, or 0.
 * @property {string} hardest Checksums of the class's most missed words, so that the host's phone can list them.
 * @property {string} speak The language tag for speaking the phrases, or empty.
 */

export const MAX_TEAMS = 6;
export const MAX_NAME = 40;
const MAX_ROUNDS = 9_999_999;

/** @param {string} text */
export const seedIn = (text) => (isSeed(text) ? String(BigInt(text)) : undefined);

/** @param {string} text */
export const roundsIn = (text) => (/^\d+$/.test(text) ? Math.min(Number(text), MAX_ROUNDS) : undefined);

/** @param {string} text */
const flagIn = (text) => (/^[01]$/.test(text) ? text === "1" : undefined);

/**
 * The choices that have a single value. Their URL parameters are in lower case. `none` is the text that stands for an
 * empty value, and `read` returns undefined for invalid text.
 * @type {Record<string, {read: (text: string, data: Data) => unknown, byDefault: (data: Data) => unknown, none?: string, write?: (value: any) => string}>}
 */
const SINGLE_CHOICES = {
  seed: { read: seedIn, byDefault: (data) => data.seed },
  rounds: { read: roundsIn, byDefault: (data) => Math.min(data.rounds, MAX_ROUNDS) },
  vocabulary: { read: flagIn, byDefault: (data) => data.vocabulary || undefined },
  reverse: { read: flagIn, byDefault: (data) => data.reverse },
  capitals: { read: flagIn, byDefault: (data) => data.capitals },
  set: { read: dayIn, byDefault: () => 0, write: isoDate },
  speak: { read: languageTag, byDefault: (data) => languageTag(data.speak) ?? "", none: "none" },
  wordBank: { read: flagIn, byDefault: () => false },
  language: { read: (text, data) => knownLanguage(data, text), byDefault: () => "" },
  hardest: { read: (text) => /^[a-z\d-]{1,100}$/.exec(text)?.[0], byDefault: () => "" },
};

/**
 * Parses a URL fragment. Choices that it omits get the page's defaults. Team names are returned as typed.
 * @param {string} fragment
 * @param {Data} data
 * @returns {Choices}
 */
export function choicesIn(fragment, data) {
  const given = new URLSearchParams(fragment.slice(1));
  const [names, teams] = [given.getAll("category"), given.getAll("team")];
  const categories = names.map((name) => categoryNamed(name, data.categories));
  /** @type {any} */
  const choices = {
    categories: data.categories.filter((name) => categories.includes(name)),
    lacking: names.filter((_, index) => !categories[index]),
    teams: teams.length > 1 ? teams.slice(0, MAX_TEAMS) : [],
    unread: [],
    showsNotes: data.showsNotes,
  };
  for (const [field, { read, byDefault, none }] of Object.entries(SINGLE_CHOICES)) {
    const text = withoutFullStop(given.get(field.toLowerCase()) ?? "");
    const value = !text ? undefined : identity(text) === none ? "" : read(text, data);
    if (text && value === undefined) choices.unread.push(`${field.toLowerCase()}=${text}`);
    choices[field] = value ?? byDefault(data);
  }
  choices.unread.push(...teams.slice(choices.teams.length).map((name) => `team=${name}`));
  const exercises = given.getAll("exercise").map((text) => identity(withoutFullStop(text)));
  const known = Object.keys(EXERCISES).filter((name) => exercises.includes(name));
  const unknown = exercises.filter((name) => name && name !== "all" && !known.includes(name));
  choices.unread.push(...unknown.map((name) => `exercise=${name}`));
  choices.exercises = known.length || exercises.includes("all") ? known : [data.exercise].filter(Boolean);
  if (choices.set && !choices.exercises.length) choices.exercises = [FOR_LISTS];
  return choices;
}

/**
 * Strips the punctuation that a link picks up when it ends a sentence in a message.
 * @param {string} text
 */
const withoutFullStop = (text) => text.replace(/[.,!?:;)\]>"'*_\s]{1,9}$/, "");

/** @param {Choices} choices */
export const isHomework = ({ exercises, teams }) => exercises.length > 0 && !teams.length;

/**
 * @param {Choices} choices
 * @param {Data} data
 */
export function fragmentOf(choices, data) {
  const exercises = choices.exercises.length || !data.exercise ? choices.exercises : ["all"];
  const singles = Object.entries(SINGLE_CHOICES).flatMap(([field, { byDefault, none, write = String }]) => {
    const value = choices[/** @type {keyof Choices} */ (field)];
    const text = typeof value === "boolean" ? +value : value === "" ? none : value;
    const before = field === "set" ? exercises.map((name) => ["exercise", name]) : [];
    return value || value !== byDefault(data) ? [...before, [field.toLowerCase(), write(text)]] : before;
  });
  const given = new URLSearchParams([
    ...singles,
    ...[...choices.categories, ...choices.lacking].map((name) => ["category", name]),
    ...choices.teams.map((name) => ["team", name]),
  ]);
  // Percent-encode trailing punctuation, which a chat app would otherwise leave out of the link.
  return `#${given}`.replace(/[.*_-]$/, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * Returns the category with this name, or else the only one that differs from it just in trailing punctuation.
 * @param {string} name
 * @param {string[]} categories
 */
function categoryNamed(name, categories) {
  /** @param {string} text */
  const bare = (text) => identity(text).replace(/[.,!?:;)*_\s-]{1,9}$/, "");
  const [near, another] = categories.filter((known) => bare(known) === bare(name));
  return categories.find((known) => identity(known) === identity(name)) ?? (another ? undefined : near);
}

/**
 * Returns unique, non-empty team names: a blank name gets a default, and a duplicate gets a number.
 * @param {string[]} typed
 * @param {import("../rules/language.js").Language} language
 */
export function teamNames(typed, language) {
  /** @type {string[]} */
  const names = [];
  for (const [index, text] of typed.entries()) {
    const letters = [...(text.trim() || language.say("team", { number: index + 1 }))];
    const free = ["", " 2", " 3", " 4", " 5", " 6"]
      .map(
        (end) =>
          letters
            .slice(0, MAX_NAME - end.length)
            .join("")
            .trim() + end,
      )
      .find((name) => !names.map(identity).includes(identity(name)));
    names.push(free ?? text);
  }
  return names;
}

/**
 * Returns the game settings that the choices give for one exercise.
 * @param {Choices} choices
 * @param {string} exercise
 * @returns {import("../rules/game.js").Settings}
 */
export function settingsOf(choices, exercise) {
  const { seed, rounds, categories, lacking, teams, vocabulary, showsNotes, reverse, capitals } = choices;
  const { allowsTeams = false, checksSpelling = false } = EXERCISES[exercise];
  return {
    ...{ exercise, seed, rounds, reverse, list: "" },
    categories: [...categories, ...lacking],
    teams: allowsTeams ? teams : [],
    vocabulary: vocabulary ?? checksSpelling,
    showsNotes: vocabulary ?? showsNotes,
    capitals: capitals && checksSpelling,
  };
}

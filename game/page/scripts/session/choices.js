// The choices, and how an address says them: `#seed=7&rounds=5&category=Food&team=Red&team=Blue`.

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
 * @property {string} seed It is empty where neither the address nor the page has one.
 * @property {number} rounds It is 0 for all.
 * @property {string[]} categories With none, all are played.
 * @property {string[]} lacking The address names these categories, and the page lacks them.
 * @property {string[]} unread These parts of the address mean nothing.
 * @property {string[]} teams With none, one pupil plays alone.
 * @property {boolean | undefined} vocabulary Where nobody has said, only the written exercises read the notation.
 * @property {boolean} showsNotes The page's default for a board's notes, which holds where `vocabulary` is not said.
 * @property {boolean} reverse
 * @property {boolean} capitals
 * @property {boolean} wordBank
 * @property {string} language It is empty where none was chosen.
 * @property {string[]} exercises These are the homework. With none, all are offered as practice.
 * @property {number} set The day on which the homework was set, or 0.
 * @property {string} hardest The checksums of the class's most missed words, for a host's phone.
 * @property {string} speak The phrases' language, or empty.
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
 * These are the choices that have one value. In the address, the name is in small letters, and `none` stands for an
 * empty value. A value that `read` does not give is unread.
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
 * What the address does not say is the page's default. The teams have their names as they were typed.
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
 * A link at the end of a sentence takes its punctuation along.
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
  // A chat app takes the punctuation at a link's end for its sentence's.
  return `#${given}`.replace(/[.*_-]$/, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * Gives the category of that name, or the only one that differs from it just in the punctuation at its end.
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
 * Gives the teams names that differ from each other, and of which none is empty.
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
 * Gives the choices as an exercise plays them.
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

// What is played, and how it went, in words.

import { encodeResult, shortHash } from "./class/code.js";
import { data } from "./data.js";
import { EXERCISES } from "./exercises.js";
import { language, say } from "./words.js";

/**
 * @typedef {import("./address.js").Choices} Choices
 * @typedef {import("./exercises.js").Result} Result
 */

/** More would fill a phone's screen. */
const MAX_NAMED = 12;
/** The sentence that names each list. */
export const LIST_TITLES = { hard: "hardTitle", missed: "classWords" };

/** @param {Choices} choices */
function categoriesOf({ categories }) {
  if (categories.length) return categories.map((index) => data.categories[index]).join(", ");
  return data.categories.slice(0, MAX_NAMED).join(", ") + (data.categories.length > MAX_NAMED ? ", …" : "");
}

/**
 * What is played, a line for each choice that says so.
 * @param {Choices} choices
 */
export function describeChoices(choices) {
  const { list, reverse } = choices;
  const categories = data.categories.length ? [say("ofCategories", { names: categoriesOf(choices) })] : [];
  return [...(list ? [say(LIST_TITLES[list])] : categories), ...(reverse ? [say("reverse")] : [])];
}

/**
 * Gives all that someone else has to choose under `Set up` to get the same puzzles.
 * @param {Choices} choices
 */
export function choicesToRepeat(choices) {
  const numbers = say("orderAndRounds", { seed: choices.seed, rounds: choices.rounds || say("all") });
  return [numbers, ...describeChoices(choices), ...(choices.vocabulary ? [say("vocabulary")] : [])].join(" · ");
}

/**
 * @param {string} exercise
 * @param {Result} result
 */
export const scoreLine = (exercise, { right, played }) => say(EXERCISES[exercise].sentences.score, { right, played });

/** @param {Result} result */
export const unfinishedLines = ({ done, total }) => (done < total ? [say("notFinished", { done, total })] : []);

/**
 * Gives the result to hand in, which is that of the first try. It ends with the code that `Class results` reads.
 * @param {string} name
 * @param {Choices} choices
 * @param {string} exercise
 * @param {Result} result
 */
export function resultText(name, choices, exercise, result) {
  const { isWritten, sentences } = EXERCISES[exercise];
  const { list, reverse, categories, lacking } = choices;
  const date = new Date(result.time);
  const missed = result.missed.map(({ puzzle, wrote }) => `- ${puzzle.phrase}${wrote ? ` (✗ ${wrote})` : ""}`);
  const code = encodeResult({
    ...result,
    title: shortHash(document.title),
    name,
    exercise,
    reverse,
    list,
    time: Math.floor(result.time / 1000) - date.getTimezoneOffset() * 60,
    categories: list ? [] : [...categories.map((index) => data.categories[index]), ...lacking].map(shortHash),
    missed: result.missed.map(({ puzzle }) => shortHash(puzzle.phrase)),
  });
  return [
    document.title,
    say("named", { name }),
    ...describeChoices(choices),
    ...(isWritten ? [say("ofExercise", { name: say(exercise) })] : []),
    say("dated", { date: date.toLocaleDateString(language, { day: "numeric", month: "long", year: "numeric" }) }),
    scoreLine(exercise, result),
    ...unfinishedLines(result),
    ...(result.helped || !isWritten ? [say(sentences.helped, { number: result.helped })] : []),
    ...(missed.length ? [say(sentences.missed), ...missed] : []),
    code,
  ].join("\n");
}

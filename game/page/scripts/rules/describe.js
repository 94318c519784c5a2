// Text that describes games and results.

import { DAY_SECONDS } from "./days.js";
import { EXERCISES } from "./exercises.js";
import { codeOf } from "./result.js";

/**
 * @typedef {import("./language.js").Language} Language
 * @typedef {import("./result.js").Result} Result
 * @typedef {{exercise: string, list: import("./game.js").List, reverse: boolean}} Kind
 */

/** The most categories that are named in a result's text, and on the screen. */
const [MAX_NAMED, MAX_ON_SCREEN] = [12, 3];
const LIST_TITLES = { hard: "hardTitle", missed: "classWords", again: "againTitle" };

/** @param {string[]} names */
export const someOf = (names) => names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ", …" : "");

/** @param {string[]} names */
export const briefly = (names) =>
  names.length > MAX_ON_SCREEN
    ? `${names.slice(0, MAX_ON_SCREEN - 1).join(", ")} +${names.length - MAX_ON_SCREEN + 1}`
    : names.join(", ");

/** @type {(kind: Kind, categories: string[], language: Language) => string} */
export const topicOf = ({ list }, categories, language) =>
  list ? language.say(LIST_TITLES[list]) : briefly(categories);

/** @type {(kind: Kind, language: Language) => string} */
export const exerciseName = ({ exercise, reverse }, language) =>
  reverse ? language.say("otherWay", { name: language.say(exercise) }) : language.say(exercise);

/**
 * A Review of all categories is named without them, since it asks only the words that are due.
 * @type {(kind: Kind & {isOfAll?: boolean, categories?: unknown[]}, categories: string[], language: Language) => string}
 */
export function homeworkName(kind, categories, language) {
  const isOfAll = EXERCISES[kind.exercise].takesDueWords && (kind.isOfAll ?? !kind.categories?.length);
  return [!isOfAll && topicOf(kind, categories, language), exerciseName(kind, language)].filter(Boolean).join(" · ");
}

/**
 * @param {number} clock
 * @param {Language} language
 * @param {"long" | "short"} month
 */
export const dateOf = (clock, language, month = "long") =>
  language.date(clock, { day: "numeric", month, year: "numeric" });

/**
 * Names a coming day as a child would: tomorrow, or by its weekday and date.
 * @param {number} day
 * @param {number} today
 * @param {Language} language
 */
export const dayName = (day, today, language) =>
  day === today + 1
    ? new Intl.RelativeTimeFormat(language.code, { numeric: "auto" }).format(1, "day")
    : language.date(day * DAY_SECONDS, { weekday: "long", day: "numeric", month: "long" });

/** @type {(result: Result, language: Language) => string} */
export const scoreLine = ({ exercise, right, played }, language) =>
  language.say(EXERCISES[exercise].sentences.score, { right, played });

/**
 * Returns the caveats to show beside a score: an extra game, a later try, or an unfinished one.
 * @param {Result} result
 * @param {Language} language
 */
export function reservations({ exercise, isOfAll, isPractice, isExtra, tryNumber, done, total, list }, language) {
  // Only homework has tries. Each day's Review has other words, so it is not a further try.
  const hasTries = !list && !isPractice && !(EXERCISES[exercise].takesDueWords && isOfAll);
  const attempt = isExtra
    ? language.say("extra")
    : tryNumber > 1 && hasTries && language.say("tryNumber", { number: tryNumber });
  return [attempt || [], done < total ? language.say("notFinished", { done, total }) : []].flat();
}

/**
 * Returns the result to hand in. It ends with the code that `Marks` reads.
 * @param {Result} result
 * @param {Language} language
 */
export function resultText(result, language) {
  const { name, exercise, categories, list, reverse, helped, missed, overruled } = result;
  const { checksSpelling, sentences } = EXERCISES[exercise];
  /** @param {import("./game.js").Miss} miss */
  const line = ({ phrase, wrote }) => `- ${phrase}${wrote ? ` (✗ ${wrote})` : ""}`;
  const lines = [
    result.title,
    language.say("named", { name }),
    list
      ? topicOf(result, [], language)
      : categories.length && language.say("ofCategories", { names: someOf(categories) }),
    reverse && language.say("reverse"),
    checksSpelling && language.say("ofExercise", { name: language.say(exercise) }),
    language.say("dated", { date: dateOf(result.clock, language) }),
    scoreLine(result, language),
    ...reservations(result, language),
    (helped || !checksSpelling) && language.say(sentences.helped, { number: helped }),
    ...overruled.map(line),
    missed.length && language.say(sentences.missed),
    ...missed.map(line),
    codeOf(result),
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * Returns a result that is handed in along with another, in one line and its code.
 * @param {Result} result
 * @param {Language} language
 */
export function shortResultText(result, language) {
  const about = [result.name, homeworkName(result, result.categories, language), scoreLine(result, language)];
  return `${[...about, ...reservations(result, language)].join(" · ")}\n${codeOf(result)}`;
}

/**
 * Returns a line for each choice that says what is played.
 * @param {{categories: string[], reverse: boolean}} choices
 * @param {Language} language
 */
function describeChoices({ categories, reverse }, language) {
  const names = categories.length ? categories.join(", ") : someOf(language.data.categories);
  return [...(names ? [language.say("ofCategories", { names })] : []), ...(reverse ? [language.say("reverse")] : [])];
}

/**
 * Returns all that someone else has to choose under `Set up` to get the same puzzles.
 * @param {{categories: string[], reverse: boolean, seed: string, rounds: number, vocabulary?: boolean}} choices
 * @param {Language} language
 */
export function choicesToRepeat(choices, language) {
  const numbers = language.say("orderAndRounds", { seed: choices.seed, rounds: choices.rounds || language.say("all") });
  const notation = choices.vocabulary ? [language.say("vocabulary")] : [];
  return [numbers, ...describeChoices(choices, language), ...notation].join(" · ");
}

/**
 * Returns the message that reports a move's effect. A solved phrase needs none.
 * @type {(effect: import("./round.js").Effect, strikes: number) => import("./language.js").Notice | undefined}
 */
export function sentenceFor(effect, strikes) {
  switch (effect.kind) {
    case "solved":
      return undefined;
    case "repeated": {
      const [{ letter, forms }, [form, other]] = [effect, effect.forms];
      return { name: ["repeated", "countsAs", "bothCountAs"][forms.length], gaps: { letter, form, other } };
    }
    case "typo":
      return { name: effect.typed === 1 ? "letterAlone" : "typo", gaps: effect };
    default:
      return { name: effect.kind, gaps: { ...effect, strikes } };
  }
}

/** @type {(review: {reverse: boolean, number: number}, isChosenReverse: boolean, language: Language) => string} */
export const reviewLabel = ({ reverse, number }, isChosenReverse, language) =>
  language.say(reverse === isChosenReverse ? "reviewCount" : "otherReview", { number });

/** @type {(day: number, language: Language) => string} */
export const dayWithWeekday = (day, language) =>
  language.date(day * DAY_SECONDS, { weekday: "long", day: "numeric", month: "long" });

// Builds the plan of a new game: its settings and its puzzles.

import { scheduleOf, winsNeeded } from "../rules/answers.js";
import { phraseKey } from "../rules/bank.js";
import { CHECKSUM_RANGE } from "../rules/code.js";
import { dayOf } from "../rules/days.js";
import { EXERCISES, FOR_DUE_WORDS, FOR_LISTS, WITHOUT_VOICE } from "../rules/exercises.js";
import { MAX_SETTLED, puzzlesAfter } from "../rules/game.js";
import { isDailyReview } from "../rules/homework.js";
import { MAX_REVIEW, dueDay, dueWords, reviewWords } from "../rules/practice.js";
import { isSameName } from "../rules/text.js";
import { choicesIn, settingsOf } from "./choices.js";

/**
 * @typedef {import("../rules/game.js").Plan} Plan
 * @typedef {import("../rules/game.js").Settings} Settings
 * @typedef {import("../rules/bank.js").Puzzle} Puzzle
 * @typedef {import("./session.js").Session} Session
 */

/**
 * @param {Settings} settings
 * @param {Puzzle[]} order
 * @param {import("../rules/bank.js").Bank} bank
 * @returns {Plan}
 */
function planWith(settings, order, bank, most = settings.rounds || Infinity) {
  const total = Math.min(order.length, most);
  const all = settings.list ? [] : bank.data.categories;
  return {
    id: Math.floor(Math.random() * CHECKSUM_RANGE),
    version: 6,
    settings,
    categories: settings.categories.length ? settings.categories : all,
    // A long game stores only its first puzzles, and derives the rest from the seed. A word list is stored whole.
    puzzles: order.slice(0, settings.list || !order.length ? total : Math.min(total, MAX_SETTLED)),
    total,
  };
}

/**
 * Returns an exercise's settings. `Review` ignores the chosen categories and rounds, unless it is the only exercise
 * set.
 * @param {import("./choices.js").Choices} choices
 * @param {string} exercise
 * @param {string} played The exercise that is really played, such as `Write` when `Listen` has no voice.
 */
export function settingsFor(choices, exercise, played = exercise) {
  const isOfAll = EXERCISES[exercise].takesDueWords && String(choices.exercises) !== exercise;
  const settings = settingsOf(isOfAll ? { ...choices, categories: [], lacking: [], rounds: 0 } : choices, played);
  return { ...settings, set: choices.exercises.includes(exercise) && !isDailyReview(settings) ? choices.set : 0 };
}

/**
 * Returns the exercise, or its substitute if it needs speech and the device has no voice or the game is reversed.
 * @type {(session: Session, exercise: string) => string}
 */
export const playedExercise = ({ browser, choices }, exercise) =>
  EXERCISES[exercise].needsVoice && (choices.reverse || !browser.canSpeak(choices.speak)) ? WITHOUT_VOICE : exercise;

/**
 * Returns whether a game of this exercise would count as homework. Once a pupil has been set a Review, all that pupil's
 * Reviews count.
 * @type {(session: Session, exercise: string) => boolean}
 */
export function countsAsHomework({ choices, kept, bank }, exercise) {
  if (choices.exercises.includes(exercise)) return true;
  if (!EXERCISES[exercise].takesDueWords) return false;
  const links = kept.checklists.ofPupil(kept.name);
  return (
    links.some(({ link }) => choicesIn(link, bank.data).exercises.includes(exercise)) ||
    kept.results.all().some((one) => one.exercise === exercise && !one.isPractice && isSameName(one.name, kept.name))
  );
}

/**
 * Returns the plan for a new game of an exercise. Categories that the page lacks are ignored, as the start screen has
 * already warned of them.
 * @param {Session} session
 * @param {string} exercise
 * @param {boolean} [direction] True for a reversed Review. By default, a direction in which words are due.
 * @returns {Plan}
 */
export function planFor(session, exercise, direction) {
  const { bank, choices, route } = session;
  const played = playedExercise(session, exercise);
  const isReview = EXERCISES[exercise].takesDueWords;
  const reverse = (isReview ? (direction ?? dueReviews(session)[0]?.reverse) : undefined) ?? choices.reverse;
  const settings = settingsFor({ ...choices, reverse, lacking: [] }, exercise, played);
  const isOnChecklist = choices.exercises.includes(exercise);
  const homework = {
    isPractice: !countsAsHomework(session, exercise),
    standsInFor: isOnChecklist && played !== exercise ? exercise : undefined,
    link: isOnChecklist && !route.isStartPage ? route.fragment : undefined,
  };
  if (!isReview) return { ...planWith(settings, bank.inOrder(settings), bank), ...homework };
  const { written, unwritten } = practiceOf(session, reverse);
  const fills = settings.categories.length > 0;
  const words = reviewWords(written, unwritten(), dayOf(session.now()), fills);
  const most = Math.min(settings.rounds || MAX_REVIEW, fills ? MAX_SETTLED : MAX_REVIEW);
  return { ...planWith(settings, words, bank, most), ...homework };
}

/**
 * Returns the plan for a list of words, in their order.
 * @param {Session} session
 * @param {Partial<Settings>} changes
 * @param {Puzzle[]} puzzles
 */
export function planOfList({ choices, bank }, changes, puzzles) {
  const settings = {
    ...settingsOf(choices, changes.exercise ?? FOR_LISTS),
    ...changes,
    categories: [],
    rounds: 0,
    set: 0,
  };
  return { ...planWith(settings, puzzles, bank), isPractice: true };
}

/**
 * Returns the plan for `Keep playing`: the puzzles that follow a finished game's. It is empty if none are left.
 * @param {import("../rules/game.js").Game} game
 * @param {import("../rules/bank.js").Bank} bank
 * @returns {Plan}
 */
export function planAfter(game, bank) {
  const { settings, puzzles, earlier, isPractice, standsInFor, link } = game.plan;
  const order = EXERCISES[settings.exercise].takesDueWords ? [] : puzzlesAfter(game.plan, bank);
  const phrases = [...(earlier?.phrases ?? []), ...puzzles.map(phraseKey)];
  return {
    ...planWith(settings, order, bank),
    ...{ isPractice, standsInFor, link },
    earlier: { phrases, scores: "scores" in game ? game.scores : [] },
  };
}

/**
 * Summarises the pupil's history of this page's words in one direction: which are hard, written or due for review.
 * @param {Session} session
 */
export function practiceOf({ kept, bank, choices, now }, reverse = choices.reverse) {
  const settings = settingsFor({ ...choices, reverse, lacking: [] }, FOR_DUE_WORDS);
  const history = kept.words.ofBank(reverse);
  const today = dayOf(now());
  const allWritten = history.flatMap(({ puzzle, answers }) => {
    const schedule = scheduleOf(answers, today);
    return schedule ? [{ puzzle, schedule }] : [];
  });
  const chosen = new Map(
    settings.categories.length ? bank.inOrder(settings).map((puzzle) => [phraseKey(puzzle), puzzle]) : [],
  );
  const written = allWritten.flatMap(({ puzzle, schedule }) => {
    const asked = settings.categories.length ? chosen.get(phraseKey(puzzle)) : puzzle;
    return asked ? [{ puzzle: asked, schedule }] : [];
  });
  return {
    hard: history.filter(({ answers }) => winsNeeded(answers, today)).map(({ puzzle }) => puzzle),
    allWritten,
    written,
    due: Math.min(dueWords(written, today).length, MAX_REVIEW),
    nextDay: written.reduce((day, word) => Math.min(day, dueDay(word)), Infinity),
    unwritten() {
      const met = new Set(written.map(({ puzzle }) => phraseKey(puzzle)));
      return bank.inOrder(settings).filter((puzzle) => !met.has(phraseKey(puzzle)));
    },
  };
}

/**
 * Returns the directions in which words are due, the chosen one first. A Review of named categories has only the
 * chosen direction.
 * @param {Session} session
 * @param {ReturnType<typeof practiceOf>} chosen The practice of the chosen direction, if the caller has it already.
 */
export function dueReviews(session, chosen = practiceOf(session)) {
  const { choices } = session;
  const isOfAll = isDailyReview(settingsFor(choices, FOR_DUE_WORDS));
  const otherWay = isOfAll ? [{ reverse: !choices.reverse, due: practiceOf(session, !choices.reverse).due }] : [];
  return [{ reverse: choices.reverse, due: chosen.due }, ...otherWay].filter(({ due }) => due > 0);
}

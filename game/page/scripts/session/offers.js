// Which saved games belong to the choices: what a link opens, and what the start screen offers.

import { isFinished } from "../kept/games.js";
import { isOldRoundLimit } from "../kept/migrations/old-shapes.js";
import { phraseKey } from "../rules/bank.js";
import { clockAt, mondayOf } from "../rules/days.js";
import { EXERCISES } from "../rules/exercises.js";
import { grouped, identity } from "../rules/text.js";
import { isPracticeOf, settingsFor } from "./plans.js";

/**
 * @typedef {import("../kept/games.js").SavedGame} SavedGame
 * @typedef {import("./session.js").Session} Session
 */

/** @param {SavedGame} saved */
const kindOf = ({ plan }) => JSON.stringify({ ...plan.settings, seed: "", isPractice: !!plan.isPractice });

/** @type {(one: string[], other: string[]) => boolean} */
const areSameNames = (one, other) => one.map(identity).sort().join("\n") === other.map(identity).sort().join("\n");

/**
 * Says whether homework that was set on a day is of a category that the link now has under a new name.
 * @param {SavedGame["plan"]} plan
 * @param {import("../rules/game.js").Settings} wanted
 * @param {import("../rules/bank.js").Bank} bank
 */
function isOfRenamed({ settings, puzzles }, wanted, bank) {
  if (!settings.set || settings.categories.every((name) => bank.data.categories.includes(name))) return false;
  const today = new Set(wanted.categories.length ? bank.deck(wanted).puzzles.map(phraseKey) : []);
  return puzzles.filter((puzzle) => today.has(phraseKey(puzzle))).length > puzzles.length / 2;
}

/**
 * Says whether a game matches the session's choices. The seed must match only if it was chosen. A game of hard or
 * missed words matches no choices.
 * @param {SavedGame} saved
 * @param {Session} session
 */
function isOfChoices({ plan }, { choices, route, bank }) {
  const { settings } = plan;
  const wanted = settingsFor(choices, settings.exercise);
  return (
    !settings.list &&
    (plan.isPractice === undefined || plan.isPractice === isPracticeOf(choices, settings.exercise)) &&
    (settings.rounds === wanted.rounds || isOldRoundLimit(settings.rounds, wanted.rounds, bank)) &&
    (settings.set ?? 0) === wanted.set &&
    (!!route.memo.drawnSeed || settings.seed === wanted.seed || !!EXERCISES[settings.exercise].takesDueWords) &&
    ([settings.categories, plan.categories].some((names) => areSameNames(names, wanted.categories)) ||
      isOfRenamed(plan, wanted, bank)) &&
    settings.teams.join("\n") === wanted.teams.join("\n") &&
    /** @type {const} */ (["vocabulary", "reverse", "capitals"]).every((name) => settings[name] === wanted[name])
  );
}

/**
 * Says whether the game is a Review of an earlier week. Its words were due then, so it cannot go on.
 * @param {Pick<SavedGame, "plan" | "time">} saved
 * @param {number} now
 */
export const isPastReview = ({ plan, time }, now) =>
  !!EXERCISES[plan.settings.exercise].takesDueWords &&
  mondayOf(clockAt(plan.startedAt ?? time)) < mondayOf(clockAt(now));

/**
 * Gives the exercises that the choices name: one, those for teams, or all.
 * @param {import("./choices.js").Choices} choices
 */
export const exercisesOf = ({ exercises, teams }) =>
  exercises.length && !teams.length
    ? exercises
    : Object.keys(EXERCISES).filter((name) => !teams.length || EXERCISES[name].allowsTeams);

/** @type {(saved: SavedGame, session: Session) => boolean} */
const hasLinksExercise = ({ plan }, { choices }) =>
  exercisesOf(choices).includes(plan.standsInFor ?? plan.settings.exercise);

/**
 * Says whether the choices now give other words altogether, as when a spelling list is replaced each week.
 * @param {SavedGame} saved
 * @param {import("../rules/bank.js").Bank} bank
 */
function isOutdated({ plan: { settings, puzzles } }, bank) {
  const today = new Set(bank.deck(settings).puzzles.map(phraseKey));
  return today.size > 0 && !bank.corrected(puzzles, settings.reverse).some((puzzle) => today.has(phraseKey(puzzle)));
}

/**
 * Gives the game that a link resumes: the latest one that matches the link, if it is unfinished.
 * @param {Session} session
 */
export function gameOfLink(session) {
  const latest = session.kept.games
    .all()
    .find((saved) => hasLinksExercise(saved, session) && isOfChoices(saved, session));
  if (!latest || latest.isOver || isFinished(latest) || isOutdated(latest, session.bank)) return undefined;
  // A pupil who chose `Keep playing` has finished the homework, so the link offers that result instead.
  return latest.plan.earlier && !latest.plan.settings.teams.length ? undefined : latest;
}

/**
 * Gives what the start screen offers of earlier games.
 * @param {Session} session
 * @param {string[]} exercises The exercises that the start screen has buttons for.
 */
export function offersOf(session, exercises) {
  const { kept, bank } = session;
  const { isStartPage } = session.route;
  const games = kept.games.all().filter((saved) => !isPastReview(saved, session.now()));
  const ofChoices = games.filter((saved) => isOfChoices(saved, session));
  const latest = exercises.flatMap((name) => ofChoices.find(({ plan }) => plan.settings.exercise === name) ?? []);
  // Of the games that were started afresh, only the latest can go on.
  const lastOfKind = [...grouped(games, (saved) => [kindOf(saved)]).values()].map(([saved]) => saved);
  const others = lastOfKind.filter((saved) => !isFinished(saved) && !latest.includes(saved));
  const homework = ofChoices.find(
    (saved) => !saved.plan.earlier && hasLinksExercise(saved, session) && kept.results.has(saved.plan.id),
  );
  return {
    /** Each exercise's unfinished game, which the exercise's button would end. */
    unfinished: latest.filter((saved) => !isFinished(saved)),
    others: isStartPage ? others : [],
    result: homework && !isStartPage && !isOutdated(homework, bank) ? kept.results.get(homework.plan.id) : undefined,
    ranking: games.find((saved) => saved.plan.settings.teams.length && (saved.isOver || isFinished(saved))),
  };
}

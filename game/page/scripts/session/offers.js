// Finds the saved games that match the current choices, for a link to resume or the start screen to offer.

import { isBegun, isFinished } from "../kept/games.js";
import { isOldRoundLimit } from "../kept/migrations/old-shapes.js";
import { phraseKey } from "../rules/bank.js";
import { clockAt, mondayOf } from "../rules/days.js";
import { EXERCISES } from "../rules/exercises.js";
import { askedExercise } from "../rules/game.js";
import { isDailyReview } from "../rules/homework.js";
import { areSameNames, grouped, isSameName } from "../rules/text.js";
import { todaysNames } from "./categories.js";
import { settingsFor } from "./plans.js";

/**
 * @typedef {import("../kept/games.js").SavedGame} SavedGame
 * @typedef {import("./session.js").Session} Session
 */

/** @param {SavedGame} saved */
const kindOf = ({ plan }) =>
  JSON.stringify({ ...plan.settings, seed: "", asked: plan.standsInFor, isPractice: !!plan.isPractice });

/** @type {(saved: SavedGame, session: Session) => boolean} */
const isHers = ({ plan }, { kept }) =>
  !plan.pupil || plan.settings.teams.length > 0 || isSameName(plan.pupil, kept.name);

/**
 * Returns whether a game matches the session's choices. The seed must match only if it was chosen. A game of hard or
 * missed words matches no choices.
 * @param {SavedGame} saved
 * @param {Session} session
 */
function isOfChoices({ plan }, session) {
  const { choices, route, bank } = session;
  const { settings } = plan;
  const exercise = askedExercise(plan);
  const wanted = settingsFor(choices, exercise, settings.exercise);
  const isOfEitherKind = plan.isPractice === undefined || isDailyReview(wanted);
  return (
    !settings.list &&
    (isOfEitherKind || plan.isPractice !== choices.exercises.includes(exercise)) &&
    (settings.rounds === wanted.rounds || isOldRoundLimit(settings.rounds, wanted.rounds, bank)) &&
    (settings.set ?? 0) === wanted.set &&
    (!!route.memo.drawnSeed || settings.seed === wanted.seed || !!EXERCISES[settings.exercise].takesDueWords) &&
    [settings.categories, plan.categories].some(
      (names) =>
        areSameNames(names, wanted.categories) ||
        (plan.isPractice !== true && areSameNames(todaysNames(session, names), wanted.categories)),
    ) &&
    settings.teams.join("\n") === wanted.teams.join("\n") &&
    (settings.reverse === wanted.reverse || isDailyReview(wanted)) &&
    (settings.showsNotes ?? wanted.showsNotes) === wanted.showsNotes &&
    /** @type {const} */ (["vocabulary", "capitals"]).every((name) => settings[name] === wanted[name])
  );
}

/**
 * Returns whether the game is a Review from an earlier week. It cannot be resumed, since other words are due now.
 * @param {Pick<SavedGame, "plan" | "time">} saved
 * @param {number} now
 */
export const isPastReview = ({ plan, time }, now) =>
  !!EXERCISES[plan.settings.exercise].takesDueWords &&
  mondayOf(clockAt(plan.startedAt ?? time)) < mondayOf(clockAt(now));

/**
 * Returns whether most of the game's words have left its categories, as when a spelling list is replaced weekly.
 * @param {SavedGame} saved
 * @param {import("../rules/bank.js").Bank} bank
 */
export function isOutdated({ plan: { settings, puzzles } }, bank) {
  const today = new Set(bank.deck(settings).puzzles.map(phraseKey));
  const remaining = bank.corrected(puzzles, settings.reverse).filter((puzzle) => today.has(phraseKey(puzzle)));
  return today.size > 0 && remaining.length < puzzles.length / 2;
}

/** @param {Session} session */
const herGames = (session) =>
  session.kept.games.all().filter((saved) => isHers(saved, session) && !isPastReview(saved, session.now()));

/**
 * Returns the latest game of an exercise with the session's choices, if it is unfinished.
 * @type {(session: Session, exercise: string) => SavedGame | undefined}
 */
export function unfinishedGame(session, exercise) {
  const latest = herGames(session).find(
    (saved) => askedExercise(saved.plan) === exercise && isOfChoices(saved, session),
  );
  return latest && !isFinished(latest) ? latest : undefined;
}

/**
 * Returns the game that a link with no checklist resumes: the latest one that matches the link, if it is unfinished.
 * @param {Session} session
 */
export function gameOfLink(session) {
  const latest = herGames(session).find((saved) => !isDailyReview(saved.plan.settings) && isOfChoices(saved, session));
  if (!latest || latest.isOver || isFinished(latest) || isOutdated(latest, session.bank)) return undefined;
  // A pupil who chose `Keep playing` has finished the link's game.
  return latest.plan.earlier && !latest.plan.settings.teams.length ? undefined : latest;
}

/**
 * Returns the current pupil's begun but unfinished games, the latest first. Among games with the same settings, only
 * the latest counts.
 * @param {Session} session
 */
export const begunGames = (session) =>
  [...grouped(herGames(session), (saved) => [kindOf(saved)]).values()]
    .map(([saved]) => saved)
    .filter((saved) => isBegun(saved) && !isFinished(saved));

/**
 * Returns the game for the start screen's `Go on` button: the pupil's latest, or on a link the latest that matches it.
 * @param {Session} session
 */
export const gameToGoOn = (session) =>
  begunGames(session).find(
    (saved) => (session.route.isStartPage || isOfChoices(saved, session)) && !isOutdated(saved, session.bank),
  );

/** @param {Session} session */
export const lastTeamGame = (session) =>
  session.kept.games.all().find((saved) => saved.plan.settings.teams.length && (saved.isOver || isFinished(saved)));

// Computes what the end screen shows, for a game that has just ended or for an earlier result.

import { dayOf } from "../rules/days.js";
import { dateOf, dayName, homeworkName, reservations, reviewLabel, scoreLine } from "../rules/describe.js";
import { EXERCISES } from "../rules/exercises.js";
import { Guessing } from "../rules/guessing.js";
import { isComplete } from "../rules/result.js";
import { checklistOf } from "../session/checklist.js";
import { isHomework } from "../session/choices.js";
import { dueReviews, practiceOf } from "../session/plans.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {import("../rules/result.js").Result} Result
 */

/** A game with more words than this shows no row of ticks. */
const MAX_TICKS = 60;

/** @param {Session} session */
export function endView(session) {
  const { game, result, language, browser, choices } = session;
  const guessing = game instanceof Guessing ? game : undefined;
  const hasTeams = !!guessing?.teams.length;
  const isWritten = !!result && !!EXERCISES[result.exercise].checksSpelling;
  const practice = game && !hasTeams ? practiceOf(session) : undefined;
  const [{ due = 0, reverse = false } = {}] = practice ? dueReviews(session, practice) : [];
  const nextDay = isWritten && practice && !due && practice.nextDay < Infinity ? practice.nextDay : 0;
  const hard = practice?.hard.length ?? 0;
  const replayed = hasTeams ? [] : [...(guessing?.replayed.values() ?? [])];
  const checklist = isHomework(choices) ? checklistOf(session) : undefined;
  const isOnChecklist = !!checklist?.results.some(({ id }) => id === result?.id);
  const exercise = result?.standsInFor ?? result?.exercise ?? "";
  const canHandIn = !!result && !result.list && (!isOnChecklist || !game || !!checklist?.isDone);
  const lastMove = guessing?.moves[guessing.lastMove];
  /** @type {Record<string, string>} A button with no text is not shown. */
  const buttons = {
    retry: guessing?.allows("retry") ? language.say("retry") : "",
    "write-misses": isWritten && result.missed.length ? language.say("writeMisses") : "",
    more: game?.allows("more") || session.nextPlan() ? language.say("keepPlaying") : "",
    "end-review": due ? reviewLabel({ reverse, number: due }, choices.reverse, language) : "",
    "end-hard": hard && !isWritten ? language.say("hardWords", { number: hard }) : "",
    "end-again":
      isOnChecklist && !EXERCISES[exercise].takesDueWords
        ? language.say("afresh", { name: language.say(exercise) })
        : "",
    restart: game ? language.say(hasTeams ? "newGame" : checklist ? "homework" : "home") : "",
    "end-hand-in": canHandIn ? language.say("handIn") : "",
    back: lastMove ? language.say("lastRound") : "",
    "close-result": game ? "" : language.say("back"),
  };
  return {
    ...(guessing && hasTeams ? rankingOf(guessing, language) : scoreOf(result, language)),
    hasTeams,
    secondTry: replayed.length
      ? language.say("wonAgain", { won: replayed.filter(Boolean).length, played: replayed.length })
      : "",
    hardStay: result?.list === "hard" && hard ? language.say("hardStay") : "",
    nextReview: nextDay ? language.say("nextReview", { day: dayName(nextDay, dayOf(session.now()), language) }) : "",
    /** @type {import("../rules/game.js").Miss[]} */
    missed: guessing?.stillLost().map((index) => guessing.plan.puzzles[index]) ?? result?.missed ?? [],
    overruled: result?.overruled ?? [],
    overruledTitle: result?.overruled.length
      ? language.say(EXERCISES[result.exercise].sentences.helped, { number: result.helped })
      : "",
    reverse: !!(result ?? game?.plan.settings)?.reverse,
    canSay: browser.hasVoice(choices.speak),
    ...{ buttons, exercise, isOnChecklist },
    main: mainOfEnd(buttons, isOnChecklist && !!result && isComplete(result), !game),
  };
}

/**
 * Returns the id of the primary button. After finished homework it is `Hand in` if that is offered, and otherwise the
 * way back to the checklist.
 * @type {(buttons: Record<string, string>, isDoneHomework: boolean, isEarlier: boolean) => string}
 */
function mainOfEnd(buttons, isDoneHomework, isEarlier) {
  const first = isDoneHomework || isEarlier ? ["end-hand-in", "restart"] : [];
  return [...first, ...Object.keys(buttons)].find((id) => buttons[id]) ?? "";
}

/**
 * @param {Result | undefined} result
 * @param {import("../rules/language.js").Language} language
 */
function scoreOf(result, language) {
  if (!result) return { about: "", done: "", verdict: "", reservations: [], ticks: [], ranking: [], cheer: 0 };
  const { right, played, done, total, overruled, exercise } = result;
  const isWritten = !!EXERCISES[exercise].checksSpelling;
  // Results of earlier releases have no `disputed` count, so every `I was right` is taken as disputed.
  const disputed = isWritten ? Math.min(result.disputed ?? overruled.length, Math.max(0, done - right)) : 0;
  const counts = isWritten ? { right, done: done - right - disputed, disputed } : { right, lost: played - right };
  return {
    about: `${homeworkName(result, result.categories, language)} · ${dateOf(result.clock, language)}`,
    done: !isWritten
      ? ""
      : done < total
        ? language.say("someDone", { done, total })
        : disputed > total / 2
          ? ""
          : language.say("allDone", { count: total }),
    verdict: scoreLine(result, language),
    // `done` above already says if a written exercise is unfinished, so that remark is left out here.
    reservations: reservations(isWritten ? { ...result, done: total } : result, language),
    ticks:
      total > MAX_TICKS ? [] : Object.entries(counts).flatMap(([tick, count]) => Array(Math.max(0, count)).fill(tick)),
    ranking: [],
    /** The fraction of the full confetti to show, from 0 to 1. */
    cheer: done < total ? 0 : (right + (counts.done ?? 0) / 2) / total,
  };
}

/**
 * @param {Guessing} game
 * @param {import("../rules/language.js").Language} language
 */
function rankingOf({ teams, scores }, language) {
  const best = Math.max(1, ...scores);
  const ranking = teams.map((name, team) => {
    const score = scores[team];
    // Teams with the same score share a rank.
    return { name, team, score, share: score / best, rank: 1 + scores.filter((other) => other > score).length };
  });
  ranking.sort((one, other) => one.rank - other.rank);
  const verdict = ranking[1].rank === 1 ? language.say("tie") : language.parts("wins", { team: ranking[0].name });
  return { about: "", done: "", verdict, reservations: [], ticks: [], ranking, cheer: scores.some(Boolean) ? 1 : 0 };
}

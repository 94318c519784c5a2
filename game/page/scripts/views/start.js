// Computes what the start screen shows: on the start page, for a homework link, or for a team game.

import { placeName } from "../kept/place.js";
import { offeredPlace } from "../kept/visit.js";
import { dayOf } from "../rules/days.js";
import { briefly, dayName, dayWithWeekday, reviewLabel } from "../rules/describe.js";
import { EXERCISES, FOR_DUE_WORDS, FOR_LISTS } from "../rules/exercises.js";
import { progressOf } from "../rules/practice.js";
import { checklistOf, herChecklists, nextExercise } from "../session/checklist.js";
import { isHomework } from "../session/choices.js";
import { gameToGoOn, lastTeamGame, unfinishedGame } from "../session/offers.js";
import { dueReviews, planFor, playedExercise, practiceOf } from "../session/plans.js";
import { checklistRows, homeworkRow } from "./checklist.js";
import { rankedTeams } from "./ranking.js";
import { unfinishedView } from "./results.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {import("../rules/language.js").Text} Text
 */

/**
 * Returns the exercises that get a button. Homework offers only its next exercise, and once it is done, a Review if
 * words are due.
 * @type {(session: Session, isAnyDue: boolean) => string[]}
 */
function exercisesOnOffer(session, isAnyDue) {
  const { choices } = session;
  const review = isAnyDue ? [FOR_DUE_WORDS] : [];
  if (isHomework(choices)) {
    const next = nextExercise(session);
    if (next) return [next];
    return choices.exercises.includes(FOR_DUE_WORDS) || session.route.isStartPage ? review : [];
  }
  /** @param {string} name */
  const isUsable = (name) =>
    choices.teams.length ? EXERCISES[name].allowsTeams : playedExercise(session, name) === name;
  return [...Object.keys(EXERCISES).filter((name) => name !== FOR_DUE_WORDS && isUsable(name)), ...review];
}

/**
 * Returns the facts that decide the start screen's texts and buttons.
 * @param {Session} session
 */
function situationOf(session) {
  const { choices, bank, route } = session;
  const [checklist, isAlone] = [isHomework(choices) ? checklistOf(session) : undefined, !choices.teams.length];
  const isHomeworkLink = !!checklist && !route.isStartPage;
  const practice = practiceOf(session);
  const reviews = isAlone ? dueReviews(session, practice) : [];
  const exercises = exercisesOnOffer(session, reviews.length > 0);
  const { puzzles, leftOut } = bank.deck(choices);
  const isReview = isAlone && String(choices.exercises) === FOR_DUE_WORDS;
  const count = isReview ? planFor(session, FOR_DUE_WORDS).total : Math.min(puzzles.length, choices.rounds || Infinity);
  const hasClues = bank.rows.some(({ clue }) => clue);
  const isWordList = hasClues && (practice.allWritten.length > 0 || !!choices.speak || !!choices.vocabulary);
  return {
    ...{ checklist, isHomeworkLink, isAlone, isReview, hasClues, practice, reviews, exercises, count, leftOut },
    goOn: checklist ? undefined : gameToGoOn(session),
    // If the page lacks a homework's category, the homework cannot start: other words must not replace it.
    canBegin: count > 0 && !(choices.lacking.length && (checklist || !choices.categories.length)),
    isLearning: isAlone && (isWordList || choices.exercises.some((name) => EXERCISES[name].checksSpelling)),
  };
}

/** @typedef {ReturnType<typeof situationOf>} Situation */

/** @param {Session} session */
export function startView(session) {
  const { choices, bank, kept, language, route } = session;
  const situation = situationOf(session);
  const { checklist, isHomeworkLink, isAlone, isReview, isLearning, practice, reviews, goOn, count, canBegin } =
    situation;
  const due = reviews.reduce((sum, review) => sum + review.due, 0);
  /** @param {number} number */
  const counted = (number) => language.say(isLearning ? "wordCount" : "puzzleCount", { count: number });
  const amount = checklist?.isHandedIn ? language.say("wasCopied") : canBegin ? counted(count) : "";
  const namesake = offeredPlace(kept);
  const isNothingDue = isReview && !due && practice.nextDay < Infinity;
  const open = route.isStartPage ? herChecklists(session).filter(({ isOpen }) => isOpen) : [];
  return {
    title: bank.data.title,
    heading: headingOf(session, isHomeworkLink, amount),
    pupil: isAlone ? kept.name : "",
    teams: choices.teams,
    about: isAlone ? "" : language.say("rightOrWrong"),
    warnings: warningsOf(session, situation),
    namesake: namesake ? language.parts("namesake", { name: placeName(namesake) }) : "",
    checklist: checklist && (canBegin || checklist.results.length) ? checklistRows(session, checklist, due) : [],
    homework: open.filter((one) => one.choices.set || !checklist).map((one) => homeworkRow(one, session)),
    cards: isHomeworkLink ? [] : cardsOf(session, isAlone ? practice.allWritten : [], counted),
    goOn: goOn && unfinishedView(goOn, language),
    noListen:
      isAlone && !checklist && choices.speak && !session.browser.canSpeak(choices.speak)
        ? language.say("noListen")
        : "",
    comeBack: isNothingDue
      ? language.say("comeBack", { day: dayName(practice.nextDay, dayOf(session.now()), language) })
      : "",
    buttons: startButtons(session, situation),
    main: mainButton(situation),
  };
}

/** @type {(session: Session, situation: Situation) => Text[]} */
const warningsOf = (session, { leftOut }) => {
  const { choices, kept, language } = session;
  const isSilent = choices.exercises.some((name) => playedExercise(session, name) !== name);
  return [
    ...choices.lacking.map((name) => language.parts("lacking", { name })),
    ...choices.unread.map((part) => language.parts("unread", { part })),
    ...(kept.countDamaged() ? [language.say("storageDamaged")] : []),
    ...(leftOut ? [language.say("leftOut", { number: leftOut })] : []),
    ...(isSilent ? [language.say(choices.reverse ? "noListening" : "noVoice")] : []),
  ];
};

/**
 * Returns each button's label by its id. A button with an empty label is hidden.
 * @param {Session} session
 * @param {Situation} situation
 * @returns {Record<string, Text>}
 */
function startButtons(session, situation) {
  const { bank, choices, kept, language, route } = session;
  const { checklist, isHomeworkLink, isAlone, hasClues, practice, reviews, exercises, canBegin } = situation;
  /** @param {string} name */
  const labelOf = (name) => {
    if (!exercises.includes(name) || !canBegin) return "";
    if (checklist && unfinishedGame(session, name)) return language.say("goOn");
    if (name !== FOR_DUE_WORDS) return language.say(playedExercise(session, name));
    const { settings, total } = planFor(session, name, reviews[0]?.reverse);
    return reviewLabel({ reverse: settings.reverse, number: total }, choices.reverse, language);
  };
  // The `Words` list would give away the answers, so it is hidden for teams and for homework that is only `Play`.
  const hasWords = hasClues && isAlone && canBegin && !(isHomeworkLink && String(choices.exercises) === FOR_LISTS);
  const hard = isAlone && !isHomeworkLink ? practice.hard.length : 0;
  const teamGame = isHomeworkLink ? undefined : lastTeamGame(session);
  const teams = teamGame && rankedTeams(teamGame, bank).join(" · ");
  const otherWay = exercises.includes(FOR_DUE_WORDS) && reviews[1];
  return {
    ...Object.fromEntries(Object.keys(EXERCISES).map((name) => [name, labelOf(name)])),
    "other-review": otherWay ? language.say("otherReview", { number: otherWay.due }) : "",
    "open-hand-in": checklist?.results.length ? language.say("handIn") : "",
    "open-words": hasWords ? language.say("words") : "",
    "open-teams": route.isStartPage && !choices.speak && !checklist ? language.say("teams") : "",
    hard: hard ? language.say("hardWords", { number: hard }) : "",
    "last-ranking": teams ? language.parts("lastRanking", { teams }) : "",
    "open-results": isAlone ? language.say("myResults") : "",
    "open-setup": route.isStartPage || !isAlone || kept.isTeachers ? language.say("setUp") : "",
    "leave-link": route.isStartPage ? "" : language.say("home"),
  };
}

/**
 * Returns the id of the primary button, or "" if no action is the obvious next one.
 * @param {Situation} situation
 */
function mainButton({ checklist, goOn, exercises }) {
  if (checklist) return checklist.isDone && !checklist.isHandedIn ? "open-hand-in" : (exercises[0] ?? "");
  if (goOn) return "go-on";
  if (exercises.includes(FOR_DUE_WORDS)) return FOR_DUE_WORDS;
  return exercises.length === 1 ? exercises[0] : "";
}

/**
 * Returns a homework's name and details. Without a homework link there is no name, and the count of words is left out
 * if the category cards show it.
 * @param {Session} session
 * @param {boolean} isHomeworkLink
 * @param {string} count
 */
function headingOf({ choices, language, bank }, isHomeworkLink, count) {
  const { reverse, set, categories, lacking, rounds } = choices;
  const hasCount = isHomeworkLink || rounds > 0 || bank.data.categories.length < 2 || !count;
  const about = [
    hasCount && count,
    reverse && !isHomeworkLink && language.say("reverse"),
    set && dayWithWeekday(set, language),
  ];
  const name = isHomeworkLink ? briefly([...categories, ...lacking]) || language.say("homework") : "";
  return { name, about: about.filter(Boolean).join(" · ") };
}

/**
 * Returns a card for each category. If there is nothing to choose, a card is shown only for the pupil's progress.
 * @param {Session} session
 * @param {import("../rules/practice.js").Written[]} written
 * @param {(count: number) => string} counted
 */
function cardsOf({ bank, choices, language }, written, counted) {
  const cards = progressOf(written, bank, choices.reverse).map(({ category, known, learning, unmet, share }) => {
    const isBegun = known + learning > 0;
    return {
      category,
      name: category || bank.data.title,
      isChoice: !!category && bank.data.categories.length > 1,
      isChosen: choices.categories.includes(category),
      isBegun,
      bar: written.length ? { share, known: known / (known + learning + unmet) } : undefined,
      numbers: isBegun ? language.say("wordCounts", { known, learning, unmet }) : counted(unmet),
    };
  });
  return cards.filter(({ isChoice, isBegun }) => isChoice || isBegun);
}

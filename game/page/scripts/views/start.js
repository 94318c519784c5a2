// The start: her own, a homework link's, or the teams'.

import { placeName } from "../kept/place.js";
import { offeredPlace } from "../kept/visit.js";
import { DAY_SECONDS, dayOf } from "../rules/days.js";
import { briefly, dayName, exerciseName, homeworkName } from "../rules/describe.js";
import { EXERCISES, FOR_DUE_WORDS, FOR_LISTS, FOR_NEW_WORDS, WITHOUT_VOICE } from "../rules/exercises.js";
import { progressOf } from "../rules/practice.js";
import { isHomeworkLink } from "../session/choices.js";
import { exercisesOf, offersOf } from "../session/offers.js";
import { planFor, practiceOf } from "../session/plans.js";
import { rankedTeams } from "./ranking.js";
import { resultView } from "./results.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {import("../rules/language.js").Text} Text
 */

/**
 * Gives the exercises that have a button, and whether the link's own cannot be done here.
 * @param {Session} session
 * @param {boolean} offersDue
 */
function exercisesOnOffer({ choices, browser }, offersDue) {
  const canListen = browser.canSpeak(choices.speak) && !choices.reverse;
  const named = exercisesOf(choices);
  const usable = named.filter(
    (name) => (canListen || !EXERCISES[name].needsVoice) && (named.length < 2 || name !== FOR_DUE_WORDS),
  );
  const exercises = new Set([...(usable.length ? usable : [WITHOUT_VOICE]), ...(offersDue ? [FOR_DUE_WORDS] : [])]);
  return { exercises: [...exercises], isSilent: !usable.length };
}

/**
 * Gives the facts by which the start's texts and buttons are chosen.
 * @param {Session} session
 */
function situationOf(session) {
  const { choices, bank, route } = session;
  const [isHomework, isAlone] = [isHomeworkLink(route.fragment, choices), !choices.teams.length];
  const practice = practiceOf(session);
  const { exercises, isSilent } = exercisesOnOffer(session, isAlone && !isHomework && practice.due > 0);
  const offers = offersOf(session, exercises);
  const { puzzles, leftOut } = bank.deck(choices);
  const isReview = isAlone && choices.exercises[0] === FOR_DUE_WORDS;
  const count = isReview ? planFor(session, FOR_DUE_WORDS).total : Math.min(puzzles.length, choices.rounds || Infinity);
  const hasClues = bank.rows.some(({ clue }) => clue);
  const isWordList = hasClues && (practice.allWritten.length > 0 || !!choices.speak);
  return {
    ...{ isHomework, isAlone, isReview, isSilent, hasClues, practice, exercises, offers, count, leftOut },
    // No other words stand in for those of a category that the page lacks.
    canBegin: count > 0 && !(choices.lacking.length && (isHomework || !choices.categories.length)),
    isLearning: isAlone && (isWordList || !!EXERCISES[choices.exercises[0]]?.checksSpelling),
    /** The result of the link's homework, if that is finished. */
    finished: isHomework && offers.result && offers.result.done >= offers.result.total ? offers.result : undefined,
  };
}

/** @typedef {ReturnType<typeof situationOf>} Situation */

/** @param {Session} session */
export function startView(session) {
  const { choices, bank, kept, language } = session;
  const situation = situationOf(session);
  const { isHomework, isAlone, isReview, isLearning, practice, offers, finished, count, canBegin } = situation;
  /** @param {number} number */
  const counted = (number) => language.say(isLearning ? "wordCount" : "puzzleCount", { count: number });
  const amount = finished ? `✓ ${language.say("allDone", { count: finished.total })}` : counted(count);
  const namesake = offeredPlace(kept);
  const isNothingDue = isReview && !practice.due && practice.nextDay < Infinity;
  return {
    title: bank.data.title,
    heading: headingOf(session, isHomework, finished || canBegin ? amount : ""),
    teams: choices.teams,
    about: isAlone ? "" : language.say("rightOrWrong"),
    warnings: warningsOf(session, situation),
    namesake: namesake ? language.parts("namesake", { name: placeName(namesake) }) : "",
    cards: isHomework ? [] : cardsOf(session, isAlone ? practice.allWritten : [], counted),
    goOn: [...offers.unfinished, ...offers.others].map((saved) => goOnView(saved, language)),
    result: offers.result && resultView(offers.result, session),
    rankingId: offers.ranking?.plan.id,
    comeBack: isNothingDue
      ? language.say("comeBack", { day: dayName(practice.nextDay, dayOf(session.now()), language) })
      : "",
    buttons: startButtons(session, situation),
    main: mainButton(session, situation),
  };
}

/**
 * @param {import("../kept/games.js").SavedGame} saved
 * @param {import("../rules/language.js").Language} language
 */
function goOnView({ plan: { id, settings, categories, total }, done }, language) {
  const about = [
    homeworkName(settings, categories, language),
    ...settings.teams,
    language.say("progress", { done, total }),
  ];
  return { id, label: language.say("goOn"), about: about.join(" · ") };
}

/** @type {(session: Session, situation: Situation) => Text[]} */
const warningsOf = ({ choices, kept, language }, { leftOut, isSilent }) => [
  ...choices.lacking.map((name) => language.parts("lacking", { name })),
  ...choices.unread.map((part) => language.parts("unread", { part })),
  ...(kept.countDamaged() ? [language.say("storageDamaged")] : []),
  ...(leftOut ? [language.say("leftOut", { number: leftOut })] : []),
  ...(isSilent ? [language.say(choices.reverse ? "noListening" : "noVoice")] : []),
];

/**
 * Gives each button's text by its id. One with no text is not shown.
 * @param {Session} session
 * @param {Situation} situation
 * @returns {Record<string, Text>}
 */
function startButtons({ bank, choices, kept, language, route }, situation) {
  const {
    isHomework,
    isAlone,
    isReview,
    isLearning,
    hasClues,
    practice,
    exercises,
    offers,
    finished,
    count,
    canBegin,
  } = situation;
  /** @param {string} name */
  const labelOf = (name) => {
    if (!exercises.includes(name) || !canBegin) return "";
    const isAgain = finished || offers.unfinished.some(({ plan }) => plan.settings.exercise === name);
    if (isAgain) return language.say("afresh", { name: language.say(name) });
    return name === FOR_DUE_WORDS
      ? language.say("reviewCount", { number: isReview ? count : practice.due })
      : language.say(name);
  };
  // The list would give away the answers of a guessing game.
  const hasWords = hasClues && isAlone && canBegin && !(isHomework && choices.exercises[0] === FOR_LISTS);
  const hard = isAlone && !isHomework ? practice.hard.length : 0;
  const teams = isHomework ? undefined : offers.ranking && rankedTeams(offers.ranking, bank).join(" · ");
  return {
    ...Object.fromEntries(Object.keys(EXERCISES).map((name) => [name, labelOf(name)])),
    "open-hand-in": finished ? language.say("handIn") : "",
    "open-words": hasWords ? language.say("words") : "",
    "open-teams": route.isStartPage && !isLearning && !choices.exercises[0] ? language.say("teams") : "",
    hard: hard ? language.say("hardWords", { number: hard }) : "",
    "last-ranking": teams ? language.parts("lastRanking", { teams }) : "",
    "open-results": isAlone ? language.say("myResults") : "",
    "open-setup": route.isStartPage || !isAlone || kept.isTeachers ? language.say("setUp") : "",
    "leave-link": route.isStartPage ? "" : language.say("home"),
  };
}

/**
 * Gives the id of the largest button. Homework that has been handed in leaves none.
 * @param {Session} session
 * @param {Situation} situation
 */
function mainButton({ choices }, { finished, offers, exercises, isLearning }) {
  if (finished && !finished.copiedAt) return "open-hand-in";
  if (offers.unfinished.length) return "go-on";
  if (finished) return "";
  if (!choices.categories.length && exercises.includes(FOR_DUE_WORDS)) return FOR_DUE_WORDS;
  if (!choices.categories.length && offers.others.length) return "go-on";
  return isLearning && exercises.includes(FOR_NEW_WORDS) ? FOR_NEW_WORDS : exercises[0];
}

/**
 * Names what a link is for. Her own start has only the count, and that only where no card says it.
 * @param {Session} session
 * @param {boolean} isHomework
 * @param {string} count
 */
function headingOf({ choices, language, bank }, isHomework, count) {
  const {
    exercises: [exercise],
    reverse,
    set,
    categories,
    lacking,
    rounds,
  } = choices;
  const date = set ? language.date(set * DAY_SECONDS, { weekday: "long", day: "numeric", month: "long" }) : "";
  const name = isHomework
    ? [briefly([...categories, ...lacking]), exerciseName({ exercise, reverse, list: "" }, language)]
    : [];
  const hasCount = isHomework || rounds > 0 || bank.data.categories.length < 2 || !count;
  const about = [hasCount && count, reverse && !isHomework && language.say("reverse"), date];
  return { name: name.filter(Boolean).join(" · "), about: about.filter(Boolean).join(" · ") };
}

/**
 * Gives a card for each category. One that cannot be chosen is there only to show how she is getting on.
 * @param {Session} session
 * @param {import("../rules/practice.js").Written[]} written
 * @param {(count: number) => string} counted
 */
function cardsOf({ bank, choices, language }, written, counted) {
  const cards = progressOf(written, bank, choices.reverse).map(({ category, ...shares }) => {
    const { known, learning, missed, unmet } = shares;
    const isBegun = known + learning + missed > 0;
    return {
      category,
      name: category || bank.data.title,
      isChoice: !!category && bank.data.categories.length > 1,
      isChosen: choices.categories.includes(category),
      isBegun,
      shares: written.length ? shares : undefined,
      numbers: isBegun ? language.say("wordCounts", { known, learning, unmet: missed + unmet }) : counted(unmet),
    };
  });
  return cards.filter(({ isChoice, isBegun }) => isChoice || isBegun);
}

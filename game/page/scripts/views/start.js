// The start: her own, a homework link's, or the teams'.

import { placeName } from "../kept/place.js";
import { offeredPlace } from "../kept/visit.js";
import { DAY_SECONDS, dayOf } from "../rules/days.js";
import { briefly, dayName, exerciseName, homeworkName } from "../rules/describe.js";
import { EXERCISES, FOR_DUE_WORDS, FOR_LISTS, WITHOUT_VOICE } from "../rules/exercises.js";
import { progressOf } from "../rules/practice.js";
import { isHomeworkLink } from "../session/choices.js";
import { exercisesOf, offersOf } from "../session/offers.js";
import { planFor, practiceOf } from "../session/plans.js";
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

/** @param {Session} session */
export function startView(session) {
  const { choices, bank, kept, language, route } = session;
  const isHomework = isHomeworkLink(route.hash, choices);
  const isAlone = !choices.teams.length;
  const practice = practiceOf(session);
  const { exercises, isSilent } = exercisesOnOffer(session, isAlone && !isHomework && practice.due > 0);
  const { unfinished, others, result, ranking } = offersOf(session, exercises);
  const { puzzles, leftOut } = bank.deck(choices);
  const isReview = isAlone && choices.exercise === FOR_DUE_WORDS;
  const count = isReview ? planFor(session, FOR_DUE_WORDS).total : Math.min(puzzles.length, choices.rounds || Infinity);
  // No other words stand in for those of a category that the page lacks.
  const canBegin = count > 0 && !(choices.lacking.length && (isHomework || !choices.categories.length));
  const hasClues = bank.rows.some(({ clue }) => clue);
  const isWriting = isAlone && !!EXERCISES[choices.exercise]?.checksSpelling;
  const isLearning = isWriting || (isAlone && hasClues && (practice.allWritten.length > 0 || !!choices.speak));
  /** @param {number} number */
  const counted = (number) => language.say(isLearning ? "wordCount" : "puzzleCount", { count: number });
  const isDone = isHomework && !!result && !unfinished.length;

  /** @param {string} name */
  const labelOf = (name) => {
    if (!exercises.includes(name) || !canBegin) return "";
    if (isDone || unfinished.some(({ plan }) => plan.settings.exercise === name))
      return language.say("afresh", { name: language.say(name) });
    return name === FOR_DUE_WORDS
      ? language.say("reviewCount", { number: isReview ? count : practice.due })
      : language.say(name);
  };
  const isDueFirst = exercises.includes(FOR_DUE_WORDS) && !choices.categories.length;
  const first = isDueFirst
    ? FOR_DUE_WORDS
    : isLearning && exercises.includes(WITHOUT_VOICE)
      ? WITHOUT_VOICE
      : exercises[0];
  const goOn = [...unfinished, ...others.filter(({ plan }) => !isHomework || !plan.isPractice)];
  const goesOn = unfinished.length > 0 || (others.length > 0 && !isDueFirst && !choices.categories.length);
  const namesake = offeredPlace(kept);
  const isNothingDue = isReview && !practice.due && practice.nextDay < Infinity;
  return {
    title: bank.data.title,
    heading: headingOf(
      session,
      isHomework,
      isDone ? `✓ ${language.say("allDone", { count: result.total })}` : canBegin ? counted(count) : "",
    ),
    teams: choices.teams,
    about: isAlone ? "" : language.say("rightOrWrong"),
    warnings: [
      ...choices.lacking.map((name) => language.parts("lacking", { name })),
      ...choices.unread.map((part) => language.parts("unread", { part })),
      ...(kept.countDamaged() ? [language.say("storageDamaged")] : []),
      ...(leftOut ? [language.say("leftOut", { number: leftOut })] : []),
      ...(isSilent ? [language.say(choices.reverse ? "noListening" : "noVoice")] : []),
    ],
    namesake: namesake ? language.parts("namesake", { name: placeName(namesake) }) : "",
    cards: isHomework ? [] : cardsOf(session, isAlone ? practice.allWritten : [], counted),
    goOn: goOn.map(({ plan: { id, settings, categories, total }, done }) => ({
      id,
      about: [
        homeworkName(settings, categories, language),
        ...settings.teams,
        language.say("progress", { done, total }),
      ].join(" · "),
    })),
    goOnLabel: language.say("goOn"),
    result: result && resultView(result, session),
    rankingId: ranking?.plan.id,
    comeBack: isNothingDue
      ? language.say("comeBack", { day: dayName(practice.nextDay, dayOf(session.now()), language) })
      : "",
    /** @type {Record<string, Text>} A button with no text is not shown. */
    buttons: {
      ...Object.fromEntries(Object.keys(EXERCISES).map((name) => [name, labelOf(name)])),
      "open-hand-in": isDone ? language.say("handIn") : "",
      "open-words":
        hasClues && isAlone && canBegin && !(isHomework && choices.exercise === FOR_LISTS) ? language.say("words") : "",
      "open-teams": route.isBare && !isLearning && !choices.exercise ? language.say("teams") : "",
      hard:
        isAlone && !isHomework && practice.hard.length
          ? language.say("hardWords", { number: practice.hard.length })
          : "",
      "last-ranking":
        ranking && !isHomework ? language.parts("lastRanking", { teams: ranking.plan.settings.teams.join(" · ") }) : "",
      "open-results": isAlone ? language.say("myResults") : "",
      "open-setup": route.isBare || !isAlone || kept.isTeachers ? language.say("setUp") : "",
      "leave-link": route.isBare ? "" : language.say("home"),
    },
    main: isDone ? (result.copiedAt ? "" : "open-hand-in") : goesOn ? "go-on" : first,
  };
}

/**
 * Names what a link is for. Her own start has only the count, and that only where no card says it.
 * @param {Session} session
 * @param {boolean} isHomework
 * @param {string} count
 */
function headingOf({ choices, language, bank }, isHomework, count) {
  const { exercise, reverse, set, categories, lacking, rounds } = choices;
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

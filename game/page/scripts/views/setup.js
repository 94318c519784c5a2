// Computes what the `Set up` tabs show (except `Marks`), and the answer list for the host of a class game.

import { dayOf } from "../rules/days.js";
import { choicesToRepeat, dayWithWeekday } from "../rules/describe.js";
import { EXERCISES, FOR_LISTS } from "../rules/exercises.js";
import { Language } from "../rules/language.js";
import { earlierLink, isDated } from "../session/assigning.js";
import { unfinishedGame } from "../session/offers.js";

/**
 * @typedef {import("../session/session.js").Session} Session
 * @typedef {{chosen: string, options: [value: string, label: string][]}} Menu
 */

/** The Voice menu. It is fixed, since pupils may have voices that the teacher lacks. A link can name any language. */
const SPOKEN = "ar cs da de el en-GB en-US es-ES es-MX fi fr he hi it ja ko nb nl pl pt-BR pt-PT ru sv tr uk zh-CN";
const MAX_ANSWERS = 300;

/** @type {(chosen: string, known: string[], labelOf: (value: string) => string) => Menu} */
const menuOf = (chosen, known, labelOf) => ({
  chosen,
  options: [...new Set([...known, chosen])].map((value) => [value, labelOf(value)]),
});

/** @param {Session} session */
export function setUpView(session) {
  const { choices, bank, language, browser, screen, setUp, route } = session;
  const { teams, exercises, reverse, speak } = choices;
  const { data } = bank;
  const [isHomework, isGame] = [screen === "homework", screen === "classGame"];
  const checksSpelling = isHomework && exercises.some((name) => EXERCISES[name].checksSpelling);
  const count = Math.min(bank.deck(choices).puzzles.length, choices.rounds || Infinity);
  const languageNames = Intl.DisplayNames && new Intl.DisplayNames([language.code], { type: "language" });
  const missed = isGame ? setUp.mostMissed().puzzles.length : 0;
  const isBegun = isGame && !!unfinishedGame(session, FOR_LISTS);
  return {
    categories: data.categories.map((name) => choices.categories.includes(name)),
    exercises,
    fields: { seed: choices.seed, rounds: choices.rounds ? String(choices.rounds) : "" },
    ticks: {
      reverse,
      capitals: choices.capitals,
      wordBank: choices.wordBank,
      vocabulary: choices.vocabulary ?? checksSpelling,
    },
    teams,
    /** @type {Record<string, Menu>} */
    menus: {
      players: menuOf(String(teams.length || 2), [..."23456"], (number) =>
        language.say("teamCount", { count: +number }),
      ),
      language: menuOf(choices.language, ["", ...Object.keys(data.words)], (code) =>
        code ? new Language(data, [code]).say("ownName") : language.say("automatic"),
      ),
      speak: menuOf(speak, ["", ...SPOKEN.split(" ")], (tag) =>
        tag ? (languageNames?.of(tag) ?? tag) : language.say("noLanguage"),
      ),
    },
    /** @type {Record<string, boolean>} */
    shown: {
      "category-box": data.categories.length > 1,
      "reverse-box": data.reversed.hasPuzzles || reverse,
      "capitals-box": checksSpelling,
      "vocabulary-box": bank.side(reverse).hasNotation,
      "homework-box": isHomework && route.reach() !== "nobody",
      "about-review": exercises.length > 1 && exercises.some((name) => EXERCISES[name].takesDueWords),
      "open-again": isGame && setUp.isPhoneBehind && route.reach() !== "nobody",
      "no-voice": !!speak && !browser.hasVoice(speak),
      "link-box": isHomework || isGame,
    },
    count:
      isHomework && exercises.length > 0 && exercises.every((name) => EXERCISES[name].takesDueWords)
        ? ""
        : language.say(checksSpelling ? "wordCount" : "puzzleCount", { count }),
    missedLabel: missed ? `${language.say("playMissed")} (${missed})` : "",
    hasPuzzles: count > 0,
    playLabel: isBegun ? language.say("afresh", { name: language.say(FOR_LISTS) }) : language.say(FOR_LISTS),
    ...linkView(session),
  };
}

/**
 * Returns the link, the text that explains it, and the labels of the buttons that copy it.
 * @param {Session} session
 */
function linkView(session) {
  const { choices, route, language, setUp, screen } = session;
  const isHomework = screen === "homework";
  const none = { link: "", earlier: "", copy: "", copyAnew: "", isCopyMain: false };
  if (route.reach() === "nobody") {
    const forHost = language.parts("noLink", { choices: choicesToRepeat(choices, language) });
    return { ...none, linkFor: isHomework ? language.say("needsPublishing") : forHost };
  }
  if (isHomework && !choices.exercises.length) return { ...none, linkFor: language.say("tickExercise") };
  const earlier = isHomework && isDated(choices) ? earlierLink(session, choices) : undefined;
  const date = earlier ? dayWithWeekday(earlier.set, language) : "";
  const copyAnew = earlier && earlier.set !== dayOf(session.now()) ? language.say("setAnew") : "";
  if (earlier?.isOfLastWeek)
    return {
      ...none,
      linkFor: "",
      earlier: language.say("sameOrNew", { date }),
      copy: language.say("copySame"),
      copyAnew,
    };
  const forAll = isHomework ? "linkForAll" : "linkForHost";
  return {
    linkFor: language.say(route.reach() === "everyone" ? forAll : "linkForThisComputer"),
    link: setUp.link(),
    earlier: copyAnew && language.say("alreadySet", { date }),
    copy: language.say("copyLink"),
    copyAnew,
    isCopyMain: isHomework,
  };
}

/**
 * Returns the answers in the game's order. They go on past the set rounds, as `Keep playing` does.
 * @param {Session} session
 */
export function answersView({ bank, choices, language, setUp }) {
  const order = bank.inOrder(choices);
  const rounds = Math.min(choices.rounds || MAX_ANSWERS, MAX_ANSWERS);
  const lists = [
    { title: language.say("mostMissed"), first: 1, puzzles: setUp.mostMissed().puzzles },
    { title: language.say(FOR_LISTS), first: 1, puzzles: order.slice(0, rounds) },
    { title: language.say("laterAnswers"), first: rounds + 1, puzzles: order.slice(rounds, MAX_ANSWERS) },
  ];
  return {
    title: language.parts("answersTo", { title: bank.data.title }),
    lists: lists.filter(({ puzzles }) => puzzles.length),
    more: order.length > MAX_ANSWERS ? language.say("onlyFirst", { number: MAX_ANSWERS }) : "",
  };
}

// The start: what will be played, and what can be gone on with.

import { placeName } from "../kept/place.js";
import { declineOffer, offeredPlace, takeOffer } from "../kept/visit.js";
import { dayOf } from "../rules/days.js";
import { dayName, homeworkName } from "../rules/describe.js";
import { EXERCISES, FOR_DUE_WORDS, WITHOUT_VOICE } from "../rules/exercises.js";
import { exercisesOf, offersOf } from "../session/offers.js";
import { planFor, planOfList, practiceOf } from "../session/plans.js";
import { act, tell, withWarning } from "./act.js";
import { byId, element, fill, isolated, paragraph, setText, setUsable } from "./dom.js";
import { bank, data, kept, say, session } from "./page.js";
import { resultButton } from "./results.js";
import { SET_UP_ACTIONS, describeChoices, drawSetUp, focusNextField, listenToSetUp } from "./setup.js";
import { hasWorkingVoice } from "./voice.js";

/** @typedef {import("../kept/games.js").SavedGame} SavedGame */

/** @param {string} name */
export const beginAfresh = (name) =>
  withWarning(
    name,
    "afreshWarning",
    () => offersOf(session, [name]).unfinished.length > 0,
    () => session.begin(name),
  );

export const beginHardWords = () =>
  session.start(planOfList(session, { list: "hard", teams: [] }, practiceOf(session).hard));

/** @type {import("./act.js").Screen} */
export const START_SCREEN = {
  draw: drawStart,
  listen: listenToSetUp,
  onKey: focusNextField,
  actions: {
    ...Object.fromEntries(Object.keys(EXERCISES).map((name) => [name, beginAfresh(name)])),
    ...SET_UP_ACTIONS,
    hard: beginHardWords,
    "open-results": () => session.openScreen("results"),
    "take-offer": () => tell(takeOffer(kept) ? "copyOpened" : "noRoom"),
    "decline-offer": () => declineOffer(kept),
  },
};

function drawStart() {
  const { choices } = session;
  const practice = practiceOf(session);
  const { puzzles, leftOut } = bank.deck(choices);
  const isReview = choices.exercise === FOR_DUE_WORDS;
  const count = isReview ? planFor(session, FOR_DUE_WORDS).total : Math.min(puzzles.length, choices.rounds || Infinity);
  const canListen = hasWorkingVoice(choices.speak) && !choices.reverse;
  const isSilent = !!EXERCISES[choices.exercise]?.needsVoice && !canListen;
  const named = isSilent ? [WITHOUT_VOICE] : exercisesOf(choices);
  const usable = named.filter(
    (name) => (canListen || !EXERCISES[name].needsVoice) && (isReview || name !== FOR_DUE_WORDS),
  );
  const offered = practice.due && !isReview && !choices.teams.length ? [...usable, FOR_DUE_WORDS] : usable;
  setText("title", data.title);
  fill(byId("about"), usable.length > 1 ? [] : [say(EXERCISES[usable[0]].sentences.about)]);
  const lines = [...describeChoices(choices), choices.teams.join(" · "), say("puzzleCount", { count })];
  fill(byId("summary"), lines.filter(Boolean).map(paragraph));
  const unfinished = drawOffers(offered);
  const warnings = [
    ...choices.lacking.map((name) => isolated("lacking", { name })),
    ...choices.unread.map((part) => isolated("unread", { part })),
    ...(kept.countDamaged() ? [[say("storageDamaged")]] : []),
    ...(leftOut ? [[say("leftOut", { number: leftOut })]] : []),
    ...(isSilent ? [[say(choices.reverse ? "noListening" : "noVoice")]] : []),
  ];
  fill(
    byId("warnings"),
    warnings.map((parts) => element("p", {}, ...parts)),
  );

  // Where no homework is named, the words that are due come first.
  const first = unfinished.length
    ? "go-on"
    : offered[choices.exercise || choices.categories.length ? 0 : Math.max(0, offered.indexOf(FOR_DUE_WORDS))];
  for (const name of Object.keys(EXERCISES)) {
    const label = name === FOR_DUE_WORDS ? say("reviewCount", { number: isReview ? count : practice.due }) : say(name);
    const textContent = unfinished.includes(name) ? say("afresh", { name: say(name) }) : label;
    Object.assign(byId(name), {
      hidden: !offered.includes(name),
      className: name === first ? "primary" : "",
      textContent,
    });
  }
  for (const id of [...usable, "print", "print-test", "open-answers"]) setUsable(byId(id), count > 0);
  drawPractice(practice, "hard", "come-back");
  const namesake = offeredPlace(kept);
  byId("namesake").hidden = fill(
    byId("namesake-text"),
    namesake ? isolated("namesake", { name: placeName(namesake) }) : [],
  ).hidden;
  drawSetUp();
  return first;
}

/**
 * Draws the buttons that lead to earlier games, and gives the exercises that have an unfinished one.
 * @param {string[]} exercises
 */
function drawOffers(exercises) {
  const { unfinished, others, result, ranking } = offersOf(session, exercises);
  /** @param {SavedGame} saved */
  const goOnButton = ({ plan: { id, settings, categories, total }, done }) => {
    const parts = [
      homeworkName(settings, categories, session.language),
      ...settings.teams,
      say("progress", { done, total }),
    ];
    const about = element("small", {}, element("bdi", {}, parts.join(" · ")));
    return element("button", { onclick: () => act(() => session.goOn(id)) }, say("goOn"), " ", about);
  };
  const buttons = [...unfinished, ...others].map(goOnButton);
  if (buttons[0]) Object.assign(buttons[0], { id: "go-on", className: unfinished.length ? "primary" : "" });
  fill(byId("offers"), [...(result ? [resultButton(result, true)] : []), ...buttons]);
  const teams = ranking?.plan.settings.teams.join(" · ");
  fill(byId("last-ranking"), teams ? isolated("lastRanking", { teams }) : []);
  byId("last-ranking").onclick = () => act(() => ranking && session.resume(ranking.plan.id));
  return unfinished.map(({ plan }) => plan.settings.exercise);
}

/**
 * Draws the button for the hard words, and says when to come back if no written word is due.
 * @param {ReturnType<typeof practiceOf> | undefined} practice
 * @param {string} buttonId
 * @param {string} lineId
 */
export function drawPractice(practice, buttonId, lineId) {
  const { hard = [], due = 0, nextDay = Infinity } = practice ?? {};
  fill(byId(buttonId), hard.length ? [say("hardWords", { number: hard.length })] : []);
  const day = !due && nextDay < Infinity && dayName(nextDay, dayOf(session.now()), session.language);
  fill(byId(lineId), day ? [say("comeBack", { day })] : []);
}

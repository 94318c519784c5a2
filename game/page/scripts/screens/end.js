// The end: the score or the ranking, what was missed, and the result to hand in. An earlier result is shown here too.

import { dateOf, homeworkName, reservations, resultText, scoreLine } from "../rules/describe.js";
import { EXERCISES, FOR_DUE_WORDS } from "../rules/exercises.js";
import { planFor, practiceOf } from "../session/plans.js";
import { tell } from "./act.js";
import { copyAndTell } from "./clipboard.js";
import { byId, drawUndo, element, field, fill, isolated, paragraph, puzzleItem, teamCard } from "./dom.js";
import { GUESS_ACTIONS, shownGuessing } from "./guessing/actions.js";
import { onGuessKey } from "./guessing/keyboard.js";
import { nameOfMove } from "./guessing/messages.js";
import { kept, say, sayPuzzle, session } from "./page.js";
import { beginAfresh, beginHardWords, drawPractice } from "./start.js";
import { hasVoice } from "./voice.js";

let wasAskedForName = false;

/** @type {import("./act.js").Screen} */
export const END_SCREEN = {
  draw: drawEnd,
  onKey: onGuessKey,
  listen: () => byId("pupil").addEventListener("input", () => session.nameResult(field("pupil").value.trim())),
  actions: {
    back: GUESS_ACTIONS.undo,
    retry: () => session.move("retry"),
    more: () => session.keepPlaying(),
    restart: () => session.leaveGame(),
    "close-result": () => session.closeScreen(),
    "end-hard": beginHardWords,
    "end-review": beginAfresh(FOR_DUE_WORDS),
    "copy-result": () => handIn(copyAndTell),
    share: () => handIn(share),
  },
};

/** @param {(text: string) => unknown} send */
function handIn(send) {
  const { result, language } = session;
  if (result && (result.name || wasAskedForName)) {
    kept.results.noteCopied(result.id, session.now());
    return send(resultText(result, language));
  }
  wasAskedForName = true;
  tell("nameFirst");
  field("pupil").focus();
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) copyAndTell(text);
  }
}

/** @param {boolean} isNew */
function drawEnd(isNew) {
  const { game, result } = session;
  const guessing = shownGuessing();
  const hasTeams = !!guessing?.teams.length;
  drawScore(result);
  drawRanking(guessing);
  const replayed = hasTeams ? [] : [...(guessing?.replayed.values() ?? [])];
  const again = { won: replayed.filter(Boolean).length, played: replayed.length };
  fill(byId("second-try"), replayed.length ? [say("wonAgain", again)] : []);

  const lost = guessing?.stillLost().map((index) => guessing.plan.puzzles[index]) ?? result?.missed ?? [];
  const reverse = !!(result ?? game?.plan.settings)?.reverse;
  fill(
    byId("lost"),
    lost.map((miss) => missItem(miss, reverse)),
  );
  fill(byId("overruled"), result?.overruled.map((miss) => missItem(miss, reverse)) ?? []);
  byId("again").hidden = !lost.length;
  byId("fold").firstElementChild?.toggleAttribute("hidden", !hasTeams);
  // Teams that read the answers just before they play them again would have nothing to guess.
  if (isNew) byId("fold").toggleAttribute("open", !hasTeams);

  const practice = game && !hasTeams ? practiceOf(session) : undefined;
  const number = practice?.due && planFor(session, FOR_DUE_WORDS).total;
  drawPractice(practice, "end-hard", "end-come-back");
  fill(byId("end-review"), number ? [say("reviewCount", { number })] : []);
  byId("retry").hidden = !guessing?.allows("retry");
  byId("more").hidden = !game?.allows("more") && !session.nextPlan();
  byId("restart").hidden = !game;
  byId("close-result").hidden = !!game;
  byId("hand-in").hidden = !result;
  byId("share").hidden = !navigator.share;
  if (document.activeElement !== field("pupil")) field("pupil").value = result?.name ?? "";
  drawUndo("back", hasTeams, nameOfMove(guessing?.moves[guessing.lastMove]));

  const isHomework = !!result && (!game || !result.isPractice);
  const ids = ["copy-result", "retry", "more", "end-review"];
  const main = isHomework ? ids[0] : ids.slice(1).find((id) => !byId(id).hidden);
  for (const id of ids) byId(id).className = id === main ? "primary" : "";
  if (isHomework !== (byId("hand-in").nextElementSibling === byId("onward"))) {
    byId("onward").insertAdjacentElement(isHomework ? "beforebegin" : "afterend", byId("hand-in"));
  }
  return "verdict";
}

/** @param {import("../rules/result.js").Result | undefined} result */
function drawScore(result) {
  const { language } = session;
  const about = result && [homeworkName(result, result.categories, language), dateOf(result.clock, language)];
  fill(byId("verdict"), result ? [scoreLine(result, language)] : []).className = "";
  fill(byId("homework-name"), about?.map(paragraph) ?? []);
  fill(byId("reservations"), result ? reservations(result, language).map(paragraph) : []);
  const helped =
    result?.overruled.length && say(EXERCISES[result.exercise].sentences.helped, { number: result.helped });
  byId("overruled-box").hidden = fill(byId("helped"), helped ? [helped] : []).hidden;
}

/** @param {import("../rules/guessing.js").Guessing | undefined} game */
function drawRanking(game) {
  const teams = game?.teams.map((name, team) => ({ name, score: game.scores[team] })) ?? [];
  /** @param {{score: number}} team Those with the same score share a place. */
  const rankOf = (team) => 1 + teams.filter(({ score }) => score > team.score).length;
  const ranked = [...teams].sort((one, other) => other.score - one.score);
  fill(
    byId("ranking"),
    ranked.map((team) => teamCard(team, `${rankOf(team)}.`, rankOf(team) === 1)),
  );
  if (!teams.length) return;
  fill(byId("verdict"), rankOf(ranked[1]) === 1 ? [say("tie")] : isolated("wins", { team: ranked[0].name })).className =
    "of-teams";
}

/**
 * @param {import("../rules/game.js").Miss} miss
 * @param {boolean} reverse
 */
function missItem(miss, reverse) {
  const item = puzzleItem(miss);
  if (miss.wrote)
    item.append(element("p", {}, `${say("youWrote")} `, element("s", { dir: "auto", translate: false }, miss.wrote)));
  if (hasVoice(session.choices.speak))
    item.append(element("button", { onclick: () => sayPuzzle(miss, reverse) }, say("sayIt")));
  return item;
}

// The end: the score or the ranking, what was missed, and the result to hand in.

import { EXERCISES } from "../exercises.js";
import { scoreLine, unfinishedLines } from "../result.js";
import { session } from "../session.js";
import { readItem } from "../storage.js";
import { hasVoice, sayPuzzle } from "../voice.js";
import { say } from "../words.js";
import { byId, drawUndo, element, field, fill, isolated, puzzleItem, teamCard } from "./dom.js";
import { drawHardWords } from "./start.js";

export const NAME_KEY = "three-strikes name";

/**
 * @param {import("../exercises.js").State} game
 * @param {boolean} hasJustEnded
 */
export function drawEnd(game, hasJustEnded) {
  const { isWritten, sentences, nameOfMove } = EXERCISES[session.exercise];
  const result = game.result();
  const { teams, again, helped, review } = result;
  const isAlone = !teams.length;
  /** @param {{score: number}} team Those with the same score share a place. */
  const placeOf = (team) => 1 + teams.filter(({ score }) => score > team.score).length;
  const ranked = [...teams].sort((one, other) => other.score - one.score);
  const ofTeams = () => (placeOf(ranked[1]) === 1 ? [say("tie")] : isolated("wins", { team: ranked[0].name }));
  fill(byId("verdict"), isAlone ? [scoreLine(session.exercise, result)] : ofTeams()).className = isAlone
    ? ""
    : "of-teams";
  fill(
    byId("ranking"),
    ranked.map((team) => teamCard(team, `${placeOf(team)}.`, placeOf(team) === 1)),
  );
  fill(byId("unfinished"), isAlone ? unfinishedLines(result) : []);
  fill(byId("second-try"), again && isAlone ? [say("wonAgain", again)] : []);
  fill(byId("helped"), isWritten && helped ? [say(sentences.helped, { number: helped })] : []);

  fill(byId("lost"), review.map(missItem));
  byId("review").hidden = !review.length;
  byId("fold").firstElementChild?.toggleAttribute("hidden", isAlone);
  // Teams that read the answers just before they play them again would have nothing to guess.
  if (hasJustEnded) byId("fold").toggleAttribute("open", isAlone);
  byId("retry").hidden = !game.allows("retry");
  byId("more").hidden = !game.allows("more");
  byId("more").className = game.allows("retry") ? "" : "primary";
  byId("hand-in").hidden = !isAlone;
  byId("share").hidden = !navigator.share;
  if (document.activeElement !== field("pupil")) field("pupil").value = readItem(NAME_KEY) ?? "";
  drawHardWords("end", isAlone);
  drawUndo("back", !isAlone, game.lastMove < 0 ? "" : (nameOfMove?.(game.moves[game.lastMove]) ?? ""));
}

/** @param {import("../exercises.js").Miss} miss */
function missItem({ puzzle, wrote }) {
  const item = puzzleItem(puzzle);
  if (wrote)
    item.append(element("p", {}, `${say("youWrote")} `, element("s", { dir: "auto", translate: false }, wrote)));
  if (hasVoice(session.choices.speak)) {
    item.append(element("button", { onclick: () => sayPuzzle(puzzle, session.choices) }, say("sayIt")));
  }
  return item;
}

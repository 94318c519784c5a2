// The end: the score or the ranking, what was lost, and the result to hand in.

import { scoreOf } from "../result.js";
import { say } from "../words.js";
import { byId, fill, isolated, puzzleItem, teamCard } from "./dom.js";
import { drawUndo } from "./play.js";

/** @param {import("../game.js").Game} game */
export function drawEnd(game) {
  const { teams, scores, main, replay, missed, plan } = game;
  /** @param {number} team Those with the same score share a place. */
  const placeOf = (team) => 1 + scores.filter((score) => score > scores[team]).length;
  const ranked = [...teams.keys()].sort((one, other) => scores[other] - scores[one]);
  const winners = ranked.filter((team) => placeOf(team) === 1);
  const ofTeams = () => (winners.length > 1 ? [say("tie")] : isolated("wins", { team: teams[winners[0]] }));
  fill(byId("verdict"), teams.length ? ofTeams() : [say("won", scoreOf(main))]);
  fill(byId("second-try"), replay && !teams.length ? [say("wonAgain", scoreOf(replay))] : []);
  const cards = ranked.map((team) => teamCard(game, team, `${placeOf(team)}.`, winners.includes(team)));
  fill(byId("ranking"), cards);
  const lost = [...missed].map((index) => plan.deck.at(index));
  fill(byId("lost"), lost.map(puzzleItem));
  byId("review").hidden = byId("retry").hidden = !missed.size;
  byId("more").hidden = !game.allows("more");
  byId("more").className = missed.size ? "" : "primary";
  byId("hand-in").hidden = teams.length > 0;
  byId("share").hidden = !navigator.share;
  drawUndo("back", game);
}

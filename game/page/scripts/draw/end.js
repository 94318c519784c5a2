// The end: the score or the ranking, and what was lost.

import { puzzleAt } from "../data.js";
import { byId, element, fill, paragraph, teamCard } from "./dom.js";

/** @param {import("../game.js").Game} game */
export function drawEnd(game) {
  const { teams, scores, won, lost } = game;
  /** @param {number} team Those with the same score share a place. */
  const placeOf = (team) => 1 + scores.filter((score) => score > scores[team]).length;
  const ranked = [...teams.keys()].sort((one, other) => scores[other] - scores[one]);
  const winners = ranked.filter((team) => placeOf(team) === 1);
  const ofTeams = winners.length > 1 ? ["It's a tie!"] : [element("bdi", {}, teams[winners[0]]), " wins!"];
  fill(byId("verdict"), teams.length ? ofTeams : [`Won ${won} of ${won + lost.length}`]);
  const cards = ranked.map((team) => teamCard(game, team, `${placeOf(team)}.`, winners.includes(team)));
  fill(byId("ranking"), cards);
  const items = lost
    .map(puzzleAt)
    .map(({ phrase, clues }) => fill(element("li", {}), [phrase, ...clues].map(paragraph)));
  fill(byId("lost"), items);
  byId("review").hidden = byId("retry").hidden = !lost.length;
  byId("restart").className = lost.length ? "" : "primary";
}

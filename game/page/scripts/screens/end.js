// The end screen of a game: the score or the teams' ranking, and the missed words. It also shows earlier results.

import { FOR_DUE_WORDS } from "../rules/exercises.js";
import { undo } from "../session/guessing.js";
import { openHandIn } from "../session/hand-in.js";
import { chooseExercise } from "../session/homework.js";
import { beginHardWords, beginMisses } from "../session/pupil.js";
import { endView } from "../views/end.js";
import { byId, drawButtons, element, fillList, line, setLine, setVariables, teamCard, wordParts } from "./dom.js";
import { celebrate } from "./effects.js";
import { onGuessKey } from "./guessing/keyboard.js";
import { sayPuzzle } from "./voice.js";

/** @typedef {import("../session/session.js").Session} Session */

/** @type {import("./act.js").Screen} */
export const END_SCREEN = {
  draw: drawEnd,
  onKey: onGuessKey,
  actions: {
    back: undo,
    retry: (session) => session.move("retry"),
    more: (session) => session.keepPlaying(),
    restart: (session) => session.goHome(),
    "close-result": (session) => session.show("start"),
    "write-misses": beginMisses,
    "end-hard": beginHardWords,
    "end-review": (session) => chooseExercise(session, FOR_DUE_WORDS),
    "end-again": (session) => session.beginAfterWarning(endView(session).exercise),
    "end-hand-in": (session) => openHandIn(session, endView(session).isOnChecklist ? undefined : session.id),
  },
};

/**
 * @param {Session} session
 * @param {boolean} isNew
 */
function drawEnd(session, isNew) {
  const view = endView(session);
  setLine("end-about", view.about);
  setLine("done", view.done);
  setLine("verdict", view.verdict);
  setLine("reservations", view.reservations.join(" · "));
  setLine("second-try", view.secondTry);
  setLine("hard-stay", view.hardStay);
  setLine("next-review", view.nextReview);
  fillList("ticks", view.ticks, (className) => element("i", { className }));
  fillList("ranking", view.ranking, (team) => setVariables(teamCard(team), { share: team.share }));
  setVariables(byId("end"), { teams: Math.max(3, view.ranking.length) }).className = view.hasTeams
    ? "menu of-teams"
    : "menu";

  /** @param {import("../rules/game.js").Miss} miss */
  const item = (miss) => {
    const wrote = miss.wrote ? [line("p", [`${session.language.say("youWrote")} `])] : [];
    wrote[0]?.append(element("s", { dir: "auto", translate: false }, miss.wrote ?? ""));
    const onclick = () => sayPuzzle(session, miss, view.reverse);
    const say = view.canSay ? [element("button", { onclick }, session.language.say("sayIt"))] : [];
    return element("li", {}, ...wordParts(miss), ...wrote, ...say);
  };
  byId("again").hidden = fillList("lost", view.missed, item).hidden;
  fillList("overruled", view.overruled, item);
  byId("overruled-box").hidden = setLine("helped", view.overruledTitle).hidden;
  // In a team game the missed answers start folded away, because the teams may still replay those puzzles.
  byId("fold-title").hidden = !view.hasTeams;
  if (isNew) byId("fold").toggleAttribute("open", !view.hasTeams);

  drawButtons(view.buttons, view.main);
  if (isNew && session.game) celebrate(view.cheer);
  return "end-title";
}

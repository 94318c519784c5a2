// Shows the screen that the session asks for, and moves the focus to what comes next.

import { session, shownGame } from "../session.js";
import { language, say } from "../words.js";
import { byId, fill, isolated } from "./dom.js";
import { drawEnd } from "./end.js";
import { drawRound, leaveRound } from "./play.js";
import { drawStart } from "./start.js";
import { drawAnswers } from "./worksheet.js";

const SCREENS = ["start", "answers", "round", "end"];

const onScreen = { screen: "", language: "", focus: "" };

export function draw() {
  const game = shownGame();
  let screen = session.showsAnswers ? "answers" : "start";
  if (game) screen = game.isOver ? "end" : "round";
  if (language !== onScreen.language) drawLabels();
  if (screen !== onScreen.screen) {
    for (const id of SCREENS) byId(id).hidden = id !== screen;
    document.querySelector(".copy")?.remove();
    leaveRound();
    scrollTo(0, 0);
  }
  if (game?.isOver) drawEnd(game);
  else if (game) drawRound(game);
  else if (session.showsAnswers) drawAnswers();
  else drawStart();
  drawNotice(screen);

  const focus = focusFor(screen);
  const isLost = !byId(screen).contains(document.activeElement) || document.activeElement?.closest("[hidden]");
  if (focus !== onScreen.focus || (isLost && game)) byId(focus).focus({ preventScroll: true });
  Object.assign(onScreen, { screen, language, focus });
}

function drawLabels() {
  for (const own of document.querySelectorAll("[data-say]")) own.textContent = say(own.getAttribute("data-say") ?? "");
  for (const own of document.querySelectorAll("[data-name]"))
    own.setAttribute("aria-label", say(own.getAttribute("data-name") ?? ""));
}

/** @param {string} screen A round has its notice in its message. */
function drawNotice(screen) {
  const { notice, asked } = session;
  const own = screen === "start" && asked ? "hard-notice" : `${screen}-notice`;
  for (const id of ["start-notice", "hard-notice", "end-notice"]) {
    fill(byId(id), notice && id === own ? isolated(notice.name, notice.gaps) : []).hidden = false;
  }
}

/** @param {string} screen */
function focusFor(screen) {
  const game = shownGame();
  if (!game) return screen === "start" ? "play" : "answers-title";
  if (game.isOver) return "verdict";
  if (game.round.outcome) return game.isAnswerWithheld ? "reveal" : "next";
  return session.isSolving ? "entry" : "number";
}

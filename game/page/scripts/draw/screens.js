// Shows the screen that the session asks for, and moves the focus to what comes next.

import { drawClass } from "../class/screen.js";
import { EXERCISES } from "../exercises.js";
import { session, shownGame } from "../session.js";
import { isForgetful } from "../storage.js";
import { language, say } from "../words.js";
import { drawAnswers } from "./answers.js";
import { byId, fill, isolated } from "./dom.js";
import { clearEffects } from "./effects.js";
import { drawEnd } from "./end.js";
import { drawStart } from "./start.js";

const onScreen = { screen: "", language: "", focus: "" };

export function draw() {
  const game = shownGame();
  const screen = game ? (game.isOver ? "end" : EXERCISES[session.exercise].screen) : session.screen;
  if (language !== onScreen.language) drawLabels();
  if (screen !== onScreen.screen) {
    for (const section of document.querySelectorAll("main > section"))
      section.toggleAttribute("hidden", section.id !== screen);
    document.querySelector(".copy")?.remove();
    document.documentElement.style.overflow = "";
    if (screen !== "end") clearEffects();
    scrollTo(0, 0);
  }
  for (const warning of document.querySelectorAll(".forgetful")) warning.toggleAttribute("hidden", !isForgetful());
  const focus = drawScreen(screen);
  drawNotice(screen);

  const isLost = !byId(screen).contains(document.activeElement) || document.activeElement?.closest("[hidden]");
  // At the start, a voice that comes late may change the first button while a field is being typed in.
  if (game ? focus !== onScreen.focus || isLost : screen !== onScreen.screen)
    byId(focus).focus({ preventScroll: true });
  Object.assign(onScreen, { screen, language, focus });
}

/** @param {string} screen Gives the id of what gets the focus. */
function drawScreen(screen) {
  const game = shownGame();
  if (!game && screen === "start") return drawStart();
  if (game && !game.isOver) return EXERCISES[session.exercise].draw(game, session.notice);
  if (game) drawEnd(game, screen !== onScreen.screen);
  else if (screen === "class") drawClass();
  else drawAnswers();
  return game ? "verdict" : `${screen}-title`;
}

function drawLabels() {
  for (const own of document.querySelectorAll("[data-say]")) own.textContent = say(own.getAttribute("data-say") ?? "");
  for (const own of document.querySelectorAll("[data-name]"))
    own.setAttribute("aria-label", say(own.getAttribute("data-name") ?? ""));
}

/** @param {string} screen An exercise shows the notice itself. */
function drawNotice(screen) {
  const { notice, asked } = session;
  const own = screen === "start" && asked ? "hard-notice" : `${screen}-notice`;
  for (const id of ["start-notice", "hard-notice", "end-notice", "class-notice"]) {
    fill(byId(id), notice && id === own ? isolated(notice.name, notice.gaps) : []).hidden = false;
  }
}

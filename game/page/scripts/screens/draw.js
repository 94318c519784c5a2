// Shows the screen that the session asks for, and moves the focus to what comes next.

import { EXERCISES } from "../rules/exercises.js";
import { TABS } from "../session/setup.js";
import { printsSheets } from "../views/paper.js";
import { storageWarning } from "../views/storage.js";
import { lastInput } from "./act.js";
import { byId, fill } from "./dom.js";
import { clearEffects } from "./effects.js";
import { isolated, say, session } from "./page.js";

const onScreen = { id: "", language: "", focus: "" };

/** Gives the id of the section that the session asks for. */
export function screenId() {
  const { game, screen } = session;
  if (game && !game.isOver) return EXERCISES[game.plan.settings.exercise].screen;
  if (game || screen === "result") return "end";
  return TABS.some((tab) => tab === screen) ? "setup" : screen;
}

/** @param {Record<string, import("./act.js").Screen>} screens */
export function drawScreen(screens) {
  const [id, language] = [screenId(), session.language.code];
  const isNew = id !== onScreen.id;
  if (language !== onScreen.language) drawLabels();
  if (isNew) {
    for (const section of document.querySelectorAll("main > section"))
      section.toggleAttribute("hidden", section.id !== id);
    document.getElementById("copy-box")?.remove();
    document.documentElement.style.overflow = "";
    clearEffects();
    scrollTo(0, 0);
  }
  document.body.classList.toggle("prints-sheets", printsSheets(session));
  const warning = byId(id).querySelector(".forgetful");
  if (warning instanceof HTMLElement) fill(warning, storageWarning(session, warning.dataset.about?.split(" ") ?? []));
  const focus = screens[id].draw(session, isNew);
  drawNotice(byId(id), isNew);

  const isLost = !byId(id).contains(document.activeElement) || document.activeElement?.closest("[hidden]");
  // At the start, a voice that comes late may change the first button while a field is being typed in.
  if (session.game ? focus !== onScreen.focus || isLost : isNew) {
    // A field that is low on the screen has to come out from under a phone's keyboard.
    byId(focus).focus({ preventScroll: !byId(focus).hasAttribute("data-scrolls") });
  }
  Object.assign(onScreen, { id, language, focus });
}

function drawLabels() {
  document.documentElement.lang = session.language.code;
  for (const label of document.querySelectorAll("[data-say]"))
    label.textContent = say(label.getAttribute("data-say") ?? "");
  for (const named of document.querySelectorAll("[data-name]")) {
    named.setAttribute("aria-label", say(named.getAttribute("data-name") ?? ""));
  }
}

/**
 * Gives the place for a notice: in the part of the screen that has the last control, or else the screen's first.
 * @param {Element} section
 */
export const noticeIn = (section) =>
  (section.contains(lastInput.control) && lastInput.control?.closest(".part")?.querySelector(".notice")) ||
  section.querySelector(".notice");

/**
 * An exercise has no such place, and shows the notice itself.
 * @param {HTMLElement} section
 * @param {boolean} isNew
 */
function drawNotice(section, isNew) {
  const [{ notice }, place] = [session, noticeIn(section)];
  for (const other of section.querySelectorAll(".notice")) if (other !== place || !notice) other.replaceChildren();
  if (!notice || !place) return;
  place.replaceChildren(...isolated(notice.name, notice.gaps));
  if (!isNew) place.scrollIntoView({ block: "nearest" });
}

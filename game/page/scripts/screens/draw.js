// Shows the session's current screen, with its labels and its notice, and moves the keyboard focus.

import { EXERCISES } from "../rules/exercises.js";
import { TABS } from "../session/setup.js";
import { printsSheets } from "../views/paper.js";
import { storageWarning } from "../views/storage.js";
import { lastInput } from "./act.js";
import { byId, fill } from "./dom.js";
import { clearEffects } from "./effects.js";
import { isolated, say, session } from "./page.js";

const onScreen = { id: "", language: "", focus: "" };

/** Returns the id of the <section> for the session's current screen. */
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
  // Outside a game, only a new screen moves the focus: a redraw must not pull it from a field that is being typed in.
  if (session.game ? focus !== onScreen.focus || isLost : isNew) {
    // A `data-scrolls` field is scrolled into view, since a phone's keyboard could cover it.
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
 * Returns the element for a notice: the one beside the control that was used last, or else the screen's first.
 * @param {Element} section
 */
export const noticeIn = (section) =>
  (section.contains(lastInput.control) && lastInput.control?.closest(".part")?.querySelector(".notice")) ||
  section.querySelector(".notice");

/**
 * Shows the session's notice. The screens of a running game have no `.notice` element, and show it themselves.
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

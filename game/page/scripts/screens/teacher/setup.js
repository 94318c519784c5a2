// The teacher's `Set up` screen with its tabs, and the `Answers` screen for the host of a class game.

import { EXERCISES, FOR_LISTS } from "../../rules/exercises.js";
import { MAX_NAME, MAX_TEAMS } from "../../session/choices.js";
import { TABS } from "../../session/setup.js";
import { answersView, setUpView } from "../../views/setup.js";
import { act } from "../act.js";
import { copy } from "../clipboard.js";
import {
  byId,
  drawButtons,
  drawMenu,
  element,
  field,
  fill,
  fillList,
  setLine,
  setUsable,
  wordParts,
  showOnly,
} from "../dom.js";
import { MARKBOOK_ACTIONS, drawMarkbook, listenToMarkbook, onMarkbookKey } from "./markbook.js";

/** @typedef {import("../../session/session.js").Session} Session */

const nameFields = Array.from({ length: MAX_TEAMS }, () => element("input", { maxLength: MAX_NAME, dir: "auto" }));
const nameLabels = nameFields.map((input, team) =>
  element("label", { className: `colour-${team}` }, element("span", {}), input),
);
/** @type {HTMLInputElement[]} */
const categoryBoxes = [];
const exerciseBoxes = Object.keys(EXERCISES).map((value) => element("input", { type: "checkbox", value }));

/** @type {import("../act.js").Screen} */
export const SET_UP_SCREEN = {
  draw: drawSetUp,
  listen: listenToSetUp,
  onKey: (event) => onMarkbookKey(event) || focusNextField(event),
  actions: {
    ...Object.fromEntries(
      TABS.map((tab) => [`tab-${tab}`, (/** @type {Session} */ session) => session.setUp.showTab(tab)]),
    ),
    ...MARKBOOK_ACTIONS,
    "close-setup": ({ setUp }) => setUp.close(),
    shuffle: ({ setUp }) => setUp.shuffle(),
    copy: ({ setUp }) => copy({ text: setUp.linkToHandOut() }, () => setUp.noteHandedOut()),
    "copy-anew": ({ setUp }) => copy({ text: setUp.linkToHandOut({ isAnew: true }) }, () => setUp.noteHandedOut()),
    "play-teams": (session) => session.beginAfterWarning(FOR_LISTS),
    "play-missed": ({ setUp }) => setUp.playMostMissed(),
    "open-answers": (session) => session.show("answers"),
  },
};

/** @type {import("../act.js").Screen} */
export const ANSWERS_SCREEN = {
  draw(session) {
    const { title, lists, more } = answersView(session);
    const parts = lists.flatMap(({ title: heading, first, puzzles }) => [
      element("h2", {}, heading),
      element(
        "ol",
        { className: "pairs", start: first },
        ...puzzles.map((puzzle) => element("li", {}, ...wordParts(puzzle))),
      ),
    ]);
    setLine("answers-title", title);
    fill(byId("answer-list"), parts);
    setLine("more-answers", more);
    return "answers-title";
  },
  actions: { "close-answers": ({ setUp }) => setUp.showTab("classGame") },
};

/** @param {Session} session */
function listenToSetUp(session) {
  const { categories } = session.bank.data;
  categoryBoxes.push(...categories.map(() => element("input", { type: "checkbox" })));
  fill(byId("names"), nameLabels);
  fillList("categories", categoryBoxes, (box, index) =>
    element("label", {}, box, element("bdi", {}, categories[index])),
  );
  fillList("exercise-ticks", exerciseBoxes, (box) => element("label", {}, box, element("span", {})));
  byId("choices").addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const { id, value } = control;
    act(({ setUp }) => {
      if (id === "seed" || id === "rounds") setUp.typeNumber(id, value);
      else setUp.change(changeIn(control, session));
    }, control);
  });
  for (const id of ["seed", "rounds"]) byId(id).addEventListener("blur", () => drawFields(setUpView(session)));
  // Results pasted in another browser tab can change the class game's most missed words.
  addEventListener("storage", () => session.screen === "classGame" && session.setUp.followMarkbook());
  listenToMarkbook(session);
}

/**
 * Returns the change of choices for a control. A control with a single value has the choice's name as its id.
 * @param {HTMLInputElement} control
 * @param {Session} session
 * @returns {Partial<import("../../session/choices.js").Choices>}
 */
function changeIn(control, { choices, bank }) {
  const { id, value, checked, type } = control;
  if (exerciseBoxes.includes(control))
    return {
      exercises: Object.keys(EXERCISES).filter((name) => (name === value ? checked : choices.exercises.includes(name))),
    };
  if (id === "players") return { teams: Array.from({ length: Number(value) }, (_, team) => choices.teams[team] ?? "") };
  if (id) return { [id]: type === "checkbox" ? checked : value };
  if (type !== "checkbox")
    return { teams: choices.teams.map((name, team) => (nameFields[team] === control ? value : name)) };
  /** @type {(name: string, index: number) => boolean} */
  const isChosen = (name, index) => (categoryBoxes[index] === control ? checked : choices.categories.includes(name));
  return { categories: bank.data.categories.filter(isChosen), lacking: [] };
}

/** @param {Session} session */
function drawSetUp(session) {
  const { screen, language } = session;
  for (const tab of TABS) byId(`tab-${tab}`).setAttribute("aria-current", String(tab === screen));
  for (const part of document.querySelectorAll("[data-tabs]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-tabs")?.split(" ").includes(screen));
  }
  if (screen === "markbook") return drawMarkbook(session);
  const view = setUpView(session);
  categoryBoxes.forEach((box, index) => (box.checked = view.categories[index]));
  for (const box of exerciseBoxes) {
    box.checked = view.exercises.includes(box.value);
    box.nextElementSibling?.replaceChildren(language.say(box.value));
  }
  nameFields.forEach((input, team) => {
    const label = language.say("team", { number: team + 1 });
    nameLabels[team].children[0].textContent = input.placeholder = label;
    nameLabels[team].hidden = team >= view.teams.length;
    if (document.activeElement !== input) input.value = view.teams[team] === label ? "" : (view.teams[team] ?? "");
  });
  field("rounds").placeholder = language.say("all");
  drawFields(view);
  for (const [id, isTicked] of Object.entries(view.ticks)) field(id).checked = isTicked;
  for (const [id, { options, chosen }] of Object.entries(view.menus)) drawMenu(id, options, chosen);
  showOnly(view.shown);
  for (const id of ["play-teams", "print", "print-test", "open-answers"]) setUsable(byId(id), view.hasPuzzles);
  setLine("chosen-count", view.count);
  setLine("play-teams", view.playLabel);
  setLine("play-missed", view.missedLabel);
  setLine("link-for", view.linkFor);
  setLine("link", view.link);
  setLine("earlier", view.earlier);
  drawButtons({ copy: view.copy, "copy-anew": view.copyAnew }, view.isCopyMain ? "copy" : "");
  return "setup-title";
}

/**
 * Shows the current value in each number field, except the field that is being typed in.
 * @param {ReturnType<typeof setUpView>} view
 */
function drawFields({ fields }) {
  for (const [id, value] of Object.entries(fields)) if (document.activeElement !== field(id)) field(id).value = value;
}

/** @param {KeyboardEvent} event */
function focusNextField({ key, target }) {
  const team = nameFields.findIndex((input) => input === target);
  if (key === "Enter" && team >= 0) nameFields[team + 1]?.focus();
}

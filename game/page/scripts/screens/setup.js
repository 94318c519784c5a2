// The fields and buttons under `Set up`.

import { someOf } from "../rules/describe.js";
import { EXERCISES } from "../rules/exercises.js";
import { Language } from "../rules/language.js";
import { drawSeed } from "../rules/order.js";
import { MAX_NAME, MAX_TEAMS, roundsIn, seedIn } from "../session/choices.js";
import { act, tell } from "./act.js";
import { copyAndTell } from "./clipboard.js";
import { byId, element, field, fill, isolated, setText } from "./dom.js";
import { bank, data, say, session } from "./page.js";
import { hasVoice } from "./voice.js";

/** @typedef {import("../session/choices.js").Choices} Choices */

/** The teacher's device may lack a voice that her pupils' have, so this does not depend on it. A link can name any. */
const SPOKEN = "ar cs da de el en-GB en-US es-ES es-MX fi fr he hi it ja ko nb nl pl pt-BR pt-PT ru sv tr uk zh-CN";
/** The control of each of these choices has its name as its id. */
const TICKS = /** @type {const} */ (["reverse", "capitals", "wordBank"]);
const MENUS = ["language", "exercise", "speak"];

const nameFields = Array.from({ length: MAX_TEAMS }, () => element("input", { maxLength: MAX_NAME, dir: "auto" }));
const nameLabels = nameFields.map((input) => element("label", {}, element("span", {}), input));
const categoryBoxes = data.categories.map(() => element("input", { type: "checkbox" }));

/** @type {Record<string, import("./act.js").Action>} */
export const SET_UP_ACTIONS = {
  shuffle: () => session.setUp({ ...session.choices, seed: drawSeed() }),
  copy: () => copyAndTell(session.link()),
  "open-answers": () => session.openScreen("answers"),
  "open-class": () => session.openScreen("class"),
};

export function listenToSetUp() {
  fill(byId("names"), nameLabels);
  fill(
    byId("categories"),
    categoryBoxes.map((box, index) => element("label", {}, box, element("bdi", {}, data.categories[index]))),
  );
  byId("setup").addEventListener("input", ({ target }) => {
    const changed = /** @type {HTMLInputElement} */ (target);
    act(() => session.setUp({ ...session.choices, unread: [], ...changeIn(changed) }), changed);
  });
  for (const id of ["seed", "rounds"]) byId(id).addEventListener("blur", drawSetUp);
}

/**
 * Gives the choice that a control has changed.
 * @param {HTMLInputElement} control
 * @returns {Partial<Choices>}
 */
function changeIn({ id, value, checked, type }) {
  if (id === "seed" || id === "rounds") {
    const digits = value.normalize("NFKC").trim();
    const number = id === "seed" ? seedIn(digits) : roundsIn(digits || "0");
    if (number === undefined && digits) tell("notWhole");
    return number === undefined ? {} : { [id]: number };
  }
  if (MENUS.includes(id)) return { [id]: value };
  if (type === "checkbox" && id) return { [id]: checked };
  if (type === "checkbox")
    return { categories: data.categories.filter((_, index) => categoryBoxes[index].checked), lacking: [] };
  return { teams: nameFields.slice(0, Number(field("players").value)).map((input) => input.value) };
}

/** Opens or closes `Set up` for a new address, and takes the teams' names from that. */
export function resetSetUp() {
  byId("setup").toggleAttribute("open", !session.hash);
  nameFields.forEach((input, index) => (input.value = session.choices.teams[index] ?? ""));
}

export function drawSetUp() {
  const { choices } = session;
  const { teams, exercise, reverse, speak } = choices;
  categoryBoxes.forEach((box, index) => (box.checked = choices.categories.includes(data.categories[index])));
  nameLabels.forEach((label, index) => {
    label.children[0].textContent = nameFields[index].placeholder = say("team", { number: index + 1 });
    label.hidden = index >= teams.length;
  });
  byId("names").hidden = !teams.length;
  byId("category-box").hidden = categoryBoxes.length < 2;
  // A field that is being typed in is left alone. Any other shows the number that holds.
  field("seed").placeholder = choices.seed;
  field("rounds").placeholder = say("all");
  if (document.activeElement !== field("seed")) field("seed").value = choices.seed;
  if (document.activeElement !== field("rounds")) field("rounds").value = choices.rounds ? String(choices.rounds) : "";
  for (const name of TICKS) field(name).checked = choices[name];
  field("vocabulary").checked = choices.vocabulary ?? !!EXERCISES[exercise]?.checksSpelling;
  byId("reverse-box").hidden = !data.reversed.hasPuzzles && !reverse;
  byId("capitals-box").hidden = !!exercise && !EXERCISES[exercise].checksSpelling;
  byId("vocabulary-box").hidden = !bank.side(reverse).hasNotation;
  drawMenu("players", String(teams.length || ""), [..."23456"], (count) =>
    count ? say("teamCount", { count: +count }) : say("alone"),
  );
  drawMenu("language", choices.language, Object.keys(data.words), (code) =>
    code ? new Language(data, [code]).say("ownName") : say("automatic"),
  );
  drawMenu("exercise", exercise, Object.keys(EXERCISES), (name) => say(name || "all"));
  drawMenu("speak", speak, SPOKEN.split(" "), nameOfLanguage);
  fill(byId("no-voice"), speak && !hasVoice(speak) ? [say("noVoiceHere")] : []);
  drawLink();
}

/** @param {string} tag */
function nameOfLanguage(tag) {
  if (!tag) return say("noLanguage");
  return (Intl.DisplayNames && new Intl.DisplayNames([session.language.code], { type: "language" }).of(tag)) ?? tag;
}

/**
 * Its first option is the empty value.
 * @param {string} id
 * @param {string} chosen
 * @param {string[]} known
 * @param {(value: string) => string} nameOf
 */
function drawMenu(id, chosen, known, nameOf) {
  const values = [...new Set(["", ...known, chosen])];
  const wanted = [session.language.code, ...values].join();
  if (byId(id).dataset.drawn !== wanted) {
    fill(
      byId(id),
      values.map((value) => element("option", { value }, nameOf(value))),
    ).dataset.drawn = wanted;
  }
  field(id).value = chosen;
}

function drawLink() {
  const { choices, address } = session;
  const name = { everyone: "linkForAll", thisComputer: "linkForThisComputer", nobody: "noLink" }[address.reach()];
  const exercise = choices.exercise ? [say("ofExercise", { name: say(choices.exercise) })] : [];
  const all = [...exercise, choicesToRepeat(choices), ...(choices.capitals ? [say("capitals")] : [])];
  fill(byId("link-for"), isolated(name, { choices: all.join(" · ") }));
  byId("link").hidden = byId("copy").hidden = name === "noLink";
  if (name === "noLink") return;
  setText("link", session.link());
  byId("link").setAttribute("href", session.link());
}

/**
 * Gives a line for each choice that says what is played.
 * @param {{categories: string[], reverse: boolean}} choices
 */
export function describeChoices({ categories, reverse }) {
  const names = categories.length ? categories.join(", ") : someOf(data.categories);
  return [...(names ? [say("ofCategories", { names })] : []), ...(reverse ? [say("reverse")] : [])];
}

/**
 * Gives all that someone else has to choose under `Set up` to get the same puzzles.
 * @param {Choices} choices
 */
export function choicesToRepeat(choices) {
  const numbers = say("orderAndRounds", { seed: choices.seed, rounds: choices.rounds || say("all") });
  return [numbers, ...describeChoices(choices), ...(choices.vocabulary ? [say("vocabulary")] : [])].join(" · ");
}

/** @param {KeyboardEvent} event */
export function focusNextField({ key, target }) {
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  const fields = [...(target.closest(".fields")?.querySelectorAll("input") ?? [])].filter(
    (input) => input.offsetParent,
  );
  fields[fields.indexOf(target) + 1]?.focus();
}

// The fields under `Set up`.

import { MAX_NAME, MAX_TEAMS, linkTo, reach, roundsIn, seedIn, teamNames } from "../address.js";
import { data } from "../data.js";
import { sideOf } from "../deck.js";
import { EXERCISES } from "../exercises.js";
import { choicesToRepeat } from "../result.js";
import { hasVoice } from "../voice.js";
import { LANGUAGES, language, say, sentence } from "../words.js";
import { byId, element, field, fill, isolated, setText } from "./dom.js";

/** @typedef {import("../address.js").Choices} Choices */

/** The teacher's device may lack a voice that her pupils' have, so this does not depend on it. A link can name any. */
const SPOKEN = "ar cs da de el en-GB en-US es-ES es-MX fi fr he hi it ja ko nb nl pl pt-BR pt-PT ru sv tr uk zh-CN";

const nameFields = Array.from({ length: MAX_TEAMS }, () => element("input", { maxLength: MAX_NAME, dir: "auto" }));
const nameLabels = nameFields.map((own) => element("label", {}, element("span", {}), own));
const categoryBoxes = data.categories.map(() => element("input", { type: "checkbox" }));
const playerOptions = [0, 2, 3, 4, 5, 6].map((count) => element("option", { value: String(count) }));
const languageOptions = ["", ...LANGUAGES].map((code) =>
  element("option", { value: code }, ...(code ? sentence("ownName", {}, code) : [])),
);

/** @param {Choices} choices */
export function fillSetUp({ categories, teams, reverse, wordBank, language }) {
  fill(byId("players"), playerOptions);
  fill(byId("language"), languageOptions);
  fill(byId("names"), nameLabels);
  const boxes = categoryBoxes.map((box, index) => {
    box.checked = categories.includes(index);
    return element("label", {}, box, element("bdi", {}, data.categories[index]));
  });
  fill(byId("categories"), boxes);
  nameFields.forEach((own, index) => (own.value = teams[index] ?? ""));
  field("players").value = String(teams.length);
  field("language").value = language;
  field("reverse").checked = reverse;
  field("word-bank").checked = wordBank;
}

/** @param {string} id */
const digitsIn = (id) => field(id).value.normalize("NFKC").trim();

/** @param {EventTarget | null} changed Says whether it is a field for a number, and has something else. */
export const isUnreadable = (changed) =>
  ["seed", "rounds"].some((id) => changed === field(id) && digitsIn(id) && seedIn(digitsIn(id)) === undefined);

/**
 * @param {Choices} before
 * @param {EventTarget | null} changed
 * @returns {Choices}
 */
export function readSetUp(before, changed) {
  const language = field("language").value;
  const names = nameFields.slice(0, Number(field("players").value)).map((own) => own.value);
  return {
    seed: seedIn(digitsIn("seed")) ?? before.seed,
    rounds: roundsIn(digitsIn("rounds") || "0") ?? before.rounds,
    categories: [...categoryBoxes.keys()].filter((index) => categoryBoxes[index].checked),
    lacking: categoryBoxes.some((box) => box === changed) ? [] : before.lacking,
    unread: [],
    teams: teamNames(names, language),
    vocabulary: changed === field("vocabulary") ? field("vocabulary").checked : before.vocabulary,
    reverse: field("reverse").checked,
    wordBank: field("word-bank").checked,
    language,
    exercise: field("exercise").value,
    speak: field("speak").value,
    list: "",
  };
}

/** @param {Choices} choices */
export function drawSetUp(choices) {
  for (const option of playerOptions)
    option.text = option.value === "0" ? say("alone") : say("teamCount", { count: Number(option.value) });
  languageOptions[0].text = say("automatic");
  nameLabels.forEach((label, index) => {
    label.children[0].textContent = nameFields[index].placeholder = say("team", { number: index + 1 });
    label.hidden = index >= choices.teams.length;
  });
  byId("names").hidden = !choices.teams.length;
  byId("category-box").hidden = categoryBoxes.length < 2;
  // A field that is being typed in is left alone. Any other shows the number that holds.
  field("seed").placeholder = choices.seed;
  field("rounds").placeholder = say("all");
  if (document.activeElement !== field("seed")) field("seed").value = choices.seed;
  if (document.activeElement !== field("rounds")) field("rounds").value = choices.rounds ? String(choices.rounds) : "";
  byId("reverse-box").hidden = !data.reversed.hasPuzzles && !choices.reverse;
  byId("vocabulary-box").hidden = !sideOf(choices.reverse).hasNotation;
  field("vocabulary").checked = choices.vocabulary ?? !!EXERCISES[choices.exercise]?.isWritten;
  drawMenu("exercise", choices.exercise, Object.keys(EXERCISES), (name) => say(name || "all"));
  drawMenu("speak", choices.speak, SPOKEN.split(" "), nameOfLanguage);
  fill(byId("no-voice"), choices.speak && !hasVoice(choices.speak) ? [say("noVoiceHere")] : []);
  drawLink(choices);
}

/** @param {string} tag */
const nameOfLanguage = (tag) =>
  tag
    ? ((Intl.DisplayNames && new Intl.DisplayNames([language], { type: "language" }).of(tag)) ?? tag)
    : say("noLanguage");

/**
 * Its first option is the empty value.
 * @param {string} id
 * @param {string} chosen
 * @param {string[]} known
 * @param {(value: string) => string} nameOf
 */
function drawMenu(id, chosen, known, nameOf) {
  const values = [...new Set(["", ...known, chosen])];
  const wanted = [language, ...values].join();
  if (byId(id).dataset.drawn !== wanted) {
    fill(
      byId(id),
      values.map((value) => element("option", { value }, nameOf(value))),
    ).dataset.drawn = wanted;
  }
  field(id).value = chosen;
}

/** @param {Choices} choices */
function drawLink(choices) {
  const name = { everyone: "linkForAll", thisComputer: "linkForThisComputer", nobody: "noLink" }[reach()];
  fill(byId("link-for"), isolated(name, { choices: choicesToRepeat(choices) }));
  byId("link").hidden = byId("copy").hidden = name === "noLink";
  if (name === "noLink") return;
  setText("link", linkTo(choices));
  byId("link").setAttribute("href", linkTo(choices));
}

/** @param {HTMLInputElement} present */
export function focusNextField(present) {
  const fields = [...(present.closest(".fields")?.querySelectorAll("input") ?? [])].filter((own) => own.offsetParent);
  fields[fields.indexOf(present) + 1]?.focus();
}

// The fields under `Set up`.

import { MAX_NAME, MAX_TEAMS, linkTo, reach, teamNames } from "../address.js";
import { data } from "../data.js";
import { isSeed } from "../order.js";
import { LANGUAGES, say, sentence } from "../words.js";
import { byId, element, field, fill, setText } from "./dom.js";

/** @typedef {import("../address.js").Choices} Choices */

const nameFields = Array.from({ length: MAX_TEAMS }, () => element("input", { maxLength: MAX_NAME, dir: "auto" }));
const nameLabels = nameFields.map((own) => element("label", {}, element("span", {}), own));
const categoryBoxes = data.categories.map(() => element("input", { type: "checkbox" }));
const playerOptions = [0, 2, 3, 4, 5, 6].map((count) => element("option", { value: String(count) }));
const languageOptions = ["", ...LANGUAGES].map((code) =>
  element("option", { value: code }, ...(code ? sentence("ownName", {}, code) : [])),
);

/** @param {Choices} choices */
export function fillSetUp({ rounds, categories, teams, vocabulary, reverse, language }) {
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
  field("rounds").value = rounds ? String(rounds) : "";
  field("language").value = language;
  field("vocabulary").checked = vocabulary;
  field("reverse").checked = reverse;
}

/**
 * @param {Choices} before
 * @param {EventTarget | null} changed
 * @returns {Choices}
 */
export function readSetUp(before, changed) {
  // What the fields show is what is played, so they take nothing but digits.
  const [seed, rounds] = ["seed", "rounds"].map((id) => {
    const digits = field(id).value.normalize("NFKC").replace(/\D/g, "");
    if (digits !== field(id).value) field(id).value = digits;
    return digits;
  });
  if (seed && !isSeed(seed)) field("seed").value = before.seed;
  return {
    seed: isSeed(seed) ? String(BigInt(seed)) : before.seed,
    rounds: Math.min(Number(rounds), data.puzzles.length),
    categories: [...categoryBoxes.keys()].filter((index) => categoryBoxes[index].checked),
    lacking: categoryBoxes.some((box) => box === changed) ? [] : before.lacking,
    teams: teamNames(nameFields.slice(0, Number(field("players").value)).map((own) => own.value)),
    vocabulary: field("vocabulary").checked,
    reverse: field("reverse").checked,
    language: field("language").value,
    isHard: false,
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
  field("rounds").placeholder = say("all");
  const seed = field("seed");
  // An empty field may be about to get a number. Until then it shows the one that holds.
  seed.placeholder = choices.seed;
  if (seed.value ? String(BigInt(seed.value)) !== choices.seed : document.activeElement !== seed)
    seed.value = choices.seed;
  byId("reverse-box").hidden = !data.reversed.hasPuzzles && !choices.reverse;
  byId("vocabulary-box").hidden = !(choices.reverse ? data.reversed : data.forward).hasNotation;

  const audience = reach();
  setText("link-for", say({ everyone: "linkForAll", thisComputer: "linkForThisComputer", nobody: "noLink" }[audience]));
  byId("link").hidden = byId("copy").hidden = audience === "nobody";
  if (audience === "nobody") return;
  setText("link", linkTo(choices));
  byId("link").setAttribute("href", linkTo(choices));
}

// The start: the choices, and the link to them.

import { MAX_NAME, linkTo } from "../address.js";
import { data } from "../data.js";
import { MAX_TEAMS, drawSeed, inCategories, isSeed } from "../order.js";
import { byId, element, field, fill } from "./dom.js";

const nameFields = Array.from({ length: MAX_TEAMS }, (_, index) =>
  element("input", { maxLength: MAX_NAME, dir: "auto", placeholder: `Team ${index + 1}` }),
);
const categoryBoxes = data.categories.map(() => element("input", { type: "checkbox" }));
/** Stands in while the field holds no seed. */
const spareSeed = drawSeed();

/** @param {import("../order.js").Choices} choices */
export function drawStart({ seed, rounds, categories, teams }) {
  byId("title").textContent = document.title;
  field("players").value = String(teams.length);
  field("rounds").value = rounds ? String(rounds) : "";
  field("seed").value = seed;
  const names = nameFields.map((own, index) => {
    own.value = teams[index] ?? "";
    return element("label", {}, `Team ${index + 1}`, own);
  });
  fill(byId("names"), names);
  const boxes = categoryBoxes.map((box, index) => {
    box.checked = categories.includes(index);
    return element("label", {}, box, element("bdi", {}, data.categories[index]));
  });
  fill(byId("categories"), boxes);
  byId("category-box").hidden = boxes.length < 2;
  drawChoices();
}

/** @returns {import("../order.js").Choices} */
export function readChoices() {
  const [seed, rounds] = [field("seed").value, Math.floor(Number(field("rounds").value))];
  return {
    seed: isSeed(seed) ? seed : spareSeed,
    rounds: Math.max(0, Math.min(rounds, data.puzzles.length)),
    categories: [...categoryBoxes.keys()].filter((index) => categoryBoxes[index].checked),
    teams: nameFields.slice(0, Number(field("players").value)).map((own) => own.value.trim() || own.placeholder),
  };
}

/** What follows from the choices. */
export function drawChoices() {
  const choices = readChoices();
  nameFields.forEach((own, index) => {
    if (own.parentElement) own.parentElement.hidden = index >= choices.teams.length;
  });
  byId("names").hidden = !choices.teams.length;
  const count = Math.min(inCategories(choices.categories).length, choices.rounds || Infinity);
  byId("summary").textContent = `Guess the phrase, letter by letter. ${count} ${count > 1 ? "puzzles" : "puzzle"}.`;
  const isUsable = choices.seed === field("seed").value || !field("seed").value;
  field("seed").setCustomValidity(isUsable ? "" : "Type a whole number of up to 19 digits.");
  byId("link").textContent = linkTo(choices);
  byId("link").setAttribute("href", linkTo(choices));
  byId("copy").textContent = "Copy link";
}

export async function copyLink() {
  const link = linkTo(readChoices());
  try {
    await navigator.clipboard.writeText(link);
    byId("copy").textContent = "Copied";
  } catch {
    prompt("Copy this link:", link);
  }
}

// A finished game as plain text, to hand in.

import { data } from "./data.js";
import { language, say } from "./words.js";

/** @typedef {import("./address.js").Choices} Choices */

/** More would fill a phone's screen. */
const MAX_NAMED = 12;

/** @param {Choices} choices */
export function categoriesOf({ categories }) {
  if (categories.length) return categories.map((index) => data.categories[index]).join(", ");
  return data.categories.slice(0, MAX_NAMED).join(", ") + (data.categories.length > MAX_NAMED ? ", …" : "");
}

/**
 * What is played, a line for each choice that says so.
 * @param {Choices} choices
 */
export function describeChoices(choices) {
  const categories = data.categories.length ? [say("ofCategories", { names: categoriesOf(choices) })] : [];
  return [...(choices.isHard ? [say("hardTitle")] : categories), ...(choices.reverse ? [say("reverse")] : [])];
}

/** @param {import("./game.js").Run} run */
export const scoreOf = ({ won, lost }) => ({ won, played: won + lost.length });

/**
 * The score and the lost phrases are those of the first try.
 * @param {string} name
 * @param {Choices} choices
 * @param {import("./saved.js").Saved} saved
 */
export function resultText(name, choices, { game: { main, replay, hints, plan }, time }) {
  const lost = main.lost.map((index) => `- ${plan.deck.at(index).phrase}`);
  return [
    document.title,
    say("named", { name: name.trim() }),
    ...describeChoices(choices),
    say("dated", {
      date: new Date(time).toLocaleDateString(language, { day: "numeric", month: "long", year: "numeric" }),
    }),
    say("won", scoreOf(main)),
    ...(replay ? [say("wonAgain", scoreOf(replay))] : []),
    say("hints", { number: hints }),
    ...(lost.length ? [say("lostList"), ...lost] : []),
  ].join("\n");
}

// What the game says after a move.

import { element } from "./dom.js";

/** @typedef {"good" | "bad" | ""} Tone */

/**
 * @param {import("../round.js").Effect} effect
 * @param {number} strikes
 * @returns {[string, Tone]}
 */
function describe(effect, strikes) {
  switch (effect.kind) {
    case "found":
      return [`Yes! ${effect.letter} is there ${effect.count > 1 ? `${effect.count} times` : "once"}.`, "good"];
    case "missed":
      return [`No ${effect.letter}. Strike ${strikes}!`, "bad"];
    case "hinted":
      return [`Hint: ${effect.letter}. Strike ${strikes}!`, ""];
    case "notSolved":
      return [`That is not the phrase. Strike ${strikes}!`, "bad"];
    case "repeated": {
      const { letter, forms } = effect;
      const reasons = [
        `${letter} was already tried.`,
        `${forms[0]} counts as ${letter}, which you have tried.`,
        `${forms.join(" and ")} both count as ${letter}.`,
      ];
      return [`${reasons[forms.length]} No strike.`, ""];
    }
    case "typo":
      if (effect.typed === 1) return ["Type the letter on its own. No strike.", ""];
      return [`That has ${effect.typed} letters and the phrase has ${effect.needed}. No strike.`, ""];
    case "noLetter":
      return ["That is not a letter. No strike.", ""];
    case "noHint":
      return ["A hint costs a strike, and this is your last. No hint.", ""];
    case "skipped":
      return ["Skipped.", "bad"];
    case "solved":
      return ["", "good"];
  }
}

/**
 * @param {import("../game.js").Game} game
 * @returns {[HTMLElement, Tone]}
 */
export function messageFor({ effect, round, teams, turn, points }) {
  const [text, tone] = effect ? describe(effect, round.strikes) : ["", /** @type {Tone} */ ("")];
  const team = element("bdi", {}, teams[turn] ?? "");
  /** @param {(Node | string)[]} parts */
  const say = (...parts) => element("span", {}, ...parts);
  if (round.outcome === "lost") return [say(round.isSkipped ? text : `${text} You're out!`), "bad"];
  if (round.outcome && !effect) return [say("No letter is hidden, so this one is a gift."), ""];
  if (round.outcome) return [points ? say(team, ` got it! +${points}`) : say("You got it!"), "good"];
  if (teams.length) return [say(text, points ? ` +${points}` : "", " Your turn, ", team, "."), tone];
  return [say(text || "Pick a letter."), tone];
}

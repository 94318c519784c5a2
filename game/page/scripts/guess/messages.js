// What the game says after a move.

import { isKey, label } from "../letters.js";
import { say } from "../words.js";
import { element, isolated } from "../draw/dom.js";

/** @typedef {"good" | "bad" | ""} Tone */

/** @type {Record<string, string>} The sentence on the button that makes each move. */
const BUTTONS = { enter: "solve", quit: "end", more: "keepPlaying", retry: "again" };

/** @param {import("./round.js").GuessMove} move */
export const nameOfMove = ({ kind, entry = "" }) => (isKey(entry) ? label(entry) : say(BUTTONS[kind] ?? kind));

/**
 * @param {import("./round.js").Effect} effect
 * @param {number} strikes
 * @returns {[(Node | string)[], Tone]}
 */
function describe(effect, strikes) {
  switch (effect.kind) {
    case "found":
      return [isolated("found", effect), "good"];
    case "missed":
      return [isolated("missed", { ...effect, strikes }), "bad"];
    case "hinted":
      return [isolated("hinted", { ...effect, strikes }), ""];
    case "notSolved":
      return [isolated("notSolved", { strikes }), "bad"];
    case "repeated": {
      const [{ letter, forms }, [form, other]] = [effect, effect.forms];
      return [isolated(["repeated", "countsAs", "bothCountAs"][forms.length], { letter, form, other }), ""];
    }
    case "typo":
      return [isolated(effect.typed === 1 ? "letterAlone" : "typo", effect), ""];
    case "elsewhere":
    case "listChanged":
    case "noLetter":
    case "noHint":
      return [isolated(effect.kind, effect), ""];
    case "skipped":
      return [isolated("skipped"), "bad"];
    case "solved":
      return [[], "good"];
  }
}

/**
 * @param {import("./game.js").Game} game
 * @param {import("../words.js").Notice | undefined} notice It stands in place of what the last move did.
 * @returns {[HTMLElement, Tone]}
 */
export function messageFor({ effect, round, teams, run, moves }, notice) {
  const [said, tone] = effect ? describe(effect, round.strikes) : [[], /** @type {Tone} */ ("")];
  const team = { team: teams[run.turn] };
  const { points, puzzle } = moves[moves.length - 1];
  const scored = points && teams.length && (round.outcome || effect?.kind === "found") ? ` +${points}` : "";
  const turn = teams.length && !round.outcome ? [" ", ...isolated("yourTurn", team)] : [];
  /** @param {(Node | string)[]} parts */
  const line = (...parts) => element("span", {}, ...parts);
  if (notice) return [line(...isolated(notice.name, notice.gaps), ...(notice.name === "undone" ? turn : [])), ""];
  if (round.isSkipped) return [line(say("skipped")), "bad"];
  if (round.outcome === "lost") return [line(...said, " ", say(teams.length ? "nobodyGotIt" : "out")), "bad"];
  if (round.outcome && puzzle) return [line(say("gift")), ""];
  if (round.outcome) return [teams.length ? line(...isolated("teamGotIt", team), scored) : line(say("gotIt")), "good"];
  return [said.length || teams.length ? line(...said, scored, ...turn) : line(say("pick")), tone];
}

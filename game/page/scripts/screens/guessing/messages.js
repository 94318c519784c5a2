// What the game says after a move.

import { sentenceFor } from "../../rules/describe.js";
import { element } from "../dom.js";
import { bank, isolated, say } from "../page.js";

/** @typedef {"good" | "bad" | ""} Tone */

/** @type {Record<string, string>} The sentence on the button that makes each move. */
const BUTTONS = { enter: "solve", quit: "end", finish: "next", more: "keepPlaying", retry: "again" };

/** @type {(move: {kind: string, entry?: string} | undefined) => string} */
export function nameOfMove(move) {
  const { kind = "", entry = "" } = move ?? {};
  return bank.letters.isKey(entry) ? bank.letters.label(entry) : kind && say(BUTTONS[kind] ?? kind);
}

/** @type {Record<string, Tone>} */
const TONES = { found: "good", missed: "bad", notSolved: "bad" };

/**
 * @param {import("../../rules/guessing.js").Guessing} game
 * @param {import("../../rules/language.js").Notice | undefined} notice It stands in place of what the last move did.
 * @returns {[HTMLElement, Tone]}
 */
export function messageFor({ effect, round, teams, run, moves }, notice) {
  const sentence = effect && sentenceFor(effect, round.strikes);
  const [said, tone] = [sentence ? isolated(sentence.name, sentence.gaps) : [], TONES[effect?.kind ?? ""] ?? ""];
  const team = { team: teams[run.turn] };
  const [last] = moves.slice(-1);
  const points = last && "points" in last ? last.points : 0;
  const scored = points && teams.length && (round.outcome || effect?.kind === "found") ? ` +${points}` : "";
  const turn = teams.length && !round.outcome ? [" ", ...isolated("yourTurn", team)] : [];
  /** @param {(Node | string)[]} parts */
  const line = (...parts) => element("span", {}, ...parts);
  if (notice)
    return [
      line(...isolated(notice.name, notice.gaps), ...(["undone", "resumed"].includes(notice.name) ? turn : [])),
      "",
    ];
  if (round.isSkipped) return [line(say("skipped")), "bad"];
  if (round.outcome === "lost") return [line(...said, " ", say(teams.length ? "nobodyGotIt" : "out")), "bad"];
  if (last?.kind === "gift") return [line(say("gift")), ""];
  if (round.outcome) return [teams.length ? line(...isolated("teamGotIt", team), scored) : line(say("gotIt")), "good"];
  return [said.length || teams.length ? line(...said, scored, ...turn) : line(say("pick")), tone];
}

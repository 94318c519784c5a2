// The start: what will be played.

import { deckOf } from "../deck.js";
import { EXERCISES } from "../exercises.js";
import { hardWords } from "../hard.js";
import { describeChoices } from "../result.js";
import { lastTeamGame } from "../saved.js";
import { exercisesOf, lastGame, session } from "../session.js";
import { hasWorkingVoice } from "../voice.js";
import { say } from "../words.js";
import { byId, element, fill, isolated, paragraph, setText, setUsable } from "./dom.js";
import { drawSetUp } from "./setup.js";

/** Gives the id of the first exercise's button. */
export function drawStart() {
  const { choices } = session;
  const { puzzles, leftOut } = deckOf(choices.categories, choices.reverse);
  const count = Math.min(puzzles.length, choices.rounds || Infinity);
  const canListen = hasWorkingVoice(choices.speak) && !choices.reverse;
  const possible = exercisesOf(choices);
  const usable = possible.filter((name) => canListen || name !== "listen");
  const offered = choices.exercise ? usable.slice(0, 1) : usable;
  setText("title", document.title);
  fill(byId("about"), offered.length > 1 ? [] : [say(EXERCISES[offered[0]].sentences.about)]);
  const lines = [...describeChoices(choices), choices.teams.join(" · "), say("puzzleCount", { count })];
  fill(byId("summary"), lines.filter(Boolean).map(paragraph));
  const warnings = [
    ...choices.lacking.map((name) => isolated("lacking", { name })),
    ...choices.unread.map((part) => isolated("unread", { part })),
    ...(leftOut ? [[say("leftOut", { number: leftOut })]] : []),
    ...(choices.exercise === "listen" && !canListen ? [[say(choices.reverse ? "noListening" : "noVoice")]] : []),
  ];
  fill(
    byId("warnings"),
    warnings.map((parts) => element("p", {}, ...parts)),
  );
  for (const name of Object.keys(EXERCISES)) {
    Object.assign(byId(name), { hidden: !offered.includes(name), className: name === offered[0] ? "primary" : "" });
    const last = possible.includes(name) ? lastGame(choices, [name]) : undefined;
    const button = byId(name === "play" ? "last" : `last-${name}`);
    button.hidden = !last?.isOver;
    button.textContent = name === "play" ? say("lastResult") : say("lastResultOf", { name: say(name) });
  }
  for (const id of [...offered, "print", "print-test", "open-answers"]) setUsable(byId(id), count > 0);

  const teams = lastTeamGame()?.choices.teams;
  fill(byId("resume"), teams ? isolated("resume", { teams: teams.join(" · ") }) : []);
  drawHardWords("start", true);
  drawSetUp(choices);
  return offered[0];
}

/**
 * The start and the end take turns to have these buttons.
 * @param {"start" | "end"} screen
 * @param {boolean} isOffered
 */
export function drawHardWords(screen, isOffered) {
  const [toGuess, toWrite] = [false, true].map((isToWrite) => hardWords(session.choices.reverse, isToWrite).length);
  const place = byId(screen === "start" ? "hard-notice" : "hand-in");
  if (byId("hard-box").nextElementSibling !== place) place.before(byId("hard-box"));
  byId("hard-box").hidden = !isOffered || !(toGuess + toWrite);
  fill(byId("hard"), toGuess ? [say("hardWords", { number: toGuess })] : []);
  fill(byId("hard-to-write"), toWrite ? [say("hardToWrite", { number: toWrite })] : []);
  byId("forget").hidden = screen !== "start";
}

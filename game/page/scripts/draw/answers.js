// The answers in the game's order, for a host's phone. They go on past the set rounds, as `Keep playing` does.

import { say } from "../words.js";
import { byId, element, fill, isolated, puzzleItem } from "./dom.js";
import { MAX_PRINTED, chosenPlan } from "./paper.js";

export function drawAnswers() {
  const { order, rounds } = chosenPlan();
  const items = order.slice(0, MAX_PRINTED).map(puzzleItem);
  if (rounds && items[rounds]) items[rounds - 1].append(element("h2", {}, say("laterAnswers")));
  fill(byId("answers-title"), isolated("answersTo", { title: document.title }));
  fill(byId("answer-list"), items);
  fill(byId("more-answers"), order.length > MAX_PRINTED ? [say("onlyFirst", { number: MAX_PRINTED })] : []);
}

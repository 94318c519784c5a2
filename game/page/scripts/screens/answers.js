// The answers in the game's order, for a host's phone. They go on past the set rounds, as `Keep playing` does.

import { byId, element, fill, isolated, puzzleItem } from "./dom.js";
import { bank, data, say, session } from "./page.js";
import { MAX_PRINTED } from "./paper.js";

/** @type {import("./act.js").Screen} */
export const ANSWERS_SCREEN = {
  draw() {
    const [order, { rounds }] = [bank.inOrder(session.choices), session.choices];
    const items = order.slice(0, MAX_PRINTED).map(puzzleItem);
    if (rounds && items[rounds]) items[rounds - 1].append(element("h2", {}, say("laterAnswers")));
    fill(byId("answers-title"), isolated("answersTo", { title: data.title }));
    fill(byId("answer-list"), items);
    fill(byId("more-answers"), order.length > MAX_PRINTED ? [say("onlyFirst", { number: MAX_PRINTED })] : []);
    return "answers-title";
  },
  actions: { "close-answers": () => session.closeScreen() },
};

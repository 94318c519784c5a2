// The start: what will be played.

import { Deck } from "../deck.js";
import { hardWords } from "../hard.js";
import { describeChoices } from "../result.js";
import { session } from "../session.js";
import { say } from "../words.js";
import { byId, element, fill, isolated, paragraph, setText, setUsable } from "./dom.js";
import { drawSetUp } from "./setup.js";

export function drawStart() {
  const { choices, saved } = session;
  const deck = new Deck(choices.categories, choices.reverse);
  const count = Math.min(deck.indexes.length, choices.rounds || Infinity);
  setText("title", document.title);
  const lines = [...describeChoices(choices), choices.teams.join(" · "), say("puzzleCount", { count })];
  fill(byId("summary"), lines.filter(Boolean).map(paragraph));
  const warnings = choices.lacking.map((name) => isolated("lacking", { name }));
  if (deck.leftOut) warnings.push([say("leftOut", { number: deck.leftOut })]);
  fill(
    byId("warnings"),
    warnings.map((parts) => element("p", {}, ...parts)),
  );
  for (const id of ["play", "print", "open-answers"]) setUsable(byId(id), count > 0);

  const hard = hardWords(choices.reverse).size;
  byId("hard-box").hidden = !hard;
  setText("hard", say("hardWords", { number: hard }));
  byId("last").hidden = !saved?.isPutAway;
  drawSetUp(choices);
}

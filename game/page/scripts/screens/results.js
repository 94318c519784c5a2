// `My results`: how the pupil's words have grown, her results, and the copy of it all.

import { MAX_COPY, copyOf, openCopy } from "../kept/copy.js";
import { clockAt } from "../rules/days.js";
import { dateOf, homeworkName, reservations, scoreLine } from "../rules/describe.js";
import { progressOf } from "../rules/practice.js";
import { practiceOf } from "../session/plans.js";
import { act, tell } from "./act.js";
import { byId, element, field, fill, paragraph } from "./dom.js";
import { bank, data, kept, say, session } from "./page.js";

/** @type {import("./act.js").Screen} */
export const RESULTS_SCREEN = {
  draw() {
    const results = kept.results.all();
    const bars = progressOf(practiceOf(session).allWritten, bank, session.choices.reverse).map(progressItem);
    fill(byId("progress"), bars);
    fill(
      byId("result-list"),
      results.map((result) => element("li", {}, resultButton(result))),
    );
    byId("no-results").hidden = results.length > 0;
    return "results-title";
  },
  actions: {
    "close-results": () => session.closeScreen(),
    "save-copy": saveCopy,
    "open-copy": () => byId("copy-file").click(),
  },
  listen: () => byId("copy-file").addEventListener("change", takeCopy),
};

/**
 * @param {import("../rules/result.js").Result} result
 * @param {boolean} opensGame It leads to the end of the result's game, from where she can keep playing.
 */
export function resultButton(result, opensGame = false) {
  const { language } = session;
  const about = [
    dateOf(result.clock, language, "short"),
    homeworkName(result, result.categories, language),
    ...reservations(result, language),
  ];
  const onclick = () =>
    act(() =>
      opensGame && kept.games.get(result.id)?.isOver
        ? session.resume(result.id)
        : session.openScreen("result", result.id),
    );
  return element(
    "button",
    { className: "result", onclick },
    scoreLine(result, language),
    " ",
    element("small", {}, element("bdi", {}, about.join(" · "))),
  );
}

/** @param {ReturnType<typeof progressOf>[number]} progress */
function progressItem({ category, known, learning, unmet }) {
  const parts = Object.entries({ known, learning, unmet }).map(([className, count]) => {
    const part = element("i", { className });
    part.style.flexGrow = String(count);
    return part;
  });
  const numbers = element("p", {}, say("wordCounts", { known, learning, unmet }));
  return element("li", {}, paragraph(category || data.title), element("div", { className: "bar" }, ...parts), numbers);
}

function saveCopy() {
  const date = new Date(clockAt(session.now()) * 1000).toISOString().slice(0, 10);
  const href = URL.createObjectURL(new Blob([copyOf(kept)], { type: "application/json" }));
  element("a", { href, download: `three-strikes-${date}.json` }).click();
  tell("copySaved");
}

async function takeCopy() {
  const file = field("copy-file").files?.[0];
  if (!file) return;
  const text = file.size > MAX_COPY ? undefined : await file.text().catch(() => "");
  // The same file may be chosen again.
  field("copy-file").value = "";
  act(() => tell(text === undefined ? "copyTooLarge" : openCopy(kept, text)));
}

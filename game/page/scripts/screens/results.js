// `My results`: how the pupil's words have grown, her results, and the copy of it all.

import { MAX_COPY, copyIn, copyOf, isForeignCopy } from "../kept/copy.js";
import { isFinished } from "../kept/games.js";
import { declineOffer } from "../kept/visit.js";
import { clockAt } from "../rules/days.js";
import { dateOf, homeworkName, reservations, scoreLine, someOf } from "../rules/describe.js";
import { progressOf } from "../rules/practice.js";
import { isToHandIn } from "../rules/result.js";
import { practiceOf } from "../session/plans.js";
import { act, tell, withWarning } from "./act.js";
import { byId, element, field, fill, isolated, paragraph } from "./dom.js";
import { bank, data, kept, say, session } from "./page.js";

/** @type {import("../kept/copy.js").Copy | undefined} This copy is of another title or pupil, and waits for a press. */
let foreignCopy;

/** @type {import("./act.js").Screen} */
export const RESULTS_SCREEN = {
  draw(isNew) {
    const results = kept.results.all();
    const progress = progressOf(practiceOf(session).allWritten, bank, session.choices.reverse);
    fill(
      byId("progress"),
      progress.filter(({ known, learning, missed }) => known + learning + missed).map(progressItem),
    );
    /** @param {boolean} isPractice */
    const items = (isPractice) =>
      results
        .filter((result) => result.isPractice === isPractice)
        .map((result) => element("li", {}, resultButton(result)));
    fill(byId("result-list"), items(false));
    byId("practice-title").hidden = fill(byId("practice-list"), items(true)).hidden;
    byId("no-results").hidden = results.length > 0;
    byId("forget").hidden = !kept.hasPupil();
    if (isNew) foreignCopy = undefined;
    const whose = [foreignCopy?.name, foreignCopy?.title].filter(Boolean).join(" · ");
    fill(byId("add-copy"), foreignCopy ? isolated("addCopyOf", { whose }) : []);
    return "results-title";
  },
  actions: {
    "close-results": () => session.closeScreen(),
    "save-copy": saveCopy,
    "open-copy": () => byId("copy-file").click(),
    "add-copy": () => foreignCopy && addCopy(foreignCopy),
    forget: clearAfterWarning,
  },
  listen: () => byId("copy-file").addEventListener("change", takeCopy),
};

/** @type {import("./act.js").Action} */
function clearAfterWarning(warned) {
  const begun = kept.games.all().filter((saved) => saved.plan.isPractice === false && saved.done && !isFinished(saved));
  const homework = [
    ...kept.results.all().filter(isToHandIn),
    ...begun.map(({ plan }) => ({ ...plan.settings, categories: plan.categories })),
  ];
  const names = someOf([...new Set(homework.map((one) => homeworkName(one, one.categories, session.language)))]);
  const clear = () => {
    kept.clear();
    declineOffer(kept);
    tell("cleared");
  };
  return withWarning(
    "forget",
    { name: names ? "clearUncopied" : "clearWarning", gaps: { names } },
    () => true,
    clear,
  )(warned);
}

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
    ...(result.name && result.name !== kept.name ? [result.name] : []),
    ...(result.copiedAt ? [say("wasCopied")] : isToHandIn(result) ? [say("notCopiedYet")] : []),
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
function progressItem({ category, known, learning, ...others }) {
  const unmet = others.missed + others.unmet;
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
  const title = [...data.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  element("a", { href, download: `three-strikes-${title}-${date}.json`.replace(/-+/g, "-") }).click();
  // A frame may drop the download, and tells nobody.
  tell(window.parent === window ? "copySaved" : "copyInFrame");
}

/** @param {import("../kept/copy.js").Copy} copy */
function addCopy(copy) {
  foreignCopy = undefined;
  tell(kept.add(copy) ? "copyOpened" : "noRoom");
}

async function takeCopy() {
  const file = field("copy-file").files?.[0];
  if (!file) return;
  const text = file.size > MAX_COPY ? undefined : await file.text().catch(() => "");
  // The same file may be chosen again.
  field("copy-file").value = "";
  const copy = text === undefined ? "copyTooLarge" : copyIn(text, kept);
  act(() => {
    foreignCopy = typeof copy !== "string" && isForeignCopy(copy, kept) ? copy : undefined;
    if (typeof copy === "string") tell(copy);
    else if (foreignCopy) tell("copyIsForeign");
    else addCopy(copy);
  }, byId("open-copy"));
}

// `My results`: her results, and the copy of all that the page keeps.

import { MAX_COPY, copyIn, copyOf, isForeignCopy } from "../kept/copy.js";
import { dayOf, isoDate } from "../rules/days.js";
import { forgetPupil, homeworkAtStake } from "../session/pupil.js";
import { resultsView } from "../views/results.js";
import { act, tell, withWarning } from "./act.js";
import { byId, element, field, fill, setLine, twoLineButton } from "./dom.js";

/** @typedef {import("../session/session.js").Session} Session */

/** @type {import("../kept/copy.js").Copy | undefined} This copy is of another title or pupil, and waits for a press. */
let foreignCopy;

/** @type {import("./act.js").Screen} */
export const RESULTS_SCREEN = {
  draw(session, isNew) {
    const { homework, practice, canClear } = resultsView(session);
    /** @param {(typeof homework)[number]} result */
    const item = ({ id, score, about }) =>
      element(
        "li",
        {},
        twoLineButton(score, about, () => act(() => session.show("result", id))),
      );
    fill(byId("result-list"), homework.map(item));
    byId("practice-title").hidden = fill(byId("practice-list"), practice.map(item)).hidden;
    byId("no-results").hidden = homework.length + practice.length > 0;
    byId("forget").hidden = !canClear;
    if (isNew) foreignCopy = undefined;
    const whose = [foreignCopy?.name, foreignCopy?.title].filter(Boolean).join(" · ");
    setLine("add-copy", foreignCopy ? session.language.parts("addCopyOf", { whose }) : "");
    return "results-title";
  },
  actions: {
    "close-results": (session) => session.show("start"),
    "save-copy": saveCopy,
    "open-copy": () => byId("copy-file").click(),
    "add-copy": (session) => foreignCopy && addCopy(session, foreignCopy),
    forget: clearAfterWarning,
  },
  listen: (session) => byId("copy-file").addEventListener("change", () => takeCopy(session)),
};

/** @type {import("./act.js").Action} */
function clearAfterWarning(session, warned) {
  const names = homeworkAtStake(session);
  const clear = () => {
    forgetPupil(session);
    tell("cleared");
  };
  return withWarning(
    "forget",
    { name: names ? "clearUncopied" : "clearWarning", gaps: { names } },
    () => true,
    clear,
  )(session, warned);
}

/** @param {Session} session */
function saveCopy({ kept, bank, now }) {
  const href = URL.createObjectURL(new Blob([copyOf(kept)], { type: "application/json" }));
  const title = [...bank.data.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  element("a", { href, download: `three-strikes-${title}-${isoDate(dayOf(now()))}.json`.replace(/-+/g, "-") }).click();
  // A frame may drop the download, and tells nobody.
  tell(window.parent === window ? "copySaved" : "copyInFrame");
}

/**
 * @param {Session} session
 * @param {import("../kept/copy.js").Copy} copy
 */
function addCopy({ kept }, copy) {
  foreignCopy = undefined;
  tell(kept.add(copy) ? "copyOpened" : "noRoom");
}

/** @param {Session} session */
async function takeCopy(session) {
  const file = field("copy-file").files?.[0];
  if (!file) return;
  const text = file.size > MAX_COPY ? undefined : await file.text().catch(() => "");
  // The same file may be chosen again.
  field("copy-file").value = "";
  const copy = text === undefined ? "copyTooLarge" : copyIn(text, session.kept);
  act(() => {
    foreignCopy = typeof copy !== "string" && isForeignCopy(copy, session.kept) ? copy : undefined;
    if (typeof copy === "string") tell(copy);
    else if (foreignCopy) tell("copyIsForeign");
    else addCopy(session, copy);
  }, byId("open-copy"));
}

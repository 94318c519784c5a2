// The `Hand in` screen, and the screen that asks for the pupil's name.

import { messageToHandIn, noteHandedIn } from "../session/hand-in.js";
import { askName, correctName, switchPupil, toggleTick } from "../session/names.js";
import { handInView, nameView } from "../views/hand-in.js";
import { act, actionButton } from "./act.js";
import { copy, share } from "./clipboard.js";
import { byId, element, field, fillList, setLine, setUsable } from "./dom.js";

/** @typedef {ReturnType<typeof handInView>["held"][number]} ResultRow */

/** @param {ResultRow} row */
const resultLines = ({ name, about }) =>
  element("span", {}, element("b", { dir: "auto" }, name), " ", element("small", {}, about));

/** @type {(id: string, rows: ResultRow[]) => boolean} Draws a checkbox per row. Returns whether there are any. */
function drawTickList(id, rows) {
  const content = rows.map((row) => row.id + row.name).join();
  /** @param {ResultRow} row */
  const tickBox = (row) => {
    const onchange = () => act((session) => toggleTick(session, row.id));
    return element("label", { className: "tick" }, element("input", { type: "checkbox", onchange }), resultLines(row));
  };
  // Rebuild the list only when its rows change, so that a checkbox keeps the focus when it is ticked.
  if (byId(id).dataset.rows !== content) fillList(id, rows, tickBox).dataset.rows = content;
  byId(id)
    .querySelectorAll("input")
    .forEach((box, index) => (box.checked = rows[index].isTicked));
  return rows.length > 0;
}

/** @type {import("./act.js").Screen} */
export const HAND_IN_SCREEN = {
  draw(session) {
    const { pupil, held, optional, canSend } = handInView(session);
    setLine("hand-in-pupil", pupil);
    byId("held-box").hidden = fillList("held", held, (row) => element("li", {}, resultLines(row))).hidden;
    byId("optional-box").hidden = !drawTickList("optional", optional);
    byId("share").hidden = !navigator.share;
    for (const id of ["copy-result", "share"]) setUsable(byId(id), canSend);
    return "hand-in-title";
  },
  actions: {
    "close-hand-in": (session) => session.show("start"),
    "hand-in-not-you"(session) {
      const { id } = session;
      askName(session, () => session.show("handIn", id));
    },
    "copy-result"(session) {
      const message = messageToHandIn(session);
      if (message) copy(message, () => noteHandedIn(session, message, "copied"));
    },
    share(session) {
      const message = messageToHandIn(session);
      if (!message) return;
      share(
        message,
        () => noteHandedIn(session, message, "shared"),
        () => noteHandedIn(session, message, "copied"),
      );
    },
  },
};

/** @type {import("./act.js").Action} */
const takeName = (session) => switchPupil(session, field("pupil").value);

/** @type {import("./act.js").Screen} */
export const NAME_SCREEN = {
  draw(session, isNew) {
    const { others, goOn, correct, move, movable } = nameView(session);
    if (isNew) field("pupil").value = "";
    if (isNew) byId("move-box").removeAttribute("open");
    setLine("take-name", goOn);
    setLine("correct-name", correct);
    setLine("move-title", move);
    fillList("other-pupils", others, (name) =>
      actionButton(() => switchPupil(session, name), element("bdi", {}, name)),
    );
    byId("move-box").hidden = !drawTickList("movable", movable);
    return "pupil";
  },
  actions: {
    "close-name": (session) => session.show("start"),
    "take-name": takeName,
    "correct-name": (session) => correctName(session, field("pupil").value),
  },
  onKey(event) {
    if (event.key !== "Enter" || event.target !== field("pupil")) return;
    // Otherwise this Enter would also act on the exercise that starts next.
    event.preventDefault();
    act(takeName);
  },
};

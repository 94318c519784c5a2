// Joins the events to the actions.

import { act, tell } from "./act.js";
import { ACTIONS } from "./actions.js";
import { choicesIn, hashOf } from "./address.js";
import { CLASS_ACTIONS, listenToClass } from "./class/actions.js";
import { byId, field } from "./draw/dom.js";
import { clearEffects } from "./draw/effects.js";
import { NAME_KEY } from "./draw/end.js";
import { drawPaper } from "./draw/paper.js";
import { draw } from "./draw/screens.js";
import { fillSetUp, focusNextField, isUnreadable, readSetUp } from "./draw/setup.js";
import { EXERCISES } from "./exercises.js";
import { guardGestures } from "./gestures.js";
import { GUESS_ACTIONS, listenToKeys } from "./guess/actions.js";
import { migrateGames } from "./guess/migration.js";
import { notePlace } from "./place.js";
import { catchUp, followHistory, openAddress, session, setUp, shownGame } from "./session.js";
import { writeItem } from "./storage.js";
import { watchVoices } from "./voice.js";
import { WRITE_ACTIONS, listenToWriting } from "./write/actions.js";

function onAddress() {
  byId("setup").toggleAttribute("open", !location.hash);
  session.notice = undefined;
  openAddress(migrateGames(location.hash) ?? choicesIn(location.hash));
  fillSetUp(session.choices);
  clearEffects();
  draw();
}

/** @param {Event} event */
function onSetUp({ target }) {
  const choices = readSetUp(session.choices, target);
  setUp(choices, choices.seed !== session.choices.seed);
  if (isUnreadable(target)) tell("notWhole");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  // Safari reports the key that ends a composition by its code alone.
  if (event.isComposing || (event.keyCode === 229 && target instanceof HTMLInputElement)) return;
  if (shownGame()) EXERCISES[session.exercise].onKey(event, shownGame());
  else if (key === "Enter" && target instanceof HTMLInputElement) focusNextField(target);
}

function onResize() {
  if (shownGame()?.isOver === false) EXERCISES[session.exercise].refit();
}

notePlace();
guardGestures();
for (const [id, action] of Object.entries({ ...ACTIONS, ...GUESS_ACTIONS, ...WRITE_ACTIONS, ...CLASS_ACTIONS })) {
  byId(id).addEventListener("click", () => act(action));
}
listenToKeys();
listenToWriting();
listenToClass();
byId("setup").addEventListener("input", (event) => act(() => onSetUp(event)));
for (const id of ["seed", "rounds"]) byId(id).addEventListener("blur", draw);
byId("pupil").addEventListener("input", () => writeItem(NAME_KEY, field("pupil").value));
addEventListener("keydown", onKey);
addEventListener("hashchange", onAddress);
// Another address is left to `hashchange`, which comes next.
addEventListener("popstate", () => location.hash === hashOf(session.choices) && act(followHistory));
addEventListener("storage", () => (catchUp() || !shownGame()) && draw());
for (const view of [window, visualViewport]) view?.addEventListener("resize", onResize);
addEventListener("beforeprint", () => drawPaper());
matchMedia("print").addEventListener("change", ({ matches }) => matches && drawPaper());
// Before the first drawing, or a voice that comes in between would never be noticed.
watchVoices(draw);
onAddress();
// Last, so that it stays wherever any of the above has failed.
byId("no-script").remove();

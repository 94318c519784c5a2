// Joins the events to the actions.

import { ACTIONS, act, play } from "./actions.js";
import { byId } from "./draw/dom.js";
import { clearEffects } from "./draw/effects.js";
import { refit } from "./draw/play.js";
import { draw } from "./draw/screens.js";
import { fillSetUp, readSetUp } from "./draw/setup.js";
import { drawWorksheet } from "./draw/worksheet.js";
import { guardGestures } from "./gestures.js";
import { onKey } from "./keyboard.js";
import { catchUp, choose, openAddress, session, shownGame } from "./session.js";

function onAddress() {
  byId("setup").toggleAttribute("open", !location.hash);
  session.notice = undefined;
  openAddress();
  fillSetUp(session.choices);
  clearEffects();
  draw();
}

guardGestures();
for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", () => act(action));
byId("keys").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) act(() => play(["enter", target.value]));
});
byId("setup").addEventListener("input", ({ target }) => act(() => choose(readSetUp(session.choices, target))));
byId("seed").addEventListener("blur", draw);
addEventListener("keydown", onKey);
addEventListener("hashchange", onAddress);
addEventListener("storage", () => (catchUp() || !shownGame()) && draw());
addEventListener("resize", () => shownGame()?.isOver === false && refit());
addEventListener("beforeprint", drawWorksheet);
matchMedia("print").addEventListener("change", ({ matches }) => matches && drawWorksheet());
onAddress();
// Last, so that it stays wherever any of the above has failed.
byId("no-script").remove();

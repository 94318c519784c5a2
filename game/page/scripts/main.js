// The entry point: connects the browser's events to the screens, and draws the first screen.

import { act, lastInput } from "./screens/act.js";
import { byId } from "./screens/dom.js";
import { drawScreen, screenId } from "./screens/draw.js";
import { clearEffects } from "./screens/effects.js";
import { END_SCREEN } from "./screens/end.js";
import { guardGestures, isComposing } from "./screens/gestures.js";
import { ROUND_SCREEN } from "./screens/guessing/screen.js";
import { HAND_IN_SCREEN, NAME_SCREEN } from "./screens/hand-in.js";
import { session } from "./screens/page.js";
import { PAPER_ACTIONS, drawPaper } from "./screens/paper.js";
import { RESULTS_SCREEN } from "./screens/results.js";
import { START_SCREEN } from "./screens/start.js";
import { ANSWERS_SCREEN, SET_UP_SCREEN } from "./screens/teacher/setup.js";
import { watchVoices } from "./screens/voice.js";
import { CARD_SCREEN, WORDS_SCREEN } from "./screens/words.js";
import { DRILL_SCREEN } from "./screens/writing/screen.js";
import { printsSheets } from "./views/paper.js";

/** @type {Record<string, import("./screens/act.js").Screen>} The screens, by the ids of their sections in the HTML. */
const SCREENS = {
  start: START_SCREEN,
  round: ROUND_SCREEN,
  drill: DRILL_SCREEN,
  end: END_SCREEN,
  name: NAME_SCREEN,
  handIn: HAND_IN_SCREEN,
  results: RESULTS_SCREEN,
  answers: ANSWERS_SCREEN,
  setup: SET_UP_SCREEN,
  words: WORDS_SCREEN,
  card: CARD_SCREEN,
};

const draw = () => drawScreen(SCREENS);

const onPrint = () => printsSheets(session) && drawPaper();

function onAddress() {
  session.open();
  clearEffects();
  draw();
}

lastInput.show = () => {
  draw();
  SCREENS[screenId()].afterInput?.(session);
};
guardGestures();
for (const actions of [PAPER_ACTIONS, ...Object.values(SCREENS).map((screen) => screen.actions)]) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => act(action, byId(id)));
}
for (const screen of Object.values(SCREENS)) screen.listen?.(session);
addEventListener("keydown", (event) => isComposing(event) || SCREENS[screenId()].onKey?.(event, session));
for (const name of ["click", "keydown"]) addEventListener(name, () => session.route.leaveStart());
addEventListener("hashchange", onAddress);
// If Back or Forward changed the URL's fragment, the `hashchange` event follows and handles it.
addEventListener("popstate", () => location.hash === session.route.fragment && onAddress());
addEventListener("storage", () => (session.catchUp() || !session.game) && draw());
// A tab may be shown again on another day, when other words are due.
document.addEventListener(
  "visibilitychange",
  () => !document.hidden && (session.catchUp() || !session.game || session.game.isOver) && draw(),
);
for (const viewport of [window, window.visualViewport])
  viewport?.addEventListener("resize", () => SCREENS[screenId()].refit?.());
addEventListener("beforeprint", onPrint);
matchMedia("print").addEventListener("change", ({ matches }) => matches && onPrint());
// Start watching before the first draw, or a speech voice that loads in between would never be noticed.
watchVoices(draw);
onAddress();
// The "cannot run here" message is removed last, so that it stays if any code above throws.
byId("no-script").remove();

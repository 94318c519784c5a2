// The start screen: the categories, the homework and the buttons that start an exercise.

import { EXERCISES, FOR_DUE_WORDS } from "../rules/exercises.js";
import { answerOffer } from "../session/backups.js";
import { dismissChecklist } from "../session/checklist.js";
import { openHandIn } from "../session/hand-in.js";
import { chooseExercise, chooseOtherReview, chooseRow } from "../session/homework.js";
import { askName } from "../session/names.js";
import { lastTeamGame } from "../session/offers.js";
import { beginHardWords } from "../session/pupil.js";
import { startView } from "../views/start.js";
import { act, actionButton, twoLineButton } from "./act.js";
import { byId, drawButtons, element, fill, fillList, line, setLine, setVariables, teamCard } from "./dom.js";
import { say } from "./page.js";

/** @typedef {ReturnType<typeof startView>} StartView */

/** @type {import("./act.js").Screen} */
export const START_SCREEN = {
  draw: (session) => drawStart(startView(session)),
  listen(session) {
    /** @param {string} id */
    const button = (id) => element("button", { id, onclick: () => act(() => chooseExercise(session, id), byId(id)) });
    // The Review button appears only when words are due. It has its own row, so that it moves no other button.
    for (const id of Object.keys(EXERCISES))
      byId(id === FOR_DUE_WORDS ? "other-review" : "open-words").before(button(id));
  },
  actions: {
    hard: beginHardWords,
    "other-review": chooseOtherReview,
    "open-hand-in": (session) => openHandIn(session),
    "not-you": (session) => askName(session),
    "last-ranking": (session) => session.resume(lastTeamGame(session)?.plan.id ?? -1),
    "open-words": (session) => session.show("words"),
    "open-results": (session) => session.show("results"),
    "open-setup": (session) => session.setUp.open(),
    "open-teams": (session) => session.setUp.open(true),
    "leave-link": (session) => session.leaveLink(),
    "take-offer": (session) => answerOffer(session, true),
    "decline-offer": (session) => answerOffer(session, false),
  },
};

/** @param {StartView} view */
function drawStart(view) {
  const { heading, goOn, main } = view;
  setLine("title", view.title);
  setLine("homework-name", heading.name);
  setLine("summary", heading.about);
  setLine("about", view.about);
  setLine("come-back", view.comeBack);
  fillList("start-teams", view.teams, (name, team) => teamCard({ name, team }));
  fillList("warnings", view.warnings, (warning) => line("p", warning));
  byId("namesake").hidden = setLine("namesake-text", view.namesake).hidden;
  byId("pupil-box").hidden = setLine("start-pupil", view.pupil).hidden;
  fillList("checklist", view.checklist, ({ exercise, name, state, status }) =>
    element(
      "li",
      { className: state },
      twoLineButton(name, status, (session) => chooseRow(session, exercise)),
    ),
  );
  byId("open-homework-box").hidden = fillList("open-homework", view.homework, ({ id, link, name, about }) => {
    const dismiss = Object.assign(
      actionButton((session) => dismissChecklist(session, id), say("dismiss")),
      { className: "quiet" },
    );
    return element(
      "li",
      {},
      twoLineButton(name, about, (session) => session.openLink(link)),
      dismiss,
    );
  }).hidden;
  drawCards(view.cards);
  const goOnButton = goOn && twoLineButton(goOn.label, goOn.about, (session) => session.goOn(goOn.id));
  fill(byId("latest-game"), goOnButton ? [Object.assign(goOnButton, { id: "go-on", className: "primary" })] : []);
  setLine("no-listen", view.noListen);
  byId("for-teachers").hidden = !view.buttons["open-setup"];
  drawButtons(view.buttons, main);
  const hasHomework = view.checklist.length + view.homework.length > 0;
  byId("start").classList.toggle("has-homework", hasHomework);
  byId("start").classList.toggle("plain", !hasHomework && !view.cards.some(({ isChoice }) => isChoice));
  return main === "go-on" || view.buttons[main] ? main : "title";
}

/** The drawn category cards, as JSON. They are rebuilt only on a change, so that a tapped card keeps the focus. */
let drawnCards = "";

/** @param {StartView["cards"]} cards */
function drawCards(cards) {
  const content = JSON.stringify(cards.map((card) => ({ ...card, isChosen: false })));
  if (content !== drawnCards) fillList("cards", cards, categoryCard);
  drawnCards = content;
  cards.forEach(
    ({ isChoice, isChosen }, index) =>
      isChoice && byId("cards").children[index].setAttribute("aria-pressed", String(isChosen)),
  );
}

/** @param {StartView["cards"][number]} card */
function categoryCard({ category, name, isChoice, bar, numbers }) {
  const content = [
    element("b", { dir: "auto", translate: false }, name),
    " ",
    ...(bar ? [setVariables(element("span", { className: "bar" }), bar)] : []),
    element("small", {}, ...numbers.split(" · ").flatMap((part) => [element("span", {}, part), " "])),
  ];
  const onclick = () => act((session) => session.toggle(category));
  return isChoice
    ? element("button", { className: "unit", onclick }, ...content)
    : element("div", { className: "unit" }, ...content);
}

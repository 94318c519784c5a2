// Computes what the `Hand in` screen and the screen that asks for the pupil's name show.

import { dateOf, homeworkName, reservations, scoreLine } from "../rules/describe.js";
import { resultsToHandIn } from "../session/hand-in.js";
import { movableHomework, otherPupils } from "../session/names.js";

/** @typedef {import("../session/session.js").Session} Session */

/** How much homework is offered for moving to another name. Only recent work is likely to have the wrong one. */
const MAX_MOVABLE = 20;

/** @type {(result: import("../rules/result.js").Result, session: Session) => {id: number, name: string, about: string, isTicked: boolean}} */
const resultRow = (result, { language, screenState }) => ({
  id: result.id,
  name: homeworkName(result, result.categories, language),
  about: [dateOf(result.clock, language), scoreLine(result, language), ...reservations(result, language)].join(" · "),
  isTicked: !!screenState.ticked?.includes(result.id),
});

/** @param {Session} session */
export function handInView(session) {
  const { pupil, held, optional, ticked } = resultsToHandIn(session);
  return {
    pupil,
    held: held.map((result) => resultRow(result, session)),
    optional: optional.map((result) => resultRow(result, session)),
    canSend: held.length + ticked.length > 0,
  };
}

/** @param {Session} session */
export function nameView(session) {
  const { kept, language, screenState } = session;
  const { results, begun } = movableHomework(session);
  const games = begun.map(({ plan: { id, settings, categories, total }, done }) => ({
    id,
    name: homeworkName(settings, categories, language),
    about: language.say("begun", { done, total }),
    isTicked: !!screenState.ticked?.includes(id),
  }));
  const { name } = kept;
  return {
    others: otherPupils(session),
    goOn: language.say(name ? "someoneElse" : "goOn"),
    correct: name && language.parts("correctName", { name }),
    move: language.parts("moveHomework", { name }),
    movable: [...games, ...results.map((result) => resultRow(result, session))].slice(0, MAX_MOVABLE),
  };
}

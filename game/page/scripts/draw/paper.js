// What is printed: a worksheet or a test of the chosen puzzles.

import { hashOf } from "../address.js";
import { worksheets } from "../guess/worksheet.js";
import { Plan } from "../plan.js";
import { choicesToRepeat } from "../result.js";
import { session, shownGame } from "../session.js";
import { say } from "../words.js";
import { testSheets } from "../write/test.js";
import { byId, element, paragraph } from "./dom.js";

export const MAX_PRINTED = 300;

/** What was last drawn. A browser asks up to three times for one print, and does not say for which button. */
const printed = { kind: "worksheet", content: "" };

export const chosenPlan = () => shownGame()?.plan ?? new Plan({ ...session.choices, lacking: [] });

/** Says whether there were few enough puzzles. */
export function drawPaper(kind = printed.kind) {
  const { choices } = session;
  const { order, rounds } = chosenPlan();
  const puzzles = order.slice(0, Math.min(rounds || Infinity, MAX_PRINTED + 1));
  const content = JSON.stringify([kind, hashOf(choices), puzzles.map(({ phrase }) => phrase)]);
  const isTooMany = puzzles.length > MAX_PRINTED;
  if (content !== printed.content) {
    const again = say("printAgain", { choices: choicesToRepeat({ ...choices, rounds: puzzles.length }) });
    const sheets = () =>
      (kind === "test" ? testSheets : worksheets)(puzzles, choices, () => element("small", {}, again));
    byId("worksheet").replaceChildren(...(isTooMany ? [paragraph(say("tooMany", { number: MAX_PRINTED }))] : sheets()));
  }
  Object.assign(printed, { kind, content });
  return !isTooMany;
}

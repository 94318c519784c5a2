// Helpers for tests of the teacher's screens, which make pupils' result codes without playing a game.

import { checksum, encodeResult } from "../../../game/page/scripts/rules/code.js";
import { DAY_SECONDS, dayIn } from "../../../game/page/scripts/rules/days.js";
import { unit } from "./device.js";

export const UNITS = [...unit("Pets", "cat dog"), ...unit("Food", "jam tea bun")];

const january = (day) => (day ? dayIn("2027-01-01") + day - 1 : 0);
let games = 0;

/** Returns the code of a finished `Write` of Food, set and done on Monday 4 January 2027, with any changes. */
export function codeFor(name, changes = {}) {
  const { exercise = "write", asked = exercise, set = 4, on = set || 4, total = 4, done = total, ...others } = changes;
  const { categories = ["Food"], missed = [], isPractice = false, ...score } = others;
  return encodeResult({
    ...{ title: checksum("Three Strikes"), name, exercise, list: "", reverse: false, isExtra: false, id: ++games },
    ...{ clock: (january(on) + 0.5) * DAY_SECONDS + games, categories: categories.map(checksum) },
    ...{ right: done, played: done, done, total, helped: 0, disputed: 0, missed: missed.map(checksum) },
    link: { exercise: asked, rounds: 0, set: january(set), isPractice },
    ...score,
  });
}

/** Opens `Homework` in a new tab, and makes the choices. */
export function homeworkTab(device, choices = {}) {
  const tab = device.open();
  tab.setUp.open();
  tab.setUp.change(choices);
  return tab;
}

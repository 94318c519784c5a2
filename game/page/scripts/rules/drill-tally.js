// The score of a drill.

import { wordOf } from "./bank.js";

/**
 * Gives the try that counts: the first without a look. A word with no clue has none, and counts by its first miss.
 * @param {import("./drill.js").Try[]} tries
 */
function countedTry(tries) {
  if (tries.every(({ isRehearsal }) => isRehearsal)) return undefined;
  return tries.find(({ hasLooked }) => !hasLooked) ?? tries.find(({ verdict }) => verdict !== "right") ?? tries[0];
}

/** @param {import("./drill.js").Asked} word */
export const isDisputed = ({ tries }) =>
  tries.some(({ verdict, isSelfCheck }) => verdict === "overruled" && !isSelfCheck);

/** @type {(drill: import("./drill.js").Drill) => import("./game.js").Tally} */
export function drillTally({ plan, words, doneAtEnd }) {
  const verdicts = words.flatMap(({ tries }) => countedTry(tries)?.verdict ?? []);
  const [missed, overruled] = ["missed", "overruled"].map((wanted) =>
    words.flatMap(({ tries }, index) => {
      // A slip in copying a word that is in view is listed only where the pupil has no worse miss of it.
      const found = [countedTry(tries), ...tries].find((attempt) => attempt?.verdict === wanted);
      const word = wordOf(plan.puzzles[index]);
      return found ? [{ ...word, phrase: found.missed ?? word.phrase, wrote: found.entry }] : [];
    }),
  );
  const right = verdicts.filter((verdict) => verdict === "right").length;
  const done = doneAtEnd ?? words.filter(({ isDone }) => isDone).length;
  const disputed = words.filter(isDisputed).length;
  return { right, played: verdicts.length, done, helped: overruled.length, disputed, missed, overruled };
}

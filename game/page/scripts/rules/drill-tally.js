// The score of a drill.

import { wordOf } from "./bank.js";

/**
 * Returns the try that is scored: the first one made without seeing the word. A word with no clue may be shown before
 * every try, and is then scored by its first miss, if any.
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
      // Lists the scored try if it has this verdict, and otherwise the first other try that does.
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

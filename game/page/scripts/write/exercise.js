// `Learn`, `Write` and `Listen`: one exercise with three ways to ask.

import { onWriteKey, sayNewWord } from "./actions.js";
import { Drill } from "./drill.js";
import { drawDrill, refitDrill } from "./screen.js";

/**
 * @param {import("./drill.js").Way} way
 * @returns {import("../exercises.js").Exercise}
 */
export const writingExercise = (way) => ({
  isWritten: true,
  replay: (plan, moves) => new Drill(plan, moves, way),
  screen: "drill",
  draw: drawDrill,
  refit: refitDrill,
  onKey: onWriteKey,
  afterInput: sayNewWord,
  sentences: { about: "aboutWriting", score: "firstTime", helped: "overruled", missed: "missedList" },
});

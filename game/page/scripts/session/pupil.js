// Starts practice of the pupil's missed or hard words, and clears the pupil's stored data.

import { isFinished } from "../kept/games.js";
import { homeworkName, someOf } from "../rules/describe.js";
import { FOR_MISSES } from "../rules/exercises.js";
import { drawSeed, shuffled } from "../rules/order.js";
import { isToHandIn } from "../rules/result.js";
import { planOfList, practiceOf } from "./plans.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {(puzzles: import("../rules/bank.js").Puzzle[]) => import("../rules/bank.js").Puzzle[]} */
const inNewOrder = (puzzles) => shuffled(puzzles, BigInt(drawSeed()));

/** @param {Session} session */
export const beginHardWords = (session) =>
  session.start(planOfList(session, { list: "hard", teams: [] }, inNewOrder(practiceOf(session).hard)));

/**
 * Starts practice of the words that were missed in the result on the screen.
 * @param {Session} session
 */
export function beginMisses(session) {
  const { result, bank, game } = session;
  if (!result) return;
  const puzzles = result.missed.map((miss) => ({ ...(bank.follow(miss, result.reverse) ?? miss), clues: miss.clues }));
  const changes = { ...game?.plan.settings, exercise: FOR_MISSES, reverse: result.reverse };
  session.start(planOfList(session, { ...changes, list: "again" }, inNewOrder(puzzles)));
}

/**
 * Returns the names of the homework that is not handed in yet, and that `Clear` would delete.
 * @param {Session} session
 */
function homeworkAtStake({ kept, language }) {
  const begun = kept.games.all().filter((saved) => saved.plan.isPractice === false && saved.done && !isFinished(saved));
  const homework = [
    ...kept.results.all().filter(isToHandIn),
    ...begun.map(({ plan }) => ({ ...plan.settings, categories: plan.categories })),
  ];
  return someOf([...new Set(homework.map((one) => homeworkName(one, one.categories, language)))]);
}

/** @param {Session} session */
export function forgetPupil(session) {
  const names = homeworkAtStake(session);
  if (!session.confirms("forget", names ? "clearUncopied" : "clearWarning", { names })) return;
  session.tell(session.kept.clear() ? "cleared" : "notCleared");
}

// What a pupil does with her results.

import { isFinished } from "../kept/games.js";
import { DAY_SECONDS } from "../rules/days.js";
import { homeworkName, resultText, shortResultText, someOf } from "../rules/describe.js";
import { FOR_MISSES } from "../rules/exercises.js";
import { drawSeed, shuffled } from "../rules/order.js";
import { isToHandIn } from "../rules/result.js";
import { pupilOf } from "../rules/text.js";
import { planOfList, practiceOf } from "./plans.js";

/** @typedef {import("./session.js").Session} Session */

const WEEK = 7 * DAY_SECONDS * 1000;

/**
 * Corrects the name of the result on the screen. The next result starts with that name.
 * @param {Session} session
 * @param {string} name
 */
export function nameResult({ id, kept, now }, name) {
  if (id !== undefined) kept.results.rename(id, name, now());
  kept.name = name;
}

/**
 * Gives one message with the result on the screen and her other homework of the last seven days. Homework from before
 * she first typed a name gets this one.
 * @param {Session} session
 */
export function messageToHandIn(session) {
  const { result, language, now } = session;
  const { results } = session.kept;
  if (!result?.name) return void session.tell("nameFirst");
  /** @param {import("../rules/result.js").Result} other */
  const goesAlong = ({ id, name, time, isPractice, isExtra }) =>
    id !== result.id &&
    !isPractice &&
    !isExtra &&
    Math.abs(now() - time) < WEEK &&
    (!name || pupilOf(name) === pupilOf(result.name));
  const along = results.all().filter(goesAlong);
  for (const { id, name } of along) if (!name) results.rename(id, result.name, now());
  // A name may have changed the numbers of the tries.
  const renumbered = new Map(results.all().map((known) => [known.id, known]));
  const [main, ...others] = [result, ...along].flatMap(({ id }) => renumbered.get(id) ?? []);
  const texts = [resultText(main, language), ...others.map((other) => shortResultText(other, language))];
  return { text: texts.join("\n\n"), ids: [main, ...others].map(({ id }) => id) };
}

/**
 * Records that a message has been copied or shared.
 * @type {(session: Session, message: {ids: number[]}, how: "copied" | "shared") => void}
 */
export function noteHandedIn(session, { ids }, how) {
  for (const id of ids) session.kept.results.noteCopied(id, session.now());
  const number = ids.length - 1;
  if (how === "copied") session.tell(number ? "sendThem" : "sendIt", { number });
  else if (number) session.tell("wentAlong", { number });
}

/** @type {(puzzles: import("../rules/bank.js").Puzzle[]) => import("../rules/bank.js").Puzzle[]} */
const inNewOrder = (puzzles) => shuffled(puzzles, BigInt(drawSeed()));

/** @param {Session} session */
export const beginHardWords = (session) =>
  session.start(planOfList(session, { list: "hard", teams: [] }, inNewOrder(practiceOf(session).hard)));

/**
 * Starts a practice of the words that the result on the screen has missed.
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
 * Gives the names of the homework that `Clear` would take before it was handed in.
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

// Which question a drill asks next.

import { reaches } from "./game.js";
import { shuffled } from "./order.js";
import { othersFor } from "./picks.js";

/** @typedef {import("./drill.js").Drill} Drill */

/** `Learn` introduces this many words before it has them written. */
const BATCH = 5;

/**
 * Says whether at least `count` words have not been asked yet.
 * @type {(drill: Drill, count: number) => boolean}
 */
export const hasFreshWords = ({ plan, words, surroundings }, count) =>
  reaches(plan, words.length + count - 1, surroundings.bank);

/**
 * Returns the next question, "pause" between batches, or undefined when all are done. No `prompt` means a written
 * answer.
 * @type {(drill: Drill) => {index: number, prompt?: "card" | "pick", others?: string[]} | "pause" | undefined}
 */
export function nextQuestion(drill) {
  const { plan, words, question, questions, teaching, surroundings } = drill;
  const fresh = { index: words.length, prompt: teaching.introduces ? /** @type {const} */ ("card") : undefined };
  const indexes = [...words.keys()];
  const unwritten = indexes.filter((index) => !words[index].isDone && words[index].backAt === undefined);
  // A single last word joins the previous batch. Alone, it would be asked straight after it was shown.
  const isFilling = question.prompt === "card" && (unwritten.length < BATCH || !hasFreshWords(drill, 2));
  if (isFilling && hasFreshWords(drill, 1)) return fresh;
  /** @param {{index: number}} next */
  const isAnother = ({ index }) => index !== question.index;
  // Shuffled, because in the order of the cards the pupil could answer without reading.
  const picks = shuffled(unwritten, BigInt(questions + plan.id)).flatMap((index) => {
    const others = !words[index].isPicked && othersFor(plan, index, surroundings.bank);
    return others ? { index, prompt: /** @type {const} */ ("pick"), others } : [];
  });
  const toWrite = unwritten.filter((index) => !picks.some((pick) => pick.index === index)).map((index) => ({ index }));
  const missed = words.flatMap(({ backAt }, index) => (backAt === undefined ? [] : { index, backAt }));
  missed.sort((one, other) => one.backAt - other.backAt);
  const waiting = [...picks, ...missed.filter(({ backAt }) => backAt <= questions), ...toWrite];
  // Avoids asking the word that the pupil has just seen, if another is waiting.
  if (waiting.length) return waiting.find(isAnother) ?? waiting[0];
  if (!hasFreshWords(drill, 1)) return missed[0];
  if (!teaching.introduces || !words.length || question.step === "pause") return fresh;
  // Missed words are asked again before the pause, except the one that the pupil has just copied.
  return missed.find(isAnother) ?? "pause";
}

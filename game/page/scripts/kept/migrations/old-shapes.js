// What earlier releases have left inside records of the current formats.

import { isCount, isDays, isFlag, isMoment, oneOf, optional, tupleOf } from "../shapes.js";

/** @type {import("../shapes.js").Shape} */
export const isOldInterval = (interval) => isDays(interval) && interval > 0;
export const isOldSchedule = tupleOf(oneOf("knew"), isMoment, isDays, isOldInterval, isFlag);
export const OLD_RESULT_FIELDS = { oldTryNumber: optional(isCount) };
/** Games of version 4 have this move, which changes nothing now. */
export const OLD_MOVES = ["recall"];

/**
 * Says whether a saved round count differs from the link's only because versions 1 and 2 capped it at the bank's size.
 * @type {(saved: number, wanted: number, bank: import("../../rules/bank.js").Bank) => boolean}
 */
export const isOldRoundLimit = (saved, wanted, bank) => wanted > saved && saved === bank.rowsByPhrase(false).size;

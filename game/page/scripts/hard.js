// A pupil's hard words. Each is an item of its own, so that two tabs cannot overwrite each other's.

import { identity } from "./data.js";
import { Deck } from "./deck.js";
import { keysStarting, readItem, readRecord, writeItem } from "./storage.js";

const HARD_PREFIX = "three-strikes hard ";
const HARD_VERSION = 1;

/**
 * @param {Deck} deck
 * @param {string} phrase
 */
const hardKey = (deck, phrase) => `${HARD_PREFIX}${deck.isReversed ? "reverse" : "forward"} ${identity(phrase)}`;

/** @param {import("./game.js").Game} game Just after a move in its round. */
export function noteMove({ teams, round, effect, plan }) {
  if (teams.length || !effect) return;
  const key = hardKey(plan.deck, round.puzzle.phrase);
  const { version = HARD_VERSION, wonOn } = readRecord(key);
  /** @param {string} day Empty until it has been won. */
  const remember = (day) => writeItem(key, JSON.stringify({ version: HARD_VERSION, wonOn: day }));
  // What a later release wrote is not this one's to change.
  if (version > HARD_VERSION) return;
  if (round.outcome === "lost" || effect.kind === "hinted") remember("");
  else if (round.outcome && !round.wasHinted && readItem(key) !== null) {
    const now = new Date();
    const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].join("-");
    if (/^\d+-\d+-\d+$/.test(wonOn) && wonOn !== today) writeItem(key, null);
    else remember(today);
  }
}

/**
 * Those that this page's bank has: the index of each, by its key.
 * @param {boolean} isReversed
 */
export function hardWords(isReversed) {
  const keys = new Set(keysStarting(HARD_PREFIX));
  /** @type {Map<string, number>} */
  const found = new Map();
  if (!keys.size) return found;
  const deck = new Deck([], isReversed);
  for (const index of deck.indexes) {
    const key = hardKey(deck, deck.at(index).phrase);
    if (keys.has(key)) found.set(key, index);
  }
  return found;
}

/** In both directions. Another list's stay. */
export function clearHardWords() {
  for (const key of [...hardWords(false).keys(), ...hardWords(true).keys()]) writeItem(key, null);
}

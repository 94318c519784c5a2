// The player's actions in a round of the guessing game, `Play`.

import { Guessing } from "../rules/guessing.js";
import { keysFor, scriptOf } from "../rules/keys.js";
import { characters } from "../rules/text.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * The sentence that names a move after `Undo`. Any other move's sentence has the same name as the move.
 * @type {Record<string, string>}
 */
const MOVE_BUTTONS = { enter: "solve", quit: "end", finish: "next", more: "keepPlaying", retry: "again" };

/** @param {Session} session */
export const guessingOf = ({ game }) => (game instanceof Guessing ? game : undefined);

/** @param {Session} session */
export function isSolving(session) {
  const round = guessingOf(session)?.round;
  return !!round && round === session.screenState.solving && !round.outcome;
}

/** @type {(move: {kind: string, entry?: string} | undefined, session: Session) => string} */
export function nameOfMove(move, { bank, language }) {
  const { kind = "", entry = "" } = move ?? {};
  return bank.letters.isKey(entry) ? bank.letters.label(entry) : kind && language.say(MOVE_BUTTONS[kind] ?? kind);
}

/** @type {(session: Session, input: import("../rules/guessing.js").GuessInput, entry?: string) => void} */
export function play(session, input, entry) {
  if (!session.move(input, entry)) session.tell("roundOver");
}

/** @type {(session: Session, isOpen: boolean) => void} */
export function showSolver(session, isOpen) {
  session.screenState.solving = isOpen ? guessingOf(session)?.round : undefined;
  if (isOpen && !isSolving(session)) session.tell("roundOver");
}

/**
 * Makes a move that submits or discards the typed text, and returns whether the move counted. After a typo it does not,
 * and the text stays to be corrected.
 * @type {(session: Session, input: "enter" | "right" | "wrong" | "skip", typed: string) => boolean}
 */
export function settle(session, input, typed) {
  const dropsText = input !== "enter" && isSolving(session) && !!typed.trim();
  if (dropsText && !session.confirms(input, "draftWarning")) return false;
  const before = session.game?.moves.length;
  play(session, input, input === "enter" ? typed : "");
  if (session.game?.moves.length === before) return false;
  showSolver(session, false);
  return true;
}

/** @param {Session} session */
export function undo(session) {
  const move = nameOfMove(session.playing.takeBack(), session);
  session.tell(move ? "undone" : "nothingToUndo", { move });
}

/**
 * Handles a key of a physical keyboard. A letter from another alphabet than the puzzle's costs no strike.
 * @type {(session: Session, game: Guessing, typed: string) => void}
 */
export function pressKey(session, game, typed) {
  const { letters } = session.bank;
  const key = letters.isKey(typed) && letters.keyOf(typed);
  const isOtherScript = key && !game.round.foundBy(key).length && !keysFor(game).map(scriptOf).includes(scriptOf(key));
  if (game.round.outcome) session.tell("roundOver");
  else if (characters(typed).length !== 1) session.tell("deadKey");
  else if (isOtherScript) session.tell("otherScript", { letter: letters.label(typed) });
  else play(session, "enter", typed);
}

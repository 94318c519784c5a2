// Steps through the flashcards of the `Words` screen.

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function currentCard({ bank, choices, id = 0, screenState }) {
  const { puzzles } = bank.deck(choices);
  const place = Math.min(id, puzzles.length - 1);
  const puzzle = puzzles[place] ?? { phrase: "", clues: [], categories: [] };
  return { puzzle, place, total: puzzles.length, isTurned: !!screenState.isCardTurned };
}

/** @type {(session: Session, step: number) => void} */
export function stepCard(session, step) {
  const { place, total } = currentCard(session);
  if (place + step >= total) session.show("words");
  else session.show("card", Math.max(0, place + step));
}

/** @param {Session} session */
export function turnCard(session) {
  const { puzzle, isTurned } = currentCard(session);
  if (isTurned || !puzzle.clues.length) stepCard(session, 1);
  else session.screenState.isCardTurned = true;
}

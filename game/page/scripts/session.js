// All that the page shows is drawn from this state. Only these functions change its choices and its game.

import { asPlayed, choicesIn, showInAddress } from "./address.js";
import { EXERCISES } from "./exercises.js";
import { dayOf, hardWords, noteLesson } from "./hard.js";
import { drawSeed, shuffled } from "./order.js";
import { Plan } from "./plan.js";
import { gameKey, gamesOf, lastTeamGame, loadGame, saveGame } from "./saved.js";
import { readItem } from "./storage.js";
import { useLanguage } from "./words.js";

/** @typedef {import("./address.js").Choices} Choices */

export const session = {
  choices: choicesIn(""),
  /** If the page drew the seed itself, it gives way to that of a game which the choices already have. */
  isSeedChosen: false,
  exercise: "play",
  /** @type {import("./saved.js").Saved | undefined} The game of that exercise and those choices. */
  saved: undefined,
  /** @type {string | null} What the storage had for it when this tab last looked. */
  seen: null,
  /** @type {"start" | "game" | "answers" | "class"} */
  screen: "start",
  /** The piece of homework to which the class's results are narrowed, or empty. */
  homework: "",
  /** @type {import("./words.js").Notice | undefined} */
  notice: undefined,
  /** The button that has to be pressed once more. */
  asked: "",
};

/** The game that is on the screen. */
export const shownGame = () => (session.screen === "game" ? session.saved?.game : undefined);

const sessionKey = () => gameKey(session.choices, session.exercise);

/**
 * Gives the exercises whose games these choices may open. `Learn` stands in where `Listen` has no voice.
 * @param {Choices} choices
 */
export function exercisesOf({ exercise, teams, list }) {
  if (exercise && !list) return exercise === "listen" ? [exercise, "learn"] : [exercise];
  return teams.length && !list ? ["play"] : Object.keys(EXERCISES);
}

/**
 * Gives the latest game of the choices. A seed that was chosen has to match, and one that was drawn comes first.
 * @param {Choices} choices
 * @param {string[]} exercises
 * @returns {import("./saved.js").Listed | undefined}
 */
export function lastGame(choices, exercises) {
  const games = gamesOf(choices, exercises);
  return games.find(({ seed }) => seed === choices.seed) ?? (session.isSeedChosen ? undefined : games[0]);
}

/** @param {Choices} given */
export function openAddress(given) {
  const { isSeedChosen = !!given.seed, exercise, screen } = history.state ?? {};
  session.isSeedChosen = isSeedChosen;
  // After a reload the history says which exercise this tab had, whatever another has played since.
  const exercises = exercisesOf(given).filter((name) => name === (exercise ?? name));
  const last = lastGame(given, exercises);
  const areTeamsLater = !location.hash && (lastTeamGame()?.time ?? 0) > (last?.time ?? 0);
  const resumed = last && !last.isPutAway && (last.seed === given.seed || !given.seed) ? last : undefined;
  session.exercise = resumed?.exercise ?? "play";
  session.screen = resumed && !areTeamsLater ? "game" : "start";
  if (["start", "answers", "class"].includes(screen)) session.screen = screen;
  choose({ ...given, seed: resumed?.seed ?? (given.seed || drawSeed()) });
  if (!shownGame()) leaveGame(session.screen === "game" ? "start" : session.screen);
}

/** @param {Choices} choices */
export function choose(choices) {
  session.choices = choices;
  useLanguage(choices.language);
  noteInHistory();
  load();
}

/**
 * Takes the choices from `Set up`, with the seed of the game that they already have.
 * @param {Choices} choices
 * @param {boolean} isNewSeed
 */
export function setUp(choices, isNewSeed) {
  session.isSeedChosen ||= isNewSeed;
  const last = lastGame(choices, exercisesOf(choices));
  choose(last && !last.isPutAway ? { ...choices, seed: last.seed } : choices);
}

/** @param {"replaceState" | "pushState"} [how] */
function noteInHistory(how) {
  const { choices, isSeedChosen, exercise, screen } = session;
  return showInAddress(choices, { isSeedChosen, screen, exercise: screen === "game" ? exercise : undefined }, how);
}

function load() {
  session.saved = loadGame(session.choices, session.exercise);
  session.seen = readItem(sessionKey());
}

/** @param {import("./exercises.js").State} game */
function store(game, isPutAway = false) {
  session.saved = { game, isPutAway, time: Date.now() };
  saveGame(sessionKey(), session.saved);
  session.seen = readItem(sessionKey());
}

/** Takes up what another tab has played, and says whether it had. */
export function catchUp() {
  const stored = readItem(sessionKey());
  if (stored === null || stored === session.seen) return false;
  load();
  if (session.screen === "game" && session.saved?.isPutAway !== false) leaveGame("start");
  return true;
}

/** @param {typeof session.screen} screen */
function leaveGame(screen) {
  session.screen = screen;
  choose({ ...session.choices, list: "" });
}

/**
 * Opens the game of those choices. If `isResumed` refuses it, or there is none, a new one starts.
 * @param {Choices} choices
 * @param {string} exercise
 * @param {(saved: import("./saved.js").Saved) => boolean} isResumed
 * @param {string[]} [first]
 */
function enter(choices, exercise, isResumed, first) {
  const saved = loadGame(choices, exercise);
  const plan = new Plan(asPlayed(choices, exercise), first);
  const game = saved && isResumed(saved) ? saved.game : plan.order.length && EXERCISES[exercise].replay(plan, []);
  if (!game) return;
  Object.assign(session, { exercise, screen: "game" });
  choose(choices);
  store(game);
}

/**
 * Goes on with the game that the choices have, unless it was put away.
 * @param {string} exercise
 */
export function begin(exercise) {
  const choices = { ...session.choices, lacking: [], unread: [] };
  const last = lastGame(choices, [exercise]);
  enter(last && !last.isPutAway ? { ...choices, seed: last.seed } : choices, exercise, ({ isPutAway }) => !isPutAway);
}

/**
 * Plays these phrases in place of the categories. Each day's practice starts afresh.
 * @param {Partial<Choices>} changes
 * @param {string} exercise
 * @param {string[]} phrases
 */
export function beginList(changes, exercise, phrases) {
  if (shownGame()) putAway();
  /** @param {import("./saved.js").Saved} saved */
  const isResumed = ({ game, time }) =>
    !game.isOver && dayOf(time) === dayOf(Date.now()) && phrases.every((phrase) => game.plan.first.includes(phrase));
  enter({ ...session.choices, ...changes }, exercise, isResumed, shuffled(phrases, BigInt(drawSeed())));
}

/** @param {string} exercise */
export const beginHardWords = (exercise) =>
  beginList({ list: "hard" }, exercise, hardWords(session.choices.reverse, EXERCISES[exercise].isWritten));

/** @param {string} exercise */
export function openLastResult(exercise) {
  const last = lastGame(session.choices, [exercise]);
  if (last) enter({ ...session.choices, seed: last.seed }, exercise, () => true);
}

export function resumeTeams() {
  const { language, speak } = session.choices;
  const last = lastTeamGame();
  if (last) enter({ ...last.choices, language, speak }, "play", () => true);
}

/**
 * Says whether the move could be made.
 * @param {string} kind
 * @param {string} [entry]
 */
export function makeMove(kind, entry) {
  const game = shownGame();
  if (!game?.make(kind, entry)) return false;
  if (game.lesson) noteLesson(game.lesson, session.choices.reverse, EXERCISES[session.exercise].isWritten);
  store(game);
  return true;
}

/** Returns the move that was taken back. */
export function takeBack() {
  const game = shownGame();
  const move = game?.moves[game.lastMove];
  if (game && move) store(EXERCISES[session.exercise].replay(game.plan, game.moves.slice(0, game.lastMove)));
  return move;
}

/** Goes back to the start, from where the result can be seen again. */
export function putAway() {
  if (session.saved) store(session.saved.game, true);
  leaveGame("start");
}

/** Whether the screen beside the start has an entry of its own in the history, so that Back leaves only it. */
let hasOwnEntry = false;

/** @param {"answers" | "class"} screen */
export function openScreen(screen) {
  session.screen = screen;
  hasOwnEntry = noteInHistory("pushState");
}

export function closeScreen() {
  session.screen = "start";
  if (hasOwnEntry) history.back();
  else noteInHistory();
  hasOwnEntry = false;
}

/** Follows the browser's Back and Forward between the entries of one address. */
export function followHistory() {
  const screen = history.state?.screen;
  hasOwnEntry = screen === "answers" || screen === "class";
  if (screen && session.screen !== "game" && screen !== "game") session.screen = screen;
}

// A pupil's device in plain Node: a storage, a clock, and tabs that have the page's real session but no screen.

import assert from "node:assert/strict";
import { backupIn, backupOf } from "../../../game/page/scripts/kept/backup.js";
import { codeOf } from "../../../game/page/scripts/rules/result.js";
import { begunGames, lastTeamGame, unfinishedGame } from "../../../game/page/scripts/session/offers.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import { messageToHandIn, noteHandedIn } from "../../../game/page/scripts/session/hand-in.js";
import { chooseExercise } from "../../../game/page/scripts/session/homework.js";
import { switchPupil } from "../../../game/page/scripts/session/names.js";
import { Session } from "../../../game/page/scripts/session/session.js";
import { dataOf, pageOf } from "./pages.js";

export const dataWith = (rows, ...options) => dataOf(pageOf(rows, ...options));

/** A fake `localStorage`. As in a browser, the stored items are its only enumerable properties. */
class MemoryStorage {
  #room = Infinity;

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const growth = value.length + (Object.hasOwn(this, key) ? -this[key].length : key.length);
    if (growth > 0 && this.#room < Infinity && this.used() + growth > this.#room) {
      throw Object.assign(new Error("full"), { name: "QuotaExceededError" });
    }
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }

  used() {
    return Object.entries(this).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  leaveRoom(characters) {
    this.#room = this.used() + characters;
  }
}

class MemoryHistory {
  constructor(location, state) {
    this.location = location;
    this.state = state;
    this.below = [];
  }

  replaceState(state, _, address) {
    [this.state, this.location.href] = [structuredClone(state), address];
  }

  pushState(state, _, address) {
    this.below.push([this.state, "", this.location.href]);
    this.replaceState(state, _, address);
  }

  back() {
    this.replaceState(...this.below.pop());
  }
}

export class Device {
  storage = new MemoryStorage();
  time = new Date(2027, 0, 4, 15).getTime();
  hasVoice = false;
  #pages = new Map();

  /** If `rows` are given, publishes a page with them. */
  constructor(rows, ...options) {
    if (rows) this.publish(dataWith(rows, ...options));
  }

  publish(data, path = "/7a/") {
    this.#pages.set(path, data);
    return this;
  }

  /** Sets the clock to a day of January 2027. Days outside 1 to 31 run into other months. */
  on(day, hour = 15) {
    this.time = new Date(2027, 0, day, hour).getTime();
    return this;
  }

  /** Opens a new tab, which knows only the address. */
  open(fragment = "", path = "/7a/", state = null) {
    const location = new URL(`https://school.example${path}${fragment}`);
    const history = new MemoryHistory(location, state);
    const browser = {
      location,
      history,
      languages: [],
      storage: () => this.storage,
      now: () => this.time++,
      hasVoice: () => this.hasVoice,
      canSpeak: () => this.hasVoice,
    };
    const session = new Session(this.#pages.get(path.split("?")[0]), browser);
    session.open();
    return session;
  }

  reload({ route: { location, history } }) {
    return this.open(location.hash, location.pathname, history.state);
  }

  /** Opens a link, and presses an exercise's button. */
  begin(exercise, fragment = "", path = "/7a/") {
    const tab = this.open(fragment, path);
    tab.begin(exercise);
    return tab;
  }
}

/** Presses an exercise's button, and gives the pupil's name if the page asks for it. */
export function press(tab, exercise, name = "Ada") {
  chooseExercise(tab, exercise);
  if (tab.screen === "name") switchPupil(tab, name);
  return tab;
}

export const puzzleOf = ({ game }) => game.round?.puzzle ?? game.puzzle;

/** Makes moves that must be allowed. Each input is a letter to guess, a move's name, or `[name, typed text]`. */
export function moves(tab, ...inputs) {
  for (const input of inputs) {
    const [name, entry] = Array.isArray(input) ? input : input.length === 1 ? ["enter", input] : [input];
    assert(tab.move(name, entry), `${input} is not allowed`);
  }
  return tab;
}

/** Steps through the pauses, cards and multiple-choice questions of `Learn`, until a word has to be typed. */
export function introduce(tab) {
  while (tab.move("goOn") || tab.move("seen") || tab.move("pick", puzzleOf(tab).phrase));
}

/** Answers what is asked in any exercise, goes on to the next, and gives the phrase. */
export function answer(tab, isRight = true) {
  introduce(tab);
  const { phrase } = puzzleOf(tab);
  if (tab.game.round) {
    if (!tab.game.round.outcome) moves(tab, isRight ? ["enter", phrase] : "skip");
    moves(tab, "next");
    return phrase;
  }
  tab.move("cover");
  if (!isRight && tab.game.allows("giveUp")) moves(tab, ["check", "no idea"]);
  moves(tab, ["check", phrase]);
  return phrase;
}

/** Plays to the end, misses each of those phrases once, and gives what was asked. */
export function finish(tab, ...missed) {
  const [asked, toMiss] = [[], new Set(missed)];
  while (!tab.game.isOver) {
    introduce(tab);
    asked.push(answer(tab, !toMiss.delete(puzzleOf(tab).phrase)));
  }
  return asked;
}

export const boardOf = ({ game }) => game.round.tiles.map(({ text, isHidden }) => (isHidden ? "_" : text)).join("");
export const offers = (tab) => ({
  unfinished: ["play", "learn", "write", "listen", "review"].flatMap((name) => unfinishedGame(tab, name) ?? []),
  others: begunGames(tab),
  ranking: lastTeamGame(tab),
});
export const scoreOf = ({ right, played, done, total }) => `${right} of ${played}, done ${done} of ${total}`;

/** Returns a bank row for each word, such as `["cat", "Clue of tac", "Unit 1"]`. The clue must not contain the word. */
export const unit = (category, words) =>
  words.split(" ").map((word) => [word, `Clue of ${[...word].reverse().join("")}`, category]);

export const codeAs = (name, result) => codeOf({ ...result, name });
export const hardWords = (tab) =>
  practiceOf(tab)
    .hard.map(({ phrase }) => phrase)
    .sort();

/** Returns the review interval, in days, of each word that the pupil has written. */
export const intervals = (tab) =>
  Object.fromEntries(practiceOf(tab).allWritten.map(({ puzzle, schedule }) => [puzzle.phrase, schedule.interval]));

export const savedBackup = (device) => backupOf(device.open().kept);

/** Adds a backup, whoever it belongs to. Returns whether it was added, or the name of the sentence that rejects it. */
export function addBackupTo(device, text) {
  const { kept } = device.open();
  const copy = backupIn(text, kept);
  return typeof copy === "string" ? copy : kept.add(copy);
}

/** Puts a name on the current result, and makes it the device's pupil name. */
export function nameResult({ id, kept, now }, name) {
  if (id !== undefined) kept.results.rename(id, name, now());
  kept.name = name;
}

/** Hands in the result on the screen with a copy that succeeds, and gives the message. */
export function handIn(tab) {
  const message = messageToHandIn(tab);
  noteHandedIn(tab, message, "copied");
  tab.screenState.sent = undefined;
  return message.text;
}

/** Copies the link of `Set up`, and gives it. */
export function handOut({ setUp }) {
  const link = setUp.linkToHandOut();
  setUp.noteHandedOut();
  return link;
}

// One tab: its choices, its screen and its game. All that the page shows is drawn from this.

import { isFinished, savedFrom } from "../kept/games.js";
import { Kept } from "../kept/kept.js";
import { placeOf } from "../kept/place.js";
import { Store } from "../kept/store.js";
import { visit } from "../kept/visit.js";
import { Bank } from "../rules/bank.js";
import { EXERCISES } from "../rules/exercises.js";
import { Language } from "../rules/language.js";
import { drawSeed } from "../rules/order.js";
import { hasAnswer, resultOf } from "../rules/result.js";
import { Address } from "./address.js";
import { choicesIn, hashOf, teamNames } from "./choices.js";
import { gameOfLink, isPastReview, offersOf } from "./offers.js";
import { planAfter, planFor } from "./plans.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("../rules/game.js").Game} Game
 * @typedef {"start" | "game" | "answers" | "class" | "results" | "result"} Screen
 *
 * @typedef {object} Browser
 * @property {Address["location"]} location
 * @property {Address["history"]} history
 * @property {() => Storage} storage
 * @property {readonly string[]} languages
 * @property {() => number} now
 * @property {(tag: string) => boolean} canSpeak
 */

export class Session {
  /**
   * @param {import("../rules/data.js").Data} data
   * @param {Browser} browser
   */
  constructor(data, browser) {
    this.browser = browser;
    this.now = browser.now;
    this.bank = new Bank(data);
    this.kept = new Kept(new Store(browser.storage), placeOf(browser.location, data), this.bank, this.now);
    this.address = new Address(browser.location, browser.history);
    this.surroundings = { bank: this.bank, canSpeak: () => browser.canSpeak(this.choices.speak) };
    this.choices = choicesIn("", data);
    this.language = new Language(data, []);
    /** The hash of the address. It is kept here too, since a frame may have no address of its own. */
    this.hash = "";
    /** False if the page drew the seed itself. A saved game then matches the choices whatever its seed. */
    this.isSeedChosen = false;
    /** @type {Screen} */
    this.screen = "start";
    /** @type {Game | undefined} */
    this.game = undefined;
    /** @type {number | undefined} The id of the game or the result on the screen. */
    this.id = undefined;
    /** @type {string | null} The saved game as this tab last saw it, to notice another tab's moves. */
    this.stamp = null;
    /** @type {number | undefined} */
    this.latestTime = undefined;
    /** @type {import("../rules/language.js").Notice | undefined} */
    this.notice = undefined;
    /** How many entries this tab has added to the browser's history since the start screen. */
    this.depth = 0;
  }

  get isBare() {
    return !this.hash.includes("=");
  }

  get result() {
    return this.id === undefined ? undefined : this.kept.results.get(this.id);
  }

  /** Follows the address. A reload stays where it was, and a link opens its own homework. */
  open() {
    const { kept, bank, address } = this;
    const { screen, id, drawnSeed } = address.entry;
    this.hash = address.location.hash;
    const migratedId = visit(kept, this.hash);
    this.endPastReviews();
    const given = choicesIn(this.hash, bank.data);
    this.isSeedChosen = !!given.seed && !drawnSeed;
    this.choose({ ...given, seed: drawnSeed ?? (given.seed || drawSeed()) });
    this.notice = undefined;
    if (screen === "game" && id !== undefined && this.resume(id)) return;
    if (screen && screen !== "game") return this.show(screen, id);
    const resumedId = migratedId ?? (this.isBare ? undefined : gameOfLink(this)?.plan.id);
    if (resumedId !== undefined && this.resume(resumedId)) this.notice ??= { name: "resumed" };
    else this.show("start");
  }

  /**
   * Takes the choices from `Set up`, and writes them into the address.
   * @param {Choices} choices
   */
  setUp(choices) {
    this.isSeedChosen ||= choices.seed !== this.choices.seed;
    this.choose(choices);
    this.hash = hashOf(this.choices, this.bank.data);
    this.show(this.screen);
  }

  /** Gives a link that will mean the same after the bank has grown. */
  link() {
    const { categories, exercise } = this.choices;
    const named = categories.length || EXERCISES[exercise]?.takesDueWords ? categories : this.bank.onlyCategory();
    return this.address.withHash(hashOf({ ...this.choices, categories: named, lacking: [] }, this.bank.data));
  }

  /**
   * Starts an exercise afresh. The exercise's unfinished game ends, and counts as a try if it was begun.
   * @param {string} exercise
   */
  begin(exercise) {
    const plan = planFor(this, exercise);
    if (!plan.total) return;
    for (const {
      plan: { id },
    } of offersOf(this, [exercise]).unfinished) {
      if (!this.resume(id)) continue;
      if (this.game && hasAnswer(this.game.tally())) this.move("quit");
      else this.kept.games.remove(id);
    }
    this.start(plan);
  }

  /** @param {import("../rules/game.js").Plan} plan */
  start(plan) {
    if (!plan.total) return;
    this.game = this.notice = undefined;
    this.save(EXERCISES[plan.settings.exercise].replay({ ...plan, startedAt: this.now() }, [], this.surroundings));
    this.show("game", plan.id);
  }

  /**
   * Puts a saved game on the screen, with the bank's corrections. Returns false if the game is missing or damaged.
   * @param {number} id
   */
  resume(id) {
    const saved = this.kept.games.get(id);
    if (!saved || isPastReview(saved, this.now())) return false;
    const { settings, puzzles } = saved.plan;
    const plan = { ...saved.plan, puzzles: this.bank.corrected(puzzles, settings.reverse) };
    try {
      this.game = EXERCISES[settings.exercise].replay(plan, saved.moves, this.surroundings);
      const { openIndex: index = -1, isOver } = this.game;
      if (puzzles[index] && puzzles[index].phrase !== plan.puzzles[index].phrase && !isOver) {
        this.game.takeCorrection();
        this.notice = { name: "corrected" };
      }
      this.game.tally();
    } catch {
      this.kept.games.noteDamage(id);
      this.show("start");
      return false;
    }
    this.stamp = this.kept.games.stamp(id);
    this.show("game", id);
    return true;
  }

  /**
   * Goes on with an unfinished game, also after `End`.
   * @param {number} id
   */
  goOn(id) {
    if (this.resume(id)) this.move("more");
  }

  /**
   * Plays an input and saves the game. Returns false if the game does not allow that input now.
   * @param {string} input
   * @param {string} [entry]
   */
  move(input, entry) {
    const { game, kept } = this;
    const wasFirstTry = game?.isFirstTry;
    if (!game?.make(/** @type {"quit"} */ (input), entry)) return false;
    const { reverse, teams } = game.plan.settings;
    if (game.lesson) kept.words.note(game.lesson, reverse, this.now());
    const endsAlone = wasFirstTry && game.isOver && !teams.length;
    if (endsAlone) this.writeResult(game, this.now());
    this.save(game);
    // With nothing answered there is no result, and so nothing to show.
    if (endsAlone && !this.result) this.show("start");
    return true;
  }

  /**
   * Corrects the name of the result on the screen. The next result starts with that name.
   * @param {string} name
   */
  nameResult(name) {
    if (this.id !== undefined) this.kept.results.rename(this.id, name, this.now());
    this.kept.name = name;
  }

  /** Gives the next game that `Keep playing` would start, if this one is finished and the bank has more. */
  nextPlan() {
    const plan = this.game && isFinished(savedFrom(this.game, 0)) ? planAfter(this.game, this.bank) : undefined;
    return plan?.total ? plan : undefined;
  }

  keepPlaying() {
    const plan = this.nextPlan();
    if (plan) this.start(plan);
    else this.move("more");
  }

  /** Takes back the last move, and returns that move. */
  takeBack() {
    const { game } = this;
    const move = game?.moves[game.lastMove];
    if (game && move) {
      this.save(
        EXERCISES[game.plan.settings.exercise].replay(game.plan, game.moves.slice(0, game.lastMove), this.surroundings),
      );
    }
    return move;
  }

  /** Goes back to the start. Unless the seed was chosen, the next game gets a new one. */
  leaveGame() {
    if (!this.isSeedChosen) this.choices = { ...this.choices, seed: drawSeed() };
    if (this.hash.includes("seed=")) this.hash = hashOf(this.choices, this.bank.data);
    this.show("start");
  }

  /** Takes up what another tab has done to the game on the screen, and says whether it had done anything. */
  catchUp() {
    if (this.game && !this.game.isOver && isPastReview(savedFrom(this.game, this.now()), this.now())) {
      this.endPastReviews();
      this.show("start");
      return true;
    }
    if (!this.game || this.kept.games.stamp(this.game.plan.id) === this.stamp) return false;
    if (!this.resume(this.game.plan.id)) this.show("start");
    return true;
  }

  /**
   * Opens a screen with an entry of its own in the history, so that Back leaves only that screen.
   * @param {Screen} screen
   * @param {number} [id]
   */
  openScreen(screen, id) {
    if (this.show(screen, id, "pushState")) this.depth++;
  }

  closeScreen() {
    if (this.depth) this.address.history.back();
    else this.show("start");
  }

  /** Follows the browser's Back and Forward between the entries of one address. */
  followHistory() {
    const { screen = "start", id } = this.address.entry;
    this.depth = screen === "start" ? 0 : Math.max(0, this.depth - 1);
    if (screen !== "game" || id === undefined || !this.resume(id)) this.show(screen, id);
  }

  /**
   * @private
   * @param {Game} game
   * @param {number} time
   */
  writeResult(game, time) {
    const { results, name } = this.kept;
    if (hasAnswer(game.tally()))
      results.add(resultOf(game, { title: this.bank.data.title, name, time }, results.all()));
  }

  /**
   * Ends each Review that was left unfinished in an earlier week, with the result that it had then.
   * @private
   */
  endPastReviews() {
    const { games } = this.kept;
    for (const saved of games.all().filter((one) => !one.isOver && isPastReview(one, this.now()))) {
      try {
        const game = EXERCISES[saved.plan.settings.exercise].replay(saved.plan, saved.moves, this.surroundings);
        game.make("quit");
        this.writeResult(game, saved.time);
        games.save(savedFrom(game, saved.time));
      } catch {
        games.noteDamage(saved.plan.id);
      }
    }
  }

  /**
   * @private
   * @param {Choices} choices
   */
  choose(choices) {
    const { data } = this.bank;
    this.language = new Language(data, [choices.language, data.language, ...this.browser.languages]);
    this.choices = { ...choices, teams: teamNames(choices.teams, this.language) };
  }

  /**
   * Changes the screen, and notes it in the browser's history. Returns false if the browser refused the note.
   * @private
   * @param {Screen} screen
   * @param {number} [id]
   * @param {"replaceState" | "pushState"} how
   */
  show(screen, id, how = "replaceState") {
    this.id = id;
    if (screen !== "game") this.game = undefined;
    const isGone = screen === "game" ? !this.game : screen === "result" && !this.result;
    this.screen = isGone ? "start" : screen;
    const drawnSeed = this.isSeedChosen ? undefined : this.choices.seed;
    return this.address.write({ screen: this.screen, id, drawnSeed }, this.hash, how);
  }

  /**
   * @private
   * @param {Game} game
   */
  save(game) {
    // The game being played must sort as the latest, even if the clock has been set back.
    this.latestTime = Math.max(this.now(), (this.latestTime ?? this.kept.games.all()[0]?.time ?? 0) + 1);
    this.game = game;
    this.kept.games.save(savedFrom(game, this.latestTime));
    this.stamp = this.kept.games.stamp(game.plan.id);
  }
}

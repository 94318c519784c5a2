// The state of one browser tab: its choices, its screen and its game. Every screen is drawn from this.

import { isBegun, isFinished, savedFrom } from "../kept/games.js";
import { Kept } from "../kept/kept.js";
import { placeOf } from "../kept/place.js";
import { Store } from "../kept/store.js";
import { visit } from "../kept/visit.js";
import { Bank } from "../rules/bank.js";
import { Language } from "../rules/language.js";
import { drawSeed } from "../rules/order.js";
import { withTodaysCategories } from "./categories.js";
import { noteOpened } from "./checklist.js";
import { choicesIn, fragmentOf, isHomework, teamNames } from "./choices.js";
import { Markbook } from "./markbook.js";
import { gameOfLink, isOutdated, unfinishedGame } from "./offers.js";
import { planAfter, planFor } from "./plans.js";
import { Playing } from "./playing.js";
import { Route } from "./route.js";
import { SetUp, TABS } from "./setup.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 *
 * @typedef {object} ScreenState Temporary state, which is reset when the screen changes.
 * @property {import("../rules/round.js").Round} [solving] The round for which the `Solve` field is open.
 * @property {boolean} [isPraising] Whether the feedback on the last answer still covers the next word.
 * @property {boolean} [isCardTurned]
 * @property {(session: Session) => void} [afterNaming] The action to continue once the pupil has given a name.
 * @property {number[]} [sent] The ids of the results in the message that was just copied or shared.
 * @property {number[]} [ticked] The ids of the results or games that the pupil has ticked.
 * @property {import("../kept/backup.js").Backup} [foreignBackup]
 *   A backup with another title or pupil's name, which is added only after confirmation.
 *
 * @typedef {object} Browser
 * @property {Route["location"]} location
 * @property {Route["history"]} history
 * @property {() => Storage} storage
 * @property {readonly string[]} languages
 * @property {() => number} now
 * @property {(tag: string) => boolean} hasVoice
 * @property {(tag: string) => boolean} canSpeak Whether the language has a voice, and speech has not failed.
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
    this.route = new Route(browser.location, browser.history);
    this.playing = new Playing(this.kept, { bank: this.bank, canSpeak: () => browser.canSpeak(this.choices.speak) });
    this.setUp = new SetUp(this);
    this.markbook = new Markbook(this);
    this.choices = choicesIn("", data);
    this.language = new Language(data, []);
    /** @type {import("../rules/language.js").Notice | undefined} */
    this.notice = undefined;
    /** @type {ScreenState} */
    this.screenState = {};
    /** The actions for which the previous input and the current input asked for confirmation. */
    this.confirming = { before: "", now: "" };
  }

  get game() {
    return this.playing.game;
  }

  get screen() {
    return this.route.screen;
  }

  get id() {
    return this.route.id;
  }

  get result() {
    return this.id === undefined ? undefined : this.kept.results.get(this.id);
  }

  /**
   * Handles one user input. If the game was changed in another tab, the input is dropped and the game is reloaded.
   * @param {(session: Session) => unknown} work
   */
  input(work) {
    this.notice = undefined;
    this.confirming = { before: this.confirming.now, now: "" };
    if (this.catchUp()) this.tell("otherTab");
    else work(this);
    this.route.leaveStart();
  }

  /**
   * Shows the named sentence as a notice until the next input.
   * @param {string} name
   * @param {import("../rules/language.js").Gaps} [gaps]
   */
  tell(name, gaps) {
    this.notice = { name, gaps };
  }

  /**
   * Asks for confirmation: the first press shows the warning and returns false, and a second in a row returns true.
   * @param {string} action
   * @param {string} warning
   * @param {import("../rules/language.js").Gaps} [gaps]
   */
  confirms(action, warning, gaps) {
    if (this.confirming.before === action) return true;
    this.confirming.now = action;
    this.tell(warning, gaps);
    return false;
  }

  /** Opens the screen for the current URL. A reload restores its screen, and a homework link opens its checklist. */
  open() {
    const { route } = this;
    const { screen, id, hash: fragment, memo } = route.arrive();
    const migratedId = visit(this.kept, fragment);
    this.playing.endPastReviews();
    this.follow(fragment, memo);
    this.notice = undefined;
    if (screen === "game" && id !== undefined && this.resume(id)) return;
    const tab = TABS.find((name) => name === screen);
    if (tab) return this.setUp.reopen(tab);
    if (screen && screen !== "game") return this.show(screen, id);
    if (!route.isStartPage) noteOpened(this);
    const resumes = !route.isStartPage && !isHomework(this.choices);
    const resumedId = migratedId ?? (resumes ? gameOfLink(this)?.plan.id : undefined);
    if (resumedId !== undefined && this.resume(resumedId)) this.notice ??= { name: "resumed" };
    else this.show("start");
  }

  /**
   * Sets the choices from a URL fragment, with a random seed if none is given.
   * @param {string} fragment
   * @param {import("./route.js").Memo} memo
   */
  follow(fragment, memo = {}) {
    const { data } = this.bank;
    const given = withTodaysCategories(this, choicesIn(fragment, data));
    const drawnSeed = memo.drawnSeed ?? (given.seed ? undefined : drawSeed());
    Object.assign(this.route, { fragment, memo: { ...memo, drawnSeed } });
    const picked =
      this.route.isStartPage && memo.picked && data.categories.filter((name) => memo.picked?.includes(name));
    this.choose({ ...given, seed: drawnSeed ?? given.seed, categories: picked || given.categories });
  }

  /**
   * Changes some choices, and writes them all into the address.
   * @param {Partial<Choices>} changes
   */
  change(changes) {
    const { route } = this;
    if (changes.seed && changes.seed !== this.choices.seed) route.memo.drawnSeed = undefined;
    this.choose({ ...this.choices, ...changes });
    route.fragment = fragmentOf(this.choices, this.bank.data);
    this.show(this.screen, this.id);
  }

  /**
   * Selects or deselects a category. The first new category tapped after a game replaces the whole selection.
   * @param {string} category
   */
  toggle(category) {
    const { memo } = this.route;
    const before = memo.isPickUsed && !this.choices.categories.includes(category) ? [] : this.choices.categories;
    memo.isPickUsed = false;
    /** @param {string} name */
    const isChosen = (name) => before.includes(name) !== (name === category);
    const categories = this.bank.data.categories.filter(isChosen);
    if (!this.route.isStartPage) return this.change({ categories, lacking: [] });
    // On the start page the selection goes into the history entry, so that the URL stays unchanged.
    memo.picked = categories;
    this.choose({ ...this.choices, categories });
    this.show(this.screen);
  }

  /**
   * @param {import("./route.js").Screen} screen
   * @param {number} [id]
   */
  show(screen, id) {
    if (screen !== "game") this.playing.game = undefined;
    if (screen !== this.screen || id !== this.id) this.screenState = {};
    const isGone = screen === "result" && !this.kept.results.has(id ?? -1);
    this.route.show(isGone ? "start" : screen, id);
  }

  /**
   * Opens a checklist from the start page.
   * @param {string} link
   */
  openLink(link) {
    this.follow(link);
    this.show("start");
  }

  /** Goes from a link to the start page, in the same language. */
  leaveLink() {
    this.openLink(this.choices.language ? `#language=${this.choices.language}` : "");
  }

  /**
   * Shows a result, on its game's end screen if the game is still saved, since that screen offers `Keep playing`.
   * @param {number} id
   */
  openResult(id) {
    if (!this.kept.games.get(id)?.isOver || !this.resume(id)) this.show("result", id);
  }

  /**
   * Goes to the start screen and reshuffles, unless the order was chosen, or this is a team game, whose answer list
   * must stay valid.
   */
  goHome() {
    const { route, choices } = this;
    if (route.memo.drawnSeed && !choices.teams.length) {
      route.memo.drawnSeed = drawSeed();
      this.choices = { ...choices, seed: route.memo.drawnSeed };
      if (route.fragment.includes("seed=")) route.fragment = fragmentOf(this.choices, this.bank.data);
    }
    this.show("start");
  }

  /**
   * Starts an exercise afresh, which ends its unfinished game.
   * @param {string} exercise
   * @param {boolean} [reverse] The direction of a Review.
   */
  begin(exercise, reverse) {
    const plan = planFor(this, exercise, reverse);
    if (!plan.total) return;
    const unfinished = unfinishedGame(this, exercise);
    if (unfinished) this.playing.giveUp(unfinished.plan.id);
    this.start(plan);
  }

  /**
   * Starts an exercise, after a warning if that would end an unfinished game.
   * @param {string} exercise
   * @param {boolean} [reverse] The direction of a Review.
   */
  beginAfterWarning(exercise, reverse) {
    const unfinished = unfinishedGame(this, exercise);
    const isAtStake = !!unfinished && isBegun(unfinished) && !isOutdated(unfinished, this.bank);
    if (!isAtStake || this.confirms(exercise, "afreshWarning")) this.begin(exercise, reverse);
  }

  /** @param {import("../rules/game.js").Plan} plan */
  start(plan) {
    if (!plan.total) return;
    this.notice = undefined;
    this.route.memo.isPickUsed = true;
    this.playing.start(plan);
    this.show("game", plan.id);
  }

  /**
   * Puts a saved game on the screen. Returns false if it is missing or damaged.
   * @param {number} id
   */
  resume(id) {
    const loaded = this.playing.load(id);
    if (loaded?.isCorrected) this.notice = { name: "corrected" };
    if (loaded) this.show("game", id);
    return !!loaded;
  }

  /**
   * Goes on with an unfinished game, also after `End`.
   * @param {number} id
   */
  goOn(id) {
    const link = this.kept.games.get(id)?.plan.link;
    if (link && this.route.isStartPage) this.openLink(link);
    if (this.resume(id)) this.move("more");
  }

  /**
   * Returns false if the game does not allow that input now.
   * @param {string} input
   * @param {string} [entry]
   */
  move(input, entry) {
    const isMade = this.playing.move(input, entry);
    // With nothing answered there is no result, and so nothing to show.
    if (isMade && this.game?.isOver && !this.game.plan.settings.teams.length && !this.result) this.show("start");
    return isMade;
  }

  /** Returns the next game that `Keep playing` would start, if this one is finished and the bank has more. */
  nextPlan() {
    const plan = this.game && isFinished(savedFrom(this.game, 0)) ? planAfter(this.game, this.bank) : undefined;
    return plan?.total ? plan : undefined;
  }

  keepPlaying() {
    const plan = this.nextPlan();
    if (plan) this.start(plan);
    else this.move("more");
  }

  /** Reloads the current game if another tab changed it or its Review week ended, and returns whether it had to. */
  catchUp() {
    if (!this.game || !this.playing.isBehind) return false;
    this.playing.endPastReviews();
    if (!this.resume(this.game.plan.id)) this.show("start");
    return true;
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
}

// What the teacher does under `Set up`. Each tab writes into the address only the choices that its link may have.

import { checksum } from "../rules/code.js";
import { clockAt, dayOf } from "../rules/days.js";
import { EXERCISES, FOR_NEW_WORDS } from "../rules/exercises.js";
import { MAX_SETTLED } from "../rules/game.js";
import { homeworkOfLink } from "../rules/homework.js";
import { drawSeed, shuffled } from "../rules/order.js";
import { choicesIn, fragmentOf, roundsIn, seedIn } from "./choices.js";
import { planOfList } from "./plans.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** @type {import("./route.js").Tab[]} */
export const TABS = ["homework", "classGame", "markbook", "print"];

export class SetUp {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** These wait here while a tab is shown whose link must not have them. */
    this.aside = { exercise: FOR_NEW_WORDS, teams: ["", ""] };
    /** The key of the column whose most missed words the class game has. */
    this.missedIn = "";
  }

  /** It never opens on the markbook, since the screen may be a projector. */
  open(isForTeams = this.session.choices.teams.length > 0) {
    const { route } = this.session;
    route.memo.hashBefore = route.fragment;
    this.showTab(isForTeams ? "classGame" : "homework");
  }

  close() {
    const { hashBefore = "", picked } = this.session.route.memo;
    this.session.follow(hashBefore, { picked });
    this.session.show("start");
  }

  /** @param {import("./route.js").Tab} tab */
  showTab(tab) {
    const { session, aside } = this;
    const {
      exercises: [exercise],
      teams,
    } = session.choices;
    aside.exercise = exercise || aside.exercise;
    aside.teams = teams.length ? teams : aside.teams;
    session.show(tab);
    if (tab === "homework") session.change(this.asHomework(aside.exercise));
    if (tab === "classGame") session.change({ exercises: [], set: 0, teams: aside.teams, ...this.hardestOf() });
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    this.session.kept.noteTeacher();
    this.session.change({ unread: [], ...changes, ...(changes.exercises && this.asHomework(changes.exercises[0])) });
  }

  /** @type {(choice: "seed" | "rounds", typed: string) => void} */
  typeNumber(choice, typed) {
    const digits = typed.normalize("NFKC").trim();
    const number = choice === "seed" ? seedIn(digits) : roundsIn(digits || "0");
    this.change(number === undefined ? {} : { [choice]: number });
    if (number === undefined && digits) this.session.tell("notWhole");
  }

  shuffle() {
    this.change({ seed: drawSeed() });
    this.session.tell("shuffled");
  }

  /** @param {string} key That of a column of the markbook. */
  chooseMissed(key) {
    this.change(this.hardestOf(key));
  }

  /** Gives a link that will mean the same after the bank has grown. */
  link() {
    return this.session.route.withFragment(fragmentOf(this.linkChoices(), this.session.bank.data));
  }

  /** Gives the link to copy. The tab may have been open since another day, so this sets today's date. */
  linkToHandOut() {
    if (this.session.screen === "homework") this.change({ exercises: this.session.choices.exercises });
    return this.link();
  }

  /** Records that the link has been copied: homework gets its column in the markbook. */
  noteHandedOut() {
    const { kept, bank, now } = this.session;
    const choices = this.linkChoices();
    const {
      exercises: [exercise],
      rounds,
      set,
      reverse,
      categories,
    } = choices;
    kept.noteTeacher();
    if (exercise) {
      const homework = homeworkOfLink(
        { exercise, rounds, set, reverse, categories: categories.map(checksum) },
        clockAt(now()),
      );
      const isOfHistory = EXERCISES[exercise].takesDueWords && !categories.length;
      kept.markbook.enter(
        homework,
        fragmentOf(choices, bank.data),
        isOfHistory ? [] : bank.inOrder(choices).slice(0, MAX_SETTLED),
      );
    }
    this.session.tell("copied");
  }

  /**
   * Gives the link of a homework again, with today's names of its categories.
   * @param {import("../rules/markbook.js").Column} column
   */
  linkOf({ homework, categories, fragment = "" }) {
    const { route, bank } = this.session;
    const { exercise, rounds, set, reverse, total, list, isExtra, isPractice } = homework;
    const names = bank.data.categories.filter((name) => categories.includes(name));
    if (total || list || isExtra || isPractice || names.length < categories.length) return undefined;
    const ofHomework = { exercise, rounds, set, reverse, categories: names, lacking: [] };
    return route.withFragment(fragmentOf({ ...choicesIn(fragment, bank.data), ...ofHomework }, bank.data));
  }

  /** Gives the most missed words that the address names, in the order of their game. A host's phone has no markbook. */
  mostMissed() {
    const { bank, choices } = this.session;
    const [forward, turned] = [false, true].map((reverse) => {
      const phrases = choices.hardest ? [...bank.rowsByPhrase(reverse).keys()] : [];
      const checksums = choices.hardest.split("-").map((digits) => parseInt(digits, 36));
      const named = phrases.filter((phrase) => checksums.includes(checksum(phrase)));
      return {
        reverse,
        puzzles: shuffled(
          named.flatMap((phrase) => bank.find(phrase, reverse) ?? []),
          BigInt(choices.seed),
        ),
      };
    });
    return turned.puzzles.length > forward.puzzles.length ? turned : forward;
  }

  playMostMissed() {
    const { reverse, puzzles } = this.mostMissed();
    this.session.start(planOfList(this.session, { list: "missed", reverse }, puzzles));
  }

  /**
   * The link for `Review` stays the same all year, so it has no day.
   * @private
   * @param {string} exercise
   */
  asHomework(exercise) {
    return {
      exercises: [exercise],
      set: EXERCISES[exercise].takesDueWords ? 0 : dayOf(this.session.now()),
      teams: [],
      hardest: "",
    };
  }

  /**
   * Gives the choice that names a column's most missed words. With no key, those of the address stay, since her phone may
   * have them. If it has none, they are the latest column's.
   * @private
   */
  hardestOf(key = "") {
    const { markbook, choices } = this.session;
    /** @param {import("../rules/markbook.js").Column} column */
    const hardestIn = (column) => {
      const words = markbook.mostMissed(column).words.filter(({ isGone }) => !isGone);
      return words.map(({ word }) => checksum(word.phrase).toString(36)).join("-");
    };
    const chosen = markbook
      .columnsWithMisses()
      .find((column) => (key ? column.key === key : !choices.hardest || hardestIn(column) === choices.hardest));
    this.missedIn = chosen?.key ?? "";
    return { hardest: chosen ? hardestIn(chosen) : choices.hardest };
  }

  /** @private */
  linkChoices() {
    const { choices, bank } = this.session;
    const isNamed = choices.categories.length || EXERCISES[choices.exercises[0]]?.takesDueWords;
    return { ...choices, categories: isNamed ? choices.categories : bank.onlyCategory(), lacking: [] };
  }
}

// The state and actions of the `Set up` screen. Each of its tabs writes only its own kind of link into the URL.

import { checksum } from "../rules/code.js";
import { dayOf } from "../rules/days.js";
import { EXERCISES, FOR_NEW_WORDS } from "../rules/exercises.js";
import { drawSeed, shuffled } from "../rules/order.js";
import { choicesForLink, earlierLink, enterHomework, isDated } from "./assigning.js";
import { choicesIn, fragmentOf, roundsIn, seedIn } from "./choices.js";
import { planOfList } from "./plans.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** @type {import("./route.js").Tab[]} */
export const TABS = ["homework", "classGame", "markbook", "print"];

/** @param {number[]} checksums */
const hardestChoice = (checksums) =>
  checksums
    .map((number) => number.toString(36))
    .sort()
    .join("-");

/** @param {string} hardest */
const checksumsIn = (hardest) => (hardest ? hardest.split("-").map((digits) => parseInt(digits, 36)) : []);

export class SetUp {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** The Homework and Class game tabs have separate choices, which are remembered here when the tab changes. */
    this.homework = { exercises: [FOR_NEW_WORDS], rounds: choicesIn("", session.bank.data).rounds };
    /** @type {{teams: string[], rounds?: number, hardest?: string}} */
    this.classGame = { teams: ["", ""] };
    /** The page's random seed, which is put aside here while an earlier homework's seed is in use. */
    this.ownSeed = "";
    /** @type {string | undefined} The most missed words in the link that the host may have opened on a phone. */
    this.hardestOnPhone = undefined;
    this.isPhoneBehind = false;
  }

  /** Opens `Set up`, never on the markbook, since the screen may be a projector. */
  open(isForTeams = this.session.choices.teams.length > 0) {
    const { route } = this.session;
    route.memo.hashBefore = route.fragment;
    this.ownSeed = "";
    this.showTab(isForTeams ? "classGame" : "homework");
  }

  /**
   * Shows the tab at which a reload or the browser's history has arrived, but never the markbook.
   * @param {import("./route.js").Tab} tab
   */
  reopen(tab) {
    this.showTab(tab !== "markbook" ? tab : this.session.choices.teams.length ? "classGame" : "homework");
  }

  close() {
    const { hashBefore = "", picked } = this.session.route.memo;
    this.session.follow(hashBefore, { picked });
    this.session.show("start");
  }

  /** @param {import("./route.js").Tab} tab */
  showTab(tab) {
    const { session } = this;
    this.putAside();
    session.show(tab);
    this.isPhoneBehind = false;
    if (tab === "homework") this.settleHomework(this.homework);
    if (tab !== "classGame") return;
    this.useOrder();
    session.change({ exercises: [], set: 0, ...this.classGame });
    this.followMarkbook();
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    const { session } = this;
    session.kept.noteTeacher();
    session.change({ unread: [], ...changes });
    if (session.screen === "homework") this.settleHomework();
    if (changes.teams) this.renameTeamsAtStart();
    this.putAside();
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

  /** Puts the markbook's most missed words into the class game's link. */
  followMarkbook() {
    const { choices, markbook } = this.session;
    const known = new Set(markbook.missedIn(markbook.grid.lines));
    // If the link has words that nobody missed in this device's markbook, it was made on another device: keep them.
    const isFromElsewhere =
      choices.hardest !== this.hardestOnPhone && checksumsIn(choices.hardest).some((word) => !known.has(word));
    const hardest = isFromElsewhere ? choices.hardest : hardestChoice(markbook.missedThisWeek());
    this.isPhoneBehind ||= hardest !== (this.hardestOnPhone ?? (choices.hardest || hardest));
    if (!isFromElsewhere) this.hardestOnPhone = hardest;
    this.session.change({ hardest });
    this.putAside();
  }

  /** Notes the most missed words before a paste changes them, to warn the host that a link opened earlier is stale. */
  beforePaste() {
    this.hardestOnPhone ??=
      this.classGame.hardest || hardestChoice(this.session.markbook.missedThisWeek()) || undefined;
  }

  link() {
    const { route, choices, bank } = this.session;
    return route.withFragment(fragmentOf(choicesForLink(choices, bank), bank.data));
  }

  /** Returns the link to copy. The homework's date is updated first, as the tab may have been open for days. */
  linkToHandOut({ isAnew = false } = {}) {
    if (this.session.screen === "homework") this.settleHomework({}, isAnew);
    return this.link();
  }

  /** Records that the link has been copied: homework gets its columns in the markbook. */
  noteHandedOut() {
    this.session.kept.noteTeacher();
    enterHomework(this.session);
    this.isPhoneBehind = false;
    this.session.tell("copied");
  }

  /** Returns the most missed words in game order. They come from the URL, since the host's phone has no markbook. */
  mostMissed() {
    const { bank, choices } = this.session;
    const [forward, turned] = [false, true].map((reverse) => {
      const phrases = choices.hardest ? [...bank.rowsByPhrase(reverse).keys()] : [];
      const checksums = checksumsIn(choices.hardest);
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

  /** @private */
  putAside() {
    const { exercises, teams, rounds, hardest } = this.session.choices;
    if (teams.length) this.classGame = { teams, rounds, hardest };
    else this.homework.rounds = rounds;
    if (exercises.length) this.homework.exercises = exercises;
  }

  /**
   * Turns the choices into a valid homework. If the same homework is already set, its date and order are reused.
   * @private
   * @param {Partial<Choices>} changes
   */
  settleHomework(changes = {}, isAnew = false) {
    const { session } = this;
    const wanted = { ...session.choices, ...changes, teams: [], hardest: "" };
    const canListen = !!wanted.speak && !wanted.reverse;
    const exercises = wanted.exercises.filter((name) => canListen || !EXERCISES[name].needsVoice);
    if (exercises.length < wanted.exercises.length) session.tell(wanted.reverse ? "noListening" : "chooseVoice");
    const choices = { ...wanted, exercises };
    const earlier = isAnew ? undefined : earlierLink(session, choices);
    session.change({ ...choices, set: isDated(choices) ? (earlier?.set ?? dayOf(session.now())) : 0 });
    this.useOrder(earlier?.seed);
  }

  /**
   * Replaces the page's random seed with an earlier homework's, or restores it if none is given. A seed that the
   * teacher chose is never replaced.
   * @private
   */
  useOrder(earlierSeed = "") {
    const { session } = this;
    const { memo } = session.route;
    if (!memo.drawnSeed) return;
    const own = this.ownSeed || memo.drawnSeed;
    this.ownSeed = earlierSeed && own;
    memo.drawnSeed = earlierSeed || own;
    // Set the seed directly, because `change` would treat a new seed as the teacher's own choice.
    session.choices = { ...session.choices, seed: memo.drawnSeed };
    session.change({});
  }

  /**
   * If `Set up` was opened from a class game's start screen, makes the page's Back button and the browser's return
   * there with the new team names.
   * @private
   */
  renameTeamsAtStart() {
    const { route, bank, choices } = this.session;
    const before = choicesIn(route.memo.hashBefore ?? "", bank.data);
    if (!before.teams.length) return;
    route.memo.hashBefore = fragmentOf({ ...before, teams: choices.teams }, bank.data);
    route.start = { ...route.start, hash: route.memo.hashBefore };
    this.session.show(this.session.screen);
  }
}

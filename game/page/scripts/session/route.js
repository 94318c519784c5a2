// Tracks the current screen, and mirrors it in the browser's history so that Back and reload work.

/**
 * @typedef {"homework" | "classGame" | "markbook" | "print"} Tab Each is a tab of `Set up`.
 * @typedef {"start" | "game" | "words" | "card" | "results" | "result" | "name" | "handIn" | "answers" | Tab} Screen
 *
 * @typedef {object} Memo State that must survive a reload but stay out of shared links.
 * @property {string} [drawnSeed]
 * @property {string[]} [picked] The categories that the pupil has selected on the start page.
 * @property {boolean} [isPickUsed] Whether a game has started since a category was last tapped.
 * @property {string} [hashBefore] The URL fragment from which `Set up` was opened.
 *
 * @typedef {{hash: string, memo: Memo}} Address Stored in `history.state`, so its fields must not be renamed.
 *
 * @typedef {object} Entry
 *   A history entry. A visit has at most two: a lower one for the start screen, and an upper one for all other screens.
 *   So the browser's Back always leads to the start screen.
 * @property {Screen} [screen]
 * @property {number} [id]
 * @property {Memo} [memo]
 * @property {number} [pair] The two entries share this number.
 * @property {Address} [start]
 *   The start screen's latest address. The upper entry holds it, because a page cannot edit the lower entry from there.
 */

export class Route {
  /**
   * @param {Pick<Location, "href" | "hash" | "protocol" | "hostname" | "pathname" | "search">} location
   * @param {Pick<History, "state" | "pushState" | "replaceState">} history
   */
  constructor(location, history) {
    this.location = location;
    this.history = history;
    /** The URL's fragment. It is also stored here because an iframe may have no URL of its own. */
    this.fragment = "";
    /** @type {Screen} */
    this.screen = "start";
    /** @type {number | undefined} The id of the game or result on the screen, or the flashcard's index. */
    this.id = undefined;
    /** @type {Memo} */
    this.memo = {};
    /** @type {Address} */
    this.start = { hash: "", memo: {} };
    /** @type {number | undefined} */
    this.pair = undefined;
    this.isUpperEntry = false;
  }

  /** Reads the entry at which the browser has arrived, by loading or by Back and Forward. */
  arrive() {
    /** @type {Entry} */
    const { screen, id, memo = {}, pair, start } = this.history.state ?? {};
    const isBackAtStart = !start && pair !== undefined && pair === this.pair;
    const address = isBackAtStart ? this.start : { hash: this.location.hash, memo };
    Object.assign(this, { pair, start: start ?? address, isUpperEntry: !!start });
    // Entries written by earlier releases call the markbook's tab "class".
    return { screen: String(screen) === "class" ? "markbook" : screen, id, ...address };
  }

  /** Whether the URL has no choices other than the language. */
  get isStartPage() {
    return !/[#&](?!language=)\w+=/.test(this.fragment);
  }

  /** @param {string} fragment */
  withFragment(fragment) {
    return this.location.href.split("#")[0] + fragment;
  }

  /**
   * @param {Screen} screen
   * @param {number} [id]
   */
  show(screen, id) {
    Object.assign(this, { screen, id });
    if (screen === "start") this.start = { hash: this.fragment, memo: { ...this.memo } };
    this.write("replaceState");
  }

  /**
   * Pushes the history entry for the screens other than the start. Call it only during a user's input, because Safari's
   * Back skips entries pushed at other times.
   */
  leaveStart() {
    if (this.isUpperEntry || this.screen === "start") return;
    this.pair = Math.random();
    this.write("replaceState", { screen: "start", ...this.start });
    this.isUpperEntry = true;
    this.write("pushState");
  }

  /**
   * @private
   * @param {"replaceState" | "pushState"} method
   * @param {Address & {screen: Screen, id?: number}} shown
   */
  write(method, { screen, id, hash, memo } = { ...this, hash: this.fragment }) {
    const start = this.isUpperEntry ? this.start : undefined;
    try {
      this.history[method]({ screen, id, memo, pair: this.pair, start }, "", this.withFragment(hash));
    } catch {
      // An iframe may forbid changing the history. The page works without it.
    }
  }

  /** Returns who could open a link to this page. */
  reach() {
    const { protocol, hostname } = this.location;
    if (!/^https?:$/.test(protocol)) return "nobody";
    return /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(hostname) ? "thisComputer" : "everyone";
  }
}

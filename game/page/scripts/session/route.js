// Which screen a tab shows, and how that stands in the browser's history.

/**
 * @typedef {"homework" | "classGame" | "markbook" | "print"} Tab Each is a tab of `Set up`.
 * @typedef {"start" | "game" | "words" | "card" | "results" | "result" | "name" | "handIn" | "answers" | Tab} Screen
 *
 * @typedef {object} Memo This is what a reload needs to know, and a link should not say.
 * @property {string} [drawnSeed]
 * @property {string[]} [picked] The categories that she has tapped on the start page.
 * @property {boolean} [isPickUsed] She has started a game since her last tap on a category.
 * @property {string} [hashBefore] `Set up` was opened from this address.
 *
 * @typedef {{hash: string, memo: Memo}} Address The history stores it, so its fields keep their names.
 *
 * @typedef {object} Entry A visit has at most two entries in the history: the start's, and one above it for all other
 *   screens. So the browser's Back always leads to the start.
 * @property {Screen} [screen]
 * @property {number} [id]
 * @property {Memo} [memo]
 * @property {number} [pair] The two entries share this number.
 * @property {Address} [start] The upper entry has the start as it was last shown, since it cannot change the lower one.
 */

export class Route {
  /**
   * @param {Pick<Location, "href" | "hash" | "protocol" | "hostname" | "pathname" | "search">} location
   * @param {Pick<History, "state" | "pushState" | "replaceState">} history
   */
  constructor(location, history) {
    this.location = location;
    this.history = history;
    /** The fragment of the address. It is kept here too, since a frame may have no address of its own. */
    this.fragment = "";
    /** @type {Screen} */
    this.screen = "start";
    /** @type {number | undefined} The id of the game or the result on the screen, or the place of the card. */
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
    // The history may still have the markbook's tab under its earlier name.
    return { screen: String(screen) === "class" ? "markbook" : screen, id, ...address };
  }

  /** Says whether the address says nothing of what is played. */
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

  /** Gives a screen other than the start its own entry. Safari skips an entry that was pushed outside a user's input. */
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
      // A frame may have no history, and the page works without one.
    }
  }

  /** Says who could open a link to this page. */
  reach() {
    const { protocol, hostname } = this.location;
    if (!/^https?:$/.test(protocol)) return "nobody";
    return /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(hostname) ? "thisComputer" : "everyone";
  }
}

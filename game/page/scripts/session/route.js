// Which screen a tab shows, and how that stands in the browser's history.

/**
 * @typedef {"homework" | "classGame" | "class" | "print"} Tab Each is a tab of `Set up`, and `class` has the marks.
 * @typedef {"start" | "game" | "words" | "card" | "results" | "result" | "answers" | Tab} Screen
 *
 * @typedef {object} Memo This is what a reload needs to know, and a link should not say.
 * @property {string} [drawnSeed]
 * @property {string[]} [picked] The categories that she has tapped at the bare address.
 * @property {string} [hashBefore] `Set up` was opened from this address.
 *
 * @typedef {Memo & {screen?: Screen, id?: number, isAbove?: boolean}} Entry
 */

export class Route {
  /**
   * @param {Pick<Location, "href" | "hash" | "protocol" | "hostname" | "pathname" | "search">} location
   * @param {Pick<History, "state" | "pushState" | "replaceState">} history
   */
  constructor(location, history) {
    this.location = location;
    this.history = history;
    /** The hash of the address. It is kept here too, since a frame may have no address of its own. */
    this.hash = "";
    /** @type {Screen} */
    this.screen = "start";
    /** @type {number | undefined} The id of the game or the result on the screen, or the place of the card. */
    this.id = undefined;
    /** @type {Memo} */
    this.memo = {};
  }

  /** @returns {Entry} */
  get entry() {
    return this.history.state ?? {};
  }

  /** Says whether the address says nothing of what is played. */
  get isBare() {
    return !/[#&](?!language=)\w+=/.test(this.hash);
  }

  /** @param {string} hash */
  withHash(hash) {
    return this.location.href.split("#")[0] + hash;
  }

  /**
   * All other screens share one entry above the start's, so the browser's Back always leads there.
   * @param {Screen} screen
   * @param {number} [id]
   */
  show(screen, id) {
    Object.assign(this, { screen, id });
    const [{ isAbove }, address] = [this.entry, this.withHash(this.hash)];
    const leavesStart = !isAbove && screen !== "start";
    try {
      if (leavesStart) this.history.replaceState({ ...this.memo, screen: "start" }, "", address);
      const entry = { ...this.memo, screen, id, isAbove: isAbove || leavesStart };
      this.history[leavesStart ? "pushState" : "replaceState"](entry, "", address);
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

// The page's address and its entry in the browser's history.

/**
 * @typedef {object} Entry This is what a reload needs to know, and a link should not say.
 * @property {import("./session.js").Screen} [screen]
 * @property {number} [id] That of the game or the result on the screen.
 * @property {string} [drawnSeed]
 */

export class Address {
  /**
   * @param {Pick<Location, "href" | "hash" | "protocol" | "hostname" | "pathname" | "search">} location
   * @param {Pick<History, "state" | "pushState" | "replaceState" | "back">} history
   */
  constructor(location, history) {
    this.location = location;
    this.history = history;
  }

  /** @returns {Entry} */
  get entry() {
    return this.history.state ?? {};
  }

  /** @param {string} hash */
  withHash(hash) {
    return this.location.href.split("#")[0] + hash;
  }

  /**
   * Says whether it worked, since a frame may have no address of its own.
   * @param {Entry} entry
   * @param {string} hash
   * @param {"replaceState" | "pushState"} how
   */
  write(entry, hash, how) {
    try {
      this.history[how](entry, "", this.withHash(hash));
      return true;
    } catch {
      return false;
    }
  }

  /** Says who could open a link to this page. */
  reach() {
    const { protocol, hostname } = this.location;
    if (!/^https?:$/.test(protocol)) return "nobody";
    return /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(hostname) ? "thisComputer" : "everyone";
  }
}

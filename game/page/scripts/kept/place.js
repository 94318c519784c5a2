// A page's "place": the normalised path that tells it from other pages that share the browser's storage.

/** Tracking parameters that sites add to links. */
const TRACKER = /^(utm_\w*|\w*clid|igsh(id)?|mc_[ce]id|_ga|si)(=|$)/i;

/**
 * Returns the page's place. It survives republishing, and has no spaces, because storage keys use them as separators.
 * @param {{protocol: string, pathname: string, search: string}} location
 * @param {import("../rules/data.js").Data} data
 */
export function placeOf({ protocol, pathname, search }, data) {
  // A frame that was filled by a script has no path of its own.
  if (!/^(https?|file|content):$/.test(protocol)) return data.id;
  // Behind a path such as `/view.php`, the query says which page it is.
  const path = /(\/|\.html?)$/i.test(pathname) ? pathname.replace(/\/$/, "/index.html") : pathname + search;
  return withoutTrackers(path.replaceAll(" ", "%20"));
}

/** @param {string} place */
export function withoutTrackers(place) {
  const [path, ...query] = place.split("?");
  const kept = query
    .join("?")
    .split("&")
    .filter((part) => part && !TRACKER.test(part));
  return kept.length ? `${path}?${kept.join("&")}` : path;
}

/**
 * Returns the file or folder name at the end of a place, to show to the user.
 * @param {string} place
 */
export function placeName(place) {
  const name =
    place
      .replace(/\/index\.html$/, "")
      .split("/")
      .pop() || "/";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

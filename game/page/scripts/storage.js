// The browser's storage, which may be forbidden or full. What it refuses lasts as long as the page.

/** @type {Map<string, string | null>} */
const refused = new Map();

/** @param {string} key */
export function readItem(key) {
  if (refused.has(key)) return refused.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Says whether the browser took it.
 * @param {string} key
 * @param {string | null} value Null removes it.
 */
export function writeItem(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** @param {string} prefix */
export function keysStarting(prefix) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Then there are only the refused ones.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && readItem(key) !== null);
}

/**
 * An empty object where it is missing or damaged.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function readRecord(key) {
  try {
    return Object(JSON.parse(readItem(key) ?? ""));
  } catch {
    return {};
  }
}

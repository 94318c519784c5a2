// The browser's storage, which may be forbidden or full. What it refuses lasts as long as the page.

/** The keys of all games start with this, since version 2. */
const ANY_GAME = "three-strikes game";

/** @type {Map<string, string | null>} */
const refused = new Map();

/** Says whether something will be gone when the page is closed. */
export const isForgetful = () => [...refused.values()].some((value) => value !== null);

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
    else writeWithRoom(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/**
 * Where the storage is full, the oldest finished games make room. If even all of them are too few, they come back.
 * @param {string} key
 * @param {string} value
 */
function writeWithRoom(key, value) {
  /** @type {Map<string, string>} */
  const removed = new Map();
  /** @type {string[] | undefined} */
  let finished;
  for (;;) {
    try {
      return localStorage.setItem(key, value);
    } catch (error) {
      const isFull = error instanceof DOMException && /quota/i.test(error.name);
      finished ??= isFull ? finishedGames().filter((game) => game !== key) : [];
      const oldest = finished.shift();
      if (!oldest) {
        for (const item of removed) localStorage.setItem(...item);
        throw error;
      }
      removed.set(oldest, localStorage.getItem(oldest) ?? "");
      localStorage.removeItem(oldest);
    }
  }
}

/** Gives their keys, the oldest first. */
function finishedGames() {
  const games = keysStarting(ANY_GAME).map((key) => ({ key, record: readRecord(key) }));
  return games
    .filter(({ key, record }) => !refused.has(key) && (record.isOver || record.isPutAway))
    .sort((one, other) => one.record.time - other.record.time)
    .map(({ key }) => key);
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

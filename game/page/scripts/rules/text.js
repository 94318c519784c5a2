// What the rules ask of any text.

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
export function characters(text) {
  // Firefox got its segmenter in 2024. A letter and its marks is right for most scripts.
  if (!segmenter) return text.match(/\P{M}[\p{M}\u200d]*|\p{M}+/gu) ?? [];
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/**
 * Case and the encoding of accents make no new phrase or name.
 * @param {string} text
 */
export const identity = (text) => text.toLowerCase().normalize();

/**
 * Gives the items by their keys. An item may have several.
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => string[]} keysOf
 */
export function grouped(items, keysOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
  }
  return groups;
}

/**
 * Gives what the spellings of one pupil's name share. Case and accents make no other pupil.
 * @param {string} name
 */
export const pupilOf = (name) =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/**
 * Says whether two names on one device are one pupil's. Accents count here, since both may be typed on purpose.
 * @type {(one: string, other: string) => boolean}
 */
export const isSameName = (one, other) => identity(one) === identity(other);

/** @type {(one: string[], other: string[]) => boolean} */
export const areSameNames = (one, other) =>
  one.map(identity).sort().join("\n") === other.map(identity).sort().join("\n");

// Text helpers: splitting into characters, comparing names, and grouping.

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
export function characters(text) {
  // Firefox before 2024 has no `Intl.Segmenter`. A base character plus its marks is right for most scripts.
  if (!segmenter) return text.match(/\P{M}[\p{M}\u200d]*|\p{M}+/gu) ?? [];
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/**
 * Returns the key by which phrases and names are compared. It ignores case and how accents are encoded.
 * @param {string} text
 */
export const identity = (text) => text.toLowerCase().normalize();

/**
 * Groups items by key. An item may have several keys.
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
 * Returns the key by which pupils' names are compared. It ignores case, accents and extra spaces.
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

/** @param {string} text */
export const tidied = (text) => text.replace(/\s+/g, " ").trim();

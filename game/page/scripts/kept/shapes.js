// Checks that what comes from the storage or from a file has the shape that its type promises.

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const isText = (value) => typeof value === "string";
/** @type {Shape} */
export const isFlag = (value) => typeof value === "boolean";
/** @type {Shape} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Shape} This is a number that a date can be made of, in days, seconds or milliseconds. */
export const isMoment = (value) => Number.isInteger(value) && Math.abs(value) < 2 ** 43;

/** @type {(...values: unknown[]) => Shape} */
export const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === undefined || shape(value);
/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);

/**
 * @param {Record<string, Shape>} fields
 * @returns {Shape}
 */
export function objectOf(fields) {
  const entries = Object.entries(fields);
  return (value) => typeof value === "object" && !!value && entries.every(([name, shape]) => shape(value[name]));
}

export const isTexts = listOf(isText);
export const WORD_FIELDS = { phrase: isText, clues: isTexts, categories: isTexts };

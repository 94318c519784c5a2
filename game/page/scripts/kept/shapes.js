// Checks that what comes from the storage or from a file has the shape that its type promises.

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const isText = (value) => typeof value === "string";
/** @type {Shape} */
export const isFlag = (value) => typeof value === "boolean";
/** @type {Shape} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/**
 * Checks a time in milliseconds. The limit ensures that it makes a valid `Date`.
 * @type {Shape}
 */
export const isMoment = (value) => Number.isInteger(value) && Math.abs(value) < 2 ** 43;
/**
 * Checks a number of days: a date counted from 1970, or an interval. The limit keeps every date valid.
 * @type {Shape}
 */
export const isDays = (value) => Number.isInteger(value) && Math.abs(value) < 2 ** 20;

/** @type {(...values: unknown[]) => Shape} */
export function oneOf(...values) {
  return (value) => values.includes(value);
}
/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === undefined || shape(value);
/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);
/** @type {(...shapes: Shape[]) => Shape} */
export function tupleOf(...shapes) {
  return (value) => Array.isArray(value) && shapes.every((shape, index) => shape(value[index]));
}

/** @type {(fields: Record<string, Shape>) => Shape} */
export function objectOf(fields) {
  const entries = Object.entries(fields);
  return (value) => typeof value === "object" && !!value && entries.every(([name, shape]) => shape(value[name]));
}

export const isTexts = listOf(isText);
/** @param {Record<string, Shape>} fields */
export const wordWith = (fields = {}) => objectOf({ phrase: isText, clues: isTexts, categories: isTexts, ...fields });

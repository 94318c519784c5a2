// Days and weeks in the pupil's local time. Days are whole numbers, so time zones and daylight saving cause no
// fractions.

export const DAY_SECONDS = 24 * 60 * 60;
/** A day starts at this hour, so that homework done after midnight counts for the evening before. */
const FIRST_HOUR = 4;

/**
 * Converts a timestamp to a "clock": the local date and time, read as if it were UTC, in seconds since 1970.
 * @param {number} time
 */
export const clockAt = (time) => Math.floor(time / 1000) - new Date(time).getTimezoneOffset() * 60;

/** @param {number} clock */
export const dayOfClock = (clock) => Math.floor((clock - FIRST_HOUR * 60 * 60) / DAY_SECONDS);

/** @param {number} time */
export const dayOf = (time) => dayOfClock(clockAt(time));

/**
 * Returns the day on which the week began. Day 0 was a Thursday.
 * @param {number} clock
 */
export const mondayOf = (clock) => Math.floor((dayOfClock(clock) + 3) / 7) * 7 - 3;

/**
 * Writes a day as in `2027-01-04`.
 * @param {number} day
 */
export const isoDate = (day) => new Date(day * DAY_SECONDS * 1000).toISOString().slice(0, 10);

/**
 * Reads a day that `isoDate` has written.
 * @param {string} text
 */
export function dayIn(text) {
  const day = /^2\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) / 1000 / DAY_SECONDS : NaN;
  return day && isoDate(day) === text ? day : undefined;
}

// The class list: how a pasted one is read, and which of its pupils a name means.

import { cached } from "./cached.js";
import { grouped, identity, pupilOf, tidied } from "./text.js";

/** These are the headings of a school's list in the page's languages, without their accents. */
const FIRST_NAME_HEADING = /^((first|given|fore) ?names?|vorname|prenom|nombre|nome|voornaam|roepnaam|imie)$/;
const NAME_HEADING =
  /^((sur|last |family |full |nach|familien)?names?|pupils?|students?|schuler(in)?|nom( de famille)?|eleve|apellidos?|alumn[oa]|cognome|alunn[oa]|sobrenome|apelido|alun[oa]|(achter)?naam|leerling|nazwisko|uczen|imie i nazwisko|nazwisko i imie)$/;

/**
 * Numbers a repeated name, as in `Anna (2)`, so that two pupils with one name stay apart.
 * @type {(name: string, number: number) => string}
 */
const namesake = (name, number) => `${name} (${number})`;

/**
 * Returns a name for each line but a header. A name in two columns becomes `Schmidt, Anna`.
 * @param {string} text
 */
export function namesInList(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const rows = lines.map((line) =>
    line.split(line.includes("\t") ? "\t" : /[,;]/).map((cell) => tidied(cell).replace(/^"|"$/g, "")),
  );
  const columns = [NAME_HEADING, FIRST_NAME_HEADING].flatMap((heading) =>
    (rows[0] ?? []).flatMap((cell, column) => (heading.test(pupilOf(cell)) ? [column] : [])),
  );
  /** @param {string[]} cells */
  const partsOfName = (cells) => {
    if (cells.length === 1) return cells;
    // One heading may stand over `Schmidt, Anna`, which is then two cells.
    if (columns.length && cells.length === rows[0].length) return columns.map((column) => cells[column]);
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell));
    return words.length ? words : cells;
  };
  const names = rows.slice(columns.length ? 1 : 0).map((cells) => partsOfName(cells).filter(Boolean).join(", "));
  const taken = new Set();
  return names.filter(Boolean).map((name) => {
    let free = name;
    for (let number = 2; taken.has(identity(free)); number++) free = namesake(name, number);
    taken.add(identity(free));
    return free;
  });
}

/**
 * Returns the ways in which a pupil may write a name of the list.
 * @param {string} name
 */
export function waysToWrite(name) {
  const [surname, first] = name.split(",").map(tidied);
  return first ? [name, `${first} ${surname}`, `${surname} ${first}`] : [name];
}

/**
 * Returns a function that maps a name to a pupil's key. Case and accents are ignored, unless the class list has names
 * that differ only in accents.
 * @param {string[]} classList
 * @returns {(name: string) => string}
 */
export function pupilFinder(classList) {
  const [exact, loose] = [identity, pupilOf].map((keyOf) =>
    grouped(classList, (name) => [...new Set(waysToWrite(name).map(keyOf))]),
  );
  return cached((/** @type {string} */ name) => {
    const key = identity(tidied(name));
    const alike = exact.get(key) ?? loose.get(pupilOf(name)) ?? [];
    const listed = alike.length === 1 ? alike[0] : alike.find((other) => identity(other) === key);
    // The line break keeps a listed pupil's key from colliding with an unlisted name's.
    return listed ? `\n${listed}` : pupilOf(name);
  });
}

/**
 * Returns the names that the list had on more than one line.
 * @param {string[]} classList
 */
export const sharedNames = (classList) => classList.filter((name) => classList.includes(namesake(name, 2)));

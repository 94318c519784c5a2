// The markbook, as it is worked out from the pasted codes and the teacher's corrections. Their order in the list
// does not matter.

import { cached } from "./cached.js";
import { pupilFinder } from "./class-list.js";
import { checksum } from "./code.js";
import { decoded } from "./paste.js";
import { gotFurther } from "./result.js";
import { grouped, identity, pupilOf } from "./text.js";

/**
 * @typedef {import("./code.js").HandedIn} HandedIn
 * @typedef {import("./bank.js").Word} Word
 * @typedef {import("./homework.js").Homework} Homework
 *
 * @typedef {{kind: "removed", code: string}
 *   | {kind: "given", code: string, name: string}
 *   | {kind: "joined", from: string, to: string}
 *   | {kind: "pieceJoined", piece: Homework, to: Homework}
 *   | {kind: "pieceRemoved", piece: Homework}} CorrectionOf A teacher's correction: a result is removed or given to
 *   another pupil, two names are merged, or a homework's column (`piece`) is merged into another or removed.
 *
 * @typedef {CorrectionOf
 *   | {kind: "undone", correction: number}
 *   | {kind: "code", code: string}
 *   | {kind: "listed", name: string, isListed: boolean, isExact?: boolean}
 *   | {kind: "apart", from: string, to: string}
 *   | {kind: "word", hash: number, reverse: boolean, word: Word}
 *   | {kind: "category", name: string, words?: number[]}
 *   | {kind: "homework", piece: Homework, hash: string}} Change Codes hold only checksums, so `word` and `category`
 *   record the texts. A category's `words` identify it after a rename. `apart` dismisses an offer to merge two names.
 *
 * @typedef {Change & {time: number}} MarkbookFact If two facts disagree, the later wins.
 * @typedef {CorrectionOf & {time: number}} Correction
 *
 * @typedef {object} ResultRow One game, with its result that got furthest.
 * @property {string} code
 * @property {string} name
 * @property {string[]} otherNames Other names under which the game was sent, until the teacher says whose it is.
 * @property {boolean} isGiven The teacher has said whose it is.
 * @property {Correction} [removal]
 *
 * @typedef {object} MarkbookRecords
 * @property {ResultRow[]} rows
 * @property {Set<string>} codes Every pasted code.
 * @property {{hash: number, reverse: boolean, word: Word}[]} words
 * @property {{name: string, words?: number[]}[]} categories All that the bank has had while the markbook was kept.
 * @property {{piece: Homework, hash: string, time: number}[]} homework The homework links that the teacher has copied.
 * @property {Correction[]} corrections Those that have not been taken back, the oldest first.
 * @property {string[]} classList
 * @property {(name: string) => string} findPupil Maps every spelling of a pupil's name to one key.
 * @property {{from: string, to: string}[]} apart
 */

const CORRECTIONS = ["removed", "given", "joined", "pieceJoined", "pieceRemoved"];

/** @param {{code: string}} row */
export const resultIn = ({ code }) => /** @type {HandedIn} */ (decoded(code));

/**
 * Returns the number by which `undone` names a correction.
 * @param {Correction} correction
 */
export const correctionId = (correction) => checksum(JSON.stringify(correction));

/** @type {(facts: MarkbookFact[]) => MarkbookRecords} */
export function recordsOf(facts) {
  const inOrder = [...facts].sort(
    (one, other) => one.time - other.time || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1),
  );
  /** @type {<Kind extends MarkbookFact["kind"]>(kind: Kind) => (MarkbookFact & {kind: Kind})[]} */
  const all = (kind) => /** @type {any} */ (inOrder.filter((fact) => fact.kind === kind));
  const undone = new Set(all("undone").map(({ correction }) => correction));
  const made = /** @type {Correction[]} */ (inOrder.filter(({ kind }) => CORRECTIONS.includes(kind)));
  const corrections = made.filter((correction) => !undone.has(correctionId(correction)));
  const codes = new Set(all("code").map(({ code }) => code));
  const byCode = grouped(corrections, (correction) => ("code" in correction ? [correction.code] : []));
  const joins = corrections.filter(({ kind }) => kind === "joined");
  const classList = classListOf(all("listed"));
  const findPupil = pupilFinder(classList);
  const joining = {
    joins,
    findPupil,
    latestName: cached((/** @type {string} */ name) => renamed({ corrections: joins, findPupil }, name)),
  };
  /** @param {string[]} ofGame */
  const correctionsOf = (ofGame) => ofGame.flatMap((code) => byCode.get(code) ?? []);
  return {
    rows: gamesAmong(codes).map((ofGame) => rowOf(ofGame, correctionsOf(ofGame), joining)),
    codes,
    words: [...new Map(all("word").map((fact) => [`${fact.hash} ${fact.reverse}`, fact])).values()],
    categories: [...new Map(all("category").map((fact) => [fact.name, fact])).values()],
    homework: all("homework"),
    corrections,
    classList,
    findPupil,
    apart: all("apart"),
  };
}

/**
 * Builds the class list from its edits. A fact without `isExact` is from an earlier release, where an edit also
 * replaced a name that differed only in accents.
 * @param {{name: string, isListed: boolean, isExact?: boolean}[]} facts
 */
function classListOf(facts) {
  const [exact, loose] = [cached(identity), cached(pupilOf)];
  /** @type {typeof facts} */
  const latest = [];
  for (const fact of facts) {
    const keyOf = fact.isExact ? exact : loose;
    const place = latest.findIndex(({ name }) => keyOf(name) === keyOf(fact.name));
    latest[place < 0 ? latest.length : place] = fact;
  }
  return latest.filter(({ isListed }) => isListed).map(({ name }) => name);
}

/**
 * Returns the name as it is after the corrections that join names.
 * @param {{corrections: Correction[], findPupil?: (name: string) => string}} records
 * @param {string} name
 */
export const renamed = ({ corrections, findPupil = pupilOf }, name) =>
  corrections.reduce(
    (now, join) => (join.kind === "joined" && findPupil(join.from) === findPupil(now) ? join.to : now),
    name,
  );

/**
 * @param {string[]} codes The codes of one game, in the order in which they were pasted.
 * @param {Correction[]} corrections The corrections that refer to one of those codes.
 * @param {{joins: Correction[], findPupil: (name: string) => string, latestName: (name: string) => string}} joining
 * @returns {ResultRow}
 */
function rowOf(codes, corrections, { joins, findPupil, latestName }) {
  const results = codes.map((code) => ({ code, ...resultIn({ code }) }));
  // The try number depends on the name, so among results that got equally far, the one named last wins.
  const byName = results.sort((one, other) => (one.namedAt ?? 0) - (other.namedAt ?? 0));
  const { code } = byName.reduce((best, next) =>
    gotFurther(next, best) || (best.link && next.link && !gotFurther(best, next)) ? next : best,
  );
  const [given] = corrections
    .flatMap((one) => (one.kind === "given" ? one : []))
    .sort((one, other) => other.time - one.time);
  const names = byName.map(({ name }) => name).filter(Boolean);
  const sent = names[names.length - 1] ?? "";
  const name = given
    ? renamed({ corrections: joins.filter(({ time }) => time > given.time), findPupil }, given.name)
    : latestName(sent);
  // A removed, unfinished game reappears if a later code shows more progress.
  const removal = corrections.find((one) => one.kind === "removed" && !gotFurther(resultIn({ code }), resultIn(one)));
  /** @param {string} other */
  const isOther = (other) => !given && findPupil(latestName(other)) !== findPupil(name);
  return { code, name, otherNames: [...new Set(names.filter(isOther))], isGiven: !!given, removal };
}

/**
 * Groups the codes by game.
 * @param {Iterable<string>} codes
 */
function gamesAmong(codes) {
  /** @type {string[][]} */
  const games = [];
  /** @type {Map<string, string[][]>} */
  const byKey = new Map();
  for (const code of codes) {
    const result = resultIn({ code });
    const keys = gameKeys(result);
    const alike = keys.flatMap((key) => byKey.get(key) ?? []);
    const known = alike.find((game) => isSameGame(result, resultIn({ code: game[game.length - 1] })));
    const game = known ?? [];
    game.push(code);
    if (!known) games.push(game);
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), game]);
  }
  return games;
}

/**
 * Returns the keys by which a result's game is found: its id, and for version 1, which has none, all its other facts.
 * @param {HandedIn} result
 */
function gameKeys({ id, exercise, categories, reverse, clock, right, played, total, missed }) {
  const homework = [exercise, categories, reverse].join(" ");
  return [
    [homework, clock, right, played, total, missed].join(" "),
    ...(id === undefined ? [] : [`${homework} ${id}`]),
  ];
}

/**
 * Two pupils in one room may end in the same second with the same score. So without ids, the names must start alike.
 * @type {(one: HandedIn, other: HandedIn) => boolean}
 */
function isSameGame(one, other) {
  if (one.id !== undefined && other.id !== undefined) return one.id === other.id;
  const [shorter, longer] = [one, other].map(({ name }) => pupilOf(name)).sort();
  return !shorter || `${longer} `.startsWith(`${shorter} `);
}

// The first releases were recorded from their screens. This reads the facts of `facts.js` out of those texts.
// The English here is that of the recordings, so it never has to follow today's page.

import { spreadsheetFacts } from "./facts.js";

const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Reads texts such as `Red8` or, with a rank, `1.Red8`. */
const scoresIn = (texts) =>
  Object.fromEntries(texts.map((text) => /^(?:\d+\.)?(.*?)(\d+)$/.exec(text)).map(([, team, score]) => [team, +score]));

const SCREEN_READERS = {
  number: (text) => ({ position: numbersIn(text) }),
  clues: (clues) => ({ clues }),
  board: (board) => ({ board }),
  strikes: (text) => ({ strikesLeft: numbersIn(text)[0] }),
  teams: (texts) => ({ scores: scoresIn(texts) }),
  turn: ([team = null]) => ({ turn: team }),
  asked: (text) => ({ revealed: text.split(/\n+/).filter((line) => !["You wrote:", "Right:"].includes(line)) }),
  verdict: (text) => (text.endsWith(" wins!") ? { winners: [text.replace(" wins!", "")] } : { score: numbersIn(text) }),
  ranking: (texts) => ({ scores: scoresIn(texts) }),
  lost: (phrasesAndClues) => ({ lost: phrasesAndClues }),
};

export const gameIn = (shown) =>
  Object.assign({}, ...Object.entries(shown).map(([name, text]) => SCREEN_READERS[name](text)));

/** Reads a round of a recorded link, which is one line. */
export function roundIn(line) {
  const [number, clues, board, strikes, teams, turn] = line.split(" | ");
  const listed = (text) => text.split(/,(?! )/).filter(Boolean);
  return gameIn({ number, clues: listed(clues), board, strikes, teams: listed(teams), turn: listed(turn) });
}

/** Reads a button such as `Review (3)`. */
export const countIn = (text) => Number(/\d+/.exec(text));

const categoriesIn = (text) => (text === "All" ? [] : text.split(", "));
const exerciseIn = (text) => ({ exercise: text.split(",")[0].toLowerCase(), reversed: text.includes("other way") });
const endIn = (text) => /Not finished: (\d+) of (\d+)/.exec(text)?.slice(1).map(Number) ?? null;

function resultIn({ text }) {
  const field = (label) => new RegExp(`^(?:${label}):? (.*)`, "m").exec(text)?.[1];
  const wordsUnder = (heading) =>
    [
      ...(new RegExp(`^(?:${heading}).*((?:\n- .*)*)`, "m").exec(text)?.[1] ?? "").matchAll(
        /^- (.*?)(?: \(✗ (.*)\))?$/gm,
      ),
    ].map(([, phrase, wrote = null]) => [phrase, wrote]);
  const lines = text.split("\n");
  const [right, played] = numbersIn(field("Won|Right first time"));
  const keptPlaying = !!field("Extra");
  return {
    title: lines[0],
    name: field("Name"),
    categories: categoriesIn(field("Categories")),
    date: new Date(`${field("Date")} UTC`).toISOString().slice(0, 10),
    exercise: field("Exercise")?.toLowerCase() ?? "play",
    reversed: !!field("The other way round"),
    wordList: null,
    keptPlaying,
    right,
    played,
    endedEarly: endIn(text),
    helped: Number(field("Hints|Marked “I was right”") ?? 0),
    ...(!keptPlaying && { try: Number(field("Try") ?? 1) }),
    missed: wordsUnder("Missed|Lost"),
    countedAsRight: wordsUnder("Marked"),
    code: lines.at(-1),
  };
}

/** Reads a copied table. The first one had no column for the try, and its maximum was the number of rounds played. */
export function tableIn(text) {
  const [, ...rows] = text.split("\n").map((row) => row.split("\t"));
  return rows.map(([name, date, categories, exercise, right, outOf, finished, help, tryNumber]) => ({
    name,
    date,
    categories: categoriesIn(categories),
    ...exerciseIn(exercise),
    right: Number(right),
    endedEarly: endIn(finished),
    helped: countIn(help),
    ...(tryNumber && { outOf: Number(outOf), try: Number(tryNumber) }),
  }));
}

function markbookIn({ classList, table, missed, missing, removed }) {
  const namesIn = (line) => line.split(": ")[1].split(", ");
  const notHandedIn = Object.entries(missing).map(([label, line]) => {
    const [categories, exercise] = label.split(" · ");
    return [categoriesIn(categories), ...Object.values(exerciseIn(exercise)), namesIn(line)];
  });
  return {
    classList,
    results: tableIn(table),
    notHandedIn: notHandedIn.sort(),
    mostMissed: missed,
    removed: namesIn(removed),
    spreadsheet: spreadsheetFacts(table),
  };
}

/** Returns a term as `tools/record.js` writes one, with fewer facts. */
export const termIn = ({ bank, options, storage, copy, name, results, counts, classTable }) => ({
  name: "term",
  bank,
  options,
  storage,
  backup: copy.text,
  messages: classTable.pasted,
  pupil: { name, results: results.map(resultIn) },
  words: counts.map(({ time, hash, due, hard, progress }) => ({
    time,
    hash,
    facts: { due, hard, progress: progress.map((line) => [line.split(":")[0], ...numbersIn(line)]) },
  })),
  markbook: markbookIn(classTable),
});

// Checks that today's page opens the links and the saved records of every release. `browser/homework.test.js` checks
// what the screen then shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copiedTable, pieceNames } from "../../../game/page/scripts/rules/cells.js";
import {
  dateOf,
  homeworkName,
  reservations,
  resultText,
  scoreLine,
} from "../../../game/page/scripts/rules/describe.js";
import { codesIn } from "../../../game/page/scripts/rules/paste.js";
import { progressOf } from "../../../game/page/scripts/rules/practice.js";
import { markbookOf } from "../../../game/page/scripts/rules/markbook.js";
import { missedWords, missingPupils } from "../../../game/page/scripts/rules/report.js";
import { exercisesOf, offersOf } from "../../../game/page/scripts/session/offers.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import { Device, answer, boardOf, dataWith, finish, gaps, offers, openCopy, scoreOf, unit } from "../support/device.js";
import { dataOf } from "../support/pages.js";
import { RELEASES, recordedPage, storageAt } from "../support/releases.js";

const PLACE = "/7a/index.html";

function deviceWith(record) {
  const device = new Device().publish(dataOf(recordedPage(record)));
  Object.assign(device.storage, storageAt(record, PLACE));
  return device;
}

/** Gives a recorded text with the one sentence that has since been made clearer. */
const reworded = (text) => text.replace(/Not finished: \d+ of \d+/g, "$& done");

const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Reads texts such as `Red8` or, with a rank, `1.Red8`. */
const scoresIn = (texts) =>
  Object.fromEntries(texts.map((text) => /^(?:\d+\.)?(.*?)(\d+)$/.exec(text)).map(([, team, score]) => [team, +score]));

/** For each text that a record has of a screen, this reads the facts about the game in it. */
const READERS = {
  number: (text) => ({ position: numbersIn(text) }),
  clues: (clues) => ({ clues }),
  board: (board) => ({ board }),
  strikes: (text) => ({ strikesLeft: numbersIn(text)[0] }),
  teams: (texts) => ({ scores: scoresIn(texts) }),
  turn: ([team]) => ({ turn: team }),
  asked: (text) => ({ revealed: text.split(/\n+/).filter((line) => !["You wrote:", "Right:"].includes(line)) }),
  verdict: (text) => (text.endsWith(" wins!") ? { winners: [text.replace(" wins!", "")] } : { score: numbersIn(text) }),
  ranking: (texts) => ({ scores: scoresIn(texts) }),
  lost: (phrasesAndClues) => ({ lost: phrasesAndClues }),
};

const recordedFacts = (shown) => Object.assign({}, ...Object.entries(shown).map(([name, text]) => READERS[name](text)));

/** Gives the same facts from the state of the tab's game. */
function factsOf(tab) {
  const { game, result } = tab;
  const { round, teams = [], run, plan } = game;
  const scores = Object.fromEntries(teams.map((name, team) => [name, game.scores[team]]));
  if (game.isOver) {
    const missed = game.stillLost?.().map((index) => plan.puzzles[index]) ?? result.missed;
    const lost = missed.flatMap(({ phrase, clues }) => [phrase, ...clues]);
    if (!teams.length) return { score: [result.right, result.played], scores, lost };
    return { winners: teams.filter((name) => scores[name] === Math.max(...game.scores)), scores, lost };
  }
  if (!round) {
    const { question, puzzle, lastTry } = game;
    const wrongEntry = question.step === "copy" && lastTry.entry ? [lastTry.entry] : [];
    const phrase = question.step === "write" ? [] : [puzzle.phrase];
    return { position: [question.index + 1, plan.total], revealed: [...puzzle.clues, ...wrongEntry, ...phrase] };
  }
  return {
    position: [run.dealt.length, game.rounds],
    clues: round.puzzle.clues,
    board: boardOf(tab),
    strikesLeft: round.maxStrikes - round.strikes,
    scores,
    turn: teams[run.turn],
  };
}

function assertAsRecorded(tab, { hash, shown }) {
  assert.deepEqual({ hash, ...factsOf(tab) }, { hash, ...recordedFacts(shown) });
}

/** Opens a recorded game by its address, or else by the start screen's offer. */
function reopened(device, { hash, storage = {} }) {
  // No link leads to a game of hard words. The bare address offers it.
  const isOfHardWords = hash.includes("&hard=1") || Object.values(storage).some((saved) => /"list":"hard"/.test(saved));
  const tab = device.open(isOfHardWords ? "" : hash);
  const { unfinished, others, result, ranking } = offersOf(tab, exercisesOf(tab.choices));
  if (!tab.game) assert(tab.resume((unfinished[0] ?? others[0] ?? ranking)?.plan.id ?? result.id), hash);
  return tab;
}

/** Gives the clues that the link's whole bank has only outside the chosen categories. */
function cluesNotChosen(link, { bank, choices }) {
  const wholeBank = deviceWith({ ...link, options: [] }).open().bank;
  const rows = wholeBank.rowsOf(choices.reverse);
  const chosen = choices.categories.length ? choices.categories : bank.data.categories;
  const chosenClues = rows.filter(({ category }) => !category || chosen.includes(category)).map(({ clue }) => clue);
  return rows.map(({ clue }) => clue).filter((clue) => !chosenClues.includes(clue));
}

for (const [release, { links, games, hardWords = [], wordsToWrite = [], classTable }] of Object.entries(RELEASES)) {
  test(`the links of ${release} open the same games`, () => {
    for (const link of links) {
      const tab = deviceWith(link).begin("play", link.hash);
      const notChosen = cluesNotChosen(link, tab);
      for (const recorded of link.rounds) {
        // df5c547 put half an answer on the board of `le / la pianiste`.
        const corrected = recorded.replace("| Pianist | __ |", "| Pianist | __ ________ |");
        const [number, clues, board, strikes, teams, turn] = corrected.split(" | ");
        const listed = (text) => text.split(/,(?! )/).filter(Boolean);
        // Early releases also showed the clues of categories that were not chosen. A phrase with no clue shows its category.
        const otherTexts = [...notChosen, ...tab.game.round.puzzle.categories];
        const chosenClues = listed(clues).filter((clue) => !otherTexts.includes(clue));
        const shown = { number, clues: chosenClues, board, strikes, teams: listed(teams), turn: listed(turn) };
        assertAsRecorded(tab, { hash: link.hash, shown });
        answer(tab, false);
      }
      assert(tab.game.isOver);
    }
  });

  test(`the games that ${release} saved open whole, and can be played to their end`, () => {
    for (const record of games) {
      const device = deviceWith(record);
      const tab = reopened(device, record);
      assertAsRecorded(tab, record);
      assertAsRecorded(device.reload(tab), record);
      // A tab that the release left open is reloaded with today's page.
      if (record.state) assertAsRecorded(deviceWith(record).open(record.hash, "/7a/", record.state), record);
      assert.deepEqual(
        Object.keys(device.storage).filter(
          (key) => key.includes("#") && !key.endsWith("#seed=") && !key.includes("#seed=&"),
        ),
        [],
      );
      do finish(tab);
      while (tab.move("more"));
      assert(tab.game.teams?.length || tab.result.done === tab.result.total, record.hash);
    }
  });

  test(
    `the hard words that ${release} saved are still hard, and those to write are due at once`,
    { skip: !hardWords.length },
    () => {
      const count = ({ shown }) => Number(/\d+/.exec(shown));
      const practice = (record) =>
        practiceOf(Object.assign(deviceWith(record), { time: +new Date(2026, 8, 7, 16) }).open(record.hash));
      for (const record of hardWords) assert.equal(practice(record).hard.length, count(record));
      for (const record of wordsToWrite)
        assert.deepEqual([practice(record).due, practice(record).hard], [count(record), []]);
    },
  );

  test(
    `the class's table of ${release} opens whole, and its results can still be pasted`,
    { skip: !classTable },
    () => {
      const { kept, bank, language } = deviceWith(classTable).open();
      const pasted = deviceWith({ ...classTable, storage: {} }).open().kept.table;
      pasted.paste(codesIn(classTable.results.join("\n"), ["Name: "]).sound);
      // A score is now out of the whole homework, and the try is a new column.
      const cells = (text) =>
        text
          .split("\n")
          .map((row) => row.split("\t").slice(0, 8).toSpliced(5, 1).join())
          .sort();
      for (const table of [kept.table.get(), pasted.get()]) {
        const { lines } = markbookOf(table, bank, "en");
        assert.deepEqual(cells(copiedTable(lines, language).text), cells(reworded(classTable.table)));
        const missed = missedWords(table, lines, bank).words.map(({ word }) => word.phrase);
        assert.deepEqual(
          missed,
          classTable.missed.filter((_, index) => index % 3 === 0),
        );
      }
    },
  );
}

/** Two ways to get a device with a whole term's records, set to the term's last evening. */
const WAYS_TO_A_TERM = {
  storage: (term) => Object.assign(deviceWith(term), { time: +new Date(term.counts[0].time) }),
  "saved copy"(term) {
    const device = WAYS_TO_A_TERM.storage({ ...term, storage: {} });
    assert.equal(openCopy(device, term.copy.text), true);
    return device;
  },
};

for (const [release, { term }] of Object.entries(RELEASES).filter(([, record]) => record.term)) {
  for (const [way, deviceOf] of Object.entries(WAYS_TO_A_TERM)) {
    const source = `the ${way} of ${release}`;

    test(`${source} lists every result, and hands each in as it was`, () => {
      const { kept, language } = deviceOf(term).open();
      const results = kept.results.all().map((result) => {
        const about = [
          dateOf(result.clock, language, "short"),
          homeworkName(result, result.categories, language),
          ...reservations(result, language),
        ];
        return [`${scoreLine(result, language)} ${about.join(" · ")}`, resultText(result, language)];
      });
      assert.deepEqual(
        results,
        term.results.map(({ listed, text }) => [listed.replace("Town, Water, Wood", "Town +2"), text].map(reworded)),
      );
    });

    test(`${source} has the same words known, hard and due on each later day`, () => {
      const device = deviceOf(term);
      for (const { time, hash, ...counts } of term.counts) {
        const tab = Object.assign(device, { time: +new Date(time) }).open(hash);
        const { due, hard, allWritten } = practiceOf(tab);
        // That release counted a missed word as one that she is learning.
        const progress = progressOf(allWritten, tab.bank, tab.choices.reverse)
          .map(({ category, known, learning, missed, unmet }) => [category, known, learning + missed, unmet])
          .filter(([, known, learning]) => known + learning);
        counts.progress = counts.progress.map((line) => [line.split(":")[0], ...numbersIn(line)]);
        assert.deepEqual({ due, hard: hard.length, progress }, counts, `${time} ${hash}`);
      }
    });

    test(`${source} opens its last games where they were`, () => {
      for (const record of term.games) assertAsRecorded(reopened(deviceOf(term), record), record);
    });

    test(`${source} has the class's table with its corrections, which a second paste leaves alone`, () => {
      const { kept, bank, language } = deviceOf(term).open();
      const { pasted, ...recorded } = term.classTable;
      const { sound } = codesIn(pasted.join("\n"), ["Name: "]);
      assert.equal(sound.length, pasted.length);
      for (const codes of [[], sound]) {
        assert.deepEqual(kept.table.paste(codes), []);
        const table = kept.table.get();
        const { lines, columns } = markbookOf(table, bank, "en");
        const missing = columns.map((column) => [
          pieceNames(column, language).slice(0, 2).join(" · "),
          language.say("notHandedIn", { names: missingPupils(table, lines, column.lines).join(", ") }),
        ]);
        const today = {
          classList: table.classList,
          table: copiedTable(lines, language).text,
          missed: missedWords(table, lines, bank).words.map(({ word }) => word.phrase),
          missing: missing.sort(),
          removed: `Bring back: ${table.rows.find(({ removal }) => removal).name}`,
        };
        const wereMissing = Object.entries(recorded.missing).map(([name, line]) => [
          name.split(" · ", 2).join(" · "),
          line,
        ]);
        assert.deepEqual(today, { ...recorded, table: reworded(recorded.table), missing: wereMissing.sort() });
      }
    });
  }
}

function withOldGame(rows, key, record, ...options) {
  const data = dataWith(rows, ...options);
  const device = new Device().publish(data);
  device.storage[key.replace("ID", data.id)] = JSON.stringify(record);
  return device;
}

test("a game of version 1 keeps the strike of a hamza that found nothing then", () => {
  const saved = { order: [0, 1], teams: [], moves: [["enter", "ء"], ["next"], ["enter", "a"]] };
  const { position, board } = factsOf(
    withOldGame([["سؤال"], ["cat"]], "three-strikes ID ", saved, "--strikes", "1").open(),
  );
  assert.deepEqual([position, board], [[2, 2], "_a_"]);
});

test("a game of version 2 keeps its moves, strikes and scores when the page's letter tables change", () => {
  const rows = [["Fuß"], ["cœur"], ["닭"], ["क्षमा"], ["cat"]];
  const rounds = [
    ["s", "FUSS"],
    ["o", "coeur"],
    ["ㄹ", "ㄷ", "닭"],
    ["क्ष", "म"],
    ["z", "a"],
  ];
  const moves = rounds.flatMap((entries) => [["next"], ...entries.map((entry) => ["enter", entry])]).slice(1);
  const hash = "#seed=1&team=Red&team=Blue";
  const opened = (changes) => {
    const data = dataWith(rows);
    Object.assign(data.tables, changes);
    const device = new Device().publish(data);
    const saved = { version: 2, first: [0, 1, 2, 3, 4], moves, time: 1 };
    device.storage[`three-strikes game ${data.id} ${hash}`] = JSON.stringify(saved);
    const tab = device.open(hash);
    return { ...factsOf(tab), moves: tab.game.moves };
  };
  const before = opened({});
  assert.deepEqual([before.position, before.board, before.strikesLeft], [[5, 5], "_a_", 5]);
  assert.deepEqual(before.scores, { Red: 14, Blue: 17 });
  for (const changes of [
    { sameKey: {}, spelledOut: {} },
    { jamo: {}, jamoPairs: {}, korean: [] },
    { withVowelSigns: [], oneKey: "" },
    { signs: "ßœ" },
  ]) {
    assert.deepEqual(opened(changes), before, JSON.stringify(changes));
  }
});

test("a damaged game of version 2 or 3 leads to the start", () => {
  const opens = (key, saved) => withOldGame([["cat"], ["dog"]], key, saved).open("#seed=1").screen === "game";
  const second = (change) => opens("three-strikes game ID #seed=1", { version: 2, first: [], moves: [], ...change });
  const deal = { kind: "start", puzzle: { phrase: "cat", clues: [], categories: [], notation: [] } };
  const third = (change) =>
    opens(`three-strikes games ${PLACE} play #rounds=0&vocabulary=0&reverse=0 1`, {
      version: 3,
      time: 1,
      first: [],
      rounds: 0,
      moves: [deal],
      ...change,
    });
  assert(second({}) && third({}));
  for (const change of [
    { version: 4 },
    { first: [0, 9] },
    { first: 1 },
    { moves: 3 },
    { moves: [["enter", 7]] },
    { moves: [null] },
  ]) {
    assert(!second(change) && !third(change), JSON.stringify(change));
  }
});

test("one key in a cached page of an earlier release sets no game back", () => {
  const stale = { version: 2, first: [], moves: [["skip"], ["next"], ["enter", "e"]], time: +new Date(2027, 0, 5) };
  for (const wordsOn of [2, 4]) {
    const device = new Device(unit("A", "cat dog emu fox"));
    const tab = device.begin("play", "#seed=1");
    for (let count = 0; count < wordsOn; count++) answer(tab);
    device.storage[`three-strikes game ${tab.bank.data.id} #seed=1`] = JSON.stringify(stale);
    const later = device.on(6).open("#seed=1");
    assert.equal(later.id ?? offers(later).result.id, tab.id);
  }
});

test("a game that 7d695e7 finished is a result, even where she then kept playing", () => {
  const record = RELEASES["7d695e7"].games.find(
    ({ hash, storage }) => /rounds=1$/.test(hash) && /"write".*|write #.*"more/.test(JSON.stringify(storage)),
  );
  const results = deviceWith(record).open().kept.results.all();
  assert.deepEqual(results.map((result) => `${scoreOf(result)} ${result.isExtra}`).sort(), [
    "0 of 1, done 1 of 1 false",
    "0 of 1, done 1 of 2 true",
  ]);
});

test("a game of version 3 keeps its length where the bank has lost its unit, and follows a moved file", () => {
  const record = RELEASES["7d695e7"].games.find(({ hash }) => hash.includes("category=Town&speak"));
  const renamed = deviceWith(record)
    .publish(dataWith(unit("Other", "cat")))
    .open(record.hash);
  finish(renamed);
  assert(renamed.result.done < renamed.result.total);

  const device = deviceWith(record).publish(dataOf(recordedPage(record)), "/moved/");
  const moved = device.open(record.hash, "/moved/");
  assertAsRecorded(moved, record);
  assert.deepEqual(
    Object.keys(storageAt(record, PLACE)).filter((key) => key.includes(PLACE) && !device.storage[key]),
    [],
  );
});

test("a word that she wrote rightly with 7d695e7 counts as written", () => {
  const record = RELEASES["7d695e7"].games.find(({ storage }) => /write #.*isRight/.test(JSON.stringify(storage)));
  const rightly = Object.entries(record.storage)
    .filter(([key]) => key.includes(" write #"))
    .map(([key, saved]) => [key, saved.replace('"isRight":false', '"isRight":true')]);
  const device = deviceWith({ ...record, storage: Object.fromEntries(rightly) });
  assert.deepEqual(gaps(device.open(record.hash)), { bank: 1 });
});

test("a word that 4bd7921 took for new on another phone keeps its gap, and a damaged row costs only itself", () => {
  const { term } = RELEASES["4bd7921"];
  const device = WAYS_TO_A_TERM.storage(term);
  const tableKey = `three-strikes/class ${PLACE} `;
  const rows = JSON.parse(device.storage[tableKey]).rows.length;
  device.storage[tableKey] = device.storage[tableKey].replace('"code":"3S[', "$&x");
  const { kept } = device.open();
  assert.deepEqual([kept.table.get().rows.length, kept.countDamaged()], [rows - 1, 1]);
  const word = { version: 1, phrase: "bank", reverse: false, time: 1, pages: [], schedule: { day: 20717, gap: 1 } };
  device.storage["three-strikes/word forward bank"] = JSON.stringify(word);
  assert.equal(gaps(device.on(4).open()).bank, 27);
});

// Today's page against the links that each release took, and all that it saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openCopy } from "../../../game/page/scripts/kept/copy.js";
import { copiedTable, pieceName } from "../../../game/page/scripts/rules/cells.js";
import {
  dateOf,
  homeworkName,
  reservations,
  resultText,
  scoreLine,
} from "../../../game/page/scripts/rules/describe.js";
import { codesIn } from "../../../game/page/scripts/rules/paste.js";
import { progressOf } from "../../../game/page/scripts/rules/practice.js";
import { linesOf, missedWords, missingPupils } from "../../../game/page/scripts/rules/report.js";
import { EMPTY_TABLE, lastRemoved, withCodes } from "../../../game/page/scripts/rules/table.js";
import { exercisesOf, offersOf } from "../../../game/page/scripts/session/offers.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import { Device, answer, boardOf, dataWith, finish, offers, scoreOf, unit } from "../support/device.js";
import { dataOf } from "../support/pages.js";
import { RELEASES, recordedPage, storageAt } from "../support/releases.js";

const PLACE = "/7a/index.html";

function deviceWith(record) {
  const device = new Device().publish(dataOf(recordedPage(record)));
  Object.assign(device.storage, storageAt(record, PLACE));
  return device;
}

/** Gives what the screen has of a game, in the form of a record. */
function shown(tab) {
  const { game, language, result } = tab;
  const { round, teams = [], scores, run, plan } = game;
  if (game.isOver) {
    const ranked = teams.map((name, team) => [name, scores[team]]).sort((one, other) => other[1] - one[1]);
    const ranking = ranked.map(
      ([name, score]) => `${1 + scores.filter((other) => other > score).length}.${name}${score}`,
    );
    const lost = game.stillLost?.().map((index) => plan.puzzles[index]) ?? result.missed;
    return { verdict: result && scoreLine(result, language), ranking, lost: lost.map(({ phrase }) => phrase) };
  }
  if (!round) return { number: `Word ${game.question.index + 1} of ${plan.total}` };
  return {
    number: language.say("round", { number: run.dealt.length, total: game.rounds }),
    board: boardOf(tab),
    strikes: language.say("strikesLeft", { number: round.maxStrikes - round.strikes }),
    teams: teams.map((name, team) => name + scores[team]),
    turn: round.outcome === "lost" ? [] : teams.slice(run.turn, run.turn + 1),
  };
}

function assertShown(tab, record) {
  const { lost, ...rest } = shown(tab);
  for (const [name, value] of Object.entries(rest))
    if (value) assert.deepEqual(value, record.shown[name], `${record.hash} ${name}`);
  // A record has each lost phrase and its clues in one list.
  const phrases = record.shown.lost?.filter(
    (text) => tab.bank.find(text, tab.game.plan.settings.reverse) && text !== "Bank",
  );
  assert.deepEqual(lost, phrases, record.hash);
}

/** Presses what leads to the saved game, where the address does not open it. */
function reopened(device, { hash, storage = {} }) {
  // Since version 4 no address names a game of hard words, so it is offered where there is no link.
  const isOfHardWords = Object.values(storage).some((saved) => /"version":4.*"list":"hard"/.test(saved));
  const tab = device.open(isOfHardWords ? "" : hash);
  const { unfinished, other, result, ranking } = offersOf(tab, exercisesOf(tab.choices));
  if (!tab.game) assert(tab.resume((unfinished[0] ?? other ?? ranking)?.plan.id ?? result.id), hash);
  return tab;
}

for (const [release, { links, games, hardWords = [], wordsToWrite = [], classTable }] of Object.entries(RELEASES)) {
  test(`the links of ${release} open the same games`, () => {
    for (const link of links) {
      const tab = deviceWith(link).begin("play", link.hash);
      for (const recorded of link.rounds) {
        // df5c547 put half an answer on the board of `le / la pianiste`.
        const [number, clues, ...rest] = recorded.replace("| Pianist | __ |", "| Pianist | __ ________ |").split(" | ");
        const { number: today, ...others } = shown(tab);
        assert.deepEqual([today, ...Object.values(others).map(String)], [number, ...rest], link.hash);
        // Those releases also showed the clues of categories that were not chosen.
        assert(
          tab.game.round.puzzle.clues.every((clue) => clues.includes(clue)),
          recorded,
        );
        answer(tab, false);
      }
      assert(tab.game.isOver);
    }
  });

  test(`the games that ${release} saved open whole, and can be played to their end`, () => {
    for (const record of games) {
      const device = deviceWith(record);
      const tab = reopened(device, record);
      assertShown(tab, record);
      assertShown(device.reload(tab), record);
      // A tab that the release left open is reloaded with today's page.
      if (record.state) assertShown(deviceWith(record).open(record.hash, "/7a/", record.state), record);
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
      const pasted = withCodes(EMPTY_TABLE, codesIn(classTable.results.join("\n"), ["Name: "]).sound, bank).table;
      // A score is now out of the whole homework, and the try is a new column.
      const cells = (text) =>
        text
          .split("\n")
          .map((row) => row.split("\t").slice(0, 8).toSpliced(5, 1).join())
          .sort();
      for (const table of [kept.table.get(), pasted]) {
        const lines = linesOf(table, bank, "en");
        assert.deepEqual(cells(copiedTable(lines, language).text), cells(classTable.table));
        const missed = missedWords(table, lines, bank).words.map(({ word }) => word.phrase);
        assert.deepEqual(
          missed,
          classTable.missed.filter((_, index) => index % 3 === 0),
        );
      }
    },
  );
}

/** Each gives a device that has all of a term, on its last evening. */
const WAYS_TO_A_TERM = {
  storage: (term) => Object.assign(deviceWith(term), { time: +new Date(term.counts[0].time) }),
  "saved copy"(term) {
    const device = WAYS_TO_A_TERM.storage({ ...term, storage: {} });
    assert.equal(openCopy(device.open().kept, term.copy.text), "copyOpened");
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
        return [`${scoreLine(result, language)} ${about.join(" · ")}`, resultText(result, kept.name, language)];
      });
      assert.deepEqual(
        results,
        term.results.map(({ listed, text }) => [listed, text]),
      );
    });

    test(`${source} has the same words known, hard and due on each later day`, () => {
      const device = deviceOf(term);
      for (const { time, hash, ...counts } of term.counts) {
        const tab = Object.assign(device, { time: +new Date(time) }).open(hash);
        const { due, hard, allWritten } = practiceOf(tab);
        const progress = progressOf(allWritten, tab.bank, tab.choices.reverse).map(
          ({ category, ...numbers }) => `${category}: ${tab.language.say("wordCounts", numbers)}`,
        );
        assert.deepEqual({ due, hard: hard.length, progress }, counts, `${time} ${hash}`);
      }
    });

    test(`${source} opens its last games where they were`, () => {
      for (const record of term.games) assertShown(reopened(deviceOf(term), record), record);
    });

    test(`${source} has the class's table with its corrections, which a second paste leaves alone`, () => {
      const { kept, bank, language } = deviceOf(term).open();
      const { pasted, ...recorded } = term.classTable;
      const { sound } = codesIn(pasted.join("\n"), ["Name: "]);
      assert.equal(sound.length, pasted.length);
      for (const table of [kept.table.get(), withCodes(kept.table.get(), sound, bank).table]) {
        const lines = linesOf(table, bank, "en");
        const missing = lines.map((line) => {
          const handedIn = lines.filter(({ homework }) => homework === line.homework);
          const names = missingPupils(table, lines, handedIn).join(", ");
          return [pieceName(line, language), language.say("notHandedIn", { names })];
        });
        const today = {
          classList: table.classList,
          table: copiedTable(lines, language).text,
          missed: missedWords(table, lines, bank).words.map(({ word }) => word.phrase),
          missing: Object.fromEntries(missing),
          removed: language.say("bringBack", { name: lastRemoved(table)?.name }),
        };
        assert.deepEqual(today, recorded);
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
  const { number, board } = shown(
    withOldGame([["سؤال"], ["cat"]], "three-strikes ID ", saved, "--strikes", "1").open(),
  );
  assert.deepEqual([number, board], ["Round 2 of 2", "_a_"]);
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
  assertShown(moved, record);
  assert.deepEqual(
    Object.keys(storageAt(record, PLACE)).filter((key) => key.includes(PLACE) && !device.storage[key]),
    [],
  );
});

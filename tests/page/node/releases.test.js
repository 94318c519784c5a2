// Checks that today's page finds the recorded facts in the links and the saved records of every release.
// `browser/homework.test.js` checks what the screen then shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { resultText } from "../../../game/page/scripts/rules/describe.js";
import { EXERCISES } from "../../../game/page/scripts/rules/exercises.js";
import { Guessing } from "../../../game/page/scripts/rules/guessing.js";
import { Device, answer, dataWith, finish, intervals, addBackupTo, offers, scoreOf, unit } from "../support/device.js";
import {
  endingFacts,
  gameFacts,
  gameOfLinkFact,
  linkFacts,
  markbookFacts,
  pupilFacts,
  undoFacts,
  wordFacts,
} from "../support/facts.js";
import { dataOf } from "../support/pages.js";
import { RELEASES, recordedPage, sessionRecordings, storageAt } from "../support/releases.js";
import { countIn, gameIn, roundIn, tableIn, termIn } from "../support/screen-texts.js";

const PLACE = "/7a/index.html";

/** The recordings from screens were made in UTC. A test of a later recording sets that recording's zone. */
const useTimeZone = (timeZone = "UTC") => (process.env.TZ = timeZone);
useTimeZone();
afterEach(() => useTimeZone());

const pageData = new Map();

function emptyDevice({ bank, options }) {
  const key = JSON.stringify([bank, options]);
  if (!pageData.has(key)) pageData.set(key, dataOf(recordedPage({ bank, options })));
  return new Device().publish(pageData.get(key));
}

function deviceWith(record) {
  const device = emptyDevice(record);
  Object.assign(device.storage, storageAt(record, PLACE));
  return device;
}

/** These releases hid notes such as `(to)` on the board. Their links are replayed with the notes hidden again. */
const HIDING_NOTES = ["4bd7921", "7d695e7", "df5c547", "706a8ca"];

function withBoardsOf(release, tab) {
  const { game } = tab;
  if (game instanceof Guessing && HIDING_NOTES.includes(release)) {
    delete game.plan.settings.showsNotes;
    Object.assign(game, new Guessing(game.plan, [], game));
  }
  return tab;
}

/** Drops the fields of today's facts that an older recording does not have. List items are never dropped. */
function limitedTo(recorded, today) {
  if (Array.isArray(today)) return today.map((item, index) => limitedTo(recorded?.[index], item));
  if (today?.constructor !== Object || !recorded) return today;
  return Object.fromEntries(Object.keys(recorded).map((name) => [name, limitedTo(recorded[name], today[name])]));
}

const assertFacts = (today, recorded, where = "") =>
  assert.deepEqual([where, limitedTo(recorded, today)], [where, recorded]);

function assertAsRecorded(tab, { hash, shown }) {
  assert.deepEqual({ hash, ...gameFacts(tab) }, { hash, ...gameIn(shown) });
}

/** Opens a recorded game by its address, or else by the start screen's offer. */
function reopened(device, { hash, storage = {} }) {
  // No link leads to a game of hard words. The start page offers it.
  const isOfHardWords = hash.includes("&hard=1") || Object.values(storage).some((saved) => /"list":"hard"/.test(saved));
  const tab = device.open(isOfHardWords ? "" : hash);
  const { unfinished, others, ranking } = offers(tab);
  const [result] = tab.kept.results.all();
  const offered = [...unfinished, ...(tab.route.isStartPage ? others : [])].find(
    ({ plan }) => plan.settings.teams.length === tab.choices.teams.length,
  );
  if (!tab.game) assert(tab.resume((offered ?? ranking)?.plan.id ?? result.id), hash);
  return tab;
}

/** Returns the clues that the link's whole bank has only outside the chosen categories. */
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
      const tab = withBoardsOf(release, deviceWith(link).begin("play", link.hash));
      const notChosen = cluesNotChosen(link, tab);
      for (const recorded of link.rounds.map(roundIn)) {
        // The first release with notation put half an answer on the board of `le / la pianiste`.
        if (recorded.clues.join() === "Pianist" && recorded.board === "__") recorded.board = "__ ________";
        // Early releases also showed the clues of categories that were not chosen. A phrase with no clue shows its category.
        const otherTexts = [...notChosen, ...tab.game.round.puzzle.categories];
        recorded.clues = recorded.clues.filter((clue) => !otherTexts.includes(clue));
        assert.deepEqual([link.hash, gameFacts(tab)], [link.hash, recorded]);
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
      const practice = (record) =>
        wordFacts(Object.assign(deviceWith(record), { time: +new Date(2026, 8, 7, 16) }).open(record.hash));
      for (const record of hardWords) assert.equal(practice(record).hard, countIn(record.shown));
      for (const record of wordsToWrite)
        assert.deepEqual([practice(record).due, practice(record).hard], [countIn(record.shown), 0]);
    },
  );

  test(`the markbook of ${release} opens whole, and its results can still be pasted`, { skip: !classTable }, () => {
    const pasted = emptyDevice(classTable).open();
    pasted.markbook.paste(classTable.results.join("\n"));
    const sorted = (results) =>
      results.toSorted((one, other) => (one.name + one.reversed).localeCompare(other.name + other.reversed));
    // Each missed word was shown with its clue and its count.
    const mostMissed = classTable.missed.filter((_, index) => index % 3 === 0);
    for (const today of [deviceWith(classTable).open(), pasted].map(markbookFacts)) {
      assertFacts(
        { ...today, results: sorted(today.results) },
        { results: sorted(tableIn(classTable.table)), mostMissed },
      );
    }
  });
}

/** The two ways to load a recorded school term into a device. */
const WAYS_TO_A_TERM = {
  storage(device, { storage }) {
    Object.assign(device.storage, storage);
  },
  backup(device, { backup }) {
    assert.equal(addBackupTo(device, backup), true);
  },
};

/** Tests what every recorded term has, from its storage and from its backup. `testGames` adds the tests of its games. */
function testTerm(release, { timeZone, time }, term, testGames) {
  for (const [way, fill] of Object.entries(WAYS_TO_A_TERM)) {
    const source = `the ${way} of the ${term.name} of ${release}`;
    const newDevice = () => {
      useTimeZone(timeZone);
      const device = Object.assign(emptyDevice(term), { time: +new Date(time) });
      fill(device, term);
      return device;
    };

    test(`${source} has every result, and hands each in with its words and its code`, () => {
      const tab = newDevice().open();
      assertFacts(pupilFacts(tab), term.pupil);
      for (const [index, result] of tab.kept.results.all().entries()) {
        const { title, name, categories, wordList, missed, countedAsRight, code } = term.pupil.results[index];
        const text = resultText(result, tab.language);
        for (const part of [title, name, wordList ? [] : categories, missed, countedAsRight, code].flat(2))
          assert(text.includes(part ?? ""), `${part} is not in ${text}`);
      }
    });

    test(`${source} has the same words known, hard and due on each later day`, () => {
      const device = newDevice();
      for (const { time, hash, facts } of term.words)
        assertFacts(wordFacts(Object.assign(device, { time: +new Date(time) }).open(hash)), facts, `${time} ${hash}`);
    });

    test(`${source} has the markbook with its corrections, which a second paste leaves alone`, () => {
      const tab = newDevice().open();
      assertFacts(markbookFacts(tab), term.markbook);
      tab.markbook.paste(term.messages.join("\n"));
      const codes = new Set(term.messages.join().match(/3S\[.*?\]S3/g));
      assertFacts(tab.notice.gaps, { found: codes.size, added: 0 });
      assertFacts(markbookFacts(tab), term.markbook);
      if (term.undone) assertFacts(undoFacts(tab), term.undone);
    });

    test(`${source} opens its games where they were`, () => testGames(newDevice));
  }
}

for (const [release, { term }] of Object.entries(RELEASES).filter(([, record]) => record.term)) {
  testTerm(
    release,
    { time: term.counts[0].time },
    termIn({ ...term, storage: storageAt(term, PLACE) }),
    (newDevice) => {
      for (const record of term.games) assertAsRecorded(reopened(newDevice(), record), record);
    },
  );
}

const record = (env) =>
  execFileSync(process.execPath, [fileURLToPath(new URL("../tools/record.js", import.meta.url))], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    env: { ...process.env, ...env },
  });
const recordedNow = record();
const RECORDINGS = { ...sessionRecordings(), "this checkout": JSON.parse(recordedNow) };
assert(Object.keys(RECORDINGS).length >= 2, "the recordings are missing");

for (const [release, recording] of Object.entries(RECORDINGS)) {
  test(`the links of ${release} open the same games, and give the same results`, () => {
    useTimeZone(recording.timeZone);
    for (const link of recording.links) {
      const device = Object.assign(emptyDevice(link), { time: +new Date(recording.time), hasVoice: true });
      assertFacts(linkFacts(withBoardsOf(release, device.begin(link.exercise, link.hash))), link.facts, link.hash);
    }
  });

  for (const term of recording.terms) {
    testTerm(release, recording, term, (newDevice) => {
      for (const { id, ...recorded } of term.games) {
        const tab = newDevice().open();
        assert(tab.resume(id), `game ${id}`);
        assertFacts({ facts: gameFacts(tab), ending: endingFacts(tab) }, recorded, `game ${id}`);
      }
      for (const { hash, state, facts, gameOfLink } of term.tabs) {
        assertFacts(gameFacts(newDevice().open(hash, "/7a/", state)), facts, hash);
        assert.equal(gameOfLinkFact(newDevice().open(hash)), gameOfLink, hash);
      }
    });

    test(`the results of the ${term.name} of ${release} can be pasted into an empty markbook`, () => {
      useTimeZone(recording.timeZone);
      const tab = Object.assign(emptyDevice(term), { time: +new Date(recording.time) }).open();
      tab.markbook.paste(term.messages.join("\n"));
      assertFacts(markbookFacts(tab), term.markbookOfMessages);
    });
  }
}

test("the recorder gives the same recording each time, in any time zone", () => {
  assert(record({ TZ: "Pacific/Auckland" }) === recordedNow);
});

test("the recorded term has every exercise in both directions, and every kind of result", () => {
  const [term] = RECORDINGS["this checkout"].terms;
  const { results } = term.pupil;
  for (const exercise of Object.keys(EXERCISES)) {
    const directions = results.filter((result) => result.exercise === exercise).map(({ reversed }) => reversed);
    assert.equal(new Set(directions).size, EXERCISES[exercise].needsVoice ? 1 : 2, exercise);
  }
  for (const fact of "name copied practice setOn insteadOf wordList keptPlaying endedEarly helped".split(" "))
    assert.equal(new Set(results.map((result) => !!result[fact])).size, 2, fact);
  assert(results.some((result) => result.try > 1));
});

function withOldGame(rows, key, record, ...options) {
  const data = dataWith(rows, ...options);
  const device = new Device().publish(data);
  device.storage[key.replace("ID", data.id)] = JSON.stringify(record);
  return device;
}

test("a game of version 1 keeps the strike of a hamza that found nothing then", () => {
  const saved = { order: [0, 1], teams: [], moves: [["enter", "ء"], ["next"], ["enter", "a"]] };
  const { position, board } = gameFacts(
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
    return { ...gameFacts(tab), moves: tab.game.moves };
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

test("a game that version 3 finished is a result, even where she then kept playing", () => {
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

test("a word that she wrote rightly with version 3 counts as written", () => {
  const record = RELEASES["7d695e7"].games.find(({ storage }) => /write #.*isRight/.test(JSON.stringify(storage)));
  const rightly = Object.entries(record.storage)
    .filter(([key]) => key.includes(" write #"))
    .map(([key, saved]) => [key, saved.replace('"isRight":false', '"isRight":true')]);
  const device = deviceWith({ ...record, storage: Object.fromEntries(rightly) });
  assert.deepEqual(intervals(device.open(record.hash)), { bank: 1 });
});

test("a word that version 4 took for new on another phone keeps its interval, and a damaged row costs only itself", () => {
  const { term } = RELEASES["4bd7921"];
  const device = Object.assign(deviceWith(term), { time: +new Date(term.counts[0].time) });
  const tableKey = `three-strikes/class ${PLACE} `;
  const rows = JSON.parse(device.storage[tableKey]).rows.length;
  device.storage[tableKey] = device.storage[tableKey].replace('"code":"3S[', "$&x");
  const { kept } = device.open();
  assert.deepEqual([kept.markbook.get().rows.length, kept.countDamaged()], [rows - 1, 1]);
  const word = { version: 1, phrase: "bank", reverse: false, time: 1, pages: [], schedule: { day: 20717, gap: 1 } };
  device.storage["three-strikes/word forward bank"] = JSON.stringify(word);
  assert.equal(intervals(device.on(4).open()).bank, 27);
});

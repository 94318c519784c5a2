// When a game produces a result, what the result holds, and that later changes to the bank leave it alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultText } from "../../../game/page/scripts/rules/describe.js";
import { isToHandIn } from "../../../game/page/scripts/rules/result.js";
import { checklistOf } from "../../../game/page/scripts/session/checklist.js";
import { planOfList, practiceOf } from "../../../game/page/scripts/session/plans.js";
import {
  Device,
  answer,
  dataWith,
  finish,
  moves,
  offers,
  press,
  puzzleOf,
  scoreOf,
  unit,
  nameResult,
} from "../support/device.js";
import { upTo } from "../support/pages.js";

const [ONE, FOUR] = [unit("Unit 1", "cat dog emu fox gnu hen"), unit("Unit 4", "jam pie tea")];
const textOf = (tab, result = tab.result) => resultText({ ...result, name: "Ada" }, tab.language);
const linesOf = (tab) => textOf(tab).split("\n").slice(2, -1);

for (const exercise of ["play", "learn", "write"]) {
  test(`last week's page, a renamed unit and a removed row neither shorten nor finish a game: ${exercise}`, () => {
    for (const rows of [ONE, [...ONE, ...unit("Food", "jam pie tea")], [...ONE, FOUR[0]]]) {
      const device = new Device([...ONE, ...FOUR]);
      const link = `#category=Unit+4&exercise=${exercise}`;
      const first = answer(device.begin(exercise, link));
      const tab = device.publish(dataWith(rows)).open(link);
      press(tab, exercise);
      assert.deepEqual([tab.game.isOver, tab.result], [false, undefined]);
      assert.deepEqual([...new Set([first, ...finish(tab)])].sort(), ["jam", "pie", "tea"]);
      assert.deepEqual([scoreOf(tab.result), tab.result.categories], ["3 of 3, done 3 of 3", ["Unit 4"]]);
    }
  });
}

test("a second unit neither lengthens a game of the first nor joins its result", () => {
  const device = new Device(ONE);
  const running = device.begin("write", "#seed=1&exercise=write");
  assert.match(running.setUp.link(), /#seed=1&exercise=write&category=Unit\+1$/);
  answer(running);
  const done = device.begin("play", "#seed=1");
  finish(done);
  const before = textOf(done);
  device.publish(dataWith([...ONE, ...FOUR], "--title", "Another title"));
  assert.equal(textOf(device.reload(done)), before);
  for (const link of ["#seed=1&exercise=write", "#category=Unit+1&exercise=write"])
    assert.equal(press(device.open(link), "write").game.plan.total, 6);
  assert.deepEqual([done.result.categories, done.result.isOfAll], [["Unit 1"], false]);
});

test("`Keep playing` after a finished game is a game of the next puzzles, and no try of the homework", () => {
  const device = new Device(ONE);
  const tab = device.begin("write", "#seed=1&rounds=3&exercise=write");
  const first = finish(tab);
  tab.keepPlaying();
  assert(!first.includes(answer(tab)));
  assert.deepEqual(linesOf(moves(tab, "quit")).slice(-3), [
    "Right first time: 1 of 1",
    "Extra: kept playing",
    "Not finished: 1 of 3 done",
  ]);
  const again = device.open("#seed=1&rounds=3&exercise=write");
  assert.equal(again.screen, "start");
  again.begin("write");
  finish(again);
  assert.equal(linesOf(again).at(-1), "Try 2");
});

test("only `Keep playing` after `End` in mid-game replaces a result", () => {
  const device = new Device(FOUR);
  const tab = device.begin("play", "#seed=1");
  answer(tab, false);
  const ended = textOf(moves(tab, "quit"));
  assert.match(ended, /\nWon 0 of 1\nNot finished: 1 of 3 done\nHints: 0\nLost:\n/);
  device.on(6);
  finish(moves(tab, "retry", "hint"));
  assert.equal(textOf(tab), ended);
  tab.keepPlaying();
  finish(tab);
  assert.deepEqual(tab.kept.results.all().map(scoreOf), ["2 of 3, done 3 of 3"]);
  assert.deepEqual([tab.result.tryNumber, linesOf(tab)[1]], [1, "Date: January 6, 2027"]);
});

test("a link opens its own exercise, and shows only that one's result", () => {
  const device = new Device(FOUR);
  finish(device.begin("learn", "#exercise=learn"));
  answer(device.begin("learn", "#exercise=learn&seed=2"));
  const tuesday = device.open("#exercise=listen");
  assert.deepEqual([tuesday.screen, checklistOf(tuesday).results], ["start", []]);
});

test("hard words and a new game leave a result alone, and a game that is started afresh counts as a try", () => {
  const device = new Device(FOUR);
  const tab = device.begin("play", "#category=Unit+4");
  finish(tab, "pie");
  const first = tab.result;
  tab.start(planOfList(tab, { list: "hard" }, practiceOf(tab).hard));
  finish(tab);
  answer(device.begin("play", "#category=Unit+4"));
  device.begin("play", "#category=Unit+4");
  const last = device.begin("play", "#category=Unit+4");
  finish(last);
  const tries = last.kept.results.all().filter(({ list }) => !list);
  assert.deepEqual(
    tries.map(({ tryNumber, done }) => [tryNumber, done]),
    [
      [3, 3],
      [2, 1],
      [1, 3],
    ],
  );
  assert.deepEqual(tries[2], first);
});

test("a list that is replaced each week is new homework, and the old game is only offered", () => {
  const device = new Device([["one"], ["two"]]);
  finish(device.begin("write", "#exercise=write"));
  answer(device.begin("write", "#exercise=write"));
  const tab = device
    .on(11)
    .publish(dataWith([["red"], ["tan"]]))
    .open("#exercise=write");
  assert.deepEqual([tab.screen, offers(tab).unfinished.length, checklistOf(tab).results], ["start", 1, []]);
  device.on(18).begin("write", "#exercise=write");
  const last = device.on(25).begin("write", "#exercise=write");
  assert.deepEqual([finish(last).sort(), last.result.tryNumber], [["red", "tan"], 1]);
});

test("a corrected word is asked as corrected, once, and a miss keeps the spelling that it was asked in", () => {
  for (const exercise of ["play", "write"]) {
    const device = new Device([["Schmeterling", "butterfly", "A"]]);
    const tab = moves(device.begin(exercise, "#seed=1"), exercise === "play" ? "e" : ["check", "Schmetterling"]);
    const later = device.publish(dataWith([["Schmetterling", "butterfly", "A"]])).reload(tab);
    assert.deepEqual([later.notice.name, puzzleOf(later).phrase], ["corrected", "Schmetterling"]);
    finish(later);
    assert.deepEqual(
      [later.result.total, later.result.missed[0]?.phrase],
      [1, exercise === "write" ? "Schmeterling" : undefined],
    );
  }
});

test("a removed word does not turn into a synonym that the game has too", () => {
  const rows = [
    ["das Auto", "car", "A"],
    ["der Wagen", "car", "A"],
  ];
  const device = new Device(rows);
  const tab = device.begin("play", "#seed=1");
  assert.deepEqual(finish(device.publish(dataWith(rows.slice(1))).reload(tab)).sort(), ["das Auto", "der Wagen"]);
});

test("past its first 300 puzzles a game takes them from the bank of the day, and keeps its length", () => {
  const rows = (count) => upTo(count).map((number) => [`word ${number}`, `clue ${number}`]);
  const device = new Device(rows(310));
  const tab = device.begin("write", "#seed=1");
  assert.equal(tab.game.plan.puzzles.length, 300);
  assert.equal(new Set(finish(device.publish(dataWith(rows(400))).reload(tab))).size, 310);
});

test("the result's text lists the misses, and what she counted as right herself", () => {
  const tab = new Device(FOUR, "--title", "7a").begin("write", "#seed=1&rounds=2");
  const missed = puzzleOf(tab).phrase;
  moves(tab, ["check", "x"], ["check", missed]);
  const overruled = puzzleOf(tab).phrase;
  finish(moves(tab, ["check", "y"], "overrule"));
  assert.deepEqual(textOf(tab).split("\n").slice(0, -1), [
    ...[
      "7a",
      "Name: Ada",
      "Categories: Unit 4",
      "Exercise: Write",
      "Date: January 4, 2027",
      "Right first time: 0 of 2",
    ],
    ...["Marked “I was right”: 1", `- ${overruled} (✗ y)`, "Missed:", `- ${missed} (✗ x)`],
  ]);
});

test("on a shared tablet, each result keeps its own name, and each pupil has her own first try", () => {
  const device = new Device(FOUR);
  for (const name of ["Ada", "Ben", undefined]) {
    const tab = device.begin("write", "#exercise=write");
    finish(tab);
    if (name) nameResult(tab, name);
  }
  const tries = device
    .open()
    .kept.results.all()
    .map(({ name, tryNumber }) => `${name} ${tryNumber}`);
  assert.deepEqual(tries, ["Ben 2", "Ben 1", "Ada 1"]);
});

test("`End` before any answer leaves no result and costs no try", () => {
  const device = new Device(FOUR);
  const ended = moves(device.begin("write", "#exercise=write"), "quit");
  assert.deepEqual([ended.screen, ended.kept.results.all()], ["start", []]);
  const real = device.begin("write", "#exercise=write");
  finish(real);
  assert.equal(real.result.tryNumber, 1);
});

test("practice is no try of a link's homework, and is not resumed as that", () => {
  const device = new Device(FOUR);
  finish(device.begin("write"));
  for (const day of [5, 8]) finish(device.on(day).begin("review"), "jam");
  answer(device.on(9).begin("write"));
  for (const exercise of ["review", "write"]) {
    const tab = device.open(`#exercise=${exercise}`);
    assert.equal(tab.screen, "start");
    tab.begin(exercise);
    finish(tab);
    assert.deepEqual([tab.result.isPractice, tab.result.tryNumber], [false, 1]);
  }
});

test("a result says whether it was copied, until it gets further", () => {
  const tab = new Device(FOUR).begin("write", "#exercise=write");
  answer(tab);
  moves(tab, "quit").kept.results.noteCopied(tab.id, tab.now());
  assert(!isToHandIn(tab.result));
  finish(moves(tab, "more"));
  assert(isToHandIn(tab.result));
});

test("a game that is given up for a new one keeps the date on which it was played", () => {
  const device = new Device(FOUR);
  answer(device.begin("write"));
  const [result] = device.on(11).begin("write").kept.results.all();
  assert.match(textOf(device.open(), result), /January 4/);
});

// The review schedule: when a word that the pupil has written is due again.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as answers from "../../../game/page/scripts/rules/answers.js";
import { dayOf } from "../../../game/page/scripts/rules/days.js";
import { progressOf } from "../../../game/page/scripts/rules/practice.js";
import { planFor, practiceOf } from "../../../game/page/scripts/session/plans.js";
import {
  Device,
  answer,
  dataWith,
  finish,
  intervals,
  moves,
  offers,
  scoreOf,
  puzzleOf,
  unit,
} from "../support/device.js";
import { random, upTo } from "../support/pages.js";

const phrasesOf = (tab) => planFor(tab, "review").puzzles.map(({ phrase }) => phrase);
const scheduleOf = (tab, phrase) => practiceOf(tab).allWritten.find(({ puzzle }) => puzzle.phrase === phrase)?.schedule;

test("the rule", () => {
  // Each case has the answers (day and verdict), then the expected last counted day and review interval on day 500.
  for (const [written, day, interval] of [
    ["0 right", 0, 1],
    ["0 missed", 0, 1],
    ["0 right, 1 right, 4 right, 13 right, 40 right", 40, 81],
    ["0 right, 1 right, 4 right, 5 right, 6 right", 4, 9],
    ["0 right, 10 right", 10, 30],
    ["0 right, 100 right", 100, 180],
    ["0 right, 1 right, 4 missed", 4, 1],
    ["0 right, 1 right, 1 missed", 1, 1],
    ["0 right, 1 missed, 1 right", 1, 1],
    ["0 right, 2 missed, 2 overruled", 2, 6],
    ["0 right, 2 missed, 2 missed, 2 overruled", 2, 1],
    ["3 right, 0 right", 3, 9],
    ["0 right, 3 right, 865 right", 3, 9],
  ]) {
    const facts = written.split(", ").map((text, time) => {
      const [on, kind] = text.split(" ");
      return [kind, time, kind === "overruled" ? time - 1 : +on];
    });
    for (const order of [facts, facts.toReversed()]) {
      const schedule = answers.scheduleOf(order, 500);
      assert.deepEqual([schedule.day, schedule.interval], [day, interval], written);
    }
  }
});

test("an answer with the clock a year ahead puts nothing off, and a miss after Review brings the word back", () => {
  const device = new Device(unit("A", "cat"));
  finish(device.on(4).begin("write"));
  finish(device.on(370).begin("write"));
  const review = device.on(5).begin("review");
  assert.deepEqual([finish(review), intervals(review)], [["cat"], { cat: 3 }]);
  finish(device.begin("write"), "cat");
  assert.equal(practiceOf(device.on(6).open()).due, 1);
});

test("pressing the Review link daily does not push the next day off", () => {
  const device = new Device(unit("A", "cat"));
  const days = [4, 5, 6, 7].map((day) => {
    const tab = device.on(day).begin("review", "#exercise=review");
    finish(tab);
    return practiceOf(tab).nextDay - dayOf(device.time) + day;
  });
  assert.deepEqual(days, [5, 8, 8, 8]);
});

test("a Review that was left in an earlier week ends with the result that it had, also in a tab that stayed open", () => {
  for (const staysOpen of [false, true]) {
    const device = new Device(unit("A", "cat dog emu"));
    finish(device.on(3).begin("write"));
    const left = device.on(4).begin("review", "#exercise=review");
    [1, 2].forEach(() => answer(left));
    device.on(39);
    assert(!staysOpen || left.catchUp());
    const tab = staysOpen ? left : device.open("#exercise=review");
    const [result] = tab.kept.results.all();
    assert.deepEqual([tab.screen, offers(tab).unfinished], ["start", []]);
    assert.deepEqual([scoreOf(result), new Date(result.time).getDate()], ["2 of 2, done 2 of 3", 4]);
  }
});

test("a day has one number through summer time, and another time zone moves it by a day at most", () => {
  const { TZ = "UTC" } = process.env;
  process.env.TZ = "Europe/Berlin";
  const days = [
    [27, 4],
    [28, 1],
    [28, 4],
    [29, 3],
    [29, 4],
  ].map(([date, hour]) => dayOf(new Date(2027, 2, date, hour).getTime()));
  const noon = new Date(2027, 2, 27, 12).getTime();
  process.env.TZ = "Pacific/Honolulu";
  const far = dayOf(noon);
  process.env.TZ = TZ;
  assert.deepEqual(
    [...days, far].map((day) => day - days[0]),
    [0, 0, 1, 1, 2, -1],
  );
});

test("a word with a clue counts only where she had no look at it, and guessing does not count", () => {
  const device = new Device([
    ["cat", "Katze", "Clued"],
    ["dog", "", "Bare"],
  ]);
  finish(device.begin("play"));
  const tab = device.begin("learn", "#category=Clued");
  moves(tab, "seen");
  assert.equal(scheduleOf(tab, "cat"), undefined);
  finish(tab);
  finish(device.begin("write", "#category=Bare"));
  moves(device.on(5).begin("write", "#category=Clued"), ["check", "kitty"], "overrule");
  assert.deepEqual(
    ["cat", "dog"].map((phrase) => scheduleOf(tab, phrase).interval),
    [1, 1],
  );
  assert.equal(practiceOf(device.open("#reverse=1")).written.length, 0);
});

test("a word with no clue is reviewed by ear where there is a voice", () => {
  const device = new Device([["dog"]]);
  finish(device.begin("write"));
  const prompts = [false, true].map(
    (hasVoice) => Object.assign(device.on(5), { hasVoice }).begin("review").game.question.prompt,
  );
  assert.deepEqual(prompts, ["look", "voice"]);
});

test("the button takes all categories, the longest overdue for its interval first. A link keeps to its own, and fills up", () => {
  const device = new Device([...unit("A", "ant bee"), ...unit("B", "cat dog emu")]);
  const write = (day, category, rounds) =>
    finish(device.on(day).begin("write", `#seed=1&category=${category}&rounds=${rounds}`))[0];
  const [known] = [write(1, "B", 1), write(2, "B", 1)];
  const fresh = write(4, "A", 1);
  assert.deepEqual(phrasesOf(device.on(7).open("#category=B")), [fresh, known]);
  assert.deepEqual(
    [
      phrasesOf(device.open("#exercise=review&category=B")).length,
      phrasesOf(device.open("#exercise=review&category=B&rounds=1")),
    ],
    [3, [known]],
  );
  finish(device.begin("review"));
  const tab = device.open("#exercise=review");
  assert.deepEqual(
    [practiceOf(tab).due, phrasesOf(tab), practiceOf(tab).nextDay - dayOf(device.time)],
    [0, [fresh, known], 9],
  );
  assert.equal(phrasesOf(device.open("#exercise=review&category=B")).at(-1), known);
  assert.deepEqual(progressOf(practiceOf(tab).allWritten, tab.bank, false), [
    { category: "A", known: 1, learning: 0, share: 1 / 2, unmet: 1 },
    { category: "B", known: 1, learning: 0, share: 1 / 3, unmet: 2 },
  ]);
});

test("a school year: no go has over 20 words, the intervals on time are 1, 3, 9 and 27, and no history is lost", () => {
  const pick = random(30);
  const [device, rows, askedOn] = [new Device(), [], new Map()];
  const isHoliday = (week) => week >= 12 && week < 15;
  let most = 0;
  for (const day of upTo(7 * 39).filter((number) => !isHoliday(Math.floor(number / 7)))) {
    device.on(4 + day);
    if (day % 7 === 0) {
      if (day > 60) pick(rows.slice(15))[0] += "x";
      rows.push(...upTo(15).map((number) => [`word ${day} ${number}`, `clue ${day} ${number}`, `Week ${day}`]));
      finish(device.publish(dataWith(rows)).begin("write", `#category=Week+${day}`));
    }
    // After the first weeks the pupil practises on three days in seven, with one Review on each.
    if (day > 45 && pick([0, 1, 2, 3, 4, 5, 6]) > 2) continue;
    const tab = device.open();
    for (let go = 0; practiceOf(tab).due && (!go || day <= 45); go++) {
      tab.begin("review");
      most = Math.max(most, tab.game.plan.total);
      while (!tab.game.isOver) {
        const [clue] = puzzleOf(tab).clues;
        askedOn.set(clue, [...(askedOn.get(clue) ?? []), day]);
        answer(tab, clue.startsWith("clue 0 ") || pick([true, true, true, true, false]));
      }
      // The finished games would only slow the test.
      tab.kept.games.remove(tab.id);
    }
  }
  assert.equal(most, 20);
  for (const number of upTo(15)) assert.deepEqual(askedOn.get(`clue 0 ${number}`).slice(0, 4), [1, 4, 13, 40]);
  assert.deepEqual([rows.length, practiceOf(device.open()).written.length], [540, 540]);
});

test("yesterday's misses come before words that are longer overdue", () => {
  const device = new Device([...unit("Old", "cat dog"), ...unit("New", "jam pie")]);
  finish(device.begin("write", "#category=Old"), "dog");
  finish(device.on(20).begin("write", "#category=New"), "pie");
  assert.deepEqual(phrasesOf(device.on(21).open()), ["pie", "dog", "cat", "jam"]);
});

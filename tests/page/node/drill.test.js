// `Learn`, `Write` and `Listen`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_SETTLED } from "../../../game/page/scripts/rules/game.js";
import { optionsOf, othersFor } from "../../../game/page/scripts/rules/picks.js";
import { upTo } from "../support/pages.js";
import {
  Device,
  answer,
  boardOf,
  finish,
  intervals,
  introduce,
  moves,
  puzzleOf,
  scoreOf,
  unit,
} from "../support/device.js";

const WEEK = unit("Week", "ant bee cat dog emu fox gnu");
const only = (rows, phrase, exercise = "write", fragment = "") =>
  new Device(rows.map(([word, clue]) => [word, clue, word])).begin(exercise, `#category=${phrase}${fragment}`);

test("a miss is copied, and comes back three words later until it is right", () => {
  const tab = new Device(WEEK).begin("write");
  const { phrase } = puzzleOf(tab);
  assert.equal(moves(tab, ["check", " "]).game.effect.name, "emptyField");
  assert.equal(moves(tab, "giveUp", ["check", "x"]).game.effect.name, "notCopied");
  assert(!tab.game.allows("overrule"));
  const asked = finish(moves(tab, ["check", phrase]));
  assert.deepEqual([asked.length, asked.indexOf(phrase), scoreOf(tab.result)], [7, 3, "6 of 7, done 7 of 7"]);
});

test("`Learn` shows five words, has each picked from four and then written, and its bar never goes back", () => {
  const tab = new Device(WEEK).begin("learn");
  const [steps, shares] = [[], []];
  while (!tab.game.isOver) {
    const { step } = tab.game.question;
    steps.push(step[0]);
    shares.push(tab.game.progress);
    if (step === "pick") assert.equal(new Set(optionsOf(tab.game)).size, 4);
    moves(tab, { card: "seen" }[step] ?? [step === "pick" ? step : "check", puzzleOf(tab).phrase]);
  }
  assert.deepEqual([steps.join(""), scoreOf(tab.result)], ["cccccpppppwwwwwccppww", "7 of 7, done 7 of 7"]);
  assert.deepEqual(
    [...shares, tab.game.progress].map((share) => Math.round(share * 21)),
    upTo(22),
  );
});

test("a wrong pick shows the card again and costs nothing, also after a reload", () => {
  const device = new Device(WEEK);
  const first = moves(device.begin("learn"), ...Array(5).fill("seen"));
  const [options, { phrase }] = [optionsOf(first.game), puzzleOf(first)];
  const tab = device.reload(first);
  assert.deepEqual(optionsOf(tab.game), options);
  moves(tab, ["pick", options.find((option) => option !== phrase)]);
  assert.deepEqual(
    [tab.game.question.step, puzzleOf(tab).phrase, tab.game.praised, intervals(tab)],
    ["card", phrase, undefined, {}],
  );
  finish(tab);
  assert.equal(tab.result.right, 7);
});

test("no other word to pick fits the clue, and a list that is too short skips the step", () => {
  const optionsFor = (rows) => {
    const { game, bank } = new Device(rows).begin("learn");
    return othersFor(
      game.plan,
      game.plan.puzzles.findIndex(({ phrase }) => phrase === "big"),
      bank,
    )?.sort();
  };
  const rows = [
    ["big", "groß, hoch"],
    ["tall", "hoch"],
    ["cat", "Katze"],
    ["dog", "Hund"],
  ];
  assert.deepEqual([optionsFor(rows), optionsFor(rows.slice(0, 3))], [["cat", "dog"], undefined]);
});

test("`Learn` counts no word that was only looked at or picked, and none as right that was then misspelled", () => {
  const looked = new Device(WEEK).begin("learn");
  introduce(looked);
  assert.deepEqual([moves(looked, "quit").result, looked.screen], [undefined, "start"]);

  const bare = new Device([["necessary"]]).begin("learn");
  for (const isRight of [false, false, true]) answer(bare, isRight);
  assert.deepEqual([scoreOf(bare.result), bare.result.missed[0].wrote], ["0 of 1, done 1 of 1", "no idea"]);
});

test("a word that has a clue is asked by it, however alike they are", () => {
  const prompts = [
    ["le bus", "der Bus"],
    ["hotel", "Hotel"],
    ["bare", ""],
  ].map((row) => new Device([row]).begin("write").game.question.prompt);
  assert.deepEqual(prompts, ["clue", "clue", "look"]);
});

test("another word that shares a clue or one of its synonyms is no miss, and the other is asked for", () => {
  const rows = [
    ["big", "groß"],
    ["large", "Groß"],
    ["tall", "groß, hoch"],
    ["small", "klein"],
  ];
  for (const [meant, entry, effect] of [
    ["big", "large", "alsoRight"],
    ["big", "tall", "alsoRight"],
    ["tall", "big", "alsoRight"],
    ["big", "small"],
  ]) {
    const tab = moves(only(rows, meant), ["check", entry]);
    assert.deepEqual([tab.game.effect?.name, tab.game.question.step], [effect, effect ? "write" : "copy"], entry);
  }
});

test("by ear and with no clue, another word of the game is no miss", () => {
  for (const [clue, step] of [
    ["", "write"],
    ["x", "copy"],
  ]) {
    const device = new Device([
      ["their", clue && "ihr"],
      ["there", clue && "dort"],
    ]);
    const tab = Object.assign(device, { hasVoice: true }).begin("listen");
    moves(tab, ["check", puzzleOf(tab).phrase === "their" ? "there" : "their"]);
    assert.equal(tab.game.question.step, step);
  }
});

test("a word of two units is asked by the chosen one's clue, in both directions", () => {
  const device = new Device([
    ["bank", "Bank", "One"],
    ["bank", "Ufer", "Two"],
  ]);
  const asked = ["#category=One", "#category=Two", "#seed=1", "#category=Two&reverse=1"].map((fragment) =>
    puzzleOf(device.begin("write", fragment)),
  );
  assert.deepEqual(
    asked.map(({ phrase, clues }) => `${phrase}: ${clues}`),
    ["bank: Bank", "bank: Ufer", "bank: Bank,Ufer", "Ufer: bank"],
  );
});

test("the notation is read unless the link says no, and capitals count where it says so", () => {
  const rows = [
    ["(sich) freuen", "to be glad"],
    ["das Heft", "exercise book"],
  ];
  for (const [phrase, fragment, entry, isRight] of [
    ["(sich) freuen", "", "freuen", true],
    ["(sich) freuen", "&vocabulary=0", "freuen", false],
    ["(sich) freuen", "&reverse=1", "to be glad", true],
    ["das Heft", "", "das heft", true],
    ["das Heft", "&capitals=1", "das heft", false],
  ]) {
    assert.equal(moves(only(rows, phrase, "write", fragment), ["check", entry]).game.isOver, isRight, fragment);
  }
});

test("a reload and `End` lose nothing", () => {
  const device = new Device(WEEK);
  const tab = device.begin("write");
  answer(tab);
  const later = moves(device.reload(moves(tab, ["check", "wrong"])), "quit");
  assert.equal(scoreOf(later.result), "1 of 2, done 1 of 7");
  later.keepPlaying();
  assert.deepEqual([later.game.question.step, later.game.lastTry.entry], ["copy", "wrong"]);
});

test("a doubtful answer is a self-check, which a reload keeps open, and counts as she says", () => {
  for (const [input, interval, score] of [
    ["overrule", { "el abuelo/a": 1 }, [0, 1, 0]],
    ["admit", { "el abuelo/a": 1 }, [0, 0, 1]],
  ]) {
    const device = new Device([["el abuelo/a", "Opa"]]);
    const tab = device.reload(moves(device.begin("write"), ["check", "la abuela"]));
    assert.deepEqual([tab.game.question.step, tab.game.tally().played, intervals(tab)], ["selfCheck", 0, {}]);
    assert(!moves(tab, input).game.allows("overrule"));
    finish(tab);
    const { right, overruled, missed } = tab.result;
    assert.deepEqual([intervals(tab), [right, overruled.length, missed.length]], [interval, score]);
    assert.equal([...overruled, ...missed][0].wrote, "la abuela");
  }
});

test("in a guessing game, a doubtful answer costs no strike, and a label takes no tiles", () => {
  const { round, effect } = moves(only([["el abuelo/a"]], "el abuelo/a", "play", "&vocabulary=1"), [
    "enter",
    "la abuela",
  ]).game;
  assert.deepEqual([round.strikes, effect.kind], [0, "doubtful"]);
  const tab = only([["vacances (f. pl.)"]], "vacances (f. pl.)", "play", "&vocabulary=1");
  assert.deepEqual([boardOf(tab), tab.game.round.caption], ["________", "(f. pl.)"]);
});

test("clues that differ in their brackets ask for different words", () => {
  const tab = only(
    [
      ["ser", "sein (Eigenschaft)"],
      ["estar", "sein (Ort)"],
    ],
    "ser",
  );
  assert.equal(moves(tab, ["check", "estar"]).game.question.step, "copy");
});

test("a covered word is shown again after a break", () => {
  const device = new Device([["necessary"], ["rhythm"]]);
  const tab = device.begin("write");
  answer(tab);
  assert.equal(device.reload(moves(tab, "cover")).game.question.step, "look");
  assert.equal(moves(tab, "quit", "more").game.question.step, "look");
});

for (const exercise of ["play", "learn", "write"]) {
  test(`asking what a long game of \`${exercise}\` allows changes nothing, and it goes on to its last word`, () => {
    const rows = upTo(MAX_SETTLED + 2).map((number) => [`word ${number}`, `clue ${number}`]);
    const { game } = new Device(rows).begin(exercise, "#rounds=0");
    const tab = { game, move: (input, entry) => game.make(input, entry) };
    const state = () => JSON.stringify([game.plan, game.moves]);
    while (game.tally().done < MAX_SETTLED - 1) answer(tab);
    introduce(tab);
    moves(tab, [game.round ? "enter" : "check", puzzleOf(tab).phrase], "quit");
    const before = state();
    assert.deepEqual([game.allows("more"), game.allows("quit"), state() === before], [true, false, true]);
    finish(moves(tab, "more"));
    assert.equal(game.tally().right, rows.length);
  });
}

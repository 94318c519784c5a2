// The rules of the `Learn`, `Write` and `Listen` exercises.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_SETTLED } from "../../../game/page/scripts/rules/game.js";
import { optionsOf, othersFor } from "../../../game/page/scripts/rules/picks.js";
import { writingView } from "../../../game/page/scripts/views/writing.js";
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
    steps.push(step === "pause" ? "-" : step[0]);
    if (tab.move("goOn")) continue;
    shares.push(tab.game.progress);
    if (step === "pick") assert.equal(new Set(optionsOf(tab.game)).size, 4);
    moves(tab, { card: "seen" }[step] ?? [step === "pick" ? step : "check", puzzleOf(tab).phrase]);
  }
  assert.deepEqual([steps.join(""), scoreOf(tab.result)], ["cccccpppppwwwww-ccppww", "7 of 7, done 7 of 7"]);
  assert.deepEqual(
    [...shares, tab.game.progress].map((share) => Math.round(share * 21)),
    upTo(22),
  );
});

test("a wrong pick stays in view and costs nothing, also after a reload", () => {
  const device = new Device(WEEK);
  const first = moves(device.begin("learn"), ...Array(5).fill("seen"));
  const [options, { phrase }] = [optionsOf(first.game), puzzleOf(first)];
  const tab = device.reload(first);
  assert.deepEqual(optionsOf(tab.game), options);
  moves(tab, ["pick", options.find((option) => option !== phrase)]);
  assert.deepEqual(
    [tab.game.question.step, puzzleOf(tab).phrase, tab.game.praised, intervals(tab)],
    ["picked", phrase, undefined, {}],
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
    ["overrule", { "el abuelo/a": 1 }, [1, 0, 0]],
    ["admit", { "el abuelo/a": 1 }, [0, 0, 1]],
  ]) {
    const device = new Device([["el abuelo/a", "Opa"]]);
    const tab = device.reload(moves(device.begin("write"), ["check", "la abuela"]));
    assert.deepEqual([tab.game.question.step, tab.game.tally().played, intervals(tab)], ["selfCheck", 0, {}]);
    assert(!moves(tab, input).game.allows("overrule"));
    finish(tab);
    const { right, overruled, missed } = tab.result;
    assert.deepEqual([intervals(tab), [right, overruled.length, missed.length]], [interval, score]);
    assert.equal(missed[0]?.wrote, input === "admit" ? "la abuela" : undefined);
    assert.equal(device.reload(tab).game.tally().right, right);
  }
});

test("a self-check that an earlier release saved keeps its score", () => {
  const device = new Device([["el abuelo/a", "Opa"]]);
  const tab = moves(device.begin("write"), ["check", "la abuela"]);
  const saved = tab.kept.games.get(tab.id);
  saved.moves.push({ kind: "answer", entry: "la abuela", missed: "el abuelo/a" }, { kind: "overrule" });
  tab.kept.games.save(saved);
  const { right, helped, disputed } = device.reload(tab).game.tally();
  assert.deepEqual([right, helped, disputed], [0, 1, 0]);
});

test("a missing article is asked for at no cost, and a wrong one is named", () => {
  const rows = [
    ["das Heft", "exercise book"],
    ["l'auto", "car"],
    ["el abuelo/a", "Opa"],
    ["to run", "laufen"],
  ];
  const [add, check, miss] = [
    "Nearly! Write WORD again, with its article.",
    "Check the article. Copy it.",
    "Not right yet. Copy the right answer.",
  ];
  for (const [phrase, entry, said, fragment] of [
    ["das Heft", "Heft", add],
    ["das Heft", "Heft", add, "&capitals=1"],
    ["l'auto", "auto", add],
    ["el abuelo/a", "abuelo", add],
    ["das Heft", "Der Heft", check],
    ["l'auto", "la auto", check],
    ["das Heft", "der heft", miss, "&capitals=1"],
    ["das Heft", "der Hefd", miss],
    ["das Heft", "Hefd", miss],
    ["das Heft", "das", miss],
    ["to run", "run", miss],
  ]) {
    const tab = moves(only(rows, phrase, "write", fragment), ["check", entry]);
    assert.equal([writingView(tab, tab.game).feedback].flat().join(""), said.replace("WORD", entry), entry);
    finish(tab);
    assert.equal(tab.result.right, said === add ? 1 : 0, entry);
  }
});

test("the marks of a wrong article stay in the article", () => {
  const tab = moves(only([["das Eis", "ice"]], "das Eis"), ["check", "den Eis"]);
  const { wrote, meant } = writingView(tab, tab.game).comparison;
  assert.deepEqual(
    [...wrote, ...meant].flatMap(({ text, differs }) => (differs ? text : [])),
    ["en", "as"],
  );
});

test("a disputed miss is not praised, does not count, and is due tomorrow", () => {
  const device = new Device([["cat", "Katze"]]);
  for (const day of [4, 5]) finish(device.on(day).begin("write"));
  const tab = moves(device.on(8).begin("write"), ["check", "x"], "overrule");
  assert.deepEqual(
    [tab.game.praised, scoreOf(tab.result), tab.result.disputed, intervals(tab)],
    [undefined, "0 of 1, done 1 of 1", 1, { cat: 1 }],
  );
});

test("`Learn` pauses after five words, also across a reload, and she may stop there and go on later", () => {
  const device = new Device(unit("Long", "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1"));
  let tab = device.begin("learn");
  for (const done of [5, 10]) {
    const written = upTo(5).map(() => answer(tab));
    tab = device.reload(tab);
    const { title, words } = writingView(tab, tab.game).pause;
    assert.deepEqual([title, words.map(({ phrase }) => phrase).sort()], [`${done} of 12 done`, written.sort()]);
  }
  assert.equal(scoreOf(moves(tab, "quit").result), "10 of 10, done 10 of 12");
  assert.equal(moves(tab, "more").game.question.step, "card");
});

test("a word that was picked wrongly is picked again before it is written, and not at once", () => {
  for (const rightPicks of upTo(5)) {
    const tab = moves(new Device(WEEK).begin("learn"), ...Array(5).fill("seen"));
    for (let pick = 0; pick < rightPicks; pick++) moves(tab, ["pick", puzzleOf(tab).phrase]);
    const { phrase } = puzzleOf(tab);
    moves(tab, ["pick", "another"], "seen");
    assert.notEqual(puzzleOf(tab).phrase, phrase);
    while (puzzleOf(tab).phrase !== phrase)
      moves(tab, [tab.game.allows("pick") ? "pick" : "check", puzzleOf(tab).phrase]);
    assert.equal(tab.game.question.step, "pick");
  }
});

test("a word that she has just copied is asked next only if it is the last", () => {
  for (const exercise of ["learn", "write"]) {
    for (const misses of upTo(128)) {
      const tab = new Device(WEEK).begin(exercise);
      for (let turn = 0; !tab.game.isOver; turn++) {
        const isRight = turn > 6 || !((misses >> turn) & 1);
        const phrase = answer(tab, isRight);
        tab.move("goOn");
        if (!isRight && tab.game.tally().done < 6) assert.notEqual(puzzleOf(tab).phrase, phrase);
      }
    }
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

test("a word may be copied without its brackets", () => {
  const isCopied = (...inputs) => {
    const tab = moves(only([["levantar(se)", "to get up"]], "levantar(se)"), ...inputs, ["check", "levantarse"]);
    return tab.game.question.step !== "copy";
  };
  assert.deepEqual([isCopied("giveUp"), isCopied(["check", "levantarse"], "admit")], [true, true]);
});

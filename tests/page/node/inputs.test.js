// How user input affects the next word, the browser's history and the view of a round.

import assert from "node:assert/strict";
import { test } from "node:test";
import { play, settle, showSolver } from "../../../game/page/scripts/session/guessing.js";
import { answerDrill } from "../../../game/page/scripts/session/writing.js";
import { printsSheets } from "../../../game/page/scripts/views/paper.js";
import { roundView } from "../../../game/page/scripts/views/round.js";
import { Device, answer, puzzleOf, unit } from "../support/device.js";

const ROWS = [...unit("Unit 1", "cat dog emu"), ...unit("Unit 2", "jam pie tea")];

function goBack(tab) {
  tab.route.history.back();
  tab.open();
}

test("while a word is praised, an input only shows the next one", () => {
  const unclued = ROWS.map(([phrase]) => [phrase]);
  for (const [rows, input] of [
    [ROWS, "giveUp"],
    [unclued, "cover"],
  ]) {
    const tab = new Device(rows).begin("write");
    tab.move("cover");
    answerDrill(tab, "check", puzzleOf(tab).phrase);
    const moves = tab.game.moves.length;
    assert.deepEqual([answerDrill(tab, input), tab.game.moves.length], [false, moves]);
    assert.deepEqual([answerDrill(tab, input), tab.game.moves.length], [true, moves + 1]);
  }
});

test("the browser's Back leads to the start as she last saw it, also after a reload", () => {
  for (const fragment of ["", "#seed=7"]) {
    const tab = new Device(ROWS).open(fragment);
    const inputs = [
      () => tab.toggle("Unit 1"),
      () => tab.show("words"),
      () => tab.show("start"),
      () => ["Unit 1", "Unit 2"].forEach((name) => tab.toggle(name)),
      () => tab.begin("write"),
    ];
    for (const input of inputs) tab.input(input);
    tab.open();
    goBack(tab);
    assert.deepEqual([tab.screen, tab.choices.categories, tab.route.history.below], ["start", ["Unit 2"], []]);
  }
});

test("a link that resumes a game adds to the history only at the first input", () => {
  const device = new Device(ROWS);
  answer(device.begin("write", "#seed=7"));
  const tab = device.open("#seed=7");
  assert.deepEqual([tab.screen, tab.route.history.below.length], ["game", 0]);
  tab.input(() => answer(tab));
  goBack(tab);
  assert.equal(tab.screen, "start");
});

test("only the start page, `Set up` and a team game print the sheets with their answers", () => {
  const device = new Device(ROWS);
  const setUp = device.open("#exercise=play");
  setUp.setUp.open();
  const tabs = [device.open("#exercise=play"), device.open("#seed=2"), device.begin("play"), device.begin("write")];
  assert.deepEqual(tabs.map(printsSheets), [false, false, false, false]);
  assert.deepEqual([device.open(), setUp, device.begin("play", "#team=A&team=B")].map(printsSheets), [
    true,
    true,
    true,
  ]);
});

test("a round's view has its tiles, keys and message, and a typed answer is dropped only at the second press", () => {
  const tab = new Device([["toot", "A horn"]]).begin("play");
  const view = () => roundView(tab, tab.game);
  for (const key of "xt") tab.input(() => play(tab, "enter", key));
  const { tiles, keyStates, message, strikes } = view();
  assert.deepEqual(
    [tiles, [...keyStates.values()], message.flat().join(""), strikes.made],
    [["new", "blank", "blank", "new"], ["miss", "hit"], "Yes! T is there 2 times.", 1],
  );
  tab.input(() => showSolver(tab, true));
  tab.input(() => settle(tab, "skip", "to"));
  assert.deepEqual([tab.notice.name, view().focus], ["draftWarning", "entry"]);
  tab.input(() => settle(tab, "skip", "to"));
  assert.deepEqual([view().tiles, view().focus], [["", "missed", "missed", ""], "next"]);
});

// The rules of the guessing game, `Play`, alone and in teams.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, answer, boardOf, finish, moves, offers, puzzleOf } from "../support/device.js";
import { IN_ORDER, SMALL } from "../support/pages.js";

const TEAMS = `${IN_ORDER}&team=A&team=B`;
const start = (fragment) => new Device(SMALL).begin("play", fragment);
const standing = ({ game }) => `${game.scores.join(" ")}, ${game.teams[game.run.turn]} to play`;

test("teams score tiles, pass the turn at a miss, and open the rounds in turn", () => {
  const tab = start(TEAMS);
  assert.equal(standing(moves(tab, "a")), "3 0, A to play");
  assert.equal(standing(moves(tab, "z", "n", "wrong", "hint")), "3 2, A to play");
  assert.equal(tab.game.round.strikes, 3);
  assert.equal(standing(moves(tab, "right", "next")), "13 2, B to play");
  assert.equal(standing(moves(tab, ..."topdg", "next", ["enter", "hot cat"], "h")), "13 14, B to play");
});

test("undo takes back a hit, a strike and the end of a round, but no slip, and nothing alone", () => {
  const tab = moves(start(TEAMS), "a", "z", "skip", "showAnswer", "next");
  assert.deepEqual(
    [tab.playing.takeBack().kind, tab.playing.takeBack().kind, standing(tab)],
    ["next", "skip", "3 0, B to play"],
  );
  assert.equal(moves(tab, "z").playing.takeBack().entry, "z");
  tab.playing.takeBack();
  assert.deepEqual(
    [boardOf(tab), standing(tab), tab.playing.takeBack()],
    ["______ _____", "0 0, A to play", undefined],
  );
  assert.equal(moves(start(IN_ORDER), "skip").playing.takeBack(), undefined);
});

test("a hint that finishes the phrase scores five, and no tiles", () => {
  assert.deepEqual(moves(start(`${TEAMS}&category=Pets.`), ..."topd", "hint").game.scores, [10, 0]);
});

test("teams keep their scores and their turns through `Keep playing`, also after `End` in mid-round", () => {
  const tab = moves(start(`${TEAMS}&rounds=1`), "right", "next");
  tab.keepPlaying();
  moves(tab, "o", "quit").keepPlaying();
  assert.deepEqual([boardOf(tab), standing(tab)], ["_o_ _o_", "16 2, B to play"]);
  moves(tab, "right", "next").keepPlaying();
  assert.equal(answer(tab), "Hot dog");
  assert.deepEqual([tab.nextPlan(), tab.game.allows("more")], [undefined, false]);
});

test("the teams open a replay's rounds in turn too, and `End` amid it keeps its round, so that points count once", () => {
  const tab = moves(start(`${TEAMS}&rounds=1`), "skip", "next", "retry");
  assert.equal(standing(tab), "0 0, B to play");
  moves(tab, "a", "quit", "retry");
  assert.deepEqual([boardOf(tab), standing(tab)], ["_a_a_a _____", "0 3, B to play"]);
});

test("a replay has the lost puzzles that have not been won since", () => {
  const tab = start(IN_ORDER);
  finish(tab, "Banana split", "Hot dog");
  assert.deepEqual(finish(moves(tab, "retry"), "Hot dog"), ["Banana split", "Hot dog"]);
  assert.deepEqual([puzzleOf(moves(tab, "retry")).phrase, tab.game.rounds], ["Hot dog", 1]);
});

test("the ranking stays until the next team game ends", () => {
  const device = new Device(SMALL);
  const first = moves(device.begin("play", `${TEAMS}&rounds=1`), "right", "next");
  const second = device.begin("play", "#team=C&team=D");
  assert.equal(offers(device.open()).ranking.plan.id, first.id);
  moves(second, "quit");
  assert.equal(offers(device.open()).ranking.plan.id, second.id);
});

test("a phrase with nothing hidden is a gift", () => {
  const tab = new Device([["1999"], ["cat"]], "--free", "cat").begin("play");
  assert.deepEqual([finish(tab).length, tab.result.right], [2, 2]);
});

// The address, the choices, and which game a link opens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Language } from "../../../game/page/scripts/rules/language.js";
import { planOfList } from "../../../game/page/scripts/session/plans.js";
import { Device, answer, boardOf, dataWith, finish, moves, offers } from "../support/device.js";
import { SMALL, upTo } from "../support/pages.js";

const fragmentOf = (link) => new URL(link).hash;

test("the start page keeps its address, and `New game` draws its order anew", () => {
  const tab = new Device(SMALL).open();
  const seeds = upTo(5).map(() => {
    tab.begin("play");
    finish(tab);
    tab.goHome();
    return tab.choices.seed;
  });
  assert.deepEqual([tab.route.location.hash, new Set(seeds).size > 3], ["", true]);
});

test("`New game` keeps an order that a link, an option or `Set up` gave, also after a reload", () => {
  const typed = new Device(SMALL);
  const setUp = typed.open();
  setUp.change({ seed: "7" });
  for (const tab of [new Device(SMALL).open("#seed=7"), new Device(SMALL, "--seed", "7").open(), typed.reload(setUp)]) {
    tab.goHome();
    assert.equal(tab.choices.seed, "7");
  }
});

test("a link resumes only a game of its choices, with or without a seed, and the start page only offers it", () => {
  const device = new Device(SMALL);
  const tab = moves(device.begin("play", "#seed=7&category=Food"), "t");
  for (const fragment of ["#seed=7&category=food", "#category=Food", "#category=Food&language=de"]) {
    assert.equal(boardOf(device.open(fragment)), boardOf(tab), fragment);
  }
  for (const other of [
    "seed=8",
    "rounds=1",
    "reverse=1",
    "vocabulary=1",
    "category=Pets.",
    "team=A&team=B",
    "exercise=write",
    "exercise=play",
  ]) {
    assert.equal(device.open(`#category=Food&${other}`).screen, "start", other);
  }
  assert.deepEqual([device.open().screen, offers(device.open()).others[0].plan.id], ["start", tab.id]);
});

test("a reload stays where it was, whatever another tab has played since", () => {
  const device = new Device(SMALL);
  const [start, end] = [device.open("#seed=1"), device.begin("play", "#seed=1")];
  finish(end);
  answer(device.begin("write", "#seed=1"));
  assert.deepEqual([device.reload(start).screen, device.reload(end).result], ["start", end.result]);
});

test("neither a resumed game nor `Play these` changes the choices", () => {
  const device = new Device(SMALL);
  const teams = device.begin("play", "#team=A&team=B&reverse=1");
  const tab = device.open();
  const link = tab.setUp.link();
  tab.goOn(teams.id);
  tab.start(
    planOfList(tab, { list: "missed", reverse: true }, tab.bank.deck({ categories: [], reverse: true }).puzzles),
  );
  assert.deepEqual([tab.setUp.link(), tab.route.location.hash], [link, ""]);
});

test("a link says each choice that differs from the page's, and means the same when it is read", () => {
  const device = new Device(
    SMALL,
    ..."--rounds 2 --vocabulary --reverse --capitals --exercise write --speak fr".split(" "),
  );
  const off = "#seed=1&rounds=0&vocabulary=0&reverse=0&capitals=0&exercise=all&speak=none&wordbank=1&language=de";
  assert.equal(fragmentOf(device.open(off).setUp.link()), off);
  assert.equal(
    fragmentOf(device.open("#seed=1").setUp.link()),
    "#seed=1&rounds=2&vocabulary=1&reverse=1&capitals=1&exercise=write&speak=fr",
  );
  assert.equal(
    fragmentOf(new Device(SMALL).open("#seed=1&category=Pets&category=Drinks").setUp.link()),
    "#seed=1&category=Pets%2E",
  );
});

test("a link for `Review` does not name the only category", () => {
  assert.equal(
    fragmentOf(new Device([SMALL[0]]).open("#seed=1&exercise=review").setUp.link()),
    "#seed=1&exercise=review",
  );
});

test("what a link cannot mean is said, and gives the page's default", () => {
  const device = new Device(SMALL, "--seed", "5", "--rounds", "2");
  for (const [fragment, unread] of [
    ["%E0%A4%A", []],
    ["rounds=2.", []],
    ["seed=-1&rounds=x", ["seed=-1", "rounds=x"]],
    ["seed=18446744073709551616", ["seed=18446744073709551616"]],
    ["language=xx&team=One&=&&&hard=1&exercise=constructor", ["language=xx", "team=One", "exercise=constructor"]],
  ]) {
    const tab = device.open(`#${fragment}`);
    assert.deepEqual([fragmentOf(tab.setUp.link()), tab.choices.unread], ["#seed=5&rounds=2", unread]);
  }
});

test("teams get different names", () => {
  assert.deepEqual(new Device(SMALL).open("#team=Red&team=red&team=").choices.teams, ["Red", "red 2", "Team 3"]);
});

test("the language is the first that the page has of those that are wanted, by its script too", () => {
  const data = dataWith(SMALL);
  data.words = { de: [], en: [], pt: [], "zh-hant": [] };
  const wanted = [["", "de-AT", "pt"], ["sv", "PT-br"], ["zh-TW"], ["zh-CN", "no language"]];
  assert.deepEqual(
    wanted.map((codes) => new Language(data, codes).code),
    ["de", "pt", "zh-hant", "en"],
  );
});

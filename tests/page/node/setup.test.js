// The tabs `Homework` and `Class game`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { columnName } from "../../../game/page/scripts/rules/cells.js";
import { columnView } from "../../../game/page/scripts/views/markbook.js";
import { setUpView } from "../../../game/page/scripts/views/setup.js";
import { startView } from "../../../game/page/scripts/views/start.js";
import { Device, dataWith, handOut, moves } from "../support/device.js";
import { UNITS, codeFor, homeworkTab } from "../support/teacher.js";

const WEEK = { categories: ["Food"], exercises: ["learn", "write", "review"] };
const WRITE = { categories: ["Food"], exercises: ["write"] };
const set = (device, choices) => handOut(homeworkTab(device, choices));
const dateIn = (link) => /set=([\d-]+)/.exec(link)?.[1];
function columns(device) {
  const { markbook, language } = device.open();
  return markbook.grid.columns.map((column) => columnName(column, language)).reverse();
}
const missedOf = ({ setUp }) =>
  setUp
    .mostMissed()
    .puzzles.map(({ phrase }) => phrase)
    .sort();

test("one link has several exercises, each with a column that gives the whole link again, also after a renaming", () => {
  const device = new Device(UNITS);
  const link = set(device, WEEK);
  assert.match(link, /#seed=\d+&exercise=learn&exercise=write&exercise=review&set=2027-01-04&category=Food$/);
  assert.deepEqual(columns(device), ["Food · Learn · Jan 4", "Food · Write · Jan 4", "All · Review · week of Jan 4"]);
  const tab = device.publish(dataWith(UNITS.map((row) => row.with(2, row[2].replace("Food", "Meals"))))).open();
  for (const { key } of tab.markbook.grid.columns) {
    tab.markbook.openColumn(key);
    assert.equal(columnView(tab).link, link.replace("Food", "Meals"));
  }
  assert.equal(set(device.on(6), { ...WEEK, categories: ["Meals"] }), link.replace("Food", "Meals"));
});

test("a column whose link was copied on another device gives the exercises that the results show", () => {
  const tab = new Device(UNITS).open();
  tab.markbook.paste(codeFor("Ada") + codeFor("Ada", { exercise: "learn" }));
  tab.markbook.openColumn(tab.markbook.grid.columns[0].key);
  assert.match(columnView(tab).link, /#exercise=learn&exercise=write&set=2027-01-04&category=Food$/);
});

test("the same choices until Sunday give the same link, and the second button sets it anew", () => {
  const device = new Device(UNITS);
  const link = set(device, WRITE);
  assert.equal(setUpView(homeworkTab(device, WRITE)).copyAnew, "");
  for (const day of [6, 10]) assert.equal(set(device.on(day), WRITE), link);
  const tab = homeworkTab(device, WRITE);
  assert.deepEqual([tab.route.location.href, setUpView(tab).copyAnew], [link, "Copy as new homework"]);
  const anew = tab.setUp.linkToHandOut({ isAnew: true });
  tab.setUp.noteHandedOut();
  assert.deepEqual([set(device, WRITE), columns(device)], [anew, ["Food · Write · Jan 4", "Food · Write · Jan 10"]]);
});

test("an added exercise or a chosen order splits no column, and other categories are other homework", () => {
  const device = new Device(UNITS);
  set(device, WRITE);
  assert.match(set(device.on(6), { ...WEEK, seed: "5" }), /#seed=5&.*set=2027-01-04/);
  assert.equal(dateIn(set(device, { ...WRITE, categories: ["Pets"] })), "2027-01-06");
});

test("across a Monday the page asks, for six days", () => {
  const device = new Device(UNITS).on(8);
  const link = set(device, WRITE);
  const asked = homeworkTab(device.on(14), WRITE);
  const view = setUpView(asked);
  assert.match(view.earlier, /Friday, January 8\. Do you mean/);
  assert.deepEqual([view.link, view.isCopyMain, handOut(asked)], ["", false, link]);
  const later = setUpView(homeworkTab(device.on(15), WRITE));
  assert.deepEqual([later.earlier, dateIn(later.link)], ["", "2027-01-15"]);
});

test("a removed homework can be set again, that day or later", () => {
  for (const day of [4, 6]) {
    const device = new Device(UNITS);
    set(device, WRITE);
    const { markbook } = device.open();
    markbook.openColumn(markbook.grid.columns[0].key);
    markbook.removeColumn();
    set(device.on(day), WRITE);
    assert.deepEqual(columns(device), [`Food · Write · Jan ${day}`]);
  }
});

test("`Review` alone has one link all year, and with categories it is dated", () => {
  const device = new Device(UNITS);
  const link = set(device, { exercises: ["review"] });
  assert.deepEqual([dateIn(link), set(device.on(40), { exercises: ["review"] })], [undefined, link]);
  assert.equal(dateIn(set(device, { ...WRITE, exercises: ["review"] })), "2027-02-09");
  assert.equal(columns(device).at(-1), "Food · Review · Feb 9");
});

test("`Listen` needs a voice language, and no exercise gives no link", () => {
  const tab = homeworkTab(new Device(UNITS), { exercises: ["listen"] });
  assert.deepEqual([tab.notice.name, setUpView(tab).link, setUpView(tab).copy], ["chooseVoice", "", ""]);
  tab.setUp.change({ exercises: ["write", "listen"], speak: "fr" });
  assert.deepEqual(tab.choices.exercises, ["write", "listen"]);
  tab.setUp.change({ speak: "" });
  assert.deepEqual(tab.choices.exercises, ["write"]);
});

test("the class game and the homework each keep their rounds, and the host's order stays", () => {
  const device = new Device(UNITS);
  const link = set(device, { categories: ["Food"] });
  const { setUp } = device.open();
  setUp.open(true);
  setUp.change({ categories: ["Food"], rounds: 2 });
  const forHost = setUp.link();
  for (const tab of ["print", "homework"]) setUp.showTab(tab);
  assert.equal(setUp.link(), link);
  setUp.showTab("classGame");
  assert.equal(setUp.link(), forHost);
});

test("the most missed words are those of the latest week's homework, and follow each paste", () => {
  const tab = new Device(UNITS).on(13).open();
  tab.markbook.paste(codeFor("Ada", { missed: ["jam"] }) + codeFor("Ada", { set: 5, missed: ["tea"] }));
  tab.setUp.open(true);
  assert.deepEqual([missedOf(tab), setUpView(tab).shown["open-again"]], [["jam", "tea"], false]);
  tab.setUp.showTab("markbook");
  tab.markbook.paste(codeFor("Ben", { set: 11, missed: ["bun"] }));
  tab.markbook.paste(codeFor("Ben", { set: 0, on: 12, isPractice: true, missed: ["cat"] }));
  tab.markbook.paste(codeFor("Cem", { exercise: "review", categories: [], set: 0, on: 400, missed: ["dog"] }));
  tab.setUp.showTab("classGame");
  assert.deepEqual([missedOf(tab), setUpView(tab).shown["open-again"]], [["bun", "tea"], true]);
});

test("the host's phone keeps the link's words, although it has set the homework and has older results", () => {
  const [laptop, phone] = [new Device(UNITS), new Device(UNITS)];
  const early = codeFor("Ada", { missed: ["jam"] });
  set(phone, WRITE);
  phone.open().markbook.paste(early);
  const tab = laptop.open();
  tab.markbook.paste(early + codeFor("Ben", { missed: ["tea"] }));
  tab.setUp.open(true);
  const host = phone.open(new URL(tab.setUp.link()).hash);
  host.setUp.open();
  for (const name of ["homework", "classGame"]) host.setUp.showTab(name);
  assert.deepEqual([missedOf(host), setUpView(host).shown["open-again"]], [["jam", "tea"], false]);
});

test("the last ranking has the winner first", () => {
  const device = new Device(UNITS);
  moves(device.begin("play", "#rounds=1&team=Red&team=Lions"), "wrong", "right", "next");
  assert.equal(startView(device.open()).buttons["last-ranking"].join(""), "Last ranking: Lions · Red");
});

// A pupil's homework: its checklist, the pupil's name, and the results in the message that is handed in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dismissChecklist } from "../../../game/page/scripts/session/checklist.js";
import { messageToHandIn, openHandIn } from "../../../game/page/scripts/session/hand-in.js";
import { chooseExercise, chooseRow } from "../../../game/page/scripts/session/homework.js";
import { askName, correctName, switchPupil, toggleTick } from "../../../game/page/scripts/session/names.js";
import { handInView, nameView } from "../../../game/page/scripts/views/hand-in.js";
import { gridView } from "../../../game/page/scripts/views/markbook.js";
import { resultsView } from "../../../game/page/scripts/views/results.js";
import { startView } from "../../../game/page/scripts/views/start.js";
import {
  Device,
  addBackupTo,
  answer,
  dataWith,
  finish,
  handIn,
  moves,
  press,
  savedBackup,
  unit,
} from "../support/device.js";

const rowsOf = (name) => [...unit("Pets", "cat dog"), ...unit(name, "bread jam pie tea")];
const ROWS = rowsOf("Food");

const linkOf = (exercises, day = 4, category = "Food") =>
  `#seed=1&category=${category}&exercise=${exercises.split(" ").join("&exercise=")}&set=2027-01-${String(day).padStart(2, 0)}`;
const WRITE = linkOf("write");
const states = (tab) => startView(tab).checklist.map(({ exercise, state }) => `${exercise} ${state}`);
const names = (rows) => rows.map(({ name }) => name);

function done(device, link, exercise, name, ...missed) {
  const tab = press(device.open(link), exercise, name);
  finish(tab, ...missed);
  return tab;
}

function atHandIn(device, link) {
  const tab = device.open(link);
  openHandIn(tab);
  return tab;
}

/** Returns the rows of a markbook that has only these messages. */
function marksOf(...messages) {
  const tab = new Device(ROWS).open();
  tab.markbook.paste(messages.join("\n"));
  return gridView(tab).rows.map(({ name, cells }) =>
    [name, ...cells.map((cell) => (cell ? `${cell.score} ${cell.note}`.trim() : "-"))].join(" "),
  );
}

test("a link opens a checklist whose main button is the next thing to do, and at the end `Hand in`", () => {
  const [device, link] = [new Device(ROWS), linkOf("write review learn")];
  const seen = () => [startView(device.open(link)).main, ...states(device.open(link))];
  assert.deepEqual(seen(), ["learn", "learn to-do", "write to-do", "review to-do"]);
  answer(press(device.open(link), "write"));
  assert.deepEqual(seen(), ["write", "learn to-do", "write begun", "review to-do"]);
  for (const exercise of ["write", "learn", "review"]) done(device, link, exercise);
  assert.deepEqual(seen(), ["open-hand-in", "learn done", "write done", "review done"]);
  assert.deepEqual(marksOf(handIn(atHandIn(device, link))), ["Ada 1 day 4/4 done"]);
});

test("her name is asked once, before the first question of a homework, and practice asks for it only at `Hand in`", () => {
  const device = new Device(ROWS);
  const tab = device.open(linkOf("learn write"));
  chooseExercise(tab, "learn");
  switchPupil(tab, "  ");
  assert.deepEqual([tab.screen, tab.game, tab.notice.name], ["name", undefined, "nameFirst"]);
  switchPupil(tab, " Anna  S ");
  assert.deepEqual([tab.screen, startView(device.open()).pupil], ["game", "Anna S"]);
  const next = device.open(linkOf("learn write"));
  chooseExercise(next, "write");
  assert.equal(next.screen, "game");

  const practice = new Device(ROWS).open();
  chooseExercise(practice, "write");
  finish(practice);
  openHandIn(practice, practice.id);
  assert.equal(practice.screen, "name");
  switchPupil(practice, "Ben");
  assert.match(handIn(practice), /Name: Ben/);
});

test("on a shared tablet, each pupil has her own checklist, unfinished games and results", () => {
  const device = new Device(ROWS);
  const anna = press(device.open(WRITE), "write", "Anna");
  answer(anna);
  moves(anna, "quit");
  const tab = device.open(WRITE);
  askName(tab);
  switchPupil(tab, "Ben");
  assert.deepEqual([states(tab), startView(device.open()).goOn], [["write to-do"], undefined]);
  done(device, WRITE, "write", "", "jam");
  assert.deepEqual(marksOf(handIn(atHandIn(device, WRITE))), ["Ben 3/4"]);
  assert.equal(resultsView(tab).homework.length, 1);

  askName(tab);
  assert.deepEqual(nameView(tab).others, ["Anna"]);
  switchPupil(tab, "anna");
  assert.deepEqual([states(tab), finish(press(tab, "write")).length, tab.result.name], [["write begun"], 3, "Anna"]);
});

test("correcting her name says which results it renames, asks, and leaves none out of the message", () => {
  const [device, pets] = [new Device(ROWS), linkOf("write", 4, "Pets")];
  done(device, pets, "write", "Anna");
  const tab = done(device, WRITE, "write");
  askName(tab);
  const correct = () => tab.input(() => correctName(tab, "Anna Schmidt"));
  correct();
  assert.deepEqual([tab.kept.name, tab.notice.gaps.results], ["Anna", "Food · Write 4/4, Pets · Write 2/2"]);
  correct();
  assert.equal(startView(device.open()).homework.length, 2);
  assert.deepEqual(marksOf(handIn(atHandIn(device, WRITE))), ["Anna Schmidt 4/4 2/2"]);
});

test("homework that was done under the wrong name moves to the right one, and the rest stays", () => {
  const [device, pets] = [new Device(ROWS), linkOf("write", 4, "Pets")];
  done(device, pets, "write", "Anna");
  const tab = done(device, WRITE, "write");
  askName(tab);
  toggleTick(tab, nameView(tab).movable.find(({ name }) => name.startsWith("Food")).id);
  switchPupil(tab, "Ben");
  assert.deepEqual(marksOf(handIn(atHandIn(device, WRITE))), ["Ben 4/4"]);
  switchPupil(tab, "Anna");
  assert.deepEqual([states(device.open(WRITE)), states(device.open(pets))], [["write to-do"], ["write done"]]);
});

test("the message holds all her unsent homework, however old, and no practice, and counts as sent only after the copy", () => {
  const [device, later] = [new Device(ROWS), linkOf("learn", 25)];
  done(device, WRITE, "write");
  done(device, "", "play");
  done(device.on(25), later, "learn");
  const held = () =>
    handInView(atHandIn(device, later)).held.map(({ name, about }) => `${name} ${about.split(" · ")[0]}`);
  messageToHandIn(atHandIn(device, later));
  assert.match(held().join("\n"), /^Food · Learn Jan(uary)? 25, 2027.*\nFood · Write Jan(uary)? 4, 2027.*$/);
  handIn(atHandIn(device, later));
  assert.equal(held().length, 1);
  assert.deepEqual([startView(device.open()).homework, resultsView(device.open()).closed.length], [[], 2]);
});

test("on the start screen, the same exercise and categories are the newest open homework, and anything else is practice", () => {
  const device = new Device(ROWS);
  for (const day of [4, 11]) device.on(day).open(`${linkOf("write", day)}&rounds=3`);
  const started = (category, exercise) => {
    const tab = device.open();
    tab.toggle(category);
    return press(tab, exercise);
  };
  assert.deepEqual(
    [started("Pets", "write"), started("Food", "learn")].map(({ game }) => game.plan.isPractice),
    [true, true],
  );
  const tab = started("Food", "write");
  assert.deepEqual([tab.notice.name, finish(tab).length], ["isHomework", 3]);
  assert.deepEqual(
    startView(device.open()).homework.map(({ about }) => about),
    ["Monday, January 11 · Not handed in yet", "Monday, January 4 · To do"],
  );
});

test("a dismissed homework leaves the start screen, stays under `My results`, and is still handed in", () => {
  const [device, pets] = [new Device(ROWS), linkOf("write", 4, "Pets")];
  done(device, pets, "write");
  const start = device.open();
  dismissChecklist(start, startView(start).homework[0].id);
  assert.deepEqual([startView(start).homework, names(resultsView(start).closed)], [[], ["Pets · Write"]]);
  done(device, WRITE, "write");
  assert.deepEqual(names(handInView(atHandIn(device, WRITE)).held), ["Food · Write", "Pets · Write"]);
});

test("an unsent result with no name is handed in only if she ticks it", () => {
  const device = new Device(ROWS);
  finish(device.begin("write", linkOf("write", 4, "Pets")));
  done(device, WRITE, "write");
  const tab = atHandIn(device, WRITE);
  const { held, optional } = handInView(tab);
  assert.deepEqual([names(held), names(optional)], [["Food · Write"], ["Pets · Write"]]);
  assert.doesNotMatch(messageToHandIn(tab).text, /Pets/);
  toggleTick(tab, optional[0].id);
  assert.match(handIn(tab), /Pets/);
});

test("Review's link offers the words that fall due later in the week, and they never block `Hand in`", () => {
  const [device, link] = [new Device(ROWS), linkOf("write review")];
  done(device, link, "write");
  done(device.on(5), "", "review", "", "jam");
  const tab = device.on(6).open(link);
  const { main, buttons, checklist } = startView(tab);
  assert.deepEqual([main, buttons.review, checklist[1].status], ["open-hand-in", "Review (1)", "Done · For today: 1"]);
  chooseRow(tab, "review");
  assert.deepEqual(finish(tab), ["jam"]);
  assert.deepEqual(marksOf(handIn(atHandIn(device, link))), ["Ada 2 days 4/4"]);
});

test("a Review does not hide the unfinished game of a link with no checklist", () => {
  const [device, link] = [new Device(ROWS), "#seed=1&category=Food"];
  done(device, WRITE, "write");
  const { id } = device.on(5).begin("play", link);
  done(device, "", "review");
  assert.equal(device.open(link).id, id);
});

test("a Review ticks only the checklists that were set by its day", () => {
  const device = new Device(ROWS);
  const [first, second] = [linkOf("write review"), linkOf("write review", 11)];
  done(device, first, "write");
  done(device.on(5), first, "review");
  assert.deepEqual(
    [first, second].map((link) => states(device.on(11).open(link))[1]),
    ["review done", "review to-do"],
  );
});

test("the old link of a renamed unit shows no error, and its exercises still start", () => {
  const [device, link] = [new Device(ROWS), linkOf("learn write")];
  done(device, link, "learn");
  const tab = device.publish(dataWith(rowsOf("Meals"))).open(link);
  assert.deepEqual(
    [startView(tab).warnings, startView(tab).heading.name, states(tab)],
    [[], "Meals", ["learn done", "write to-do"]],
  );
  assert.equal(finish(press(tab, "write")).length, 4);
});

test("a link with no date is new homework each week", () => {
  const device = new Device(ROWS);
  done(device, "#exercise=write", "write");
  assert.deepEqual(
    [10, 11].map((day) => states(device.on(day).open("#exercise=write"))),
    [["write done"], ["write to-do"]],
  );
});

test("with no voice, `Write` stands in for `Listen`, and the markbook says so", () => {
  const [device, link] = [new Device(ROWS), `${linkOf("listen")}&speak=en`];
  assert.equal(done(device, link, "listen").result.exercise, "write");
  assert.deepEqual(states(device.open(link)), ["listen done"]);
  assert.match(marksOf(handIn(atHandIn(device, link)))[0], /^Ada 4\/4 .*Write/);
});

test("a backup takes her checklists to a new phone", () => {
  const [old, fresh] = [new Device(ROWS), new Device(ROWS)];
  done(old, linkOf("learn write"), "learn");
  addBackupTo(fresh, savedBackup(old));
  assert.deepEqual(
    startView(fresh.open()).homework.map(({ about }) => about),
    ["Monday, January 4 · 1 of 2 done"],
  );
});

test("a pupil who goes on in her own tab hands in her own work, whoever has used another tab since", () => {
  const [device, link] = [new Device(ROWS), linkOf("learn write")];
  done(device, link, "learn", "Ida");
  const idas = press(device.open(link), "write");
  const toms = device.open(link);
  switchPupil(toms, "Tom");
  finish(press(toms, "write"), "jam");
  finish(idas);
  assert.equal(device.open().kept.name, "Ida");
  switchPupil(toms, "Tom");
  openHandIn(idas, idas.id);
  assert.deepEqual(marksOf(handIn(idas)), ["Ida 4/4 done"]);
});

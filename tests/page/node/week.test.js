// A teacher's week: one link, one message from each pupil, a markbook, and the class game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copiedMarkbook } from "../../../game/page/scripts/rules/cells.js";
import { endView } from "../../../game/page/scripts/views/end.js";
import { columnView, gridView, markbookView } from "../../../game/page/scripts/views/markbook.js";
import { answersView, setUpView } from "../../../game/page/scripts/views/setup.js";
import { startView } from "../../../game/page/scripts/views/start.js";
import { Device, answer, dataWith, finish, handIn, handOut, moves, unit, nameResult } from "../support/device.js";

const FOOD = [
  ["vegtable", "Gemüse"],
  ["bread", "Brot"],
  ["jam", "Marmelade"],
];
const rowsOf = (food, name = "Food") => [...unit("Pets", "cat dog"), ...food.map((row) => [...row, name])];
const ROWS = rowsOf(FOOD);

/** Returns the fragment of the link that the teacher copies. */
function setHomework(teacher, categories = ["Food"], exercise = "write") {
  const { setUp } = teacher.open();
  setUp.open();
  setUp.change({ categories, exercises: [exercise] });
  return new URL(handOut({ setUp })).hash;
}

function messageOf(tab, name) {
  nameResult(tab, name);
  return handIn(tab);
}

/** Returns the message of a pupil who does a link's homework. */
function sent(name, link, { device = new Device(ROWS), missed = [] } = {}) {
  const tab = device.open(link);
  tab.begin(startView(tab).main);
  finish(tab, ...missed);
  return messageOf(tab, name);
}

function markbookWith(teacher, ...messages) {
  const tab = teacher.open();
  tab.markbook.paste(messages.join("\n"));
  return tab;
}

const book = (tab) =>
  gridView(tab).rows.map(({ name, cells }) =>
    [name, ...cells.map((cell) => (cell ? `${cell.score} ${cell.note}${cell.warning}`.trim() : "-"))].join(" "),
  );

function opened(tab, place = 0) {
  tab.markbook.opened = tab.markbook.grid.columns[place].key;
  return columnView(tab);
}

test("a word that is added in mid-week splits nothing, nor does a renamed unit, whose link can be copied again", () => {
  const teacher = new Device(ROWS);
  const link = setHomework(teacher);
  const [longer, renamed] = ["Food", "Meals"].map((name) => rowsOf([...FOOD, ["tea", "Tee"]], name));
  const early = [sent("Ada", link), sent("Ben", link, { device: new Device(longer) })];
  const again = new URL(opened(teacher.on(6).publish(dataWith(renamed)).open()).link).hash;
  assert.equal(again, link.replace("Food", "Meals"));
  const tab = markbookWith(teacher, ...early, sent("Cem", again, { device: new Device(renamed) }));
  assert.deepEqual([book(tab), opened(tab).name], [["Ada 3/3", "Ben 4/4", "Cem 4/4"], "Meals · Write · Jan 4"]);
});

test("the new link of a renamed unit has her result, and a further game of it is a later try", () => {
  const [teacher, device] = [new Device(ROWS), new Device(ROWS)];
  const link = setHomework(teacher);
  const first = sent("Ada", link, { device, missed: ["jam"] });
  for (const each of [teacher, device]) each.on(5).publish(dataWith(rowsOf(FOOD, "Meals")));
  const tab = device.open(link.replace("Food", "Meals"));
  assert.equal(startView(tab).checklist[0].status, "Right first time: 2 of 3");
  tab.begin("write");
  finish(tab);
  assert.deepEqual(book(markbookWith(teacher, first, handIn(tab))), ["Ada 2/3 tries: 2"]);
});

test("Friday's homework that is done on Monday is Friday's, and the same choices two weeks later are other homework", () => {
  const teacher = new Device(ROWS);
  const [first, second] = [8, 22].map((day) => setHomework(teacher.on(day), []));
  const device = new Device(ROWS);
  const messages = [
    sent("Ada", first, { device: device.on(8) }),
    sent("Ben", first, { device: new Device(ROWS).on(11, 7) }),
  ];
  const tab = markbookWith(teacher, ...messages, sent("Ada", second, { device: device.on(22) }));
  assert.deepEqual([book(tab), opened(tab).missing.join("")], [["Ada 5/5 5/5", "Ben - 5/5"], "Not handed in: Ben"]);
});

test("a word that is corrected, or a unit that is renamed, before the first paste keeps its place", () => {
  for (const [later, name, word] of [
    [rowsOf([["vegetable", "Gemüse"], ...FOOD.slice(1)]), "Food", "vegetable"],
    [rowsOf(FOOD, "Meals"), "Meals", "vegtable"],
    [rowsOf([["vegetable", "Gemüse"], ...FOOD.slice(1)], "Meals"), "Meals", "vegetable"],
  ]) {
    const teacher = new Device(ROWS);
    const message = sent("Ada", setHomework(teacher), { missed: ["vegtable"] });
    const view = opened(markbookWith(teacher.publish(dataWith(later)), message));
    assert.deepEqual([view.name, view.words], [`${name} · Write · Jan 4`, [[word, "Gemüse", "1 pupil"]]]);
  }
});

test("a result that is sent again under the right name goes to that pupil, in either order, and is marked", () => {
  const device = new Device(ROWS);
  const link = setHomework(new Device(ROWS));
  const first = sent("Ada", link, { device });
  const tab = device.begin("write", link);
  finish(tab, "jam");
  const both = [handIn(tab), messageOf(tab, "Ben")];
  for (const messages of [both, both.toReversed()]) {
    assert.deepEqual(book(markbookWith(new Device(ROWS), first, ...messages)), ["Ada 3/3", "Ben 2/3 also sent as Ada"]);
  }
});

test("each correction is listed, and can be taken back", () => {
  const teacher = new Device(ROWS);
  const [food, pets] = [setHomework(teacher), setHomework(teacher, ["Pets"])];
  const tab = markbookWith(teacher, sent("Anna", food), sent("Annabel", pets));
  const { markbook } = tab;
  const before = book(tab);
  const rename = (edited, name) => Object.assign(markbook, { edited }).rename(name);
  const { code } = markbook.grid.lines[0];
  for (const [correct, rows, said] of [
    [() => rename({ name: "Annabel" }, "Anna"), ["Anna 2/2 3/3"], "Annabel counts for Anna"],
    [() => rename({ code }, "Ben"), ["Annabel 2/2 -", "Ben - 3/3"], "Anna · Food · Write · 3/3 counts for Ben"],
    [
      () => Object.assign(markbook, { edited: { code } }).removeResult(),
      ["Annabel 2/2 -"],
      "Removed: Anna · Food · Write · 3/3",
    ],
    [
      () => markbook.joinColumn(opened(tab).others[0][0]),
      ["Anna 3/3", "Annabel 2/2"],
      "Pets · Write · Jan 4 counts for Food · Write · Jan 4",
    ],
    [() => opened(tab) && markbook.removeColumn(), ["Anna 3/3"], "Removed: Pets · Write · Jan 4"],
  ]) {
    correct();
    const [{ correction, text }, ...others] = markbookView(teacher.open()).corrections;
    assert.deepEqual([book(tab), text.join(""), others], [rows, said, []]);
    markbook.takeBack(correction);
    assert.deepEqual(book(tab), before);
  }
});

test("an unfinished result that was removed is said at a second paste, and comes back when it is finished", () => {
  const teacher = new Device(ROWS);
  const pupil = new Device(ROWS).begin("write", setHomework(teacher));
  answer(pupil);
  const early = messageOf(moves(pupil, "quit"), "Ada");
  const tab = markbookWith(teacher, early);
  assert.deepEqual(book(tab), ["Ada 1 of 3 not finished"]);
  Object.assign(tab.markbook, { edited: tab.markbook.grid.lines[0] }).removeResult();
  assert.deepEqual(markbookWith(teacher, early).notice, {
    name: "pastedRemoved",
    gaps: { found: 1, added: 0, removed: 1 },
  });
  pupil.keepPlaying();
  finish(pupil);
  assert.deepEqual(book(markbookWith(teacher, handIn(pupil))), ["Ada 3/3"]);
});

test("accents make no other pupil, and a name that starts one of the class list is offered for joining", () => {
  const teacher = new Device(ROWS);
  const link = setHomework(teacher);
  const tab = markbookWith(teacher, ...["Anna", "Ömer", "Zoë"].map((name) => sent(name, link)));
  tab.markbook.editList("Anna Schmidt\nOmer\nZoe\n=1+1");
  assert.deepEqual(
    markbookView(tab).joins.map(({ from, to }) => [from, to]),
    [["Anna", "Anna Schmidt"]],
  );
  tab.markbook.join("Anna", "Anna Schmidt");
  assert.deepEqual(copiedMarkbook(tab.markbook.grid, tab.language).text.split("\n"), [
    ...["Name\tFood · Write · Jan 4", "'=1+1\t", "Anna Schmidt\t100%", "Omer\t100%", "Zoe\t100%"],
  ]);
});

test("a class game has `Play` whatever the homework is, and a homework link has no teams", () => {
  const device = new Device(ROWS);
  const { setUp, route } = device.open();
  setUp.open();
  setUp.change({ exercises: ["write"], seed: "1" });
  setUp.showTab("classGame");
  assert.equal(route.fragment, "#seed=1&team=Team+1&team=Team+2");
  setUp.showTab("homework");
  assert.equal(new URL(handOut({ setUp })).hash, "#seed=1&exercise=write&set=2027-01-04");
  setUp.close();
  assert.equal(route.location.hash, "");
  assert.equal(startView(device.open("#exercise=write&team=A&team=B")).main, "play");
});

test("the way to the most missed words shows no name, and the host's phone has both orders, also after `New game`", () => {
  const teacher = new Device(ROWS);
  const link = setHomework(teacher);
  const tab = markbookWith(
    teacher,
    sent("Ada", link, { missed: ["jam", "bread"] }),
    sent("Ben", link, { missed: ["vegtable"] }),
  );
  const shown = [startView(tab)];
  tab.setUp.open();
  shown.push(setUpView(tab));
  tab.setUp.showTab("classGame");
  assert.doesNotMatch(JSON.stringify([...shown, setUpView(tab)]), /Ada|Ben|\d\/3/);
  const phone = new Device(ROWS).open(new URL(tab.setUp.link()).hash);
  const [missed, all] = answersView(phone).lists.map(({ puzzles }) => puzzles.map(({ phrase }) => phrase));
  tab.setUp.playMostMissed();
  assert.deepEqual([finish(tab), missed.length], [missed, 3]);
  tab.goHome();
  tab.begin("play");
  assert.deepEqual(finish(tab), all);
  assert.deepEqual(
    [endView(tab).ranking.map(({ rank }) => rank), endView(tab).buttons.back],
    [[1, 2], "Back to the last round"],
  );
});

test("a tab that is left open on `Homework` copies the link of the day", () => {
  const device = new Device(ROWS);
  const { setUp } = device.open();
  setUp.open();
  device.on(11);
  assert.match(handOut({ setUp }), /set=2027-01-11/);
});

test("a tab that is closed on the last solved round leaves the next class a fresh start", () => {
  const device = new Device(ROWS);
  moves(device.begin("play", "#rounds=1&team=A&team=B"), "right");
  const next = device.open("#rounds=1&team=A&team=B");
  assert.deepEqual([next.screen, startView(next).main], ["start", "play"]);
});

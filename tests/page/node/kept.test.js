// Stored data must survive a changed bank, a moved file, several tabs and a full storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placeName } from "../../../game/page/scripts/kept/place.js";
import { declineOffer, offeredPlace, takeOffer } from "../../../game/page/scripts/kept/visit.js";
import { planOfList, practiceOf } from "../../../game/page/scripts/session/plans.js";
import {
  Device,
  answer,
  boardOf,
  intervals,
  hardWords,
  dataWith,
  finish,
  moves,
  offers,
  puzzleOf,
  unit,
} from "../support/device.js";
import { ROWS, counts, used } from "../support/used.js";

test("a hard word stays until it is won without a hint on two days after its last miss, and a day starts at 4", () => {
  const device = new Device(ROWS);
  finish(moves(device.begin("play", "#seed=1&rounds=2"), "skip", "next", "hint"));
  for (const [day, hour, hints, left] of [
    [4, 18, 0, 2],
    [5, 3, 0, 2],
    [5, 23, 0, 2],
    [6, 1, 0, 2],
    [6, 4, 1, 1],
    [7, 9, 0, 1],
    [8, 9, 0, 0],
  ]) {
    const tab = device.on(day, hour).open();
    tab.start(planOfList(tab, { list: "hard" }, practiceOf(tab).hard));
    finish(moves(tab, ...Array(hints).fill("hint")));
    assert.equal(hardWords(tab).length, left, `${day} ${hour}`);
  }
});

test("each direction has its own hard words, and teams leave none", () => {
  const device = new Device([["hotel", "Hotel"]]);
  moves(device.begin("play", "#team=A&team=B"), "skip");
  moves(device.begin("play", "#reverse=1"), "skip");
  assert.deepEqual([hardWords(device.open()), hardWords(device.open("#reverse=1"))], [[], ["Hotel"]]);
});

test("a hard word follows a corrected phrase, and in the other direction a corrected clue", () => {
  const device = new Device([["Schmeterling", "buterfly", "A"]]);
  for (const fragment of ["#reverse=0", "#reverse=1"]) moves(device.begin("play", fragment), "skip");
  const both = (...row) =>
    ["#reverse=0", "#reverse=1"].flatMap((fragment) => hardWords(device.publish(dataWith([row])).open(fragment)));
  assert.deepEqual(both("Schmetterling", "buterfly", "A"), ["Schmetterling", "buterfly"]);
  assert.deepEqual(both("Schmetterling", "butterfly", "A"), ["Schmetterling", "butterfly"]);
  assert.deepEqual(both("Schmeterling", "buterfly", "A"), ["Schmeterling", "buterfly"]);
});

test("any page finds a word by its phrase, but only its own page follows a correction", () => {
  const device = new Device([["der Hund", "dog", "Pets"]]);
  moves(device.begin("play"), "skip");
  device
    .publish(dataWith([["le chien", "dog", "Pets"]]), "/french/")
    .publish(dataWith([["der Hund", "", "B"]]), "/next/");
  assert.deepEqual(
    ["/french/", "/next/"].map((path) => hardWords(device.open("", path))),
    [[], ["der Hund"]],
  );
});

test("a word that last week's page lacks does not give its history to a synonym", () => {
  const rows = [
    ["das Auto", "car", "A"],
    ["der Wagen", "car", "A"],
  ];
  const device = new Device(rows);
  finish(device.begin("write"));
  finish(device.on(5).begin("play"), "der Wagen");
  assert.deepEqual(hardWords(device.publish(dataWith(rows.slice(0, 1))).open()), []);
  assert.deepEqual(hardWords(device.publish(dataWith(rows)).open()), ["der Wagen"]);
});

test("all that is kept follows a moved file, also when its bank then changes, but no other title", () => {
  const device = used()
    .publish(dataWith(ROWS), "/moved/")
    .publish(dataWith(ROWS, "--title", "7b"), "/7b/");
  device.open("", "/moved/");
  device.publish(dataWith([...ROWS, ...unit("Unit 2", "jam")]), "/moved/");
  assert.deepEqual(
    [counts(device.open("", "/moved/")), counts(device.open("", "/7b/"))],
    [
      [2, 1, 1],
      [0, 0, 0],
    ],
  );
});

test("`Clear` forgets the pupil on this page alone, by any clock, and nothing is copied back", () => {
  const device = used().publish(dataWith(ROWS), "/b/");
  device.open("", "/b/");
  device.on(-300).open("", "/b/").kept.clear();
  const [cleared, other] = [device.on(4).open("", "/b/"), device.open()];
  assert.deepEqual(
    [cleared.kept.name, hardWords(cleared), intervals(cleared), counts(cleared)],
    ["", [], {}, [0, 0, 1]],
  );
  assert.deepEqual([other.kept.name, hardWords(other), Object.keys(intervals(other)).length], ["Ada", ["dog"], 1]);
  cleared.kept.markbook.clear();
  assert.deepEqual(
    [counts(device.open("", "/b/")), counts(device.open())],
    [
      [0, 0, 0],
      [2, 1, 1],
    ],
  );
  finish(device.on(3).begin("play", "", "/b/"), "cat");
  assert.deepEqual([hardWords(device.on(4).open("", "/b/")), hardWords(device.open())], [["cat"], ["cat", "dog"]]);
});

test("`Clear` on a browser's only page leaves nothing of the pupil in the storage", () => {
  const device = used();
  const { kept } = device.open();
  kept.markbook.clear();
  kept.clear();
  assert.doesNotMatch(JSON.stringify(device.storage), /Ada|dog/);
});

test("a tracker's part of the address is no part of the page", () => {
  const device = new Device().publish(dataWith(ROWS), "/7a");
  finish(device.begin("write", "", "/7a?fbclid=one"));
  device.publish(dataWith([...ROWS, ["jam"]]), "/7a");
  const results = (path) => device.open("", path).kept.results.all().length;
  assert.deepEqual(["/7a?utm_source=x&fbclid=two", "/7a"].map(results), [1, 1]);
});

test("a file with the same title and other words offers the records once, and takes them at a press", () => {
  const device = used();
  for (const path of ["/7a%20(1).html", "/7b.html"]) device.publish(dataWith([...ROWS, [path]]), path);
  const { kept } = device.open("", "/7a%20(1).html");
  assert.deepEqual([placeName(offeredPlace(kept)), counts({ kept })], ["7a", [0, 0, 0]]);
  assert.deepEqual([takeOffer(kept), offeredPlace(kept), counts({ kept })], [true, undefined, [2, 1, 1]]);
  declineOffer(device.open("", "/7b.html").kept);
  assert.equal(offeredPlace(device.open("", "/7b.html").kept), undefined);
});

test("a folder's address and its `index.html` are one page", () => {
  const device = used().publish(dataWith([...ROWS, ["jam"]]), "/7a/index.html");
  assert.deepEqual(counts(device.open("", "/7a/index.html")), [2, 1, 1]);
});

test("a tab that is behind catches up, and one whose game was cleared goes to the start", () => {
  const device = new Device(ROWS);
  const older = device.begin("play", "#seed=1");
  const newer = moves(device.open("#seed=1"), "skip", "next", "o");
  assert.deepEqual([older.catchUp(), boardOf(older), older.catchUp()], [true, boardOf(newer), false]);
  newer.kept.clear();
  assert.deepEqual([older.catchUp(), older.screen], [true, "start"]);
});

test("a damaged game leads to the start, is counted, and stays in the storage", () => {
  const device = new Device(ROWS);
  const { kept, id } = device.begin("play", "#seed=1");
  const [key, whole] = [kept.games.prefix + id, kept.games.get(id)];
  const plans = [
    { puzzles: [] },
    { puzzles: [{ phrase: 1 }] },
    { total: "all" },
    { settings: { ...whole.plan.settings, exercise: "x" } },
  ];
  const badMoves = [
    null,
    { kind: "enter", entry: 7 },
    { kind: "dance" },
    { kind: "next" },
    { kind: "next", deal: { index: 9 } },
  ];
  const changes = [
    { version: 6 },
    { moves: 3 },
    ...plans.map((plan) => ({ plan: { ...whole.plan, ...plan } })),
    ...badMoves.map((move) => ({ moves: [move] })),
  ];
  for (const damaged of ["{", "null", "[]", ...changes.map((change) => JSON.stringify({ ...whole, ...change }))]) {
    device.storage[key] = damaged;
    const tab = device.open("#seed=1");
    assert.deepEqual(
      [tab.screen, offers(tab).unfinished, tab.kept.countDamaged(), device.storage[key]],
      ["start", [], 1, damaged],
      damaged,
    );
  }
});

test("a full storage loses finished games, the oldest first, and nothing else", () => {
  const device = used();
  for (const seed of [2, 3]) answer(device.begin("play", `#seed=${seed}`));
  finish(device.begin("play", "#seed=4"));
  finish(device.begin("play", "#seed=5&team=A&team=B"));
  const { kept } = device.open();
  const [others, order] = [{ ...kept.contents(), games: [] }, []];
  const names = () => kept.games.all().map(({ plan: { settings } }) => `${settings.exercise} ${settings.seed}`);
  for (let filler = 0; !kept.store.hasRefused("filler"); filler++) {
    const before = names();
    device.storage.leaveRoom(0);
    kept.store.write(`filler ${filler}`, "x");
    order.push(...before.filter((name) => !names().includes(name)));
  }
  assert.deepEqual(
    [order, names()],
    [
      ["play 1", "play 4"],
      ["play 5", "play 3", "play 2", "write 1"],
    ],
  );
  assert.deepEqual({ ...kept.contents(), games: [] }, others);
});

test("no game is given up for what would not fit even then", () => {
  const device = used();
  const { kept } = device.open();
  const before = { ...device.storage };
  device.storage.leaveRoom(0);
  assert.equal(kept.store.write("filler", "x".repeat(device.storage.used())), false);
  assert.deepEqual({ ...device.storage }, before);
});

test("where the storage is forbidden, a game plays to its result", () => {
  const device = new Device(ROWS);
  Object.defineProperty(device, "storage", { get: () => assert.fail("forbidden") });
  const tab = device.begin("write");
  finish(tab, puzzleOf(tab).phrase);
  assert.deepEqual([tab.result.right, tab.kept.store.hasRefused(tab.kept.results.prefix)], [2, true]);
});

const NOTHING = { name: "", games: [], results: [], checklists: [], words: [], marks: [] };

/** Publishes a file with the same title and one more word, and opens it. */
const openWeek = (device, path, word = path) => device.publish(dataWith([...ROWS, [word]]), path).open("", path).kept;
const openTwin = (device, path) => device.publish(dataWith(ROWS), path).open("", path).kept;

for (const [second, openSecond] of Object.entries({ "next week's file": openWeek, "a moved file": openTwin })) {
  for (const [third, openThird] of Object.entries({ "a later week's": openWeek, "another moved one": openTwin })) {
    test(`what was taken over and cleared in ${second} does not come back in ${third}`, () => {
      const device = used();
      const kept = openSecond(device, "/w2.html");
      takeOffer(kept);
      assert.deepEqual([kept.name, counts({ kept })], ["Ada", [2, 1, 1]]);
      assert.deepEqual([kept.clear(), kept.markbook.clear()], [true, true]);
      const later = openThird(device, "/w3.html");
      assert.deepEqual([offeredPlace(later), later.contents()], [undefined, NOTHING]);
      assert.deepEqual([counts(device.open()), hardWords(device.open())], [[2, 1, 1], ["dog"]]);
    });
  }
}

test("a later file takes over just the part that was not cleared", () => {
  for (const [clear, name, left] of [
    [(kept) => kept.clear(), "", [0, 0, 1]],
    [(kept) => kept.markbook.clear(), "Ada", [2, 1, 0]],
  ]) {
    const device = used();
    const second = openWeek(device, "/w2.html");
    assert(takeOffer(second) && clear(second));
    const kept = openWeek(device, "/w3.html");
    assert.deepEqual([takeOffer(kept), kept.name, counts({ kept })], [true, name, left]);
  }
});

test("`Clear` withdraws its page's offer and any offer of what it cleared, but leaves other records on offer", () => {
  const device = used();
  const [second, third, fourth] = ["/w2.html", "/w3.html", "/w4.html"].map((path) => openWeek(device, path));
  fourth.clear();
  assert.deepEqual([offeredPlace(fourth), placeName(offeredPlace(third))], [undefined, "7a"]);
  takeOffer(second);
  second.clear();
  assert.equal(offeredPlace(third), undefined);
});

test("`Clear` removes damaged records, and those of earlier releases that could not be taken over", () => {
  const device = used();
  const { place, bank } = device.open().kept;
  device.storage[`three-strikes/class ${place} `] = '{"classList":["Ada"';
  const { kept } = device.open();
  for (const key of [
    `three-strikes/class ${place} `,
    `three-strikes class ${place}`,
    `three-strikes/result ${place} 1`,
    `three-strikes games ${place} play # 1`,
    `three-strikes game ${bank.data.id} #`,
    `three-strikes ${bank.data.id} #`,
    "three-strikes hard forward dog",
    "three-strikes/word forward dog",
    "three-strikes name",
  ])
    device.storage[key] = "Ada";
  device.storage["three-strikes hard forward chien"] = "of another page";
  assert.deepEqual([kept.clear(), kept.markbook.clear()], [true, true]);
  assert.doesNotMatch(JSON.stringify(device.storage), /Ada|dog/);
  assert(device.storage["three-strikes hard forward chien"]);
});

test("`Clear` says whether the browser has forgotten, and can be tried again", () => {
  const device = used();
  const kept = openTwin(device, "/w2.html");
  kept.clear();
  kept.markbook.clear();
  // Another page shares these words, so `Clear` has to write a record to hide them, which a full storage refuses.
  finish(device.begin("play"), "cat");
  kept.followBank();
  device.storage.leaveRoom(-device.storage.used());
  assert.deepEqual([kept.clear(), kept.clear(), kept.hasPupil()], [false, false, true]);
  device.storage.leaveRoom(1000);
  assert.deepEqual([kept.clear(), hardWords(device.open("", "/w2.html"))], [true, []]);

  const stuck = used();
  const { kept: unremovable } = stuck.open();
  Object.defineProperty(stuck.storage, "removeItem", { value: () => assert.fail("refused") });
  for (const attempt of [1, 2])
    assert.deepEqual([unremovable.clear(), unremovable.markbook.clear()], [false, false], `${attempt}`);
});

test("`Clear` works where the storage is full, and where it is forbidden", () => {
  const [full, forbidden] = [used(), new Device(ROWS)];
  full.storage.leaveRoom(0);
  Object.defineProperty(forbidden, "storage", { get: () => assert.fail("forbidden") });
  for (const tab of [full, forbidden].map((device) => device.begin("write"))) {
    finish(tab);
    assert.deepEqual([tab.kept.clear(), tab.kept.markbook.clear(), tab.kept.contents()], [true, true, NOTHING]);
  }
});

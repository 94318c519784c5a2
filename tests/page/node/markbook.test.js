// How pasted results and the teacher's corrections become the markbook's rows and columns.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bank } from "../../../game/page/scripts/rules/bank.js";
import { copiedTable, columnNames } from "../../../game/page/scripts/rules/cells.js";
import { decodeResult, encodeResult } from "../../../game/page/scripts/rules/code.js";
import { Language } from "../../../game/page/scripts/rules/language.js";
import { gridOf } from "../../../game/page/scripts/rules/markbook.js";
import { missedWords, missingPupils } from "../../../game/page/scripts/rules/report.js";
import { Device, answer, codeAs, dataWith, finish, moves, unit } from "../support/device.js";

const ROWS = [...unit("Unit 1", "cat dog"), ["le poison", "fish", "Unit 2"], ["le pain", "bread", "Unit 2"]];
const bank = new Bank(dataWith(ROWS));
const english = new Language(bank.data, []);

function played(fragment, missed = [], device = new Device(ROWS), exercise = "write") {
  const tab = device.begin(exercise, fragment);
  finish(tab, ...missed);
  return tab.result;
}
const handedIn = (name, number = 1, ...missed) => codeAs(name, played(`#category=Unit+${number}`, missed));
/** Returns the markbook's records after pasting `codes`, applying `changes`, and then pasting `later`. */
function recordsOf(codes, changes = [], later = []) {
  const { markbook } = new Device(ROWS).open().kept;
  markbook.paste(codes);
  markbook.change(changes);
  markbook.paste(later);
  return markbook.get();
}
const joined = (from, to) => ({ kind: "joined", from, to });
const lines = (markbook, of = bank) => gridOf(markbook, of, "en").lines;
const names = (markbook) => lines(markbook).map(({ name, isDoubtful }) => name + (isDoubtful ? "?" : ""));
const missed = (markbook, of = bank) =>
  missedWords(markbook, lines(markbook, of), of).words.map(
    ({ word, count, isGone }) => `${word.phrase} ${count}${isGone ? " gone" : ""}`,
  );
const asVersion1 = (code, change) => encodeResult({ ...decodeResult(code), id: undefined, link: undefined, ...change });

test("it names who has not handed in, of the whole markbook and of the class list", () => {
  const listed = ["Cem", "ADA", "Lena M."].map((name) => ({ kind: "listed", name, isListed: true }));
  const codes = [handedIn("Ada"), handedIn("Ben"), handedIn(""), handedIn("ada ", 2), handedIn("Lena M.", 2)];
  const records = recordsOf(codes, [...listed, joined("Lena M.", "Lena")]);
  const ofUnit2 = lines(records).filter(({ categories }) => categories[0] === "Unit 2");
  assert.deepEqual(missingPupils(records, lines(records), ofUnit2), ["Cem", "Ben"]);
});

test("a new name for all holds for later pastes, and for a further new name", () => {
  const joins = [joined("lena m.", "Lena"), joined("Lena", "Lena Maier")];
  assert.deepEqual(names(recordsOf([handedIn("Lena M.")], joins, [handedIn("Lena M.", 2)])), [
    "Lena Maier",
    "Lena Maier",
  ]);
});

test("two first tries under one name are marked, and are one pupil until one is renamed", () => {
  const codes = [handedIn("Emma", 1, "cat"), handedIn("emma", 1, "cat")];
  const records = recordsOf(codes);
  assert.deepEqual([names(records).sort(), missed(records)], [["Emma?", "emma?"], ["cat 1"]]);
  const parted = recordsOf(codes, [{ kind: "given", code: codes[1], name: "Emma B." }], codes);
  assert.deepEqual([names(parted), missed(parted)], [["Emma", "Emma B."], ["cat 2"]]);
});

test("one game is one row under any name, and keeps the result that got further", () => {
  const tab = new Device(ROWS).begin("write", "#category=Unit+1");
  answer(tab);
  const early = codeAs("Jon", moves(tab, "quit").result);
  tab.keepPlaying();
  finish(tab);
  const [whole, again] = ["Jon", "J. Smith"].map((name) => codeAs(name, tab.result));
  for (const codes of [
    [early, again, whole],
    [again, whole, early],
  ]) {
    assert.deepEqual(
      lines(recordsOf(codes)).map(({ name, result }) => [name, result.done]),
      [["Jon", 2]],
    );
  }
});

test("codes of version 1 are numbered by their time, and are one game where only a name has grown", () => {
  const code = handedIn("Jon");
  const { clock } = decodeResult(code);
  const codes = [{ clock: clock + 60 }, {}, { name: "Jon Smith" }, { name: "Jonas" }].map((change) =>
    asVersion1(code, change),
  );
  assert.deepEqual(
    lines(recordsOf([...codes, code])).map(({ name, tryNumber }) => `${name} ${tryNumber}`),
    ["Jon 1", "Jon 2", "Jonas 1"],
  );
});

test("a removed row stays away at the next paste, and can be brought back", () => {
  const codes = ["Ada", "Ben", "Cem"].map((name) => handedIn(name, 1, "dog"));
  const { markbook } = new Device(ROWS).open().kept;
  markbook.paste(codes);
  markbook.change([codes[1], codes[0]].map((code) => ({ kind: "removed", code })));
  assert.deepEqual([markbook.paste(codes), names(markbook.get()), missed(markbook.get())], [[], ["Cem"], ["dog 1"]]);
  markbook.takeBack(markbook.get().corrections.at(-1));
  assert.deepEqual(names(markbook.get()), ["Ada", "Cem"]);
});

test("a missed word follows its correction, and a lost word and a renamed unit keep their names", () => {
  const device = new Device(ROWS);
  device.open().kept.markbook.paste([handedIn("Ada", 2, "le poison", "le pain"), handedIn("Ben", 2, "le poison")]);
  for (const row of [
    ["le poisson", "fish", "Unit 2"],
    ["le poisson", "a fish", "Food"],
  ]) {
    const { kept, bank: later } = device.publish(dataWith([row])).open();
    assert.deepEqual(missed(kept.markbook.get(), later), ["le poisson 2", "le pain 1 gone"]);
    assert.deepEqual(lines(kept.markbook.get(), later)[0].categories, ["Unit 2"]);
  }
});

test("two tabs that edit the class list both keep their names", () => {
  const device = new Device(ROWS);
  const [one, other] = [device.open(), device.open()].map(({ kept }) => kept.markbook);
  one.editList([], ["Ada", "Ben"]);
  other.editList([], ["Cem"]);
  one.editList(["Ada", "Ben"], ["Ada", "Dan"]);
  assert.deepEqual(other.get().classList, ["Ada", "Cem", "Dan"]);
});

test("a tab whose write was refused overwrites nothing later, and saves its own results then", () => {
  const device = new Device(ROWS);
  const [one, other] = [device.open(), device.open()].map(({ kept }) => kept.markbook);
  device.storage.leaveRoom(0);
  one.paste([handedIn("Ada")]);
  assert(one.page.store.hasRefused(one.key));
  device.storage.leaveRoom(1e6);
  other.paste([handedIn("Ben")]);
  one.paste([handedIn("Cem")]);
  assert.deepEqual([names(other.get()), one.page.store.hasRefused(one.key)], [["Ada", "Ben", "Cem"], false]);
});

test("a damaged line costs only itself, is counted, and is not overwritten", () => {
  const device = new Device(ROWS);
  const { key } = device.open().kept.markbook;
  device.open().kept.markbook.paste([handedIn("Ada"), handedIn("Ben")]);
  device.storage[key] = device.storage[key].replace("3S[", "3S[x");
  const { kept } = device.open();
  kept.markbook.paste([handedIn("Cem")]);
  assert.deepEqual([names(kept.markbook.get()), kept.countDamaged()], [["Ben", "Cem"], 1]);
  assert.match(device.storage[key], /3S\[x/);
});

test("a homework is its link's categories, exercise, direction, rounds and day, or else its week", () => {
  const device = new Device(ROWS);
  const links = ["", "", "&reverse=1", "&rounds=1", "&set=2027-01-04", "&set=2027-01-18"];
  const results = links.map((more) => played(`#exercise=write&category=Unit+1${more}`, [], device));
  for (const day of [5, 10, 11]) results.push(played("#exercise=review", [], device.on(day), "review"));
  results.push(played("#exercise=write", [], device), played("", [], device));
  const { columns } = gridOf(recordsOf(results.map((result) => codeAs("Ada", result))), bank, "en");
  assert.deepEqual(
    columns
      .map((column) => `${columnNames(column, english).join(" · ")}: ${column.lines.map((line) => line.tryNumber)}`)
      .sort(),
    [
      "All · Review · week of Jan 11: 1",
      "All · Review · week of Jan 4: 1,2",
      "All · Write · week of Jan 11 · Practice: 1",
      "All · Write · week of Jan 11: 1",
      "Unit 1 · Write · 1 word · week of Jan 4: 1",
      "Unit 1 · Write · Jan 18: 1",
      "Unit 1 · Write · Jan 4: 1",
      "Unit 1 · Write · week of Jan 4: 1,2",
      "Unit 1 · Write, the other way round · week of Jan 4: 1",
    ],
  );
});

test("the copied table scores out of the whole homework, and a name stays text", () => {
  const tab = new Device(ROWS).begin("write", "#category=Unit+1");
  answer(tab);
  const records = recordsOf([codeAs("=1+1", moves(tab, "quit").result), handedIn("7a <b>\t&")]);
  const { text, html } = copiedTable(lines(records), english);
  assert.deepEqual(text.split("\n"), [
    "Name\tDate\tCategories\tExercise\tScore\tOut of\tFinished\tHelp\tTry\tSet on",
    "'=1+1\t2027-01-04\tUnit 1\tWrite\t1\t2\tNot finished: 1 of 2 done\t\t1\t",
    "7a <b> &\t2027-01-04\tUnit 1\tWrite\t2\t2\tYes\t\t1\t",
  ]);
  assert.match(html, /;@"[^>]*>=1\+1<\/td>.*;@"[^>]*>7a &#60;b> &#38;<\/td>/);
});

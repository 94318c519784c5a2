// The class's table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bank } from "../../../game/page/scripts/rules/bank.js";
import { copiedTable, pieceName } from "../../../game/page/scripts/rules/cells.js";
import { decodeResult, encodeResult } from "../../../game/page/scripts/rules/code.js";
import { Language } from "../../../game/page/scripts/rules/language.js";
import { linesOf, missedWords, missingPupils } from "../../../game/page/scripts/rules/report.js";
import { codeOf } from "../../../game/page/scripts/rules/result.js";
import * as tables from "../../../game/page/scripts/rules/table.js";
import { Device, answer, dataWith, finish, moves, unit } from "../support/device.js";

const ROWS = [...unit("Unit 1", "cat dog"), ["le poison", "fish", "Unit 2"], ["le pain", "bread", "Unit 2"]];
const bank = new Bank(dataWith(ROWS));
const english = new Language(bank.data, []);

function played(hash, missed = [], device = new Device(ROWS), exercise = "write") {
  const tab = device.begin(exercise, hash);
  finish(tab, ...missed);
  return tab.result;
}
const handedIn = (name, number = 1, ...missed) => codeOf(played(`#category=Unit+${number}`, missed), name);
const tableOf = (codes, table = tables.EMPTY_TABLE) => tables.withCodes(table, codes, bank).table;
const lines = (table, of = bank) => linesOf(table, of, "en");
const names = (table) => lines(table).map(({ name, isDoubtful }) => name + (isDoubtful ? "?" : ""));
const missed = (table, of = bank) =>
  missedWords(table, lines(table, of), of).words.map(
    ({ word, count, isGone }) => `${word.phrase} ${count}${isGone ? " gone" : ""}`,
  );
const asVersion1 = (code, change) => encodeResult({ ...decodeResult(code), id: undefined, ...change });

test("it names who has not handed in, of the whole table and of the class list", () => {
  const all = tableOf([handedIn("Ada"), handedIn("Ben"), handedIn(""), handedIn("ada ", 2), handedIn("Lena M.", 2)]);
  const table = { ...tables.withPupilRenamed(all, "Lena M.", "Lena"), classList: ["Cem", "ADA", "Lena M."] };
  const ofUnit2 = lines(table).filter(({ categories }) => categories[0] === "Unit 2");
  assert.deepEqual(missingPupils(table, lines(table), ofUnit2), ["Cem", "Ben"]);
});

test("a new name for all holds for later pastes, and for a further new name", () => {
  let table = tables.withPupilRenamed(tableOf([handedIn("Lena M.")]), "lena m.", "Lena");
  table = tables.withPupilRenamed(table, "Lena", "Lena Maier");
  assert.deepEqual(names(tableOf([handedIn("Lena M.", 2)], table)), ["Lena Maier", "Lena Maier"]);
});

test("two first tries under one name are marked, and are one pupil until one is renamed", () => {
  const codes = [handedIn("Emma", 1, "cat"), handedIn("emma", 1, "cat")];
  const table = tableOf(codes);
  assert.deepEqual([names(table).sort(), missed(table)], [["Emma?", "emma?"], ["cat 1"]]);
  const parted = tableOf(codes, tables.withRowRenamed(table, codes[1], "Emma B."));
  assert.deepEqual([names(parted), missed(parted)], [["Emma", "Emma B."], ["cat 2"]]);
});

test("one game is one row under any name, and keeps the result that got further", () => {
  const tab = new Device(ROWS).begin("write", "#category=Unit+1");
  answer(tab);
  const early = codeOf(moves(tab, "quit").result, "Jon");
  tab.keepPlaying();
  finish(tab);
  const [whole, again] = ["Jon", "J. Smith"].map((name) => codeOf(tab.result, name));
  for (const codes of [
    [early, again, whole],
    [whole, again, early],
  ]) {
    assert.deepEqual(
      lines(tableOf(codes)).map(({ name, result }) => [name, result.done]),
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
    lines(tableOf([...codes, code])).map(({ name, tryNumber }) => `${name} ${tryNumber}`),
    ["Jon 1", "Jon 2", "Jonas 1"],
  );
});

test("a removed row stays away at the next paste, and can be brought back", () => {
  const codes = ["Ada", "Ben", "Cem"].map((name) => handedIn(name, 1, "dog"));
  const table = tableOf(codes, tables.withRowRemoved(tables.withRowRemoved(tableOf(codes), codes[1]), codes[0]));
  assert.deepEqual(
    [names(table), missed(table), names(tables.withRowBack(table))],
    [["Cem"], ["dog 1"], ["Ada", "Cem"]],
  );
});

test("a missed word follows its correction, and a lost word and a renamed unit keep their names", () => {
  const table = tableOf([handedIn("Ada", 2, "le poison", "le pain"), handedIn("Ben", 2, "le poison")]);
  const corrected = new Bank(dataWith([["le poisson", "fish", "Unit 2"]]));
  const renamed = new Bank(dataWith([["le poisson", "a fish", "Food"]]));
  const later = tables.withMeanings(table, corrected);
  assert.deepEqual(
    [missed(table, corrected), missed(later, renamed)],
    Array(2).fill(["le poisson 2", "le pain 1 gone"]),
  );
  assert.deepEqual(lines(later, renamed)[0].categories, ["Unit 2"]);
});

test("a piece of homework is its categories, exercise, direction and length, and for `Review` its week", () => {
  const device = new Device(ROWS);
  const results = ["", "", "&reverse=1", "&rounds=1"].map((more) => played(`#category=Unit+1${more}`, [], device));
  for (const day of [5, 10, 11]) results.push(played("#exercise=review", [], device.on(day), "review"));
  const pieces = lines(tableOf(results.map((result) => codeOf(result, "Ada")))).map(
    (line) => `${pieceName(line, english)}: ${line.tryNumber}`,
  );
  assert.deepEqual(pieces.sort(), [
    "All · Review · week of Jan 11, 2027: 1",
    "All · Review · week of Jan 4, 2027: 1",
    "All · Review · week of Jan 4, 2027: 2",
    "Unit 1 · Write · 1 puzzle: 1",
    "Unit 1 · Write · 2 puzzles: 1",
    "Unit 1 · Write · 2 puzzles: 2",
    "Unit 1 · Write, the other way round · 2 puzzles: 1",
  ]);
});

test("the copied table scores out of the whole homework, and a name stays text", () => {
  const tab = new Device(ROWS).begin("write", "#category=Unit+1");
  answer(tab);
  const table = tableOf([codeOf(moves(tab, "quit").result, "=1+1"), handedIn("7a <b>\t&")]);
  const { text, html } = copiedTable(lines(table), english);
  assert.deepEqual(text.split("\n"), [
    "Name\tDate\tCategories\tExercise\tScore\tOut of\tFinished\tHelp\tTry",
    "'=1+1\t2027-01-04\tUnit 1\tWrite\t1\t2\tNot finished: 1 of 2\t\t1",
    "7a <b> &\t2027-01-04\tUnit 1\tWrite\t2\t2\tYes\t\t1",
  ]);
  assert.match(html, /;@"[^>]*>=1\+1<\/td>.*;@"[^>]*>7a &#60;b> &#38;<\/td>/);
});

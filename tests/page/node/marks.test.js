// The markbook's cells, on screen and as copied to a spreadsheet, and how names are matched to pupils.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copiedMarkbook, copiedTable } from "../../../game/page/scripts/rules/cells.js";
import { namesInList } from "../../../game/page/scripts/rules/class-list.js";
import { columnView, gridView, markbookView } from "../../../game/page/scripts/views/markbook.js";
import { Device } from "../support/device.js";
import { UNITS, codeFor } from "../support/teacher.js";

function pasted(...codes) {
  const tab = new Device(UNITS).open();
  tab.markbook.paste(codes.join("\n"));
  return tab;
}
const copy = (tab) => copiedMarkbook(tab.markbook.grid, tab.language).text.split("\n");
const textOf = (cell) => [cell.score, cell.note, cell.warning].filter(Boolean).join("; ");
/** Returns the only cell of one pupil's tries, on the screen and in the copy. */
function cellOf(...tries) {
  const tab = pasted(...tries.map((changes, index) => codeFor("Ada", { tryNumber: index + 1, ...changes })));
  const { columns, rows } = gridView(tab);
  assert.equal(columns.length, 1);
  return [textOf(rows[0].cells[0]), copy(tab)[1].split("\t")[1]];
}
const REVIEW = { exercise: "review", categories: [], set: 0 };

for (const [rule, tries, shown, copied] of [
  [
    "the first finished try counts",
    [{ total: 15, done: 3 }, { total: 15 }, { total: 15, right: 1 }],
    "15/15; tries: 3",
    "100%",
  ],
  ["a missing first try is said", [{ tryNumber: 2 }], "4/4; Try 2 · tries: 2", "100%"],
  ["`Learn` is done, and has no score", [{ exercise: "learn", total: 15, right: 4 }], "done", "done"],
  ["with no finished try, the furthest is shown", [{ done: 2 }, { done: 1 }], "2 of 4; not finished", "not finished"],
  [
    "`Review` counts days with a finished one, in either direction",
    [{ ...REVIEW }, { ...REVIEW }, { ...REVIEW, on: 6, reverse: true }, { ...REVIEW, on: 7, done: 1 }],
    "2 days",
    "2",
  ],
  ["`Review` of named categories has a score", [{ exercise: "review", total: 20, right: 12 }], "12/20", "60%"],
  ["a third disputed is only counted", [{ total: 6, right: 4, disputed: 2 }], "4/6; “I was right”: 2", "67%"],
  [
    "over a third disputed is marked",
    [{ right: 2, disputed: 2 }],
    "2/4; “I was right”: 2; often disagreed",
    "50% (often disagreed)",
  ],
  ["an older code cannot tell what was disputed", [{ right: 1, helped: 3, disputed: undefined }], "1/4", "25%"],
  ["a try that was given up at half is not marked", [{ done: 2 }, {}], "4/4; tries: 2", "100%"],
  [
    "one that was over half answered is",
    [{ done: 1, played: 3 }, {}],
    "4/4; tries: 2; started again late",
    "100% (started again late)",
  ],
  [
    "two first tries are both shown",
    [{ right: 3 }, { tryNumber: 1 }],
    "3/4 | 4/4; Two pupils?",
    "75% | 100% (Two pupils?)",
  ],
  ["`Write` in place of `Listen` is said", [{ asked: "listen" }], "4/4; no voice: Write", "100%"],
  [
    "an older `Learn` in place of `Listen` has no score",
    [{ asked: "listen", exercise: "learn", disputed: undefined }],
    "done; no voice: Learn",
    "done",
  ],
]) {
  test(rule, () => assert.deepEqual(cellOf(...tries), [shown, copied]));
}

test("the copy has each pupil's own percentage, the oldest homework first, and practice last", () => {
  const tab = pasted(
    codeFor("Ada", { set: 11 }),
    codeFor("Ada", { set: 0, isPractice: true }),
    codeFor("Ada", { total: 20, right: 12 }),
    codeFor("Ben"),
  );
  assert.deepEqual(copy(tab), [
    "Name\tFood · Write · Jan 4\tFood · Write · Jan 11\tFood · Write · week of Jan 4 · Practice",
    "Ada\t60%\t100%\t100%",
    "Ben\t100%\t\t",
  ]);
});

test("`Copy table` has the markbook's names, and the day on which the homework was set", () => {
  const tab = pasted(codeFor("anna schmidt", { on: 6 }));
  tab.markbook.editList("Schmidt, Anna");
  const cells = copiedTable(tab.markbook.grid.lines, tab.language).text.split("\n")[1].split("\t");
  assert.deepEqual([cells[0], cells[1], cells.at(-1)], ["Schmidt, Anna", "2027-01-06", "2027-01-04"]);
});

test("nobody is missing from practice, and a joined practice column takes in no later week", () => {
  const practice = { set: 0, isPractice: true };
  const tab = pasted(codeFor("Ada"), codeFor("Ben", practice));
  const [homework, ofPractice] = [false, true].map((wanted) =>
    tab.markbook.grid.columns.find((column) => column.homework.isPractice === wanted),
  );
  tab.markbook.openColumn(ofPractice.key);
  assert.equal(columnView(tab).missing, "");
  tab.markbook.joinColumn(homework.key);
  tab.markbook.paste(codeFor("Cem", { ...practice, on: 12 }));
  assert.deepEqual(copy(tab).slice(1), ["Ada\t100%\t", "Ben\t100%\t", "Cem\t\t100%"]);
});

test("a class list may have a header, the surname first, and other columns", () => {
  for (const list of [
    "Schmidt, Anna",
    "Name\n\nSchmidt, Anna\r\n",
    "Surname\tFirst name\nSchmidt\tAnna",
    "Nr.;Vorname;Nachname;Ort\n1;Anna;Schmidt;Bonn",
    "1\tSchmidt\tAnna\t7a\tanna@school.example",
    '"Nom","Prénom"\n"Schmidt","Anna"',
  ]) {
    assert.deepEqual(namesInList(list), ["Schmidt, Anna"], list);
  }
});

test("two names on the list are two pupils, also through a join and a later edit", () => {
  const tab = pasted(codeFor("Dũng", { right: 1 }), codeFor("dung", { right: 2 }), codeFor("Emma"), codeFor("Zoe"));
  tab.markbook.editList("Dũng\nDung\nEmma\nEmma\nZoë");
  assert.deepEqual(copy(tab).slice(1).sort(), [
    "Dung\t50%",
    "Dũng\t25%",
    "Emma\t100% (Two pupils?)",
    "Emma (2)\t",
    "Zoë\t100%",
  ]);
  tab.markbook.join("Dung", "Dung Le");
  tab.markbook.editList("Dũng\nDung");
  assert.deepEqual(copy(tab).slice(1), ["Dũng\t25%", "Dung Le\t50%", "Emma\t100%", "Zoe\t100%"]);
});

test("a name whose accent was corrected with an earlier release stays one pupil", () => {
  const { markbook } = pasted();
  markbook.log.change(["Zoe", "Zoë"].map((name) => ({ kind: "listed", name, isListed: true })));
  assert.equal(markbook.openList(), "Zoë");
  markbook.editList("");
  assert.equal(markbook.openList(), "");
});

test("an offer to join two names can be dismissed for good", () => {
  const device = new Device(UNITS);
  const { markbook } = device.open();
  markbook.paste(codeFor("Anna"));
  markbook.editList("Schmidt, Anna\nAnnabel Lee");
  const offered = () => markbookView(device.open()).joins.map(({ to }) => to);
  assert.deepEqual(offered(), ["Schmidt, Anna", "Annabel Lee"]);
  markbook.keepApart("Anna", "Annabel Lee");
  assert.deepEqual(offered(), ["Schmidt, Anna"]);
});

test("a result without its code is named, alone and among others", () => {
  const [ada, ben] = ["Ada", "Ben"].map((name) => `Three Strikes\nName: ${name}\nRight first time: 4 of 4`);
  const [alone, among] = [pasted(ada), pasted(ada, ben, codeFor("Ben"))];
  assert.deepEqual([alone.notice.name, among.notice.name], ["noCodeFound", "pasted"]);
  for (const tab of [alone, among])
    assert.deepEqual(
      markbookView(tab).damaged.map((parts) => parts.join("")),
      ["No code, so ask for the whole message: Name: Ada"],
    );
});

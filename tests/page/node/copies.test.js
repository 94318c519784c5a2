// `Save a copy` and `Open a copy`: nothing that meets what is kept can take anything away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copyIn, copyOf, isForeignCopy } from "../../../game/page/scripts/kept/copy.js";
import { markbookOf } from "../../../game/page/scripts/rules/markbook.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import {
  Device,
  answer,
  codeAs,
  dataWith,
  finish,
  gaps,
  hardWords,
  moves,
  openCopy,
  puzzleOf,
  savedCopy,
  scoreOf,
  unit,
} from "../support/device.js";
import { compiledPage, random, upTo } from "../support/pages.js";
import { ROWS, used } from "../support/used.js";

test("a copy adds all that a page keeps, replaces nothing newer, and twice is the same as once", () => {
  const [old, fresh] = [used(), new Device(ROWS)];
  const copy = savedCopy(old);
  assert.doesNotMatch(copy, /7a/);
  assert.deepEqual([openCopy(fresh, copy), savedCopy(fresh)], [true, copy]);
  finish(old.on(6).open("#seed=1"));
  const newer = savedCopy(old);
  assert.deepEqual([openCopy(old, copy), savedCopy(old)], [true, newer]);
});

test("homework on a new phone takes nothing from her copy, nor the copy from the phone", () => {
  const [old, phone] = [new Device(ROWS), new Device(ROWS)];
  for (const day of [1, 2, 5, 14]) finish(old.on(day).begin("write"));
  finish(old.begin("play"), "cat");
  finish(phone.on(15).begin("write"));
  finish(phone.begin("play"), "dog");
  openCopy(phone, savedCopy(old));
  assert.deepEqual([gaps(phone.open()), hardWords(phone.open())], [{ cat: 27, dog: 27, emu: 27 }, ["cat", "dog"]]);
});

test("a word that was corrected meanwhile gets its history from the copy, and so does a page that was cleared", () => {
  const old = new Device([["Schmeterling", "butterfly", "A"]]);
  for (const day of [1, 2, 5]) finish(old.on(day).begin("write"));
  const phone = new Device([["Schmetterling", "butterfly", "A"]]).publish(dataWith(ROWS), "/other/");
  phone.open("", "/other/");
  finish(phone.on(6).begin("write"));
  for (const isCleared of [false, true]) {
    if (isCleared) phone.open().kept.clear();
    openCopy(phone, savedCopy(old));
    assert.deepEqual(gaps(phone.open()), { Schmetterling: 9 });
  }
});

test("a copy's unfinished result does not replace the finished one", () => {
  const device = new Device(ROWS);
  const tab = device.begin("write");
  answer(tab);
  const copy = copyOf(moves(tab, "quit").kept);
  finish(moves(tab, "more"));
  openCopy(device, copy);
  assert.deepEqual(tab.kept.results.all().map(scoreOf), ["3 of 3, done 3 of 3"]);
});

test("with any amount of room, a copy is added whole or not at all, and no unfinished game goes for it", () => {
  const copy = savedCopy(used());
  const outcomes = upTo(40).map((step) => {
    const device = new Device(ROWS);
    finish(device.on(20).begin("play"));
    const { id } = moves(device.begin("write", "#exercise=write"), "giveUp");
    const { kept } = device.open();
    const before = { ...device.storage };
    device.storage.leaveRoom(step * 100);
    const isAdded = kept.add(copyIn(copy, kept));
    if (isAdded)
      assert.deepEqual(
        [kept.results.all().length, kept.table.get().rows.length, hardWords(device.open())],
        [2, 1, ["dog"]],
      );
    else assert.deepEqual([{ ...device.storage }, kept.store.hasRefused(""), kept.name], [before, false, ""]);
    assert(kept.games.get(id));
    return isAdded;
  });
  assert(outcomes.includes(true) && outcomes.includes(false));
});

test("a copy of another pupil or title waits, and its results keep their own name", () => {
  const copy = savedCopy(used());
  const isForeign = (name, ...options) => {
    const { kept } = new Device(ROWS, ...options).open();
    kept.name = name;
    return isForeignCopy(copyIn(copy, kept), kept);
  };
  assert.deepEqual(
    [isForeign(""), isForeign("ada"), isForeign("Ben"), isForeign("", "--title", "7b")],
    [false, false, true, true],
  );
  const device = new Device(ROWS);
  device.open().kept.name = "Ben";
  openCopy(device, copy);
  const { kept } = device.open();
  assert.deepEqual([kept.name, kept.results.all()[0].name], ["Ben", "Ada"]);
});

test("a pupil who is renamed on one device is one pupil on the other too", () => {
  const [one, other] = [used(), new Device(ROWS)];
  openCopy(other, savedCopy(one));
  const tab = one.open();
  tab.kept.table.change([{ kind: "joined", from: "Ada", to: "Ada L." }]);
  tab.kept.results.rename(tab.kept.results.all()[0].id, "Ada L.", 0);
  openCopy(other, savedCopy(one));
  const { kept } = other.open();
  assert.deepEqual(
    [kept.table.get().rows, kept.results.all()].flat().map(({ name }) => name),
    ["Ada L.", "Ada L."],
  );
});

test("a copy that is cut, changed, newer or none at all changes nothing", () => {
  const copy = savedCopy(used());
  const device = new Device(ROWS);
  for (const [text, sentence] of [
    [copy.slice(0, -40), "copyDamaged"],
    [copy.replace('["lost",', '["lots",'), "copyDamaged"],
    [copy.replace('"code":"3S[', "$&x"), "copyDamaged"],
    ['{"kind":"three-strikes copy","version":3}', "copyIsNewer"],
    ...["", "null", "[1]", "\x89PNG", '{"kind":"other"}', compiledPage([["", "", "Plain"]])].map((other) => [
      other,
      "notACopy",
    ]),
  ]) {
    assert.deepEqual([openCopy(device, text), device.open().kept.hasPupil()], [sentence, false], text.slice(0, 80));
  }
});

for (const seed of [1, 2, 3]) {
  test(`two devices with wrong clocks end as one that was given every answer: seed ${seed}`, (context) => {
    const pick = random(seed * 104729);
    context.mock.method(Math, "random", () => (pick(upTo(1000)) * 1000 + pick(upTo(1000))) / 1e6);
    const rows = unit("A", "ant bee cat dog emu fox gnu hen");
    const [one, other, witness] = upTo(3).map(() => new Device(rows));
    const [copies, codes, pupils] = [[], [], ["Ada", "Ben", "Cem"]];

    /** Plays the same two words, with the same answers, on the device and on the witness. */
    function play(device) {
      const [exercise, hash] = [pick(["write", "write", "play"]), `#rounds=2&seed=${pick(upTo(50))}`];
      const [missed, overrules] = [pick([...rows, ...rows.map(() => [])])[0], pick([true, false, false])];
      witness.time = device.time;
      const [tab] = [device, witness].map((which) => {
        const playing = which.begin(exercise, hash);
        if (overrules && exercise === "write" && puzzleOf(playing)) moves(playing, ["check", "x"], "overrule");
        finish(playing, missed);
        return playing;
      });
      codes.push(codeAs(pick(pupils), tab.result));
    }

    /** Does the same to the class's table on the device and on the witness, at the same time. */
    function mark(device) {
      const code = pick(codes);
      const { table } = device.open().kept;
      const known = table.facts().length;
      pick([
        () => table.paste([code, pick(codes)]),
        () => table.paste([code, pick(codes)]),
        () => table.change([{ kind: "removed", code }]),
        () => table.change([{ kind: "given", code, name: pick(pupils) }]),
        () => table.change([{ kind: "joined", from: pick(pupils), to: pick(pupils) }]),
        () => table.editList(table.get().classList, [pick(pupils), pick(pupils)]),
        () =>
          table
            .get()
            .corrections.slice(-1)
            .forEach((correction) => table.takeBack(correction)),
      ])();
      witness.open().kept.table.add(table.facts().slice(known));
    }

    play(one);
    for (const step of upTo(200)) {
      const device = pick([one, other]);
      device.on(4 + Math.floor(step / 3) + pick([0, 0, 0, 0, 0, 0, -9, 365]), 5).time += step * 60_000;
      pick([
        play,
        play,
        play,
        mark,
        mark,
        () => copies.push(savedCopy(device)),
        () => copies.length && openCopy(device, pick(copies)),
      ])(device);
    }
    const last = [one, other].map(savedCopy);
    for (const device of [one, other])
      for (const copy of [...last, ...copies.slice(0, 3), ...last.toReversed()])
        assert.equal(openCopy(device, copy), true);

    for (const day of [40, 80, 500]) {
      const [ofOne, ofOther, ofWitness] = [one, other, witness].map((device) => {
        const tab = device.on(day).open();
        const table = tab.kept.table.get();
        const schedules = practiceOf(tab).allWritten.map(({ puzzle, schedule }) => [puzzle.phrase, schedule]);
        const lines = markbookOf(table, tab.bank, "en").lines.map(({ code, name }) => [code, name]);
        return { schedules: Object.fromEntries(schedules), hard: hardWords(tab), lines, classList: table.classList };
      });
      assert.deepEqual([ofOne, ofOther], [ofWitness, ofWitness], `day ${day}`);
      assert(
        ofWitness.lines.length > 5 && Object.values(ofWitness.schedules).some(({ gap }) => gap > 3),
        "too short to tell",
      );
    }
  });
}

test("a named copy waits for a press where a pupil has worked without a name, and tries keep the order of their days", () => {
  const [old, fresh] = [new Device(ROWS), new Device(ROWS)];
  for (const day of [4, 5]) finish(old.on(day).begin("write", "#exercise=write"));
  old.open().kept.name = "Ada";
  const isForeign = ({ kept }) => isForeignCopy(copyIn(savedCopy(old), kept), kept);
  assert(!isForeign(fresh.open()));
  const tab = fresh.on(9).begin("write", "#exercise=write");
  finish(tab);
  assert(isForeign(tab));
  openCopy(fresh, savedCopy(old));
  assert.equal(fresh.open().kept.results.get(tab.id).tryNumber, 3);
});

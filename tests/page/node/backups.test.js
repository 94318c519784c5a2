// Saving and opening backups. Opening a backup must never lose anything that the device has stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupIn, backupOf, isForeignBackup } from "../../../game/page/scripts/kept/backup.js";
import { gridOf } from "../../../game/page/scripts/rules/markbook.js";
import { practiceOf } from "../../../game/page/scripts/session/plans.js";
import {
  Device,
  answer,
  codeAs,
  dataWith,
  finish,
  intervals,
  hardWords,
  moves,
  addBackupTo,
  puzzleOf,
  savedBackup,
  scoreOf,
  unit,
} from "../support/device.js";
import { compiledPage, random, upTo } from "../support/pages.js";
import { ROWS, used } from "../support/used.js";

test("a backup adds all that a page keeps, replaces nothing newer, and twice is the same as once", () => {
  const [old, fresh] = [used(), new Device(ROWS)];
  const backup = savedBackup(old);
  assert.doesNotMatch(backup, /7a/);
  assert.deepEqual([addBackupTo(fresh, backup), savedBackup(fresh)], [true, backup]);
  finish(old.on(6).open("#seed=1"));
  const newer = savedBackup(old);
  assert.deepEqual([addBackupTo(old, backup), savedBackup(old)], [true, newer]);
});

test("homework on a new phone takes nothing from her backup, nor the backup from the phone", () => {
  const [old, phone] = [new Device(ROWS), new Device(ROWS)];
  for (const day of [1, 2, 5, 14]) finish(old.on(day).begin("write"));
  finish(old.begin("play"), "cat");
  finish(phone.on(15).begin("write"));
  finish(phone.begin("play"), "dog");
  addBackupTo(phone, savedBackup(old));
  assert.deepEqual([intervals(phone.open()), hardWords(phone.open())], [{ cat: 27, dog: 27, emu: 27 }, ["cat", "dog"]]);
});

test("a word that was corrected meanwhile gets its history from the backup, and so does a page that was cleared", () => {
  const old = new Device([["Schmeterling", "butterfly", "A"]]);
  for (const day of [1, 2, 5]) finish(old.on(day).begin("write"));
  const phone = new Device([["Schmetterling", "butterfly", "A"]]).publish(dataWith(ROWS), "/other/");
  phone.open("", "/other/");
  finish(phone.on(6).begin("write"));
  for (const isCleared of [false, true]) {
    if (isCleared) phone.open().kept.clear();
    addBackupTo(phone, savedBackup(old));
    assert.deepEqual(intervals(phone.open()), { Schmetterling: 9 });
  }
});

test("a backup's unfinished result does not replace the finished one", () => {
  const device = new Device(ROWS);
  const tab = device.begin("write");
  answer(tab);
  const backup = backupOf(moves(tab, "quit").kept);
  finish(moves(tab, "more"));
  addBackupTo(device, backup);
  assert.deepEqual(tab.kept.results.all().map(scoreOf), ["3 of 3, done 3 of 3"]);
});

test("with any amount of room, a backup is added whole or not at all, and no unfinished game goes for it", () => {
  const backup = savedBackup(used());
  const outcomes = upTo(40).map((step) => {
    const device = new Device(ROWS);
    finish(device.on(20).begin("play"));
    const { id } = moves(device.begin("write", "#exercise=write"), "giveUp");
    const { kept } = device.open();
    const before = { ...device.storage };
    device.storage.leaveRoom(step * 100);
    const isAdded = kept.add(backupIn(backup, kept));
    if (isAdded)
      assert.deepEqual(
        [kept.results.all().length, kept.markbook.get().rows.length, hardWords(device.open())],
        [2, 1, ["dog"]],
      );
    else assert.deepEqual([{ ...device.storage }, kept.store.hasRefused(""), kept.name], [before, false, ""]);
    assert(kept.games.get(id));
    return isAdded;
  });
  assert(outcomes.includes(true) && outcomes.includes(false));
});

test("a backup of another pupil or title waits, and its results keep their own name", () => {
  const backup = savedBackup(used());
  const isForeign = (name, ...options) => {
    const { kept } = new Device(ROWS, ...options).open();
    kept.name = name;
    return isForeignBackup(backupIn(backup, kept), kept);
  };
  assert.deepEqual(
    [isForeign(""), isForeign("ada"), isForeign("Ben"), isForeign("", "--title", "7b")],
    [false, false, true, true],
  );
  const device = new Device(ROWS);
  device.open().kept.name = "Ben";
  addBackupTo(device, backup);
  const { kept } = device.open();
  assert.deepEqual([kept.name, kept.results.all()[0].name], ["Ben", "Ada"]);
});

test("a pupil who is renamed on one device is one pupil on the other too", () => {
  const [one, other] = [used(), new Device(ROWS)];
  addBackupTo(other, savedBackup(one));
  const tab = one.open();
  tab.kept.markbook.change([{ kind: "joined", from: "Ada", to: "Ada L." }]);
  tab.kept.results.rename(tab.kept.results.all()[0].id, "Ada L.", 0);
  addBackupTo(other, savedBackup(one));
  const { kept } = other.open();
  assert.deepEqual(
    [kept.markbook.get().rows, kept.results.all()].flat().map(({ name }) => name),
    ["Ada L.", "Ada L."],
  );
});

test("a backup that is cut, changed, newer or none at all changes nothing", () => {
  const backup = savedBackup(used());
  const device = new Device(ROWS);
  for (const [text, sentence] of [
    [backup.slice(0, -40), "backupDamaged"],
    [backup.replace('["lost",', '["lots",'), "backupDamaged"],
    [backup.replace('"code":"3S[', "$&x"), "backupDamaged"],
    ['{"kind":"three-strikes copy","version":4}', "backupIsNewer"],
    ...["", "null", "[1]", "\x89PNG", '{"kind":"other"}', compiledPage([["", "", "Plain"]])].map((other) => [
      other,
      "notABackup",
    ]),
  ]) {
    assert.deepEqual([addBackupTo(device, text), device.open().kept.hasPupil()], [sentence, false], text.slice(0, 80));
  }
});

for (const seed of [1, 2, 3]) {
  test(`two devices with wrong clocks end as one that was given every answer: seed ${seed}`, (context) => {
    const pick = random(seed * 104729);
    context.mock.method(Math, "random", () => (pick(upTo(1000)) * 1000 + pick(upTo(1000))) / 1e6);
    const rows = unit("A", "ant bee cat dog emu fox gnu hen");
    const [one, other, witness] = upTo(3).map(() => new Device(rows));
    const [backups, codes, pupils] = [[], [], ["Ada", "Ben", "Cem"]];

    /** Plays two words on the device, and the same on `witness`, the reference device that is given every answer. */
    function play(device) {
      const [exercise, fragment] = [pick(["write", "write", "play"]), `#rounds=2&seed=${pick(upTo(50))}`];
      const [missed, overrules] = [pick([...rows, ...rows.map(() => [])])[0], pick([true, false, false])];
      witness.time = device.time;
      const [tab] = [device, witness].map((which) => {
        const playing = which.begin(exercise, fragment);
        if (overrules && exercise === "write" && puzzleOf(playing)) moves(playing, ["check", "x"], "overrule");
        finish(playing, missed);
        return playing;
      });
      codes.push(codeAs(pick(pupils), tab.result));
    }

    /** Does the same to the markbook on the device and on the witness, at the same time. */
    function mark(device) {
      const code = pick(codes);
      const { markbook } = device.open().kept;
      const known = markbook.facts().length;
      pick([
        () => markbook.paste([code, pick(codes)]),
        () => markbook.paste([code, pick(codes)]),
        () => markbook.change([{ kind: "removed", code }]),
        () => markbook.change([{ kind: "given", code, name: pick(pupils) }]),
        () => markbook.change([{ kind: "joined", from: pick(pupils), to: pick(pupils) }]),
        () => markbook.editList(markbook.get().classList, [pick(pupils), pick(pupils)]),
        () =>
          markbook
            .get()
            .corrections.slice(-1)
            .forEach((correction) => markbook.takeBack(correction)),
      ])();
      witness.open().kept.markbook.add(markbook.facts().slice(known));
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
        () => backups.push(savedBackup(device)),
        () => backups.length && addBackupTo(device, pick(backups)),
      ])(device);
    }
    const last = [one, other].map(savedBackup);
    for (const device of [one, other])
      for (const backup of [...last, ...backups.slice(0, 3), ...last.toReversed()])
        assert.equal(addBackupTo(device, backup), true);

    for (const day of [40, 80, 500]) {
      const [ofOne, ofOther, ofWitness] = [one, other, witness].map((device) => {
        const tab = device.on(day).open();
        const records = tab.kept.markbook.get();
        const schedules = practiceOf(tab).allWritten.map(({ puzzle, schedule }) => [puzzle.phrase, schedule]);
        const lines = gridOf(records, tab.bank, "en").lines.map(({ code, name }) => [code, name]);
        return { schedules: Object.fromEntries(schedules), hard: hardWords(tab), lines, classList: records.classList };
      });
      assert.deepEqual([ofOne, ofOther], [ofWitness, ofWitness], `day ${day}`);
      assert(
        ofWitness.lines.length > 5 && Object.values(ofWitness.schedules).some(({ interval }) => interval > 3),
        "too short to tell",
      );
    }
  });
}

test("her own backup needs no press on a phone that has no name yet, and tries keep the order of their days", () => {
  const [old, fresh] = [new Device(ROWS), new Device(ROWS)];
  for (const day of [4, 5]) finish(old.on(day).begin("write", "#exercise=write"));
  old.open().kept.name = "Ada";
  const isForeign = ({ kept }) => isForeignBackup(backupIn(savedBackup(old), kept), kept);
  assert(!isForeign(fresh.open()));
  const tab = fresh.on(9).begin("write", "#exercise=write");
  finish(tab);
  assert(!isForeign(tab));
  addBackupTo(fresh, savedBackup(old));
  assert.equal(fresh.open().kept.results.get(tab.id).tryNumber, 3);
  tab.kept.name = "Ben";
  assert(isForeign(tab));
});

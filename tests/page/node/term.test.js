// Simulates a school term of random answers, reloads, second tabs, edits of the bank and older versions of the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultText } from "../../../game/page/scripts/rules/describe.js";
import { Device, answer, dataWith, offers } from "../support/device.js";
import { random, upTo } from "../support/pages.js";

function edited(rows, pick, step) {
  const target = pick(rows);
  const changed = (change) => rows.map((row) => change([...row], row === target));
  return pick([
    () => [
      ...rows,
      ...upTo(3).map((number) => [`new ${step} ${number}`, `clue ${step} ${number}`, pick(["A", "B", "C"])]),
    ],
    () => (rows.length > 4 ? rows.filter((row) => row !== target) : rows),
    () => changed(([phrase, ...rest], isTarget) => [isTarget ? `${phrase}x` : phrase, ...rest]),
    () => changed(([phrase, clue, category], isTarget) => [phrase, isTarget ? `${clue}x` : clue, category]),
    () =>
      changed(([phrase, clue, category]) => [phrase, clue, category === target[2] ? pick(["A", "B", "C"]) : category]),
  ])();
}

for (const seed of [1, 2, 3]) {
  test(`no finished result ever changes, and no game changes its length: seed ${seed}`, (context) => {
    const pick = random(seed * 7919);
    context.mock.method(Math, "random", () => (pick(upTo(1000)) * 1000 + pick(upTo(1000))) / 1e6);
    let rows = upTo(8).map((number) => [`word ${"abcdefgh"[number]}`, `clue ${number}`, "AB"[number % 2]]);
    const pages = [dataWith(rows)];
    const device = new Device().publish(pages[0]);
    const tabs = [device.open(), device.open()];
    const [lengths, results] = [new Map(), new Map()];
    const link = () =>
      `#${pick(["", "seed=1&", "rounds=3&"])}${pick(["", "category=A&", "category=B&"])}${pick(["", "", "reverse=1"])}`;

    for (const step of upTo(1200)) {
      const at = pick([0, 0, 0, 1]);
      const tab = tabs[at];
      const play = () => {
        if (tab.catchUp()) return;
        const [unfinished] = tab.game ? [] : offers(tab).unfinished;
        if (unfinished && pick([true, false])) tab.goOn(unfinished.plan.id);
        else if (!tab.game) tab.begin(pick(["play", "learn", "write", "review"]));
        else if (tab.game.isOver) pick([() => tab.keepPlaying(), () => tab.move("retry"), () => tab.goHome()])();
        else if (pick(upTo(12))) answer(tab, pick([true, true, false]));
        else tab.move(pick(["quit", "hint", "giveUp"]));
      };
      pick([
        ...Array(14).fill(play),
        () => (tabs[at] = device.reload(tab)),
        () => (tabs[at] = device.open(link())),
        () => device.on(4 + Math.floor(step / 12) - pick([0, 0, 0, 3])),
        () =>
          device.publish(
            pick([true, false]) ? pick(pages) : pages.at(pages.push(dataWith((rows = edited(rows, pick, step)))) - 1),
          ),
      ])();

      const { game, kept, language } = tabs[at];
      if (game) {
        const { id, total, categories } = game.plan;
        if (!lengths.has(id)) lengths.set(id, [total, categories]);
        assert.deepEqual([total, categories], lengths.get(id), `step ${step}`);
      }
      const finished = kept.results.all().filter(({ done, total }) => done === total);
      for (const result of finished) {
        const text = resultText(result, language);
        assert.deepEqual(
          [text, result.played, result.total],
          [results.get(result.id) ?? text, result.total, lengths.get(result.id)[0]],
          `step ${step}`,
        );
        results.set(result.id, text);
      }
      assert.equal(finished.length, results.size, `step ${step}`);
    }
    assert(results.size > 20 && pages.length > 10, "too short to tell");
  });
}

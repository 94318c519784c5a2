// Random taps, double taps, keys and reloads, checked against a separate model of the documented rules.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { shuffled } from "../../../game/page/scripts/rules/order.js";
import { PHONE, board, launch, onDisk, pause, scores, strikesLeft, text, visit } from "../support/browser.js";
import { pageOf, random } from "../support/pages.js";

const PHRASES = ["top dog", "a cat", "eel", "goat cheese", "toad", "sea otter", "cod", "hot coal"];
const STRIKES = 3;
const browser = await launch();
after(() => browser.close());
const html = pageOf(
  PHRASES.map((phrase, index) => [phrase, `${index}`]),
  "--strikes",
  `${STRIKES}`,
);

const hiddenIn = (phrase, { tried }) => [...phrase].filter((letter) => letter !== " " && !tried.includes(letter));
const isOpen = (phrase, state) => state.strikes < STRIKES && !state.isSkipped && hiddenIn(phrase, state).length > 0;

/** The state after a move, or the same one where the move changes nothing. */
function afterMove(state, move, phrase) {
  const next = structuredClone(state);
  const hidden = hiddenIn(phrase, state);
  if (move === "next")
    return { ...next, round: state.round + 1, turn: (state.round + 1) % 2, tried: [], strikes: 0, isSkipped: false };
  if (
    !isOpen(phrase, state) ||
    state.tried.includes(move) ||
    move === "9" ||
    (move === "hint" && state.strikes === STRIKES - 1)
  )
    return state;
  const letters = { hint: [hidden[0]], right: hidden, wrong: [], skip: [] }[move] ?? [move];
  next.tried.push(...letters);
  const found = hidden.length - hiddenIn(phrase, next).length;
  next.points[state.turn] += (move === "hint" ? 0 : found) + (found === hidden.length ? 5 : 0);
  next.isSkipped = move === "skip";
  if (move === "hint" || (!found && move !== "skip")) next.strikes++;
  if (!found && move !== "skip") next.turn = 1 - state.turn;
  return next;
}

for (const seed of [1]) {
  test(`a random evening of teams keeps to the rules: seed ${seed}`, () => {
    const order = shuffled(PHRASES, BigInt(seed));
    const work = async (page) => {
      const pick = random(seed * 1000);
      const states = [{ round: 0, turn: 0, tried: [], strikes: 0, isSkipped: false, points: [0, 0] }];
      const log = [];
      await page.keyboard.press("Enter");
      while (log.length < 70) {
        const state = states.at(-1);
        const phrase = order[state.round];
        const moves = isOpen(phrase, state)
          ? [..."aeotcdszq9", "hint", "wrong", "undo", pick(["skip", "right"])]
          : ["next", "next", "undo", "9"];
        const move = pick(moves);
        if (move === "next" && state.round === order.length - 1) break;
        const gesture = move === "9" ? "key" : pick(["tap", "double", move.length === 1 ? "key" : "double"]);
        log.push(`${gesture} ${move}`);
        if (gesture === "key") await page.keyboard.press(move);
        else {
          await pause(page);
          const { x, y, width, height } = await page
            .locator(move.length === 1 ? `#keys [value=${move}]` : `#${move}`)
            .boundingBox();
          const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
          await tap();
          if (gesture === "double" && move !== "undo") await tap();
        }
        if (move === "undo") states.splice(Math.max(1, states.length - 1));
        else if (afterMove(state, move, phrase) !== state) states.push(afterMove(state, move, phrase));
        if (pick([true, ...Array(6).fill(false)])) await page.reload();

        const { round, tried, strikes, points } = states.at(-1);
        const tiles = order[round].replace(/\w/g, (letter) => (tried.includes(letter) ? letter : "_"));
        assert.deepEqual(
          [await text(page, "number"), await board(page), await strikesLeft(page), await scores(page)],
          [`Round ${round + 1} of ${order.length}`, tiles, STRIKES - strikes, points.join(" ")],
          log.join(", "),
        );
      }
      assert(states.at(-1).round >= 2, "too short to tell");
    };
    const url = `${onDisk(html)}#seed=${seed}&team=A&team=B`;
    return visit(browser, url, work, { hasTouch: true, viewport: PHONE });
  });
}

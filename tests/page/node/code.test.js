// The `3S[…]S3` code that ends a handed-in result, and from which the markbook reads it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeResult, encodeResult, checksum } from "../../../game/page/scripts/rules/code.js";
import { EXERCISES } from "../../../game/page/scripts/rules/exercises.js";
import { codesIn } from "../../../game/page/scripts/rules/paste.js";
import { dataWith } from "../support/device.js";
import { random, upTo } from "../support/pages.js";

const found = (text) => codesIn(text, ["Name: ", "Imię: "]);
const NUMBERS = upTo(300);
const CHARACTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/[]-é"];

function resultFrom(pick) {
  const checksums = (most) => upTo(pick(upTo(most))).map(() => checksum(`${pick(NUMBERS)}`));
  const [right, played, done, total, helped] = upTo(5).map(() => pick(NUMBERS));
  return {
    ...{ title: checksum("7a"), clock: 1_800_000_000 + pick(NUMBERS), right, played, done, total, helped },
    ...{
      name: pick(["", "Ada", "Zoë O'Neil", "محمد", "李明 🦦", "3S[x]S3"]),
      categories: checksums(3).sort(),
      missed: checksums(9),
    },
    ...{
      exercise: pick(Object.keys(EXERCISES)),
      list: pick(["", "hard", "missed"]),
      reverse: pick([true, false]),
    },
    ...pick([
      { isExtra: false },
      { id: checksum(`${right}`), tryNumber: pick(NUMBERS), isExtra: pick([true, false]) },
      {
        id: 7,
        tryNumber: 1,
        isExtra: false,
        namedAt: pick([0, 1_800_000_000_000]),
        link: { exercise: "listen", rounds: pick(NUMBERS), set: pick([0, 20_822]), isPractice: pick([true, false]) },
      },
    ]),
  };
}

test("a code gives its result back, through wrapped lines, quoting and styles", () => {
  const pick = random(1);
  for (let count = 0; count < 500; count++) {
    const result = resultFrom(pick);
    const sent = encodeResult(result).replace(
      /./g,
      (character) => character + pick([...Array(20).fill(""), "\r\n> ", "*", "_", " ", "=\n", "\u200b"]),
    );
    assert.deepEqual(found(`Hello! *${sent}* Bye [3]`).valid.map(decodeResult), [result]);
  }
});

test("a code that is cut or changed is unread, gives no wrong row, and spoils no other", () => {
  const pick = random(2);
  for (let count = 0; count < 2000; count++) {
    const [code, next] = [resultFrom(pick), resultFrom(pick)].map(encodeResult);
    const at = 3 + pick(upTo(code.length - 6));
    const [start, character, end] = [code.slice(0, at), code[at], code.slice(at + 1)];
    const other = pick(CHARACTERS.filter((own) => own !== character));
    const damaged = pick([start, character + end, start + end, start + other + end, start + other + character + end]);
    assert.deepEqual(found(`Ada\n${damaged}\n${next}`), { valid: [next], damaged: ["Ada"] }, damaged);
  }
});

test("a usual week's code has about 100 characters", () => {
  const missed = ["schön", "die Straße", "die Eule", "der Baum", "die Tür", "das Ei"].map(checksum);
  const counts = { right: 14, played: 20, done: 20, total: 20, helped: 2 };
  const result = {
    ...resultFrom(random(3)),
    ...counts,
    ...{ id: 2 ** 28 - 1, tryNumber: 1, namedAt: 1_800_000_000_000 },
    link: { exercise: "write", rounds: 0, set: 20_822, isPractice: false },
    name: "Maximilian Müller",
    categories: [checksum("Unit 3")],
    missed,
  };
  assert(encodeResult(result).length <= 120, encodeResult(result));
});

test("a code of version 1 keeps its meaning", () => {
  assert.deepEqual(decodeResult("3S[AbONlgcR8Ofu2QYGBwcJAQNab+sBAdCsmi4B7+XWOKzo6U8]S3"), {
    ...{
      title: checksum("7a"),
      name: "Zoë",
      clock: 1_799_074_800,
      isExtra: false,
      exercise: "write",
      list: "",
      reverse: true,
    },
    ...{
      right: 6,
      played: 7,
      done: 7,
      total: 9,
      helped: 1,
      categories: [checksum("Week")],
      missed: [checksum("owl")],
    },
  });
});

test("a damaged code is told by its pupil's name in any language, and a sender such as `S3 Mum` is none", () => {
  const [whole, cut] = [encodeResult(resultFrom(random(4))), "3S[AbONlg"];
  const chat = [
    `[07/01, 18:10] S3 Mum: 7a\nName: Ada\n${whole}`,
    `[07/01, 18:11] S3 Dad: 7a\n> Imię: Ola\n- owl\n${cut}`,
    "Class 3S\n[18:12] Hi",
  ];
  assert.deepEqual(found(chat.join("\n")), { valid: [whole], damaged: ["Imię: Ola"] });
});

test("each exercise has a number of its own in a code, and no number that was handed in changes", () => {
  const numbers = Object.values(EXERCISES).map(({ numberInCode }) => numberInCode);
  assert(numbers.every((number) => Number.isInteger(number) && number >= 0));
  assert.equal(new Set(numbers).size, numbers.length);
  assert.deepEqual(
    ["play", "learn", "write", "listen", "review"].map((name) => EXERCISES[name].numberInCode),
    [0, 1, 2, 3, 4],
  );
});

test("an unknown exercise gets no code, and a code of a later exercise is not read", (context) => {
  const result = { ...resultFrom(random(5)), exercise: "dance" };
  assert.throws(() => encodeResult(result));
  context.after(() => delete EXERCISES.dance);
  EXERCISES.dance = { numberInCode: 99 };
  const code = encodeResult(result);
  assert.deepEqual(decodeResult(code), result);
  delete EXERCISES.dance;
  assert.equal(decodeResult(code), undefined);
});

test("the command line takes the page's exercises, and no others", () => {
  const names = Object.keys(EXERCISES);
  for (const name of names) assert.equal(dataWith([["cat"]], "--exercise", name).exercise, name);
  assert.throws(() => dataWith([["cat"]], "--exercise", "dance"), new RegExp(`one of ${names.join(", ")}, all, not`));
});

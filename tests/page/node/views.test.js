// What a pupil's screens show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dateOf } from "../../../game/page/scripts/rules/describe.js";
import { Language } from "../../../game/page/scripts/rules/language.js";
import { stepCard, turnCard } from "../../../game/page/scripts/session/cards.js";
import { beginHardWords, beginMisses } from "../../../game/page/scripts/session/pupil.js";
import { answerDrill } from "../../../game/page/scripts/session/writing.js";
import { endView } from "../../../game/page/scripts/views/end.js";
import { chooseOtherReview } from "../../../game/page/scripts/session/homework.js";
import { resultsView } from "../../../game/page/scripts/views/results.js";
import { startView } from "../../../game/page/scripts/views/start.js";
import { cardView, wordsView } from "../../../game/page/scripts/views/words.js";
import { writingView } from "../../../game/page/scripts/views/writing.js";
import { Device, answer, dataWith, finish, moves, puzzleOf, unit } from "../support/device.js";
import { upTo } from "../support/pages.js";

const ROWS = [...unit("Unit 1", "cat dog emu fox"), ...unit("Unit 2", "jam pie tea")];
const HOMEWORK = "#seed=1&exercise=write&set=2027-01-04&category=Unit+1";
const labels = ({ buttons }) => Object.values(buttons).filter(Boolean);
const writing = (tab) => writingView(tab, tab.game);

test("her own start has a card for each category, and a tap keeps the start page through a reload", () => {
  const device = new Device(ROWS);
  const tab = device.open();
  assert.deepEqual(labels(startView(tab)), ["Play", "Learn", "Write", "Words", "Teams", "My results", "Set up"]);
  tab.toggle("Unit 2");
  const again = device.reload(tab);
  assert.deepEqual(
    startView(again).cards.map(({ name, isChosen }) => [name, isChosen]),
    [
      ["Unit 1", false],
      ["Unit 2", true],
    ],
  );
  assert.deepEqual(
    [again.route.location.hash, wordsView(again).words.map(({ phrase }) => phrase)],
    ["", ["jam", "pie", "tea"]],
  );
});

test("a party's bank has no cards and no list of its answers", () => {
  const view = startView(new Device([["Break a leg"], ["Top dog"]]).open());
  assert.deepEqual([view.cards, view.main, view.buttons["open-words"], view.heading.about], [[], "", "", "2 puzzles"]);
});

test("a card counts a missed word as learning, its bar grows with each step, and what is due is the largest button", () => {
  const device = new Device(ROWS);
  const cards = () => startView(device.open()).cards.map(({ bar, numbers }) => [Math.round(bar.share * 12), numbers]);
  finish(device.begin("write", HOMEWORK), "cat", "dog", "emu");
  assert.deepEqual(cards(), [
    [4, "Known: 0 · Learning: 4 · To learn: 0"],
    [0, "3 words"],
  ]);
  const view = startView(device.on(5).open());
  assert.deepEqual([view.main, view.buttons.review], ["review", "Review (4)"]);
  finish(device.begin("review"));
  assert.equal(cards()[0][0], 8);
  finish(device.on(8).begin("review"));
  assert.deepEqual(cards()[0], [12, "Known: 4 · Learning: 0 · To learn: 0"]);
});

test("the start has one `Go on`, for the latest game with an answer, and `My results` has the others", () => {
  const device = new Device(ROWS);
  const before = labels(startView(device.open()));
  const ids = ["write", "play", "learn"].map((exercise) => {
    const tab = device.begin(exercise);
    if (exercise !== "learn") answer(tab);
    return tab.id;
  });
  const view = startView(device.open());
  assert.deepEqual([view.goOn.id, view.main, labels(view)], [ids[1], "go-on", before]);
  assert.deepEqual(
    resultsView(device.open()).unfinished.map(({ id }) => id),
    [ids[1], ids[0]],
  );
});

test("after a game, a tap on another category replaces the chosen one, and a further tap adds", () => {
  const tab = new Device(ROWS).open();
  tab.toggle("Unit 1");
  tab.begin("write");
  finish(tab);
  tab.goHome();
  tab.toggle("Unit 2");
  assert.deepEqual(tab.choices.categories, ["Unit 2"]);
  tab.toggle("Unit 1");
  assert.deepEqual(tab.choices.categories, ["Unit 1", "Unit 2"]);
});

test("Review goes the way that words are due, and offers both where both have some", () => {
  const device = new Device(ROWS);
  const reviews = ({ buttons }) => [buttons.review, buttons["other-review"]];
  finish(device.begin("write", "#category=Unit+2&reverse=1"));
  assert.deepEqual(reviews(startView(device.on(5).open())), ["Review the other way (3)", ""]);
  assert(device.begin("review").game.plan.settings.reverse);
  finish(device.on(4).begin("write", "#category=Unit+1"));
  const tab = device.on(5).open();
  assert.deepEqual(reviews(startView(tab)), ["Review (4)", "Review the other way (3)"]);
  chooseOtherReview(tab);
  assert.equal(finish(tab).length, 3);
  assert.equal(endView(tab).buttons["end-review"], "Review (4)");
});

test("the start says why `Listen` is missing on a device with no voice", () => {
  const device = new Device(ROWS, "--speak", "en");
  assert.match(startView(device.open()).noListen, /no voice/);
  assert.equal(startView(Object.assign(device, { hasVoice: true }).open()).noListen, "");
});

test("a homework link has its name and its button, no `Set up`, and `Hand in` once it is done", () => {
  const device = new Device(ROWS);
  const before = startView(device.open(HOMEWORK));
  assert.deepEqual([before.heading, before.cards], [{ name: "Unit 1", about: "4 words · Monday, January 4" }, []]);
  assert.deepEqual(labels(before), ["Write", "Words", "My results", "Home"]);
  finish(device.begin("write", HOMEWORK));
  assert.deepEqual(
    [HOMEWORK, HOMEWORK.replace("-04", "-18")].map((link) => startView(device.open(link)).main),
    ["open-hand-in", "write"],
  );
  device.open().setUp.change({ rounds: 1 });
  assert.equal(startView(device.open(HOMEWORK)).buttons["open-setup"], "Set up");
});

test("no other words are offered as the homework of a category that the page lacks", () => {
  const { buttons, warnings } = startView(new Device(ROWS).open("#exercise=write&category=Unit+3"));
  assert.deepEqual([buttons.write, buttons["open-words"], warnings.length], ["", "", 1]);
});

test("twelve units take one short name", () => {
  const device = new Device(upTo(12).flatMap((number) => unit(`Unit ${number}`, `word${"abcdefghijkl"[number]}`)));
  answer(device.begin("write"));
  assert.equal(startView(device.open()).goOn.about, "Unit 0, Unit 1 +10 · Write · 1 of 12");
});

test("a card shows its clue only when it is turned", () => {
  const tab = new Device(ROWS).open();
  tab.show("card", 6);
  assert.deepEqual([cardView(tab).number, cardView(tab).clues], ["7 of 7", []]);
  turnCard(tab);
  assert.deepEqual([cardView(tab).number, cardView(tab).clues], ["7 of 7", ["Clue of aet"]]);
  stepCard(tab, -1);
  assert.deepEqual([cardView(tab).number, cardView(tab).clues], ["6 of 7", []]);
  stepCard(tab, 2);
  assert.equal(tab.screen, "words");
});

test("praise belongs to its own word, and a miss says that it is one", () => {
  const tab = new Device(ROWS).begin("write", HOMEWORK);
  const first = puzzleOf(tab).phrase;
  answerDrill(tab, "check", first);
  assert.deepEqual(
    [writing(tab).praise, writing(tab).feedback, writing(tab).done],
    [first, "Write the word.", "1 of 4"],
  );
  for (const [entry, feedback, marked] of [
    ["schö", "Not right yet. Copy the right answer.", "n"],
    ["schon", "Only an accent is wrong. Copy it.", "oö"],
    ["hübsch", "Not right yet. Copy the right answer.", "hübön"],
    ["nett", "Not right yet. Copy the right answer.", ""],
  ]) {
    const view = writing(moves(new Device([["schön", "pretty"]]).begin("write"), ["check", entry]));
    const differing = [...view.comparison.wrote, ...view.comparison.meant].filter(({ differs }) => differs);
    assert.deepEqual(
      [view.feedback, view.praise, differing.map(({ text }) => text).join("")],
      [feedback, undefined, marked],
    );
  }
});

test("the end says what is done, has a tick for each word, and celebrates in proportion", () => {
  const ends = [[], ["cat"], ["cat", "dog", "emu", "fox"]].map((missed) => {
    const tab = new Device(ROWS).begin("write", HOMEWORK);
    finish(tab, ...missed);
    return endView(tab);
  });
  assert.deepEqual(
    ends.map(({ cheer }) => cheer),
    [1, 0.875, 0.5],
  );
  const { done, verdict, ticks, nextReview, main, buttons } = ends[1];
  assert.deepEqual(
    [done, verdict, ticks, nextReview, main, buttons.restart],
    [
      ...["All 4 done", "Right first time: 3 of 4", ["right", "right", "right", "done"]],
      ...["Your next review: tomorrow", "end-hand-in", "Homework"],
    ],
  );
  const early = new Device(ROWS).begin("write", HOMEWORK);
  answer(early);
  moves(early, ["check", "x"], "overrule", "quit");
  assert.deepEqual([endView(early).done, endView(early).ticks], ["2 of 4 done", ["right", "disputed"]]);
});

test("her missed words are written again as practice, and a won hard word says why it stays", () => {
  const device = new Device(ROWS);
  const tab = device.begin("write", HOMEWORK);
  finish(tab, "dog");
  beginMisses(tab);
  assert.deepEqual([finish(tab), tab.result.isPractice, endView(tab).pupil], [["dog"], true, undefined]);
  const playing = moves(device.begin("play"), "skip");
  const { phrase } = puzzleOf(playing);
  beginHardWords(playing);
  assert.deepEqual(finish(playing), [phrase]);
  assert.match(endView(playing).hardStay, /two more days/);
});

test("a date is written as in the browser's region", () => {
  const dates = [
    ["", "en-GB"],
    ["en", "de-AT", "en-US"],
  ].map((wanted) => dateOf(1_799_074_800, new Language(dataWith(ROWS), wanted)));
  assert.deepEqual(dates, ["4 January 2027", "January 4, 2027"]);
});

test("disputing most words earns no praise, and a second day's Review is no second try", () => {
  const device = new Device(ROWS);
  const cheat = device.begin("write", HOMEWORK);
  while (!cheat.game.isOver) moves(cheat, ["check", "x"], "overrule");
  assert.deepEqual([endView(cheat).done, endView(cheat).cheer], ["", 0]);
  const [, second] = [5, 6].map((day) => {
    const tab = device.on(day).begin("review", "#exercise=review");
    finish(tab, "cat");
    return tab;
  });
  assert.deepEqual([second.result.tryNumber, endView(second).reservations], [2, []]);
});

test("a game of last week's list is not the start's `Go on`, and the new list starts with no warning", () => {
  const device = new Device([["cat"], ["dog"], ["emu"]]);
  answer(device.begin("write"));
  const tab = device
    .on(11)
    .publish(dataWith([["red"], ["tan"], ["emu"]]))
    .open();
  assert.deepEqual([startView(tab).goOn, resultsView(tab).unfinished.length], [undefined, 1]);
  tab.beginAfterWarning("write");
  assert.deepEqual([tab.screen, tab.kept.results.all().length], ["game", 1]);
  finish(tab);
  const again = device.begin("write");
  finish(again);
  assert.deepEqual([endView(tab).reservations, endView(again).reservations], [[], []]);
});

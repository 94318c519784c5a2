// Simulates a school term on one device, as a pupil and as the teacher. It must store every kind of record.

import assert from "node:assert/strict";
import { dismissChecklist, herChecklists } from "../../../game/page/scripts/session/checklist.js";
import { beginHardWords, beginMisses } from "../../../game/page/scripts/session/pupil.js";
import { Device, answer, finish, introduce, moves, puzzleOf, handIn, handOut, nameResult } from "../support/device.js";
import { gameFacts } from "../support/facts.js";

/** An answer to `der Pilz, -e` that the page cannot judge, so that it asks for a self-check. */
const UNSURE = ["check", "die Pilze"];
const REVIEW = "#exercise=review";

function write(tab, ...inputs) {
  introduce(tab);
  tab.move("cover");
  moves(tab, ...inputs);
}

/** The named steps for `Term.play`. Any other step is a letter to guess or the name of a move. */
const STEPS = {
  good: (tab) => answer(tab),
  bad: (tab) => answer(tab, false),
  rest: (tab) => finish(tab),
  slip: (tab) => write(tab, ["check", "nearly"]),
  unsure: (tab) => write(tab, UNSURE),
  copyAnswer: (tab) => moves(tab, ["check", puzzleOf(tab).phrase]),
  cards(tab) {
    while (tab.move("seen"));
  },
  wrongPick: (tab) => moves(tab, ["pick", "none of them"]),
  wrongSolution: (tab) => moves(tab, ["enter", "not the answer"]),
  keepPlaying: (tab) => tab.keepPlaying(),
  hardWords: beginHardWords,
  myMisses: beginMisses,
};

/** The first week's bank has two misspelt words, a phrase with no letter to guess, and another name for a category. */
function firstEdition(data) {
  const earlier = { puddle: "pudle", shore: "shoar", otter: "1984", Wood: "Forest" };
  const text = JSON.stringify(data).replace(/(?<=")(puddle|shore|otter|Wood)\b/g, (word) => earlier[word]);
  return { ...JSON.parse(text), id: "0123456789abcdef" };
}

class Term {
  /** The texts that the pupils have handed in. */
  messages = [];
  /** The links that the teacher has copied. */
  links = [];
  /** The tabs that are still open at the end. */
  tabs = [];
  #devices = [];
  #data;
  #time;

  publish(data) {
    this.#data = data;
    for (const device of this.#devices) device.publish(data);
  }

  newDevice() {
    this.#devices.push(new Device().publish(this.#data));
    return this.#devices.at(-1);
  }

  /** Goes to a day of 2026, such as `09-07`. */
  on(day, hour = "15:00") {
    this.#time = +new Date(`2026-${day}T${hour}`);
  }

  open(device, fragment = "") {
    device.time = this.#time += 60_000;
    return device.open(fragment);
  }

  /** Opens a link, presses an exercise's button if one is given, and takes the steps. */
  play(device, fragment, exercise, steps) {
    const tab = this.open(device, fragment);
    if (exercise) tab.begin(exercise);
    for (const step of steps.split(" ").filter(Boolean)) {
      if (STEPS[step]) STEPS[step](tab);
      else moves(tab, step);
    }
    return tab;
  }

  handIn(tab, name) {
    if (name) nameResult(tab, name);
    this.messages.push(handIn(tab));
    return tab;
  }

  /** Copies a link under `Set up`, and gives its fragment. */
  setHomework(device, choices) {
    const { setUp } = this.open(device);
    setUp.open();
    setUp.change({ seed: "7", ...choices });
    this.links.push(new URL(handOut({ setUp })).hash);
    return this.links.at(-1);
  }

  leaveOpen(tab) {
    const { location, history } = tab.route;
    this.tabs.push({ hash: location.hash, state: history.state, facts: gameFacts(tab) });
  }
}

function firstWeek(term, zoe) {
  term.on("09-07");
  const town = term.setHomework(zoe, { exercises: ["write"], categories: ["Town"] });
  const water = term.setHomework(zoe, { exercises: ["play"], categories: ["Water"] });
  const forest = term.setHomework(zoe, { exercises: ["write"], categories: ["Forest"] });
  term.play(zoe, "#seed=7&category=Water", "learn", "cards wrongPick good bad rest");
  term.play(zoe, water, "play", "e z hint wrongSolution skip next bad bad rest");
  term.play(zoe, forest, "write", "unsure admit copyAnswer rest");
  term.play(zoe, town, "write", "good bad rest");
  term.play(zoe, "#seed=7&category=Verbs&reverse=1&exercise=write", "write", "giveUp copyAnswer rest");
  // This game stops at a word that will be corrected.
  term.play(zoe, "#seed=7&category=Water&rounds=3", "play", "bad e");

  term.on("09-08");
  term.play(zoe, REVIEW, "review", "good bad rest");
  const [lena, ben] = [term.newDevice(), term.newDevice()];
  term.handIn(term.play(lena, town, "write", "bad bad rest"), "Lena M.");
  term.handIn(term.play(lena, water, "play", "bad bad bad rest"));
  const endedEarly = term.handIn(term.play(ben, town, "write", "bad quit"), "Ben").id;
  term.handIn(term.play(ben, forest, "write", "unsure overrule"));
  term.handIn(term.play(term.newDevice(), town, "write", "good good bad rest"), "Test");
  term.open(zoe).markbook.paste(term.messages.join("\n"));
  return { town, water, ben, endedEarly };
}

function laterWeeks(term, zoe, { town, water, ben, endedEarly }) {
  term.on("09-16");
  term.handIn(term.play(zoe, town, "write", "good slip overrule rest"), "Zoë");
  term.handIn(term.play(zoe, REVIEW, "review", "rest"));
  term.play(zoe, "#reverse=1", "review", "good bad rest");
  term.play(zoe, "", "", "hardWords good bad rest");
  term.play(zoe, "#seed=7&category=Water&rounds=3", "", "hint skip quit");
  // The teacher already has the result with which Ben ended this game early.
  const resumed = term.open(ben);
  resumed.goOn(endedEarly);
  finish(resumed);
  term.handIn(resumed);

  term.on("09-21");
  const verbs = term.setHomework(zoe, { exercises: ["learn"], categories: ["Verbs"], reverse: true });
  const dictation = term.setHomework(zoe, { exercises: ["listen"], categories: ["Town"], speak: "en", rounds: 2 });
  const review = term.setHomework(zoe, { exercises: ["review"] });
  const week = term.setHomework(zoe, { exercises: ["learn", "write"], categories: ["Town", "Water"], capitals: true });
  const opened = term.open(zoe, week);
  dismissChecklist(opened, herChecklists(opened).find(({ items }) => items.length > 1).opened.id);
  term.play(zoe, verbs, "learn", "bad rest");
  term.play(zoe, dictation, "listen", "rest");
  zoe.hasVoice = true;
  term.play(zoe, dictation, "listen", "bad rest");
  term.handIn(term.play(zoe, review, "review", "good good bad rest"));
  zoe.hasVoice = false;
  term.handIn(term.play(zoe, "#seed=7&category=Wood&exercise=write", "write", "unsure overrule"));
  term.handIn(term.play(term.newDevice(), verbs, "learn", "rest"), "Dad");
  // One game is sent under two names.
  term.handIn(term.handIn(term.play(term.newDevice(), water, "play", "good bad quit"), "Mia"), "Amelia");

  // This Review is left unfinished, and the next week ends it.
  term.on("09-29");
  term.play(zoe, review, "review", "good");
  term.handIn(term.play(ben, review, "review", "bad rest"));
  term.handIn(term.play(ben, "#seed=7&category=Town&exercise=write", "write", "good bad rest"));

  term.on("10-06");
  term.handIn(term.play(zoe, "#seed=7&category=Town&rounds=1&exercise=play", "play", "good keepPlaying bad"));
  term.handIn(term.play(zoe, "#seed=7&rounds=2&reverse=1", "play", "bad good retry good"));
  term.handIn(term.play(zoe, "#seed=7&category=Verbs&capitals=1&vocabulary=0", "write", "bad rest myMisses rest"));
  term.play(zoe, "#seed=7&rounds=2&exercise=write", "write", "rest keepPlaying good quit");
  term.play(zoe, "#seed=3&rounds=3", "play", "good e quit more rest");
  // Work after midnight belongs to the day before. Summer time has ended since the last sitting.
  term.on("10-27", "00:30");
  term.play(zoe, review, "review", "good bad rest");
}

function keepMarkbook(term, zoe) {
  // The class game takes its words from the latest week.
  const latest = "#seed=7&category=Water&exercise=write&set=2026-10-26";
  term.handIn(term.play(term.newDevice(), latest, "write", "bad bad bad rest"), "Lena");
  const { markbook, kept } = term.open(zoe);
  markbook.paste(term.messages.join("\n"));
  for (const names of ["Ben\nLena\nOmar\nPaul\nZoë", "Ben\nLena\nOmar\nZoë"]) {
    markbook.openList();
    markbook.editList(names);
  }
  const edit = (name) => (markbook.edited = { code: markbook.grid.lines.find((line) => line.name === name).code });
  const keyOf = (isWanted) => markbook.grid.columns.find(isWanted).key;
  const isTown = ({ homework, categories }) => homework.exercise === "write" && categories.join() === "Town";

  markbook.join("Lena M.", "Lena");
  markbook.keepApart("Amelia", "Omar");
  edit("Dad");
  markbook.rename("Ben");
  edit("Test");
  markbook.removeResult();
  markbook.opened = keyOf((column) => isTown(column) && !column.homework.set);
  markbook.joinColumn(keyOf((column) => isTown(column) && column.homework.set));
  markbook.opened = keyOf(({ homework }) => homework.isPractice && homework.reverse);
  markbook.removeColumn();
  markbook.join("Ben", "Omar");
  markbook.takeBack(kept.markbook.get().corrections.at(-1));
  assert.equal(kept.markbook.get().corrections.length, 5);

  const classGame = term.open(zoe);
  classGame.setUp.open(true);
  classGame.setUp.playMostMissed();
  term.leaveOpen(moves(classGame, "right", "next", "e"));
}

function lastEvening(term, zoe) {
  const leave = (...sitting) => term.leaveOpen(term.play(zoe, ...sitting));
  const teams = "&team=Red&team=Gr%C3%BCn+%26+Co";
  leave(`#seed=7&rounds=2${teams}`, "play", "e z right next hint skip showAnswer next");
  leave(`#seed=2&rounds=1${teams}&team=Blue`, "play", "right next keepPlaying a wrong o");
  leave("#seed=1&vocabulary=1&category=Town&exercise=play&set=2026-10-26", "play", "bad e z hint");
  leave("#seed=7&category=Town&exercise=learn", "learn", "good");
  leave("#seed=7&category=Water&exercise=learn&reverse=1", "learn", "seen");
  leave("#seed=8&exercise=learn", "learn", "good good good good good");
  leave("#seed=9&category=Water&exercise=learn&set=2026-10-26", "learn", "cards wrongPick");
  leave("#seed=4&category=Verbs&exercise=write", "write", "good slip");
  leave("#seed=4&category=Wood&exercise=write&set=2026-10-26", "write", "unsure");
  leave("#seed=5&category=Town&category=Water&exercise=write", "write", "good bad quit");
  leave("#reverse=1&exercise=review", "review", "good");
  leave("", "", "hardWords e");
}

/** Returns the device as the term leaves it, and what was handed in, copied and left open. */
export function playTerm(data) {
  const term = new Term();
  term.publish(firstEdition(data));
  const zoe = term.newDevice();

  // Zoë's brother used the device first. Another page shares its storage, so `Clear` only hides his answers.
  term.on("09-01");
  zoe.publish({ ...data, title: "7b" }, "/7b/").open("", "/7b/");
  term.play(zoe, "#seed=7&category=Town", "write", "bad rest").kept.clear();

  const earlier = firstWeek(term, zoe);
  term.publish(data);
  laterWeeks(term, zoe, earlier);
  term.on("10-28");
  keepMarkbook(term, zoe);
  lastEvening(term, zoe);
  const { messages, links, tabs } = term;
  return { device: zoe, messages, links, tabs };
}

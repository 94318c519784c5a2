// Prints what this checkout's page stores, and the facts that later releases must find in it.
// It needs the games that `fixtures.js` builds. `tests/tools/record-release` and `releases.test.js` run it.

import { Device, savedBackup } from "../support/device.js";
import {
  endingFacts,
  gameFacts,
  gameOfLinkFact,
  linkFacts,
  markbookFacts,
  pupilFacts,
  savedGameIds,
  undoFacts,
  wordFacts,
} from "../support/facts.js";
import { dataOf, random, upTo } from "../support/pages.js";
import { RELEASES, recordedPage, storageAt } from "../support/releases.js";
import { playTerm } from "./record-term.js";

/** Not UTC, so that the tests catch a release that confuses local time with UTC. */
const TIME_ZONE = "Europe/Berlin";
const TERM_PAGE = { bank: "homework.csv", options: ["--title", "7a"] };
const LAST_EVENING = "2026-10-28T18:00";
const LATER_DAYS = ["2026-10-28", "2026-10-29", "2026-11-05", "2026-12-01", "2027-06-01"];
const OPTIONS = ["--seed", "5", "--rounds", "4", "--strikes", "3", "--free", "e", "--distinct", "ñ"];
/** Each has a bank, the page's options and a link. The links that the teacher copies during the term are added. */
const LINKS = [
  ["page.csv", [], "#seed=7"],
  ["page.csv", [], "#seed=18446744073709551615&rounds=3"],
  ["page.csv", [], "#seed=7&category=water&category=Sayings+%26+m%C3%A1s."],
  ["page.csv", [], "#seed=007&rounds=2&team=Red&team=Gr%C3%BCn+%26+Co"],
  ["page.csv", OPTIONS, ""],
  ["page.csv", OPTIONS, "#seed=1&rounds=0"],
  ["page.csv", ["--category", "Wood"], "#seed=3"],
  ["homework.csv", [], "#seed=7&vocabulary=1"],
  ["homework.csv", [], "#seed=7&reverse=1&category=Town"],
  ["homework.csv", ["--vocabulary", "--reverse"], "#seed=2&reverse=0&category=Verbs"],
  ["homework.csv", ["--vocabulary"], "#seed=2&vocabulary=0&category=Verbs&language=en"],
];

process.env.TZ = TIME_ZONE;
const [pick, bytes] = [random(2026), upTo(256)];
Math.random = () => upTo(4).reduce((fraction) => (fraction + pick(bytes)) / 256, 0);

const termData = dataOf(recordedPage(TERM_PAGE));

function deviceWith(data, storage = {}, time = LAST_EVENING) {
  const device = Object.assign(new Device().publish(data), { time: +new Date(time) });
  Object.assign(device.storage, storage);
  return device;
}

function recordLink([bank, options, hash]) {
  const exercise = /exercise=(\w+)/.exec(hash)?.[1] ?? "play";
  const device = Object.assign(deviceWith(dataOf(recordedPage({ bank, options }))), { hasVoice: true });
  return { bank, options, hash, exercise, facts: linkFacts(device.begin(exercise, hash)) };
}

/** Each fact is read from a copy of the storage, since reading some of them changes it. */
function recordTerm(name, { device, messages, tabs = [] }) {
  device.time = +new Date(LAST_EVENING);
  const backup = savedBackup(device);
  const storage = { ...device.storage };
  const open = (hash, time) => deviceWith(termData, storage, time).open(hash);
  const games = savedGameIds(open()).flatMap((id) => {
    const tab = open();
    return tab.resume(id) ? [{ id, facts: gameFacts(tab), ending: endingFacts(tab) }] : [];
  });
  const words = LATER_DAYS.map((day) => `${day}T18:00`).flatMap((time) =>
    ["", "#reverse=1"].map((hash) => ({ time, hash, facts: wordFacts(open(hash, time)) })),
  );
  const newTeacher = deviceWith(termData).open();
  newTeacher.markbook.paste(messages.join("\n"));
  return {
    name,
    ...TERM_PAGE,
    storage,
    backup,
    messages,
    pupil: pupilFacts(open()),
    words,
    games,
    tabs: tabs.map((tab) => ({ ...tab, gameOfLink: gameOfLinkFact(open(tab.hash)) })),
    markbook: markbookFacts(open()),
    undone: undoFacts(open()),
    markbookOfMessages: markbookFacts(newTeacher),
  };
}

/** Returns a device with an early release's data, since what a migration writes must stay readable too. */
function migratedTerm() {
  const { term } = Object.values(RELEASES).find((release) => release.term);
  return { device: deviceWith(termData, storageAt(term, "/7a/index.html")), messages: term.classTable.pasted };
}

const played = playTerm(termData);
const recording = {
  timeZone: TIME_ZONE,
  time: LAST_EVENING,
  links: [...LINKS, ...played.links.map((hash) => [TERM_PAGE.bank, TERM_PAGE.options, hash])].map(recordLink),
  terms: [recordTerm("term", played), recordTerm("migrated term", migratedTerm())],
};
console.log(JSON.stringify(recording, undefined, 2));

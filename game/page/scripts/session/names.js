// Tracks which pupil is using this device. Each pupil has separate checklists, results and unfinished games.

import { isFinished } from "../kept/games.js";
import { homeworkName, someOf } from "../rules/describe.js";
import { grouped, identity, isSameName, tidied } from "../rules/text.js";
import { noteOpened } from "./checklist.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Runs `work` at once if the pupil's name is known, and otherwise after asking for it.
 * @type {(session: Session, work: (session: Session) => void) => void}
 */
export function withName(session, work) {
  if (session.kept.name) return work(session);
  askName(session, work);
}

/** @type {(session: Session, afterNaming?: (session: Session) => void) => void} */
export function askName(session, afterNaming) {
  session.show("name");
  session.screenState.afterNaming = afterNaming;
}

/**
 * Returns the names of the other pupils who have worked on this page.
 * @param {Session} session
 */
export function otherPupils({ kept }) {
  const names = [
    ...kept.results.all().map(({ name }) => name),
    ...kept.games.all().map(({ plan }) => plan.pupil ?? ""),
    ...kept.checklists.all().map(({ pupil }) => pupil),
  ];
  const others = names.filter((name) => name && !isSameName(name, kept.name));
  return [...grouped(others, (name) => [identity(name)]).values()].map(([name]) => name);
}

/**
 * Returns the current pupil's finished and begun homework, which another pupil can claim after doing it under the wrong
 * name.
 * @param {Session} session
 */
export function movableHomework({ kept }) {
  const results = kept.results.all().filter((one) => !one.isPractice && kept.name && isSameName(one.name, kept.name));
  const begun = kept.games.all().filter(({ plan, done }) => {
    const isHers = !!plan.pupil && isSameName(plan.pupil, kept.name);
    return isHers && !plan.isPractice && !isFinished({ plan, done }) && !kept.results.has(plan.id);
  });
  return { results, begun };
}

/** @type {(session: Session, id: number) => void} */
export function toggleTick({ screenState }, id) {
  const { ticked = [] } = screenState;
  screenState.ticked = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
}

/**
 * Switches to the pupil with the typed name, and moves the ticked homework to that name.
 * @type {(session: Session, typed: string) => void}
 */
export function switchPupil(session, typed) {
  const { kept, screenState } = session;
  const [before, name] = [
    kept.name,
    otherPupils(session).find((known) => isSameName(known, tidied(typed))) ?? tidied(typed),
  ];
  if (!name) return session.tell("nameFirst");
  const moved = screenState.ticked ?? [];
  for (const id of moved) kept.results.rename(id, name, session.now(), true);
  for (const saved of kept.games.all()) {
    // A game with no name belongs to the previous pupil, who began it before giving a name.
    const pupil = moved.includes(saved.plan.id) ? name : !saved.plan.pupil && before;
    if (pupil) kept.games.save({ ...saved, plan: { ...saved.plan, pupil } });
  }
  for (const opened of kept.checklists.all())
    if (!opened.pupil) kept.checklists.save({ ...opened, pupil: before || name });
  goOnAs(session, name);
}

/**
 * Renames the current pupil in all results, games and checklists. If any results would change, asks first.
 * @type {(session: Session, typed: string) => void}
 */
export function correctName(session, typed) {
  const { kept, language } = session;
  const name = tidied(typed);
  if (!name) return session.tell("nameFirst");
  /** @param {string | undefined} other */
  const isHers = (other) => !!other && isSameName(other, kept.name);
  const results = kept.results.all().filter((result) => isHers(result.name));
  const listed = someOf(
    results.map((result) => `${homeworkName(result, result.categories, language)} ${result.right}/${result.total}`),
  );
  if (results.length && !session.confirms(`correct ${name}`, "correctWarning", { name, results: listed })) return;
  for (const { id } of results) kept.results.rename(id, name, session.now());
  for (const saved of kept.games.all())
    if (isHers(saved.plan.pupil)) kept.games.save({ ...saved, plan: { ...saved.plan, pupil: name } });
  for (const opened of kept.checklists.all())
    if (isHers(opened.pupil)) kept.checklists.save({ ...opened, pupil: name, time: opened.time + 1 });
  goOnAs(session, name);
}

/** @type {(session: Session, name: string) => void} */
function goOnAs(session, name) {
  const { afterNaming } = session.screenState;
  session.kept.name = name;
  if (!session.route.isStartPage) noteOpened(session);
  session.show("start");
  afterNaming?.(session);
}

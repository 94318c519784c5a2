// Computes what the `My results` screen shows.

import { dateOf, homeworkName, reservations, scoreLine } from "../rules/describe.js";
import { isToHandIn } from "../rules/result.js";
import { isSameName } from "../rules/text.js";
import { herChecklists } from "../session/checklist.js";
import { begunGames } from "../session/offers.js";
import { homeworkRow } from "./checklist.js";

/** @typedef {import("../session/session.js").Session} Session */

/**
 * @param {import("../rules/result.js").Result} result
 * @param {Session} session
 */
function resultView(result, { language }) {
  const about = [
    result.name,
    dateOf(result.clock, language, "short"),
    homeworkName(result, result.categories, language),
    ...reservations(result, language),
    result.copiedAt ? language.say("wasCopied") : isToHandIn(result) && language.say("notCopiedYet"),
  ];
  return { id: result.id, score: scoreLine(result, language), about: about.filter(Boolean).join(" · ") };
}

/**
 * @param {import("../kept/games.js").SavedGame} saved
 * @param {Session["language"]} language
 */
export function unfinishedView({ plan: { id, settings, categories, total }, done }, language) {
  const about = [
    homeworkName(settings, categories, language),
    ...settings.teams,
    language.say("progress", { done, total }),
  ];
  return { id, label: language.say("goOn"), about: about.join(" · ") };
}

/** @param {Session} session */
export function resultsView(session) {
  const { kept } = session;
  const results = kept.results.all().filter(({ name }) => !name || isSameName(name, kept.name));
  const closed = herChecklists(session).flatMap((one) => (one.isOpen ? [] : homeworkRow(one, session)));
  const [homework, practice] = [false, true].map((isPractice) =>
    results.filter((result) => result.isPractice === isPractice).map((result) => resultView(result, session)),
  );
  const { name, title } = session.screenState.foreignBackup ?? {};
  const whose = [name, title].filter(Boolean).join(" · ");
  const addBackup = session.screenState.foreignBackup ? session.language.parts("addBackupOf", { whose }) : "";
  const unfinished = begunGames(session).map((saved) => unfinishedView(saved, session.language));
  return { unfinished, homework, practice, closed, addBackup, canClear: session.kept.hasPupil() };
}

// The texts for the rows of a homework's checklist, and for the pupil's list of homework.

import { DAY_SECONDS } from "../rules/days.js";
import { briefly, dayWithWeekday, exerciseName, scoreLine } from "../rules/describe.js";
import { EXERCISES } from "../rules/exercises.js";
import { isDailyReview } from "../rules/homework.js";
import { unfinishedGame } from "../session/offers.js";
import { playedExercise, settingsFor } from "../session/plans.js";

/** @typedef {import("../session/session.js").Session} Session */

/** @type {(session: Session, checklist: import("../session/checklist.js").Checklist, due: number) => {exercise: string, name: string, state: string, status: string}[]} */
export function checklistRows(session, { items }, due) {
  const { choices, language } = session;
  return items.map(({ exercise, tries, finished }) => {
    const [game, played] = [unfinishedGame(session, exercise), finished?.exercise ?? playedExercise(session, exercise)];
    const begun = game ? { done: game.done, total: game.plan.total } : tries.slice(-1)[0];
    const isReview = isDailyReview(settingsFor(choices, exercise));
    const ownName = exerciseName({ exercise: played, reverse: choices.reverse && !isReview, list: "" }, language);
    const hasScore = finished && !isReview && !EXERCISES[exercise].isLesson;
    const status = [
      finished
        ? hasScore
          ? scoreLine(finished, language)
          : language.say("isDone")
        : begun
          ? language.say("begun", { done: begun.done, total: begun.total })
          : language.say("toDo"),
      EXERCISES[exercise].takesDueWords && due > 0 && language.say("dueToday", { number: due }),
    ];
    return {
      exercise,
      name: played === exercise ? ownName : language.say("insteadOf", { name: ownName, asked: language.say(exercise) }),
      state: finished ? "done" : begun ? "begun" : "to-do",
      status: status.filter(Boolean).join(" · "),
    };
  });
}

/** @type {(checklist: ReturnType<typeof import("../session/checklist.js").herChecklists>[number], session: Session) => {id: number, link: string, name: string, about: string}} */
export function homeworkRow({ opened, choices, items, isDone, isHandedIn, day }, { language }) {
  const exercises = items.map(({ exercise }) => language.say(exercise)).join(", ");
  const done = items.filter(({ finished }) => finished).length;
  const status = isHandedIn
    ? language.say("wasCopied")
    : isDone
      ? language.say("notCopiedYet")
      : done
        ? language.say("someDone", { done, total: items.length })
        : language.say("toDo");
  const date = choices.set
    ? dayWithWeekday(day, language)
    : language.say("weekOf", { date: language.date(day * DAY_SECONDS, { day: "numeric", month: "long" }) });
  const name = [briefly([...choices.categories, ...choices.lacking]), exercises].filter(Boolean).join(" · ");
  return { id: opened.id, link: opened.link, name, about: `${date} · ${status}` };
}

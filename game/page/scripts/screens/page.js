// Creates this tab's session from the data embedded in the page and the real browser's APIs.

import { Session } from "../session/session.js";
import { nodesOf } from "./dom.js";
import { hasVoice, hasWorkingVoice } from "./voice.js";

/** @type {import("../rules/data.js").Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const session = new Session(data, {
  location,
  history,
  storage: () => localStorage,
  languages: navigator.languages,
  now: () => Date.now(),
  hasVoice,
  canSpeak: hasWorkingVoice,
});

export const { bank } = session;

/** @type {(name: string, gaps?: import("../rules/language.js").Gaps) => string} */
export const say = (name, gaps) => session.language.say(name, gaps);

/** @type {(name: string, gaps?: import("../rules/language.js").Gaps) => (Node | string)[]} */
export const isolated = (name, gaps) => nodesOf(session.language.parts(name, gaps));

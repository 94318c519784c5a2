// Loads the recordings in `tests/releases/` of what each release's page showed and stored.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { run } from "./pages.js";

const folder = new URL("../../releases/", import.meta.url);

const recordingsIn = (fileName) =>
  Object.fromEntries(
    readdirSync(folder)
      .map((name) => [name, new URL(`${name}/${fileName}`, folder)])
      .filter(([, file]) => existsSync(file))
      .map(([name, file]) => [name, JSON.parse(readFileSync(file))]),
  );

/** The first releases were recorded from their screens. `screen-texts.js` reads the facts out of those texts. */
export const RELEASES = recordingsIn("page.json");
assert(Object.keys(RELEASES).length >= 3, "the records are missing");

/** Returns the recordings of the later releases, which `tools/record.js` wrote. */
export const sessionRecordings = () => recordingsIn("session.json");

export const recordedPage = ({ bank = "page.csv", options }) => run(bank, ["page", "-", ...options]);

/** Returns the recorded storage as if its page had been at that path. */
export const storageAt = ({ storage = {} }, path) =>
  JSON.parse(
    JSON.stringify(storage).replace(/ \/[^ "]*\.html|(?<=\\"place\\":\\")\/[^ "]*\.html/g, (old) =>
      old.replace(/\/.*/, path),
    ),
  );

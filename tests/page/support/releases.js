// What each release's page did and saved, as `tools/record.js` wrote it down.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { run } from "./pages.js";

const folder = new URL("../../releases/", import.meta.url);
const files = readdirSync(folder).map((name) => [name, new URL(`${name}/page.json`, folder)]);

export const RELEASES = Object.fromEntries(
  files.filter(([, file]) => existsSync(file)).map(([name, file]) => [name, JSON.parse(readFileSync(file))]),
);
assert(Object.keys(RELEASES).length >= 3, "the records are missing");

export const recordedPage = ({ bank = "page.csv", options }) => run(bank, ["page", "-", ...options]);

/** Gives the recorded storage as if its page had been at that path. */
export const storageAt = ({ storage = {} }, path) =>
  JSON.parse(
    JSON.stringify(storage).replace(/ \/[^ "]*\.html|(?<=\\"place\\":\\")\/[^ "]*\.html/g, (old) =>
      old.replace(/\/.*/, path),
    ),
  );

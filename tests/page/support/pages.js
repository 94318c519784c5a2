// Pages and their data, from the few games that `npm run fixtures` has built.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const folder = join(target, "tmp/page");
const suffix = process.platform === "win32" ? ".exe" : "";
const DATA = /(<script id="data"[^>]*>)(.*)(<\/script>)/;

/** Each row is a phrase, its clue and its category. */
export function bankFile(rows) {
  const cells = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");
  return ["# allow dashes", "phrase,clue,category", ...rows.map(cells)].join("\n");
}

/** Builds the game with a bank. It shares the user's compiled dependencies, and leaves the user's binary alone. */
export function compile(name, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), content);
  const env = { ...process.env, PHRASE_BANK: join(folder, name), CARGO_BUILD_BUILD_DIR: target };
  execFileSync("cargo", ["build", "--quiet", "--target-dir", folder], { cwd: root, env, stdio: "pipe" });
  copyFileSync(join(folder, `debug/three-strikes${suffix}`), join(folder, `${name}.game${suffix}`));
}

export const run = (name, args, input = "") =>
  execFileSync(join(folder, `${name}.game${suffix}`), args, { input, encoding: "utf8", maxBuffer: 1 << 28 });

export const categoryOptions = (rows) =>
  [...new Set(rows.map((row) => row[2]))].flatMap((name) => ["--category", name]);

/** Returns the page of some rows of `banks.js`. */
export const compiledPage = (rows, ...options) => run("all.csv", ["page", "-", ...categoryOptions(rows), ...options]);

export const dataOf = (html) => JSON.parse(DATA.exec(html)[2]);

const templates = new Map();
let notations;

/**
 * Returns a page with any rows, without compiling: the rows are put into the data of a prebuilt page. That page has
 * only Latin keys, and knows the notation only of the phrases in `banks.js`.
 */
export function pageOf(rows, ...options) {
  const key = options.join("\n");
  if (!templates.has(key)) templates.set(key, compiledPage([["", "", "Plain"]], ...options));
  notations ??= dataOf(run("all.csv", ["page", "-"])).notations;
  const data = dataOf(templates.get(key));
  const [phrase, clue, category] = [0, 1, 2].map((column) => rows.map((row) => row[column] ?? ""));
  data.id = createHash("sha1").update(JSON.stringify(rows)).digest("hex").slice(0, 16);
  data.columns = { phrase, clue, category };
  data.categories = [...new Set(category)].filter(Boolean);
  data.notations = Object.fromEntries(
    Object.entries(notations).filter(([text]) => [...phrase, ...clue].includes(text)),
  );
  data.forward.hasNotation = phrase.some((text) => Object.hasOwn(notations, text));
  return templates
    .get(key)
    .replace(DATA, (_, start, _old, end) => start + JSON.stringify(data).replaceAll("<", "\\u003c") + end);
}

/** Three puzzles. The seed in `IN_ORDER` puts them in this order. */
export const SMALL = [
  ["Banana split", "A sundae", "Food"],
  ["Top dog", "The boss", "Pets."],
  ["Hot dog", "In a bun", "Food"],
];
export const IN_ORDER = "#seed=1";

export function random(seed) {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

export const upTo = (count) => [...Array(count).keys()];

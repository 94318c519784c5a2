// Adds to tests/releases/banks.txt what a release makes of each bank. `record-release` runs it.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [checkout, commit] = process.argv.slice(2);
const RECORDS = "tests/releases/banks.txt";

/** Gives the lines of `list --answers` without their numbers, or nothing if the release refuses the bank. */
function answersOf(name, lines) {
  const bank = join(checkout, name);
  if (lines.length) writeFileSync(bank, `${lines.join("\n").replaceAll("⇥", "\t")}\n`);
  else copyFileSync(join("tests/releases/banks", name), bank);
  const env = { ...process.env, PHRASE_BANK: bank, CARGO_TARGET_DIR: "target" };
  if (spawnSync("cargo", ["build", "--locked"], { cwd: checkout, env }).status !== 0) return undefined;
  const listed = execFileSync(join(checkout, "target/debug/three-strikes"), ["list", "--answers"], {
    encoding: "utf8",
  });
  return listed.replace(/^\d+\.\t|\n$/gm, "").replaceAll("\t", "⇥");
}

/** Gives the case with this release named above its answers, which it may share with others. */
function recorded(text) {
  const [bank, ...parts] = text.split("\n---- ");
  const [name, ...lines] = bank.split("\n");
  const releasesByAnswers = new Map(
    parts.map((part) => part.split("\n")).map(([releases, ...answers]) => [answers.join("\n"), releases.split(" ")]),
  );
  const answers = answersOf(name, lines);
  if (answers) releasesByAnswers.set(answers, [...new Set([...(releasesByAnswers.get(answers) ?? []), commit])]);
  return [bank, ...[...releasesByAnswers].map(([text, releases]) => `${releases.join(" ")}\n${text}`)].join("\n---- ");
}

const [introduction, ...cases] = readFileSync(RECORDS, "utf8").replace(/\n$/, "").split("\n\n==== ");
writeFileSync(RECORDS, `${[introduction, ...cases.map(recorded)].join("\n\n==== ")}\n`);

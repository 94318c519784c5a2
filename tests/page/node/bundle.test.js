// Parses the page's bundled script and its source modules, and checks that they have the same statements.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { parse } from "espree";
import { PLAIN } from "../support/banks.js";
import { compiledPage } from "../support/pages.js";

const folder = new URL("../../../game/page/scripts/", import.meta.url);
const parsed = (source) => parse(source, { ecmaVersion: 2021, sourceType: "module", comment: true });
const printed = (node) =>
  JSON.stringify(node, (name, value) =>
    ["start", "end", "bigint"].includes(name) ? undefined : typeof value === "bigint" ? `${value}` : value,
  );

test("the page has every statement of every module, and no comment", () => {
  const html = compiledPage(PLAIN);
  const script = parsed(/<script type="module">([^]*)<\/script>/.exec(html)[1]);
  const modules = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const statements = modules
    .flatMap((name) => parsed(readFileSync(new URL(name, folder), "utf8")).body)
    .filter(({ type }) => type !== "ImportDeclaration")
    .flatMap((node) => (node.type === "ExportNamedDeclaration" ? (node.declaration ?? []) : node));
  assert.deepEqual(script.body.map(printed).sort(), statements.map(printed).sort());
  assert.deepEqual([script.comments, /<style>[^]*\/\*[^]*<\/style>/.test(html)], [[], false]);
});

test("the styles use no single transform property, which the oldest browsers in the docs lack", () => {
  const styles = /<style>(.*?)<\/style>/s.exec(compiledPage(PLAIN))[1];
  assert.deepEqual(styles.match(/[\s;{](rotate|translate|scale):/g), null);
});

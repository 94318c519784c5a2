// Checks that the page uses every sentence in `words/en.txt`, and asks for no other.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { VisitorKeys, parse } from "espree";

const folder = new URL("../../../game/page/", import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), "utf8");

/** The names of the sentences, without plural endings such as `.one`. */
const sentences = new Set(read("words/en.txt").match(/^\w+(?=(\.\w+)? *=)/gm));
// `words.rs` writes this sentence into the HTML.
sentences.delete("noScript");

function nodesIn(node) {
  const children = VisitorKeys[node.type].flatMap((key) => node[key]).filter(Boolean);
  return [node, ...children.flatMap(nodesIn)];
}

const nodes = readdirSync(new URL("scripts/", folder), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .flatMap((name) => nodesIn(parse(read(`scripts/${name}`), { ecmaVersion: 2021, sourceType: "module" })));

const namesInHtml = [...read("page.html").matchAll(/ data-(?:say|name|about)="([^"]*)"/g)].flatMap(([, names]) =>
  names.split(" "),
);

/** Gives the strings that an expression such as `isHit ? "a" : "b"` or `name || "c"` can have as its value. */
function literalValues(node) {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(literalValues);
  if (node.type === "LogicalExpression") return [node.left, node.right].flatMap(literalValues);
  return node.type === "Literal" && typeof node.value === "string" ? [node.value] : [];
}

test("every sentence is named by a string in a script or by an attribute in the HTML", () => {
  const named = new Set([...nodes.flatMap(literalValues), ...namesInHtml]);
  assert(sentences.size > 0);
  assert.deepEqual(
    [...sentences].filter((name) => !named.has(name)),
    [],
  );
});

test("every sentence that a script or the HTML asks for by name exists", () => {
  const namesInCalls = nodes
    .filter(({ type }) => type === "CallExpression")
    .filter(({ callee }) => ["say", "parts", "tell", "isolated"].includes((callee.property ?? callee).name))
    .flatMap((call) => call.arguments.slice(0, 1).flatMap(literalValues));
  assert(namesInCalls.length > 0 && namesInHtml.length > 0);
  // `say(element.getAttribute(…) ?? "")` has an empty string only to satisfy the type checker.
  assert.deepEqual(
    [...namesInCalls, ...namesInHtml].filter((name) => name && !sentences.has(name)),
    [],
  );
});

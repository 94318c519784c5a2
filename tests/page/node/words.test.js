// Checks that the page uses every sentence in `words/en.txt`, and asks for no other.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { VisitorKeys, parse } from "espree";
import { EXERCISES } from "../../../game/page/scripts/rules/exercises.js";
import { nameOfMove } from "../../../game/page/scripts/session/guessing.js";
import { Device, moves } from "../support/device.js";
import { SMALL } from "../support/pages.js";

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

const nodesOfScript = (path) => nodesIn(parse(read(`scripts/${path}`), { ecmaVersion: 2021, sourceType: "module" }));

const nodes = readdirSync(new URL("scripts/", folder), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .flatMap(nodesOfScript);

const namesInHtml = [...read("page.html").matchAll(/ data-(?:say|name|about)="([^"]*)"/g)].flatMap(([, names]) =>
  names.split(" "),
);

/** Returns the strings that an expression such as `isHit ? "a" : "b"` or `["a", "b"][index]` can yield or hold. */
function literalValues(node) {
  switch (node?.type) {
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(literalValues);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(literalValues);
    case "ArrayExpression":
      return node.elements.flatMap(literalValues);
    case "ObjectExpression":
      return node.properties.flatMap(({ value }) => literalValues(value));
    case "MemberExpression":
      return literalValues(node.object);
    case "Literal":
      return typeof node.value === "string" ? [node.value] : [];
    default:
      return [];
  }
}

/** The functions that take a sentence's name, each with the position of that argument. */
const NAME_ARGUMENTS = new Map(Object.entries({ say: 0, parts: 0, tell: 0, isolated: 0, confirms: 1, doHomework: 2 }));

const namesInCalls = nodes
  .filter(({ type }) => type === "CallExpression")
  .flatMap((call) => literalValues(call.arguments[NAME_ARGUMENTS.get((call.callee.property ?? call.callee).name)]));

/** Returns the strings that a script's variable holds, or that its function returns. */
function valuesOf(path, name) {
  const declaration = nodesOfScript(path).find(({ id }) => id?.name === name);
  assert(declaration, `${path} no longer declares ${name}`);
  if (declaration.init) return literalValues(declaration.init);
  return nodesIn(declaration).flatMap((node) => (node.type === "ReturnStatement" ? literalValues(node.argument) : []));
}

const propertyValues = (someNodes, name) =>
  someNodes.flatMap(({ type, key, value }) => (type === "Property" && key.name === name ? literalValues(value) : []));

/** `Undo` names the last move by a sentence, so this plays each kind of move and records which sentence it asks for. */
function namesOfMoves() {
  const tab = new Device(SMALL).begin("play", "#rounds=1&team=A&team=B");
  const language = { say: (name) => name };
  const inputs = ["hint", "wrong", "quit", "more", "skip", "next", "retry", "right"];
  return inputs.map((input) => {
    const { game, bank } = moves(tab, input);
    return nameOfMove(game.moves[game.lastMove], { bank, language });
  });
}

/** Returns the names that reach `say` through a variable. A new source of such names has to be added here. */
const indirectNames = () => [
  ...Object.entries(EXERCISES).flatMap(([name, { sentences }]) => [name, ...Object.values(sentences)]),
  ...namesOfMoves(),
  // A notice is `{ name, gaps }`, and the effect of a guess is described by the sentence that its `kind` names.
  ...propertyValues(nodes, "name"),
  ...propertyValues(nodesOfScript("rules/round.js"), "kind"),
  ...valuesOf("kept/backup.js", "backupIn"),
  ...valuesOf("rules/cells.js", "COPIED_COLUMNS"),
  ...valuesOf("rules/describe.js", "LIST_TITLES"),
  ...valuesOf("views/setup.js", "forAll"),
  ...valuesOf("views/writing.js", "advice"),
  ...valuesOf("views/writing.js", "taskOf"),
];

test("every sentence is asked for by a script or by the HTML", () => {
  const used = new Set([...namesInCalls, ...namesInHtml, ...indirectNames()]);
  assert(sentences.size > 0);
  assert.deepEqual(
    [...sentences].filter((name) => !used.has(name)),
    [],
  );
});

test("every sentence that a script or the HTML asks for by name exists", () => {
  assert(namesInCalls.length > 0 && namesInHtml.length > 0);
  // `say(element.getAttribute(…) ?? "")` has an empty string only to satisfy the type checker.
  assert.deepEqual(
    [...namesInCalls, ...namesInHtml].filter((name) => name && !sentences.has(name)),
    [],
  );
});

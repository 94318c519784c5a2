// Where the page is put by others: in frames, under their policies, and in browsers that cannot run it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { board, launch, press, smallGame, text, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const file = smallGame().game.page("--category", "Pets.", "--language", "de");
const html = readFileSync(new URL(file), "utf8");

test("it plays in a frame that allows only scripts, and has no address", async () => {
  const page = await browser.newPage();
  const trouble = [];
  page.on("pageerror", ({ message }) => trouble.push(message));
  await page.setContent('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>');
  await page.$eval("iframe", (frame, own) => (frame.srcdoc = own), html);
  const frame = page.frames()[1];
  await press(frame, "Arbeitsblatt drucken");
  assert.match(await text(frame, "start-notice"), /eigenen Tab/);
  await press(frame, "Spielen", "O", "Lösen");
  assert.equal(await board(frame), "_o_ _o_");
  await page.keyboard.type("top dog\n");
  await press(frame, "Weiter");
  await frame.fill("#pupil", "Ada");
  await press(frame, "Ergebnis kopieren");
  await frame.getByText(/Kopiert|Kopiere diesen/).waitFor();
  await press(frame, "Neues Spiel", "Letztes Ergebnis");
  assert.deepEqual([await text(frame, "verdict"), trouble], ["1 von 1 geschafft", []]);
});

test("where its script cannot run, it says so and what to do", async () => {
  for (const [options, body, headers] of [
    [{ javaScriptEnabled: false }, html, {}],
    [{}, html, { "Content-Security-Policy": "default-src 'self'" }],
    [{}, html.replace('<script type="module">', "$&a syntax of the future"), {}],
    [{}, html.replace("<head>", "$&<script>delete URLSearchParams.prototype.getAll</script>"), {}],
  ]) {
    const page = await browser.newPage(options);
    await page.route("https://school.example/", (route) => route.fulfill({ body, headers, contentType: "text/html" }));
    await page.goto("https://school.example/");
    assert.match(
      await page.locator("body").innerText(),
      /^Three Strikes\s+Das Spiel läuft hier nicht.*\s+The game cannot run here.*$/,
    );
    await page.close();
  }
  assert.equal(await visit(browser, file, (page) => page.locator("#no-script").count()), 0);
});

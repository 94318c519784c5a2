// The page on other people's sites: in iframes, under a Content Security Policy, and in browsers that cannot run it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, launch, notice, onDisk, press, stopGestureClock, text, visit } from "../support/browser.js";
import { SMALL, pageOf } from "../support/pages.js";

const browser = await launch();
after(() => browser.close());
const html = pageOf([SMALL[1]], "--language", "de");

test("it plays in a frame that allows only scripts, and has no address", async () => {
  const page = await browser.newPage();
  const trouble = [];
  page.on("pageerror", ({ message }) => trouble.push(message));
  await page.setContent('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>');
  await page.$eval("iframe", (frame, item) => (frame.srcdoc = item), html);
  const frame = page.frames()[1];
  await frame.waitForSelector("#play");
  await frame.evaluate(stopGestureClock);
  await press(frame, "Einrichten", "Drucken", "Arbeitsblatt drucken");
  assert.match(await notice(frame), /eigenen Tab/);
  await press(frame, "Zurück", "Spielen", "O", "Lösen");
  assert.equal(await board(frame), "_o_ _o_");
  await page.keyboard.type("top dog\n");
  await press(frame, "Weiter", "Abgeben");
  await frame.fill("#pupil", "Ada");
  await press(frame, "Weitermachen", "Ergebnis kopieren");
  await frame.getByText(/Kopiert|Kopiere diesen/).waitFor();
  await press(frame, "Zurück", "Meine Ergebnisse", "Kopie speichern");
  assert.match(await notice(frame), /eigenen Tab/);
  await press(frame, "1 von 1 geschafft");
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
  assert.equal(await visit(browser, onDisk(html), (page) => page.locator("#no-script").count()), 0);
});

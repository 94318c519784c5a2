// Renews the README's picture of the page: `npm run picture`.

import { fileURLToPath } from "node:url";
import { PHONE, launch, onDisk, press, visit } from "../support/browser.js";
import { pageOf } from "../support/pages.js";

const url = onDisk(
  pageOf([
    ...Object.entries({
      "the neighbour": "der Nachbar",
      "the garden": "der Garten",
      "the roof": "das Dach",
      "the stairs": "die Treppe",
    }).map((row) => [...row, "Unit 3"]),
    ["The early bird catches the worm", "Good for one of them, at least", "Sayings"],
  ]),
);
const browser = await launch();

async function picture(fragment, viewport, buttons) {
  const work = async (page) => {
    await press(page, ...buttons);
    return page.screenshot();
  };
  const png = await visit(browser, url + fragment, work, { viewport });
  return `<img style="border: 8px solid #1b2140; border-radius: 22px" src="data:image/png;base64,${png.toString("base64")}">`;
}

const phone = await picture("#seed=1&category=Unit+3&language=de", PHONE, ["Lernen", ...Array(4).fill("Weiter")]);
const teams = "#category=Sayings&team=Otters&team=Comets&team=Violins";
const projector = await picture(teams, { width: 1138, height: 640 }, ["Play", "E", "N", "T", "U", "R", "A"]);
const page = await browser.newPage({ viewport: { width: 1560, height: 656 } });
await page.setContent(`<body style="display: flex; justify-content: space-between; margin: 0">${phone}${projector}`);
await page.screenshot({
  path: fileURLToPath(new URL("../../../docs/page.png", import.meta.url)),
  omitBackground: true,
});
await browser.close();

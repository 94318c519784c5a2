// Renews the pictures of the web page in README.md and docs/teachers.md: `npm run picture`.

import { fileURLToPath } from "node:url";
import { CLIPBOARD, PHONE, copied, launch, onDisk, open, paste, press, visit } from "../support/browser.js";
import { Device, finish, handIn, press as startHomework } from "../support/device.js";
import { pageOf } from "../support/pages.js";

/** A link in a picture shows this address. The browser is handed the page, and makes no request. */
const ADDRESS = "https://school.example/7a/";
const MONDAY = new Date(2027, 0, 4, 9);
const FRIDAY = new Date(2027, 0, 8, 9);

const inCategory = (category, clues) => Object.entries(clues).map((row) => [...row, category]);
const docsFile = (name) => fileURLToPath(new URL(`../../../docs/${name}`, import.meta.url));

async function readmePicture(browser) {
  const url = onDisk(
    pageOf([
      ...inCategory("Unit 3", {
        "the neighbour": "der Nachbar",
        "the garden": "der Garten",
        "the roof": "das Dach",
        "the stairs": "die Treppe",
      }),
      ["The early bird catches the worm", "Good for one of them, at least", "Sayings"],
    ]),
  );

  async function framed(fragment, viewport, buttons) {
    const work = async (page) => {
      await press(page, ...buttons);
      return page.screenshot();
    };
    const png = await visit(browser, url + fragment, work, { viewport });
    return `<img style="border: 8px solid #1b2140; border-radius: 22px" src="data:image/png;base64,${png.toString("base64")}">`;
  }

  const phone = await framed("#seed=1&category=Unit+3&language=de", PHONE, ["Lernen", ...Array(4).fill("Weiter")]);
  const teams = "#category=Sayings&team=Otters&team=Comets&team=Violins";
  const projector = await framed(teams, { width: 1138, height: 640 }, ["Play", "E", "N", "T", "U", "R", "A"]);
  const page = await browser.newPage({ viewport: { width: 1560, height: 656 } });
  await page.setContent(`<body style="display: flex; justify-content: space-between; margin: 0">${phone}${projector}`);
  await page.screenshot({ path: docsFile("page.png"), omitBackground: true });
}

/** Follows the guide's steps by the buttons' names, so a renamed button fails here: update the guide too. */
async function guidePictures(browser) {
  const rows = [
    ...inCategory("Unit 1", {
      "la grand-mère": "grandmother",
      "le frère": "brother",
      "la sœur": "sister",
      "le père": "father",
      "la tante": "aunt",
    }),
    ...inCategory("Unit 2", { "le pain": "bread", "le lait": "milk" }),
  ];
  const options = ["--title", "Class 7a: French", "--speak", "fr"];

  /** Does the homework on a pupil's own device, and returns the message for the teacher. */
  function pupilMessage(fragment, name, exercises, missed) {
    const device = new Device(rows, ...options).on(7);
    const tabs = exercises.map((exercise) => {
      const tab = startHomework(device.open(fragment), exercise, name);
      finish(tab, ...missed);
      return tab;
    });
    return handIn(tabs.at(-1));
  }

  async function work(page) {
    const save = (name) => page.screenshot({ path: docsFile(`teachers-${name}.png`) });
    await page.route(ADDRESS, (route) => route.fulfill({ body: pageOf(rows, ...options), contentType: "text/html" }));
    await open(page, ADDRESS);
    await press(page, "Set up", "Homework");
    await page.locator("#categories").getByLabel("Unit 1").check();
    for (const name of ["Learn", "Write"]) await page.locator("#exercise-ticks").getByLabel(name).check();
    await save("homework");
    const link = await copied(page, "copy");

    const messages = [
      ["Pupil A", ["learn", "write"], []],
      ["Pupil B", ["learn", "write"], ["la sœur", "le frère"]],
      ["Pupil C", ["learn"], ["la sœur"]],
    ].map((pupil) => pupilMessage(new URL(link).hash, ...pupil));
    await page.clock.setFixedTime(FRIDAY);
    await press(page, "Marks");
    await paste(page, "paste", messages.join("\n\n"));
    await page.locator("#grid-rows tr").first().waitFor();
    await save("marks");

    await press(page, "Class game", "Play the most missed", "L", "E", "R");
    await save("game");
  }

  const viewport = { width: 900, height: 560 };
  await visit(browser, "about:blank", work, { viewport, time: MONDAY, permissions: CLIPBOARD });
}

const browser = await launch();
await readmePicture(browser);
await guidePictures(browser);
await browser.close();

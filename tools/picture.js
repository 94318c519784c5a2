// Renews the README's picture of the page: `npm run picture`.

import { fileURLToPath } from "node:url";
import { build, launch, press, visit } from "../tests/page/support.js";

const url = build([["The early bird catches the worm", "Good for one of them, at least", "Sayings"]]).page();
const path = fileURLToPath(new URL("../docs/page.png", import.meta.url));
const browser = await launch();
const work = async (page) => {
  await press(page, "Play", "E", "N", "T", "U", "R", "A");
  await page.screenshot({ path });
};
await visit(browser, `${url}#team=Otters&team=Comets&team=Violins`, work, { viewport: { width: 1120, height: 630 } });
await browser.close();

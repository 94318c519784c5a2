// Builds the games that the page's tests use: `npm run fixtures`.

import { readFileSync } from "node:fs";
import { COMPILED } from "../support/banks.js";
import { bankFile, compile } from "../support/pages.js";

compile("all.csv", bankFile(COMPILED));
for (const name of ["page.csv", "homework.csv"])
  compile(name, readFileSync(new URL(`../../releases/${name}`, import.meta.url)));

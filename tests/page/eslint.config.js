import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

/** The paths start at the top of the project, where `npm run check` runs ESLint. */
const SCRIPTS = "game/page/scripts";
/** A script may import from its layer and those before it. */
const LAYERS = ["rules", "kept", "session", "screens", "main.js"].map((name) => `${SCRIPTS}/${name}`);
/** `docs/page.md` names these. `tsconfig.json` and the version below keep the language to what they have. */
const OLDEST_BROWSERS = ["safari 14.1", "ios_saf 14.5", "chrome 87", "edge 87", "firefox 79"];

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["game/**"],
    // The layers below the screens get the browser as an argument, so they have only these of its globals.
    languageOptions: { ecmaVersion: 2021, globals: { atob: false, btoa: false, URLSearchParams: false } },
    plugins: { compat, "import-x": importX },
    // The page asks whether these two are there, and does without them.
    settings: { browsers: OLDEST_BROWSERS, polyfills: ["Intl.Segmenter", "Intl.DisplayNames"] },
    rules: {
      "compat/compat": "error",
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": [
        "error",
        { zones: LAYERS.slice(0, -1).map((target, index) => ({ target, from: LAYERS.slice(index + 1) })) },
      ],
      "no-restricted-globals": ["error", { name: "visualViewport", message: "Firefox before 91 needs `window.`." }],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari before 16.4 cannot look behind." },
      ],
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: [`${SCRIPTS}/screens/**`, `${SCRIPTS}/main.js`], languageOptions: { globals: globals.browser } },
];

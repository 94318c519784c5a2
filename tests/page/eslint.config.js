import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

/** The paths start at the top of the project, where `npm run check` runs ESLint. */
const SCRIPTS = "game/page/scripts";
/** A script may import from its layer and those before it. */
const LAYERS = ["rules", "kept", "session", "views", "screens", "main.js"].map((name) => `${SCRIPTS}/${name}`);
/** `docs/page.md` names these browsers. `tsconfig.json` and `ecmaVersion` below allow only the JavaScript they run. */
const OLDEST_BROWSERS = ["safari 14.1", "ios_saf 14.5", "chrome 87", "edge 87", "firefox 79"];

/** `game/page/bundle.rs` only deletes each import and each `export `. These forms would break without a warning. */
const UNBUNDLED = {
  "ImportDefaultSpecifier, ExportDefaultDeclaration": "a default import or export",
  ImportNamespaceSpecifier: "`import * as`",
  ImportExpression: "`import()`",
  "MetaProperty[meta.name='import']": "`import.meta`",
  "ExportAllDeclaration, ExportNamedDeclaration[source]": "an export from another module",
  "ExportNamedDeclaration[source=null] > ExportSpecifier": "a list of exports",
  "ImportDeclaration[source.value!=/^\\.\\.?\\u002F.*\\.js$/]": "an import of anything but a relative path to a script",
  ":not(ImportDeclaration) ~ ImportDeclaration": "an import below other code",
};

/** A selector cannot compare two names, so this form needs a rule of its own. */
const noRenamedImport = {
  create: (context) => ({
    ImportSpecifier(node) {
      if (node.imported.name !== node.local.name)
        context.report({ node, message: "The bundler cannot handle `import { a as b }`." });
    },
  }),
};

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["game/**"],
    // Code outside `screens/` and `main.js` gets the browser as an argument, and may use only these globals.
    languageOptions: { ecmaVersion: 2021, globals: { atob: false, btoa: false, URLSearchParams: false } },
    plugins: { compat, "import-x": importX, bundle: { rules: { "no-renamed-import": noRenamedImport } } },
    // These two are not polyfilled: the page tests for them, and works without them.
    settings: { browsers: OLDEST_BROWSERS, polyfills: ["Intl.Segmenter", "Intl.DisplayNames"] },
    rules: {
      "bundle/no-renamed-import": "error",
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
        ...Object.entries(UNBUNDLED).map(([selector, form]) => ({
          selector,
          message: `The bundler cannot handle ${form}.`,
        })),
      ],
      // These properties parse HTML, which would let users' text inject markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: [`${SCRIPTS}/kept/migrations/*-1-2.js`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [{ regex: "rules/(letters|round|notation)", message: "Old games must not follow today's rules." }],
        },
      ],
    },
  },
  { files: [`${SCRIPTS}/screens/**`, `${SCRIPTS}/main.js`], languageOptions: { globals: globals.browser } },
];

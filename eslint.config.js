import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Whatever a browser or Node adds to the language itself. */
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.builtin) && name !== "structuredClone",
);
const PURE = "The rules are pure: time, dice and everything else come in as arguments.";

export default defineConfig(
  globalIgnores(["dist", "coverage", "test-results", ".cache"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 350],
    },
  },
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,scripts,packs}/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      // It takes a length in centimetres for something other than a number.
      "@typescript-eslint/no-unsafe-unary-minus": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // A procedure that happens to need no dice is still a generator.
      "require-yield": "off",
    },
  },
  {
    files: ["src/**/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Date", "globalThis", ...HOST_GLOBALS].map((name) => ({ name, message: PURE })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
  {
    // Foundry's idioms: merged declarations, and static methods listed as actions.
    files: ["src/foundry/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/no-namespace": "off",
      "@typescript-eslint/unbound-method": "off",
      // A stored document is typed as a mapping of its class, which this rule takes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    // A missing value fails the test, which is what a test is for.
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
);

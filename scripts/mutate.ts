/**
 * `npm run mutate -- PATH…` has Stryker make small faults in some source files, and reports those that no test notices.
 * A path is a folder, a file, or a file with lines, as in `src/rules/victory/aims.ts:40-60`.
 */
import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { Stryker } from "@stryker-mutator/core";
import { inProject } from "./project.ts";

/** The percentage of the mutants that the tests must catch. */
const LEAST_SCORE = 85;

const paths = process.argv.slice(2).map((path) => relative(inProject(), resolve(path)).replaceAll("\\", "/"));
const missing = paths.find((path) => !existsSync(inProject(path.replace(/:[\d:-]+$/, ""))));
if (paths.length === 0 || missing !== undefined) {
  console.error(missing ? `There is no "${missing}".` : "Name a file or a folder: npm run mutate -- PATH");
  process.exit(1);
}

function isFolder(path: string): boolean {
  return statSync(inProject(path), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The nearest folder of tests that mirrors a path. Code that every test passes through would be too slow with them all. */
function testsOf(path: string): string {
  const parts = path
    .replace(/^src\/games/, "tests/rules")
    .replace(/^src/, "tests")
    .split("/");
  while (parts.length > 1 && !isFolder(parts.join("/"))) parts.pop();
  return parts.join("/");
}

process.chdir(inProject());
process.env.SCARAMUCCIA_MUTATION_TESTS = [...new Set(paths.map(testsOf))].join();
await new Stryker({
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutate/vitest.config.ts", related: false },
  mutate: paths.map((path) => (isFolder(path) ? `${path}/**/*.{ts,tsx}` : path)),
  // A constant, such as a schema, is made once as its module loads, so each mutant of it would need every test.
  ignoreStatic: true,
  ignorePatterns: ["/.cache", "/dist", "/docs"],
  disableTypeChecks: false,
  tempDirName: ".cache/stryker",
  reporters: ["clear-text", "html"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: ".cache/mutation.html" },
  thresholds: { high: LEAST_SCORE, low: LEAST_SCORE, break: LEAST_SCORE },
}).runMutationTest();

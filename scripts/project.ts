import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The absolute path of a file of the project, wherever a script is run from. */
export function inProject(...path: string[]): string {
  return join(ROOT, ...path);
}

/** The tests that replace a module. All others share their modules, so these run apart. */
export const ISOLATED_TESTS = "tests/**/*.isolated.test.ts";

/** The tests that use `dist/`. Most of them need a browser. */
export const BUILT_TESTS = "tests/{table,foundry,stand-in,cli,build,hosts}/**/*.test.ts";

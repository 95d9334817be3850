import { defineConfig } from "vitest/config";
import { precompiledTemplates } from "./scripts/build/templates.ts";
import { BUILT_TESTS, ISOLATED_TESTS } from "./scripts/project.ts";

export default defineConfig({
  cacheDir: ".cache/vitest",
  plugins: [precompiledTemplates()],
  test: {
    // To load the source anew for each file would take a tenth of the run.
    isolate: false,
    // OpenCV exports a `then` that never settles. Interop would put it on the module, whose import would hang.
    deps: { interopDefault: false },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: [BUILT_TESTS, ISOLATED_TESTS],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: { name: "isolated", include: [ISOLATED_TESTS], isolate: true, testTimeout: 60_000 },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: [BUILT_TESTS],
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

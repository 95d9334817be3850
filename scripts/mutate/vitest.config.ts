import { defineConfig } from "vitest/config";
import { precompiledTemplates } from "../build/templates.ts";
import { BUILT_TESTS, ISOLATED_TESTS } from "../project.ts";

const folders = (process.env.SCARAMUCCIA_MUTATION_TESTS ?? "tests").split(",");

export default defineConfig({
  plugins: [precompiledTemplates()],
  test: {
    include: folders.map((folder) => `${folder}/**/*.test.ts`),
    exclude: [BUILT_TESTS, ISOLATED_TESTS, "**/random-*.test.ts"],
    isolate: false,
    deps: { interopDefault: false },
    testTimeout: 60_000,
  },
});

import { defineConfig } from "vitest/config";

/** `npm run screenshots` takes the manual's pictures with the kit that the browser tests use. */
export default defineConfig({
  cacheDir: ".cache/vitest",
  test: {
    include: ["tests/screenshots/{take,pictures}.ts"],
    // As in the main configuration: OpenCV cannot be imported with it.
    deps: { interopDefault: false },
    env: { SCARAMUCCIA_DENSITY: "1" },
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isStale } from "../../scripts/build/stale.ts";
import { scratchFolder } from "../scratch.ts";

const TOMORROW = new Date(Date.now() + 86_400_000);
const LATER = new Date(TOMORROW.getTime() + 60_000);

test.each([
  ["src/rules/fire.ts", true],
  ["src/rules", true],
  ["docs/playing.md", false],
])("after a change to %s, a build is stale: %s", (changed, stale) => {
  const project = scratchFolder({ "src/rules/fire.ts": "", "docs/playing.md": "", "dist/product": "" });
  utimesSync(join(project, "dist/product"), TOMORROW, TOMORROW);
  utimesSync(join(project, changed), LATER, LATER);
  expect(isStale(join(project, "dist/product"), project)).toBe(stale);
});

test("a part that was never built is stale", () => {
  const project = scratchFolder();
  expect(isStale(join(project, "dist/product"), project)).toBe(true);
});

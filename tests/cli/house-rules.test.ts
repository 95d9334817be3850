import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../scratch.ts";
import { answer, expectRefusal, scaramuccia } from "./bin.ts";

function aimedShotWith(value: unknown): string[] {
  const file = join(scratchFolder(), "club.json");
  const rulesets = { colonial: { set: [{ path: "fire.modifiers.aimed", value }] } };
  writeFileSync(file, JSON.stringify({ format: "scaramuccia-house-rules", version: 1, rulesets }));
  return ["odds", "fire", "--weapon", "rifle", "--range", "20", "--aimed", "--rules", file];
}

it("--rules changes the odds: a 5 at +4 misses only on a 0", () => {
  expect(answer(aimedShotWith(4)).hit).toBeCloseTo(0.9, 12);
});

it("--rules refuses a senseless value by name", () => {
  expectRefusal(scaramuccia(aimedShotWith(99)), "“fire.modifiers.aimed”: it must be at most 20");
});

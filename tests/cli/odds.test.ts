import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";
import { answer, expectRefusal, scaramuccia } from "./bin.ts";

const words = (line) => ["odds", ...line.split(" ")];
const about = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance, 10)]));

function houseRules(values) {
  const set = Object.entries(values).map(([path, value]) => ({ path, value }));
  const file = join(scratchFolder(), "club.json");
  writeFileSync(
    file,
    JSON.stringify({ format: "scaramuccia-house-rules", version: 1, rulesets: { colonial: { set } } }),
  );
  return ["--rules", file];
}

test.each([
  [
    "fire --weapon rifle --range 20 --aimed --cover heavy --target-moved ran",
    { hit: 0.4, killed: 0.08, serious: 0.12, light: 0.2 },
  ],
  [
    "fire --weapon rifle --range 20,1 --aimed --cover heavy",
    { hit: 0.2, killed: 0.04, serious: 0.06, light: 0.1 },
  ],
  [
    "fire --weapon stone --range 10 --cover light --target-moved galloped",
    { hit: 0.2, killed: 0, serious: 0.06, light: 0.1 },
  ],
  ["melee --modifier 1 --vs-modifier -1", { win: 21 / 36, lose: 3 / 36 }],
  ["panic --troops regular --causes 1", { steady: 5 / 6, hesitant: 1 / 6, fallsBack: 0, flees: 0 }],
  ["panic --troops native --causes 4", { steady: 2 / 6, hesitant: 1 / 6, fallsBack: 1 / 6, flees: 2 / 6 }],
])("odds %s", (line, chances) => {
  expect(answer(words(line))).toEqual(about(chances));
});

test("without --json the odds are a table for people", () => {
  const { stdout } = scaramuccia(words("fire --weapon rifle --range 20 --aimed"));
  expect(stdout).toMatch(/^Breech-loading rifle at 20 cm: score 5, aimed \+2\n +Hit +70%\n +Killed +14%/);
});

test.each([
  ["fire --weapon constructor --range 5", /no weapon "constructor".*rifle/],
  ["fire --weapon javelin --range 20.1", "reaches 20 cm"],
  ["fire --weapon rifle --range -1", "0 or more"],
  ["fire --weapon rifle --range 5 --cover thick", "light, heavy"],
  ["melee --modifier 1.5 --vs-modifier 0", "whole number"],
  ["panic --troops regular --causes 0", "whole number from 1"],
  ["panic --causes 1", "--troops"],
])("odds %s is refused with its cause", (line, cause) => {
  expectRefusal(scaramuccia(words(line)), cause);
});

test("house rules change the odds", () => {
  const rules = houseRules({ "weapons.rifle.scores": [1, 2, 3, 4] });
  expect(answer([...words("fire --weapon rifle --range 20"), ...rules]).hit).toBe(0.8);
});

test("house rules that make no sense are refused by name", () => {
  const line = words("melee --modifier 0 --vs-modifier 0");
  expectRefusal(scaramuccia([...line, ...houseRules({ "melee.margin": -1 })]), /margin/i);
});

test("the manual's Gatling fires four shots", async () => {
  const manual = readFileSync("docs/house-rules.md", "utf8");
  const file = join(scratchFolder(), "house-rules.json");
  writeFileSync(file, /```json\n([^`]*gatling[^`]*)```/.exec(manual)[1]);
  // A shot hits in 0.7, kills in 0.14 and wounds seriously in 0.21. Two serious wounds kill.
  const [unhurt, wounded] = [0.65 ** 4, 4 * 0.21 * 0.65 ** 3];
  expect(await answer([...words("fire --weapon gatling --range 20"), "--rules", file])).toMatchObject(
    about({ hit: 1 - 0.3 ** 4, killed: 1 - unhurt - wounded, serious: wounded, light: unhurt - 0.3 ** 4 }),
  );
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { setUpFaults, withFaultsFixed } from "../../../src/rules/battle/set-up-faults.ts";
import { leaned, leansOnAnEdge } from "../../../src/rules/geometry/leaning.ts";
import { centre, mapOf } from "../campaign/map.ts";
import { area, battleOf, point, table, wall } from "../game.ts";

const TOWER = area(50, 40, 70, 60, { id: "tower", height: 8 });
const ladderAt = (x, y) => area(x - 2, y - 2, x + 2, y + 2, { id: "ladder", ladder: true, look: "ladder" });
const faults = (battle, ruleset = colonial) => setUpFaults(ruleset, battle).map(({ key }) => key);
const withTerrain = (terrain) =>
  battleOf(colonial, { red: { ann: ["private", 100, 100] }, blue: { bob: ["warrior", 120, 100] } }, terrain);

describe("a ladder", () => {
  test("is turned to the nearest edge, stands at its foot and is part of its tower", () => {
    const { outline, partOf } = leaned(table({ areas: [TOWER] }), ladderAt(45, 50));
    const corners = [
      [51, 48],
      [51, 52],
      [47, 48],
      [47, 52],
    ].map(point);
    expect([outline, partOf]).toEqual([expect.arrayContaining(corners), "tower"]);
  });

  test("leads over any tall wall or cliff that it is set down beside", () => {
    const within = (min, max) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(
        within(0, 7),
        within(1, 60),
        within(-5, 5),
        fc.constantFrom("tall", "cliff"),
        (angle, length, off, kind) => {
          const walls = [
            wall([100, 100], [100 + length * Math.cos(angle), 100 + length * Math.sin(angle)], { kind }),
          ];
          const ladder = leaned(table({ walls }), ladderAt(100 + off, 100));
          expect(leansOnAnEdge(table({ walls, areas: [ladder] }), ladder)).toBe(true);
        },
      ),
      { seed: 26 },
    );
  });

  test("does not lean on a far edge, a low wall, or a building with an inside", () => {
    const house = { ...TOWER, height: 0, roof: "pitched" };
    for (const terrain of [
      { areas: [area(60, 40, 70, 60, { height: 8 })] },
      { walls: [wall([50, 40], [50, 60], { kind: "low" })] },
      { areas: [house], walls: [wall([50, 40], [50, 60], { partOf: "tower" })] },
    ])
      expect(leaned(table(terrain), ladderAt(47, 50))).toBeUndefined();
  });
});

describe("set-up faults", () => {
  test.each([
    ["fault.strayLadder", { areas: [TOWER, ladderAt(40, 50)] }],
    ["fault.pieceOffTheTable", { areas: [area(210, 10, 230, 30)] }],
    ["fault.pieceOffTheTable", { walls: [wall([-30, 10], [10, -30])] }],
  ])("%s is named and mended", (key, terrain) => {
    const battle = withTerrain(terrain);
    expect([faults(battle), faults(withFaultsFixed(battle))]).toEqual([[key], []]);
  });

  test("a ladder on a flat table is named, with no offer to mend it", () => {
    expect(faults(withTerrain({ areas: [ladderAt(40, 50)] }))).toEqual(["setUp.nothingToClimb"]);
  });

  test("terrain may run over the table's edge, or lie along it", () => {
    const areas = [area(-10, 20, 210, 30), area(-10, -10, 210, 210)];
    expect(faults(withTerrain({ areas, walls: [wall([0, 0], [0, 200])] }))).toEqual([]);
  });

  test.each([
    ["fault.inDeepWater", centre(1, 0), "blue"],
    ["fault.onAnEnemy", centre(0, 0), "blue"],
    ["fault.onAnAlly", centre(0, 0), "red"],
    ["fault.offTheTable", centre(9, 0), "blue"],
  ])("on a campaign map, %s is named and mended", (key, at, team) => {
    const map = mapOf([".~..", "...."], { red: [["private"], 0, 0], blue: [["warrior"], 3, 1, team] });
    const wrong = { ...map, figures: [map.figures[0], { ...map.figures[1], at }] };
    expect([faults(wrong, campaign), faults(withFaultsFixed(wrong), campaign)]).toEqual([[key], []]);
  });
});

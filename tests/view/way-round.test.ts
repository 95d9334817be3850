import { describe, expect, test } from "vitest";
import { moveDrag } from "../../src/view/gestures/drop.ts";
import { BOTH, storyOf } from "../rules/both-games.ts";
import { area, point, wall } from "../rules/game.ts";

describe.each(BOTH)("$id: a figure that goes as far as it can", ({ ruleset, man, chief }) => {
  function stopAt(terrain) {
    const forces = {
      red: { ann: [man, 44, 50], boss: [chief, 35, 55] },
      blue: { far: [chief, 190, 190] },
    };
    const { battle } = storyOf(ruleset, forces, terrain).toRound(1);
    const options = { ruleset, gait: undefined, mayShortenBy: Infinity };
    const { moves, refusal } = moveDrag(battle, [{ figure: "ann", through: [point([58, 50])] }], options);
    expect(refusal).toBeUndefined();
    return moves[0];
  }

  test.each([
    ["a tall wall", { walls: [wall([50, 30], [50, 90])] }],
    ["impassable ground", { areas: [area(50, 30, 54, 90, { ground: "impassable" })] }],
  ])("spends its whole move on the way round %s", (_, terrain) => {
    const { path, used, allowance } = stopAt(terrain);
    expect(used).toBeCloseTo(allowance, 1);
    expect(path.at(-1).y).toBeLessThan(40);
  });

  test.each([
    ["has no way round", { walls: [wall([50, 0], [50, 200])] }],
    [
      "has a shut door",
      {
        walls: [
          wall([50, 30], [50, 47]),
          wall([50, 47], [50, 53], { door: "shut" }),
          wall([50, 53], [50, 90]),
        ],
      },
    ],
  ])("stops at a wall that %s", (_, terrain) => {
    expect(stopAt(terrain).path.at(-1)).toEqual({ x: expect.closeTo(48.75, 1), y: 50 });
  });
});

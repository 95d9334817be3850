import { describe, expect, test } from "vitest";
import { groundAt, GROUNDS, painted } from "../../../src/games/colonial/campaign/rules/ground.ts";
import { campaign } from "../../../src/games/colonial/campaign/rules/ruleset.ts";
import { rollsOf } from "../game.ts";
import { Campaign, centre, mapOf, march } from "./map.ts";

/** Red starts in the top left square, and its enemy is far out of sight. */
function marching(types, ...rows) {
  return new Campaign([...rows, ...Array(12).fill(".")], {
    red: [types, 0, 0],
    blue: [["warrior"], 0, rows.length + 11],
  });
}

describe("C48: squares a turn", () => {
  // Ground, then the squares that horses, Europeans and natives cover in two turns.
  const inTwoTurns = [
    ["=", 8, 4, 4],
    ["#", 4, 2, 2],
    ["^", 0, 1, 2],
    [".", 2, 2, 4],
    [":", 2, 1, 2],
  ].flatMap(([sign, ...squares]) =>
    ["lancer", "private", "warrior"].map((type, index) => [type, sign, squares[index]]),
  );

  test.each(inTwoTurns)("in two turns a %s on %s covers %i squares", (type, sign, squares) => {
    const game = marching([type], sign.repeat(12));
    for (let turn = 0; turn < 2; turn++) {
      game.attempt(game.dragged("red", 11, 0));
      game.nextRound();
    }
    expect(game.square("red")).toEqual([squares, 0]);
  });

  test.each(["^", ":"])("Europeans pay two whole turns for a square of %s, with nothing over", (sign) => {
    const game = marching(["private"], `${sign}${sign}=`);
    game.send(march("red", [1, 0]));
    game.nextRound();
    game.send(march("red", [1, 0]));
    expect(game.attempt(march("red", [2, 0])).code).toBe("marchIsOver");
  });

  test("irregulars march as Europeans, and native riders as horses", () => {
    expect(marching(["guard"], "....").dragged("red", 3, 0)).toEqual(march("red", [1, 0]));
    expect(marching(["basutoRider"], "======").dragged("red", 5, 0).moves[0].through).toHaveLength(4);
  });

  test("painting a square gives it that ground and leaves the others alone", () => {
    const { table } = mapOf(["^=~", "#:."], {});
    for (const ground of GROUNDS) {
      const after = painted(table, ({ x, y }) => (x === 15 && y === 5 ? ground : undefined));
      const read = [0, 1].flatMap((row) => [0, 1, 2].map((column) => groundAt(after, centre(column, row))));
      expect(read).toEqual(["hill", ground, "water", "hillRoad", "ford", "flat"]);
    }
  });
});

describe("C49: a march", () => {
  test("hills off the road are forbidden to a squad with one rider, and deep water to all", () => {
    expect(marching(["warrior", "lancer"], ".^").attempt(march("red", [1, 0])).code).toBe("forbiddenGround");
    expect(marching(["warrior"], ".~").attempt(march("red", [1, 0])).code).toBe("forbiddenGround");
  });

  test("a squad goes at its slowest member's rate on each ground", () => {
    const tooFar = march("red", [1, 0], [2, 0]);
    expect(marching(["warrior", "lancer"], "...").attempt(tooFar).code).toBe("beyondTheTurn");
    const road = marching(["warrior", "lancer"], "=====");
    road.send(road.dragged("red", 4, 0));
    expect(road.square("red")).toEqual([2, 0]);
  });

  test("steps are orthogonal, and a slanting drag becomes such steps", () => {
    const game = marching(["warrior"], "..", "..");
    expect(game.attempt(march("red", [1, 1])).code).toBe("notAStep");
    expect(game.attempt(march("red", [0, 2])).code).toBe("notAStep");
    expect(game.dragged("red", 1, 1).moves[0].through).toHaveLength(2);
  });

  test("a drag follows the road round a corner", () => {
    const game = marching(["lancer"], "=..", "=^.", "===");
    expect(game.dragged("red", 2, 2)).toEqual(march("red", [0, 1], [0, 2], [1, 2], [2, 2]));
  });

  test("several drags share one turn", () => {
    const game = marching(["private"], "====");
    game.send(march("red", [1, 0]));
    game.send(march("red", [2, 0]));
    expect(game.attempt(march("red", [3, 0])).code).toBe("marchIsOver");
  });

  test("half a turn toward a hill carries over, and leaves half of the next turn", () => {
    const game = marching(["warrior"], "..^..");
    game.send(march("red", [1, 0], [2, 0]));
    expect([game.square("red"), game.markers("red")]).toEqual([[1, 0], ["onItsWay"]]);
    game.nextRound();
    game.send(march("red", [2, 0], [3, 0]));
    expect([game.square("red"), game.markers("red")]).toEqual([[3, 0], []]);
  });

  test("progress holds only for the square that was begun, and an idle turn earns none", () => {
    const game = marching(["private"], ".^", "^.");
    game.send(march("red", [1, 0]));
    game.nextRound();
    game.nextRound();
    game.send(march("red", [0, 1]));
    expect(game.square("red")).toEqual([0, 0]);
  });

  test("only the side that is due marches, and not onto an ally", () => {
    const game = new Campaign(["=".repeat(16)], {
      red: [["private"], 0, 0],
      pink: [["private"], 1, 0, "red"],
      blue: [["warrior"], 15, 0],
    });
    expect(game.attempt(march("blue", [14, 0])).code).toBe("notItsMove");
    expect(game.attempt(march("red", [1, 0])).code).toBe("squareTaken");
    game.send(march("red", [1, 0], [2, 0]));
    expect(game.square("red")).toEqual([2, 0]);
  });

  test("the squares in reach are those that the turn pays for, wholly or in part", () => {
    const game = marching(["private"], "====", "^.~.");
    const reach = campaign.movement.squaresInReach(game.battle, game.figure("red"));
    expect(reach.map(({ at, wholly }) => [at.x, at.y, wholly]).sort()).toEqual([
      [15, 15, false],
      [15, 5, true],
      [25, 5, true],
      [5, 15, false],
    ]);
  });
});

describe("C49: a ford", () => {
  test("a crossing takes one test, however wide the ford", () => {
    const game = marching(["warrior"], ".::.");
    expect(rollsOf(game.send(march("red", [1, 0]), [5]))).toMatchObject([
      { die: "d6", outcome: "keepsGoing" },
    ]);
    game.nextRound();
    expect(rollsOf(game.send(march("red", [2, 0])))).toEqual([]);
  });

  test("it counts as difficult ground, so regulars fall on a 2, and a fall costs the next turn", () => {
    const game = marching(["private"], ".:.");
    game.send(march("red", [1, 0]));
    game.nextRound();
    game.send(march("red", [1, 0]), [2]);
    game.nextRound();
    expect(game.attempt(march("red", [2, 0])).code).toBe("heldAtFord");
    expect(game.markers("red")).toEqual(["heldAtFord"]);
    game.nextRound();
    game.send(march("red", [2, 0]));
    expect([game.square("red"), game.markers("red")]).toEqual([[2, 0], []]);
  });

  test.each([
    ["lancer", 1 / 10],
    ["warrior", 1 / 6],
  ])("the forecast gives a %s's chance of a fall", (type, chance) => {
    const game = marching([type], ".:");
    const plan = campaign.movement.plan(game.battle, game.figure("red"), [centre(0, 0), centre(1, 0)]);
    expect(campaign.movement.forecast(game.battle, plan).odds[0].chance).toBeCloseTo(chance);
  });
});

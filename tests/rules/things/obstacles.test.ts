import { describe, expect, test } from "vitest";
import { flee } from "../../../src/games/colonial/rules/morale/flight.ts";
import { coverOf, isInCover } from "../../../src/games/colonial/rules/shooting/sight.ts";
import { retreatOf } from "../../../src/games/heroic/rules/melee/backing-away.ts";
import { aim } from "../../../src/games/heroic/rules/shooting/shot.ts";
import { MoveFinder } from "../../../src/opponent/move-finder.ts";
import { setUpFaults } from "../../../src/rules/battle/set-up-faults.ts";
import { Play } from "../../../src/rules/commands/play.ts";
import { distanceToSegment } from "../../../src/rules/geometry/segment.ts";
import { legsOf } from "../../../src/rules/geometry/path.ts";
import { coverOfThings, thingObstacles } from "../../../src/rules/things/obstacles.ts";
import { BOTH } from "../both-games.ts";
import { act, Game, move, point, wall } from "../game.ts";
import { tablesWith, thing, yardOf } from "./yard.ts";

const [COLONIAL, HEROIC] = BOTH;
const WAGON = thing("wagon", 50, 50);
const clearance = (path) =>
  Math.min(...legsOf(path).map(([from, to]) => distanceToSegment(WAGON.at, from, to)));

describe.each(BOTH)("$id: a wagon", (game) => {
  test.each([
    [45.75, undefined],
    [45.8, "baseInTheWay"],
  ])("4.25 cm from the line y = 45.75 is passed at y = %d", (y, code) => {
    expect(yardOf(game, [WAGON], { red: { ann: [45, y] } }).plan("ann", [55, y]).refusal?.code).toBe(code);
  });

  test.each([
    ["that a friend holds", { heldBy: "al" }, "baseInTheWay"],
    ["that has the mover's id", { id: "ann" }, "baseInTheWay"],
    ["that the mover holds", { heldBy: "ann" }, undefined],
    ["that is destroyed", { state: "destroyed" }, undefined],
    ["that has left the table", { state: "exited" }, undefined],
  ])("%s", (_, fields, code) => {
    const yard = yardOf(game, [{ ...WAGON, ...fields }], { red: { ann: [45.5, 50], al: [50, 54.25] } });
    expect(yard.plan("ann", [55, 50]).refusal?.code).toBe(code);
  });

  test("of a hidden enemy is no obstacle to plans, which would give it away", () => {
    const squads = { red: { ann: [20, 50] }, blue: { bob: [54.25, 50, { hidden: true }], bea: [40, 90] } };
    const yard = yardOf(game, [{ ...WAGON, heldBy: "bob" }], squads);
    const countFor = (id) => thingObstacles(yard.battle, id && yard.figure(id)).length;
    expect(["ann", "bea", undefined].map(countFor)).toEqual([0, 1, 1]);
  });

  test.each([[42], [58]])("on which a figure already stands lets it walk off to x = %d", (x) => {
    const yard = yardOf(game, [WAGON], { red: { ann: [49, 50] } });
    yard.give(move("ann", [[x, 50]]));
    expect([yard.at("ann"), yard.at("wagon")]).toEqual([
      [x, 50],
      [50, 50],
    ]);
  });

  test("is gone round by a route, and by a charge", () => {
    const yard = yardOf(game, [WAGON], { red: { ann: [45.7, 48] }, blue: { bob: [57.5, 47] } });
    const finder = new MoveFinder(game.ruleset, yard.battle, yard.figure("ann"));
    expect(finder.hasRoomAt(point([50, 46]))).toBe(false);
    expect(clearance(finder.round([point([53, 45])]))).toBeGreaterThanOrEqual(4.25);
    // A colonial charge is a move like any other.
    if (game.id === "colonial") return;
    yard.give(act("chargeIn", "ann", "bob"));
    expect(clearance(yard.told("advances")[0].path)).toBeGreaterThanOrEqual(4.25);
  });

  test("leaves no room to deploy, and set-up names a figure that stands on it", () => {
    const { start } = yardOf(game, [WAGON], { red: { ann: [49, 50] } }).journal;
    const [setUp, player] = [new Game(game.ruleset, start), { id: "p", gm: false, squads: ["red"] }];
    const place = (x) =>
      setUp.attempt({ type: "place", places: [{ figure: "ann", at: { x, y: 50 } }] }, [], player).code;
    const faults = () => setUpFaults(game.ruleset, setUp.battle).map(({ key }) => key);
    expect(faults()).toContain("fault.overlap");
    expect([place(45.8), place(45.75)]).toEqual(["noRoom", undefined]);
    expect(faults()).not.toContain("fault.overlap");
  });
});

test("H27: a loser with a wagon behind it in a lane is trapped", () => {
  const walls = [wall([40, 48.7], [70, 48.7]), wall([40, 51.3], [70, 51.3])];
  const retreat = (things) => {
    const yard = yardOf(HEROIC, things, { red: { ann: [54.25, 50] }, blue: { bob: [56.75, 50] } }, { walls });
    return retreatOf(yard.battle, yard.figure("ann"), 2)?.path.at(-1).x;
  };
  expect([retreat([]), retreat([WAGON])]).toEqual([52.25, undefined]);
});

test("C42: a figure flees round a wagon", () => {
  const play = new Play(yardOf(COLONIAL, [WAGON], { red: { ann: [56, 50] } }).battle);
  flee(play, "ann");
  expect(clearance(play.events.find(({ note }) => note === "runsAway").path)).toBeGreaterThanOrEqual(4.25);
  expect(play.figure("ann").at.x).toBeLessThan(40);
});

describe("cover", () => {
  /** Ann shoots east along y = 50 at Bob, whose base begins at x = 48.75. */
  const range = (game, things, options) =>
    yardOf(game, things, { red: { ann: [20, 50] }, blue: { bob: [50, 50] } }, options);
  const inTheWay = (yard) => aim(yard.battle, yard.figure("ann"), yard.figure("bob"), {}).inTheWay;

  test.each([
    ["a wagon before the target", thing("wagon", 45, 50), "heavy", 1],
    ["a gun before the target", thing("gun", 45, 50), "light", 1],
    ["a prisoner", thing("prisoner", 45, 50), "none", 0],
    ["loot", thing("loot", 45, 50), "none", 0],
    ["the target's own wagon", thing("wagon", 45, 50, { heldBy: "bob" }), "heavy", 1],
    ["a wagon that ends 5 cm from the target", thing("wagon", 40.75, 50), "heavy", 1],
    ["a wagon that ends 5.1 cm from the target", thing("wagon", 40.65, 50), "none", 1],
    ["a wagon that the line just meets", thing("wagon", 45, 52.9), "heavy", 1],
    ["a wagon that the line only touches", thing("wagon", 45, 53), "none", 0],
    ["a wagon behind the target", thing("wagon", 55, 50), "none", 0],
    ["a wagon that the firer touches", thing("wagon", 24.25, 50), "none", 0],
    ["the firer's own wagon", thing("wagon", 26, 50, { heldBy: "ann" }), "none", 0],
    ["a wreck", thing("wagon", 45, 50, { state: "destroyed" }), "none", 0],
  ])("C23, H18: %s", (_, item, colonial, heroic) => {
    const yard = range(COLONIAL, [item]);
    expect(coverOf(yard.battle, yard.figure("ann"), yard.figure("bob"))).toBe(colonial);
    expect(inTheWay(range(HEROIC, [item]))).toEqual(Array(heroic).fill("cover"));
  });

  test("H18: a wagon takes its turn among the figures in the way", () => {
    const squads = { red: { ann: [20, 50] }, blue: { first: [28, 50], last: [44, 50], bob: [50, 50] } };
    const met = inTheWay(yardOf(HEROIC, [thing("wagon", 36, 50)], squads));
    expect(met.map((each) => each.id ?? each)).toEqual(["first", "cover", "last"]);
  });

  test("is measured along the line: 1.8 cm off it, a wagon is 4.8 cm deep, and a wall is not counted with it", () => {
    const yard = range(HEROIC, [thing("wagon", 40, 51.8)], {
      walls: [wall([30, 0], [30, 99], { kind: "low" })],
    });
    expect(coverOfThings(yard.battle, yard.figure("ann"), yard.figure("bob"), () => 3)).toEqual([
      { name: "The wagon", cover: "heavy", enters: expect.closeTo(17.6), leaves: expect.closeTo(22.4) },
    ]);
  });

  // From eyes at 2.7 cm, a top 25 cm away hides 2.7 + (top - 2.7) × 1.2 of a target at 30 cm.
  test.each([
    [0.9, 3, 0],
    [1, 3, 1],
    [1, 4, 0],
  ])("of a wagon %d cm high must hide a fifth of a target of %d cm", (height, tall, count) => {
    const yard = range(HEROIC, [thing("wagon", 45, 50)], { tables: tablesWith(HEROIC, "wagon", { height }) });
    const heightOf = ({ id }) => (id === "ann" ? 3 : tall);
    expect(coverOfThings(yard.battle, yard.figure("ann"), yard.figure("bob"), heightOf)).toHaveLength(count);
  });

  test.each([
    [thing("wagon", 25.25, 50), true],
    [thing("wagon", 25.35, 50), false],
    [thing("loot", 22.25, 50), false],
  ])("C19: a figure may hide within 1 cm of a thing that gives cover", (item, isCover) => {
    const yard = range(COLONIAL, [item, thing("gun", 90, 90)]);
    expect(isInCover(yard.battle, yard.figure("ann"))).toBe(isCover);
  });
});

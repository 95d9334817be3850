import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { previewMoves } from "../../../src/rules/commands/move.ts";
import { gap } from "../../../src/rules/geometry/base.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { distance } from "../../../src/rules/geometry/point.ts";
import { BOTH } from "../both-games.ts";
import { act, area, move, notesOf, wall } from "../game.ts";
import { forced, hauling, HELD, near } from "./hauling.ts";
import { tablesWith, thing, yardOf } from "./yard.ts";

describe.each(BOTH)("$id", (game) => {
  describe("a thing's pace", () => {
    test("is shared by all the hands that it passes through", () => {
      const yard = hauling(game, { red: { al: [56, 54.25] } });
      yard.give(move("ann", [[60.25, 50]]));
      yard.give(act("dropThing", "ann"));
      yard.give(act("takeThing", "al"));
      expect(yard.plan("al", [56, 58.35]).refusal.values).toMatchObject({
        pace: 10,
        left: expect.closeTo(4),
      });
      expect(yard.plan("al", [56, 56.25]).allowance).toBeCloseTo(4);
      yard.give(move("al", [[56, 58.25]]));
      expect([yard.at("wagon"), yard.thing().facing]).toEqual([[56, 54], 0]);
      expect(yard.plan("al", [56, 58.5]).refusal.code).toBe("beyondPace");
    });

    test("does not count the steps that its holder took before taking it up", () => {
      const yard = yardOf(game, [thing("wagon", 50, 50)], { red: { ann: [56.25, 50] } });
      yard.give(move("ann", [[54.25, 50]]));
      yard.give(act("takeThing", "ann"));
      yard.give(move("ann", [[64.25, 50]]));
      expect(yard.at("wagon")).toEqual([60, 50]);
    });

    test("is whole again for an enemy that captures it, but not for an ally", () => {
      const things = [thing("wagon", 50, 50, { side: "green", moved: 7, movedIn: 1 })];
      const left = (team) => {
        const squads = { red: { ann: [54.25, 50] }, green: { gil: [20, 150] } };
        const yard = yardOf(game, things, squads, { sides: { green: { team } } });
        return [notesOf(yard.give(act("takeThing", "ann"))), yard.plan("ann", [55, 50]).allowance];
      };
      // The heroic rules are for two sides.
      if (game.id === "colonial")
        expect([left("red"), left("green")]).toEqual([
          [["takesThing"], 3],
          [["capturesThing"], 10],
        ]);
      const yard = hauling(game, { fields: { side: "blue", moved: 7, movedIn: 1 } });
      expect([notesOf(yard.give(act("takeThing", "ann"))), yard.plan("ann", [55, 50]).allowance]).toEqual([
        ["capturesThing"],
        10,
      ]);
    });

    test("gains nothing from being taken up at arm's length", () => {
      const yard = yardOf(game, [thing("wagon", 50, 50)], { red: { ann: [56.25, 50] } });
      yard.give(act("takeThing", "ann"));
      expect(yard.at("wagon")).toEqual([50, 50]);
      yard.give(move("ann", [[59.25, 50]]));
      expect(yard.at("wagon")).toEqual([53, 50]);
    });

    test.each([
      [8.5, "ann"],
      [8.6, null],
    ])("holds when its holder is forced %d cm with 4 cm left, and it is then held by %s", (far, heldBy) => {
      const yard = hauling(game, { fields: { ...HELD, moved: 6, movedIn: 1 } });
      expect(forced(yard, [54.25 + far, 50])).toMatchObject({
        at: near(54, 50),
        heldBy,
        moved: expect.closeTo(10),
      });
    });

    test("gives way to a GM who lets a longer move pass", () => {
      const yard = hauling(game, { settings: { enforcement: "warn" } });
      yard.give(move("ann", [[66.25, 50]]));
      expect([yard.at("wagon"), yard.thing().heldBy]).toEqual([[62, 50], "ann"]);
    });
  });

  describe("a thing follows", () => {
    test("its holder's path, and turns the way that it last went", () => {
      const yard = hauling(game);
      yard.give(
        move("ann", [
          [57.25, 50],
          [57.25, 43],
        ]),
      );
      // 7.25 cm to the corner, and 2.75 north.
      expect([yard.at("wagon"), yard.thing().facing]).toEqual([[57.25, 47.25], 180]);
      expect(yard.thing().moved).toBeCloseTo(10);
    });

    test("round the end of a wall that stands between it and its holder", () => {
      const walls = [wall([52.5, 52], [52.5, 70], { kind: "low", height: 2 })];
      const yard = yardOf(game, [thing("wagon", 49, 55, HELD)], { red: { ann: [54.25, 50] } }, { walls });
      expect(yard.plan("ann", [56.25, 50]).refusal).toBeUndefined();
    });

    test("along a wall that is nearer to the path than its own radius, move after move", () => {
      const yard = yardOf(
        game,
        [thing("wagon", 50, 48, HELD)],
        { red: { ann: [54.25, 50] } },
        { walls: [wall([0, 51.3], [199, 51.3])] },
      );
      for (let round = 1; round <= 8; round++)
        yard.toRound(round).give(move("ann", [[54.25 + 10 * round, 50]]));
      expect([yard.thing().at.x > 128, yard.thing().at.y <= 48.3, yard.thing().heldBy]).toEqual([
        true,
        true,
        "ann",
      ]);
    });

    test("ahead of a holder that is behind it, by the whole of that holder's move", () => {
      const yard = hauling(game);
      yard.give(
        move("ann", [
          [50.25, 50],
          [46.25, 53],
        ]),
      );
      expect([yard.at("wagon"), yard.thing().moved]).toEqual([[42, 53], 9]);
    });

    test("a holder that walks through it where it cannot be pushed, and counts only the way that it goes itself", () => {
      const yard = hauling(game, { red: { al: [40, 54] } });
      yard.give(move("ann", [[44.25, 50]]));
      expect([yard.at("wagon"), yard.thing().facing]).toEqual([[48.5, 50], 90]);
      expect(yard.thing().moved).toBeCloseTo(1.5);
    });

    test("nowhere if its holder only comes nearer", () => {
      const things = [thing("wagon", 50, 50, { ...HELD, facing: 45 })];
      const yard = yardOf(game, things, { red: { ann: [56.25, 50] } });
      yard.give(move("ann", [[54.25, 50]]));
      expect(yard.thing()).toEqual(things[0]);
    });

    test("ahead of a holder that pushes into it", () => {
      const yard = hauling(game);
      yard.give(move("ann", [[52.25, 50]]));
      expect([yard.at("wagon"), yard.thing().facing, yard.thing().moved]).toEqual([[48, 50], 90, 2]);
    });

    test.each([
      ["a wall", { walls: [wall([58, 52], [80, 52])] }],
      ["impassable ground", { areas: [area(58, 52, 80, 60, { ground: "impassable" })] }],
      ["a figure", { red: { al: [60, 53.25] } }],
      ["another thing", { more: [thing("loot", 60, 53)] }],
    ])("to the side, where %s leaves no room on the path", (_, options) => {
      const yard = hauling(game, options);
      yard.give(move("ann", [[64.25, 50]]));
      const { at, heldBy } = yard.thing();
      // Each reaches to y = 52, so the wagon's centre must be about 3 cm north of that.
      expect([heldBy, at.y < 49.1, at.y > 48, distance(at, { x: 50, y: 50 }) <= 10]).toEqual([
        "ann",
        true,
        true,
        true,
      ]);
      expect(gap(yard.figure("ann"), yard.thing())).toBeGreaterThanOrEqual(0);
    });

    test("no holder into a lane that is too narrow for it", () => {
      const walls = [wall([54, 48], [80, 48]), wall([54, 52], [80, 52])];
      const yard = hauling(game, { walls });
      expect(yard.plan("ann", [64.25, 50]).refusal).toMatchObject({
        code: "noRoomForThing",
        values: { thing: "The wagon" },
      });
      // It may wait at the mouth while its holder is within 4.5 cm of it.
      expect(yard.plan("ann", [58.75, 50]).refusal).toBeUndefined();
      expect(forced(yard, [64.25, 50])).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
    });

    test.each([
      [2.8, "noRoomForThing"],
      [5.9, "noRoomForThing"],
      [6.5, undefined],
    ])("its holder through a gateway of %s cm only if its own 6 cm fit", (width, code) => {
      const walls = [wall([56, 0], [56, 50 - width / 2]), wall([56, 50 + width / 2], [56, 100])];
      expect(hauling(game, { walls }).plan("ann", [64.25, 50]).refusal?.code).toBe(code);
    });

    test("no holder that has taken it across a low wall", () => {
      const walls = [wall([53.1, 0], [53.1, 100], { kind: "low", height: 2 })];
      const yard = yardOf(game, [thing("wagon", 50, 50, HELD)], { red: { ann: [54.5, 50] } }, { walls });
      expect(yard.plan("ann", [64, 50]).refusal.code).toBe("thingCannotCross");
      expect(forced(yard, [64, 50])).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
    });

    test.each([
      [2.8, 50, null],
      [6.5, 60, "ann"],
    ])("a holder that is forced through a gateway of %s cm only if it fits", (width, x, heldBy) => {
      const walls = [wall([56, 0], [56, 50 - width / 2]), wall([56, 50 + width / 2], [56, 100])];
      expect(forced(hauling(game, { walls }), [64.25, 50])).toMatchObject({ at: near(x, 50), heldBy });
    });

    test.each(["tall", "low"])(
      "on its holder's side of a %s wall, and is not pushed along the other",
      (kind) => {
        const walls = [wall([56, 53.2], [90, 53.2], { kind })];
        const yard = yardOf(game, [thing("wagon", 50, 56.5, HELD)], { red: { ann: [49, 50] } }, { walls });
        const { at, heldBy } = forced(yard, [59, 50]);
        expect([heldBy, at.y < 53.2 || at.x < 56]).toEqual(["ann", true]);
      },
    );

    test.each(["loot", "prisoner", "wagon"])(
      "no holder over a strip of impassable ground, if it is %s",
      (kind) => {
        const areas = [area(53.1, 0, 54.1, 100, { ground: "impassable" })];
        const at = { loot: 52, prisoner: 51.75, wagon: 50 }[kind];
        const yard = yardOf(game, [thing(kind, at, 50, HELD)], { red: { ann: [55.5, 50] } }, { areas });
        yard.give(move("ann", [[55.4, 50]]));
        expect(yard.thing()).toMatchObject({ at: { x: at, y: 50 }, heldBy: null });
        expect(yard.judge("takeThing", "ann")).toBeDefined();
      },
    );

    test.each([
      ["round the end of a short strip", area(53.1, 49.5, 54.1, 50.5, { ground: "impassable" })],
      ["out of the impassable ground that it lies in", area(40, 0, 54.1, 100, { ground: "impassable" })],
    ])("its holder %s, if it is loot", (_, ground) => {
      const yard = yardOf(
        game,
        [thing("loot", 52, 50, HELD)],
        { red: { ann: [55.5, 50] } },
        { areas: [ground] },
      );
      yard.give(move("ann", [[64, 50]]));
      expect([yard.thing().heldBy, yard.thing().at.x > 59]).toEqual(["ann", true]);
    });

    test("as far as a low wall that its holder is forced over, if it is bulky", () => {
      const walls = [wall([57, 0], [57, 100], { kind: "low", height: 2 })];
      expect(forced(hauling(game, { walls }), [64, 50]).at.x).toBeLessThanOrEqual(54);
    });

    test("over a low wall if the house rules say that it is not bulky", () => {
      const walls = [wall([57, 0], [57, 100], { kind: "low", height: 2 })];
      const yard = hauling(game, { walls, tables: tablesWith(game, "wagon", { bulky: false }) });
      expect(forced(yard, [64.25, 50]).at).toEqual(near(60, 50));
    });

    test("in a group's move, so that those behind can take its place", () => {
      const yard = hauling(game, { red: { al: [45, 50] }, tables: oneByOne(game, false) });
      const command = {
        type: "move",
        moves: [move("al", [[52, 50]]), move("ann", [[64.25, 50]])].flatMap(({ moves }) => moves),
      };
      expect(previewMoves(game.ruleset, yard.battle, command).map(({ refusal }) => refusal)).toEqual([
        undefined,
        undefined,
      ]);
      yard.give(command);
      expect([yard.at("al"), yard.at("wagon")]).toEqual([
        [52, 50],
        [60, 50],
      ]);
    });

    test("a holder that the GM sets down, at no cost, and not into a wall", () => {
      const yard = hauling(game, { walls: [wall([98, 0], [98, 100])] });
      yard.put("ann", 56, 50);
      expect([yard.thing().at, yard.thing().moved]).toEqual([near(51.75, 50), 0]);
      yard.put("ann", 99.25, 50);
      expect([yard.thing().at.x >= 101, yard.thing().heldBy]).toEqual([true, "ann"]);
    });

    test("no holder that the GM sets down where there is no room for it", () => {
      const yard = hauling(game, { walls: [wall([80, 48], [120, 48]), wall([80, 52], [120, 52])] });
      yard.put("ann", 100, 50);
      expect(yard.thing()).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
    });

    test("to a holder that a scenario puts far from it", () => {
      expect(hauling(game, { red: { ann: [100, 50] } }).thing().at).toEqual(near(95.75, 50));
    });

    test("whatever its holders do, and ends with room and within its pace", () => {
      const terrain = {
        walls: [wall([8, 4], [8, 14]), wall([14, 20], [24, 20], { kind: "low", height: 2 })],
        areas: [area(22, 4, 28, 10, { ground: "impassable" })],
      };
      const shift = fc.tuple(fc.integer({ min: -7, max: 7 }), fc.integer({ min: -7, max: 7 }));
      const steps = fc.array(fc.tuple(fc.constantFrom("ann", "al", "amy"), shift), {
        minLength: 8,
        maxLength: 12,
      });
      const red = { ann: [19.5, 10], al: [15, 14.5], amy: [15, 5.5] };
      fc.assert(
        fc.property(fc.constantFrom("wagon", "prisoner"), steps, (kind, moves) => {
          const yard = yardOf(
            game,
            [thing(kind, 15, 10)],
            { red },
            { ...terrain, tables: oneByOne(game, false) },
          );
          let gone = 0;
          for (const [id, [x, y]] of moves) {
            const [{ at, heldBy }, from] = [yard.thing(), yard.figure(id).at];
            if (heldBy && !yard.judge("dropThing", heldBy)) yard.give(act("dropThing", heldBy));
            if (!yard.judge("takeThing", id)) yard.give(act("takeThing", id));
            if (yard.plan(id, [from.x + x, from.y + y]).refusal) continue;
            yard.give(move(id, [[from.x + x, from.y + y]]));
            const step = distance(at, yard.thing().at);
            gone += step;
            if (step > 0) expect(hasRoom(yard.battle.table, yard.thing(), yard.battle.figures)).toBe(true);
          }
          expect(gone).toBeLessThan(10.001);
        }),
        { seed: 24, numRuns: 25 },
      );
    });
  });
});

function oneByOne({ id, ruleset: { tables } }, oneAtATime) {
  return id === "heroic" ? { ...tables, movement: { ...tables.movement, oneAtATime } } : tables;
}

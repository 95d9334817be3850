import { describe, expect, test } from "vitest";
import { linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { Play } from "../../../src/rules/commands/play.ts";
import { gap } from "../../../src/rules/geometry/base.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { moveAlong } from "../../../src/rules/things/carrying.ts";
import { aimSchema, scoreOf } from "../../../src/rules/victory/aims.ts";
import { BOTH } from "../both-games.ts";
import { act, move, point, wall } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

const [COLONIAL] = BOTH;
const HELD = { heldBy: "ann", side: "red" };

describe.each(BOTH)("$id", (game) => {
  describe("a wall that comes between a thing and its holder", () => {
    function walledOff(walls, ann = {}) {
      const yard = yardOf(game, [thing("prisoner", 50, 50, HELD)], { red: { ann: [54, 50, ann] } });
      const entry = yard.give(editCommand(yard.battle, { table: { ...yard.battle.table, walls } }));
      const heard = (side) => linesKnownTo(yard.battle, [side], entry.events).map(({ note }) => note);
      return Object.assign(yard, { heard });
    }

    test("breaks the hold, so the thing is neither locked nor pulled through", () => {
      const yard = walledOff([wall([52, 0], [52, 200])]);
      expect(yard.heard("blue")).toContain("dropsThing");
      yard.give(move("ann", [[62, 50]]));
      expect(yard.thing()).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
    });

    test("names no hidden holder to its enemies", () => {
      const yard = walledOff([wall([52, 0], [52, 200])], { hidden: true });
      expect(yard.heard("red")).toContain("dropsThing");
      expect(yard.heard("blue")).not.toContain("dropsThing");
    });

    test.each([
      ["ends close by", wall([52, 49], [52, 200])],
      ["can be climbed", wall([52, 0], [52, 200], { kind: "low", height: 2 })],
    ])("leaves the hold alone if it %s", (_, between) => {
      expect(walledOff([between]).thing().heldBy).toBe("ann");
    });
  });

  test("a wagon is pushed as far as the edge and no further, and leaves from within 2 cm of it", () => {
    const sides = { red: { aims: [{ kind: "exit", edge: "west", tag: "cart", points: 4 }] } };
    const things = [thing("wagon", 8, 50, { ...HELD, tags: ["cart"] })];
    const yard = yardOf(game, things, { red: { ann: [13, 50] } }, { sides });
    expect([7.9, 8].map((x) => yard.plan("ann", [x, 50]).refusal?.code)).toEqual(["offTheTable", undefined]);
    yard.give(move("ann", [[10.1, 50]]));
    expect([yard.at("wagon"), yard.judge("leaveTable", "ann").code]).toEqual([[5.1, 50], "unsuited"]);
    yard.give(move("ann", [[9, 50]]));
    yard.give(act("leaveTable", "ann"));
    expect(scoreOf(yard.battle, yard.battle.sides[0])).toBe(4);
  });

  test("a wagon comes with a holder that is set down in the middle of its ranks", () => {
    const ranks = [-3, 0, 3].flatMap((x) => [-3, 0, 3].map((y) => [`${x} ${y}`, [100 + x, 100 + y]]));
    const red = { ...Object.fromEntries(ranks.filter(([id]) => id !== "0 0")), ann: [54.25, 50] };
    const yard = yardOf(game, [thing("wagon", 50, 50, HELD)], { red });
    yard.put("ann", 100, 100);
    expect(yard.thing().heldBy).toBe("ann");
    // The outer rank ends 3 cm beyond Ann's base, and she loses hold at 2 cm and her own 2.5.
    expect(gap(yard.thing(), yard.figure("ann"))).toBeLessThanOrEqual(4.5);
    expect(hasRoom(yard.battle.table, yard.thing(), yard.battle.figures)).toBe(true);
  });

  describe("a figure that a scenario gives two things", () => {
    test("has both brought to it, and can move", () => {
      const things = [thing("loot", 10, 10, HELD), thing("wagon", 20, 20, HELD)];
      const yard = yardOf(game, things, { red: { ann: [54, 50] } });
      for (const each of yard.battle.things) expect(gap(each, yard.figure("ann"))).toBeCloseTo(0, 1);
      expect(yard.plan("ann", [58, 50]).refusal).toBeUndefined();
    });

    test("lets go of the one that cannot follow, and keeps the other", () => {
      const things = [
        thing("loot", 54.25, 52.25, HELD),
        thing("wagon", 50, 50, { ...HELD, moved: 10, movedIn: 1 }),
      ];
      const play = new Play(yardOf(game, things, { red: { ann: [54.25, 50] } }).battle);
      moveAlong(play, "ann", [point([54.25, 50]), point([62, 50])]);
      expect(play.battle.things.map(({ heldBy }) => heldBy)).toEqual(["ann", null]);
    });
  });

  test("a thing that waits in reserve with its holder has been brought nowhere", () => {
    const aims = [aimSchema.parse({ kind: "bring", place: "camp", tag: "gold", points: 3 })];
    const yard = yardOf(
      game,
      [thing("loot", 50, 50, { ...HELD, tags: ["gold"] })],
      { red: { ann: [52.25, 50] } },
      { places: [{ id: "camp", name: "Camp", at: point([50, 50]), radius: 5 }], sides: { red: { aims } } },
    );
    const score = (battle) => scoreOf(battle, battle.sides[0], game.ruleset.headcount);
    const play = new Play(yard.battle);
    play.setFigure("ann", { presence: "reserve" });
    expect([score(yard.battle), score(play.battle)]).toEqual([3, 0]);
  });
});

test("colonial: a gun that has fired goes nowhere in that round, whichever of its crew takes it", () => {
  const yard = yardOf(COLONIAL, [thing("gun", 50, 50, HELD)], {
    red: { ann: [53.5, 50], al: [50, 53.5] },
    blue: { bob: [80, 50] },
  });
  yard.give(act("fireGun", "ann", "bob"), { gun: [1] });
  yard.give(act("dropThing", "ann"));
  yard.give(act("takeThing", "al"));
  expect(yard.plan("al", [50, 55]).refusal?.code).toBe("beyondPace");
  expect(yard.toRound(2).plan("al", [50, 55]).refusal).toBeUndefined();
});

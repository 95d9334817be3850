/** What the actions on things ask of a ruleset, which here only says yes and records the question. */
import { describe, expect, test } from "vitest";
import { thingActions } from "../../../src/rules/things/actions.ts";
import { thingObstacles } from "../../../src/rules/things/obstacles.ts";
import { holderOf, thingHeldBy } from "../../../src/rules/things/thing.ts";
import { BOTH } from "../both-games.ts";
import { act, move } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

const HELD = { heldBy: "ann", side: "red" };
const EXIT = { sides: { red: { aims: [{ kind: "exit", edge: "west", tag: null, points: 1 }] } } };

describe.each(BOTH)("$id", (game) => {
  test.each([
    ["takeThing", "handle", {}, {}],
    ["dropThing", "handle", HELD, {}],
    ["leaveTable", "handle", {}, {}],
    ["destroyThing", "destroy", {}, { confirmed: true }],
    ["fireGun", "fire", HELD, { target: "enemy" }],
  ])(
    "%s is an action of the kind %s, and suits only a figure at the thing or the edge",
    (id, kind, held, traits) => {
      const red = { ann: [1.25, 50], al: [4.75, 53.5], far: [60, 90] };
      const yard = yardOf(game, [thing("gun", 4.75, 50, held)], { red }, EXIT);
      const action = thingActions({
        hasHandsFree: () => true,
        isTimeFor: (_battle, asked) => asked === kind,
        objections: (_battle, _figure, asked) => [asked],
      })[id];
      expect(action).toMatchObject({ id, rule: "T1", ...traits });
      expect(["ann", "far"].map((name) => action.suits(yard.battle, yard.figure(name)))).toEqual([
        true,
        false,
      ]);
      expect([...action.objections(yard.battle, { figure: yard.figure("ann") })]).toEqual([kind]);
      const isPicked = id === "takeThing" || id === "destroyThing";
      expect(action.options?.(yard.battle, yard.figure("ann")).map((option) => option.id)).toEqual(
        isPicked ? ["gun"] : undefined,
      );
    },
  );

  test("a figure leaves by an edge only if an aim of leaving names it", () => {
    const sides = { red: { aims: [{ kind: "defeat", sides: [], points: 1 }] } };
    const yard = yardOf(game, [thing("loot", 50, 50)], { red: { ann: [1.25, 50] } }, { sides });
    expect(yard.judge("leaveTable", "ann").code).toBe("unsuited");
  });

  test("the log says who took what off the table", () => {
    const yard = yardOf(game, [thing("prisoner", 4, 50, HELD)], { red: { ann: [1.25, 50] } }, EXIT);
    yard.give(act("leaveTable", "ann"));
    expect(yard.told("thingExits")).toMatchObject([{ figure: "ann", values: { thing: "The prisoner" } }]);
  });

  test("a prisoner that trails at the edge does not let its holder leave", () => {
    const yard = yardOf(game, [thing("prisoner", 1.25, 50, HELD)], { red: { ann: [6, 50] } }, EXIT);
    expect(yard.judge("leaveTable", "ann").code).toBe("unsuited");
  });

  test("nobody holds a wreck, and it is in nobody's way", () => {
    const yard = yardOf(game, [thing("wagon", 50, 50, { ...HELD, state: "destroyed" })], {
      red: { ann: [54.25, 50] },
    });
    const { battle } = yard;
    expect([
      thingHeldBy(battle, yard.figure("ann")),
      holderOf(battle, yard.thing()),
      thingObstacles(battle),
    ]).toEqual([undefined, undefined, []]);
  });

  describe("a wagon is pushed", () => {
    const pushing = (from, more = []) =>
      yardOf(game, [thing("wagon", 50, 50, HELD), ...more], { red: { ann: from } });

    test.each([
      ["north", [50, 54.25], [50, 46.25], [50, 42]],
      ["south", [50, 45.75], [50, 53.75], [50, 58]],
      ["aslant", [47, 46], [50, 50], [53, 54]],
      ["by a step that only meets it", [45, 50], [46, 50], [51, 50]],
    ])("%s", (_, from, to, end) => {
      const yard = pushing(from);
      yard.give(move("ann", [to]));
      expect(yard.at("wagon")).toEqual(end);
    });

    test("through no other thing", () => {
      const yard = pushing([50, 54.25], [thing("loot", 52.5, 43)]);
      yard.attempt(move("ann", [[50, 45.25]]));
      expect(yard.at("wagon")[1]).toBeGreaterThan(43);
    });
  });
});

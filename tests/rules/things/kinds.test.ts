import { describe, expect, test } from "vitest";
import { thingActions } from "../../../src/rules/things/actions.ts";
import { factsOfThing } from "../../../src/rules/things/facts.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { scoreOf } from "../../../src/rules/victory/aims.ts";
import { BOTH } from "../both-games.ts";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

/** Rule T1's defaults. `touch` is how far a man's centre is from the thing's when their bases touch. */
const KINDS = {
  wagon: { touch: 4.25, pace: 10, crew: 1, destroyedOn: 4, bulky: true, cover: "heavy", height: 3 },
  gun: { touch: 3.5, pace: 6, crew: 2, destroyedOn: 5, bulky: true, cover: "light", height: 2 },
  prisoner: { touch: 2.5, pace: 10, crew: 1, destroyedOn: null, bulky: false },
  loot: { touch: 2.25, pace: 12, crew: 1, destroyedOn: 6, bulky: false },
};

const EXIT = { red: { aims: [{ kind: "exit", edge: "west", tag: "prize", points: 4 }] } };

/** What each action leaves of a gun at the west edge that Ann holds, or could hold. */
const ACTIONS = {
  takeThing: { heldBy: null, leaves: { heldBy: "ann", side: "red", state: "table" } },
  dropThing: { heldBy: "ann", leaves: { heldBy: null, side: "red", state: "table" } },
  destroyThing: { heldBy: null, leaves: { state: "destroyed" } },
  fireGun: { heldBy: "ann", target: "bob", leaves: { firedIn: 1 } },
  leaveTable: { heldBy: "ann", leaves: { heldBy: null, state: "exited" } },
};

test("every kind of thing has a case", () => {
  expect(Object.keys(KINDS)).toEqual(thingSchema.shape.kind.options);
});

test("every action has a case", () => {
  expect(Object.keys(ACTIONS).sort()).toEqual(Object.keys(thingActions({})).sort());
});

describe.each(BOTH)("$id", (game) => {
  test.each(Object.entries(ACTIONS))(
    "%s does what it says, and undo takes it back",
    (id, { heldBy, target, leaves }) => {
      const gun = thing("gun", 5, 50, { heldBy });
      const squads = { red: { ann: [1.5, 50], al: [8.5, 50] }, blue: { bob: [1.5, 90] } };
      const yard = yardOf(game, [gun], squads, { sides: EXIT });
      if (target) yard.toFire();
      expect(yard.actionOf(id).rule).toBe("T1");
      yard.give(act(id, "ann", target), { destroy: [6], gun: [1] });
      expect(yard.thing()).toMatchObject(leaves);
      yard.give({ type: "rewind" });
      expect(yard.thing()).toEqual(gun);
    },
  );

  describe.each(Object.entries(KINDS))(
    "a %s",
    (kind, { touch, pace, crew, destroyedOn, bulky, cover, height }) => {
      /** Ann touches it from the east, and Al from the north. */
      const beside = (fields, options) =>
        yardOf(
          game,
          [thing(kind, 50, 50, fields)],
          { red: { ann: [50 + touch, 50], al: [50, 49 - touch] } },
          options,
        );

      test(`goes ${pace} cm in a move, and as far again in the next round`, () => {
        const yard = beside();
        yard.give(act("takeThing", "ann"));
        expect(
          Math.max(...game.ruleset.movement.reach(yard.battle, yard.figure("ann")).map(({ left }) => left)),
        ).toBe(pace);
        expect(yard.plan("ann", [50.1 + touch + pace, 50]).refusal).toMatchObject({
          code: "beyondPace",
          values: { thing: `The ${kind}`, pace, left: pace },
        });
        yard.give(move("ann", [[50 + touch + pace, 50]]));
        expect([yard.at(kind), yard.thing().facing]).toEqual([[50 + pace, 50], 270]);
        yard.toRound(2).give(move("ann", [[50 + touch + 2 * pace, 50]]));
        expect(yard.at(kind)).toEqual([50 + 2 * pace, 50]);
        expect(yard.thing().moved).toBeCloseTo(pace);
      });

      test(`takes a crew of ${crew}`, () => {
        const yard = beside();
        expect(yard.judge("takeThing", "ann")).toBeUndefined();
        yard.put("al", 20, 20);
        expect(yard.judge("takeThing", "ann")?.values).toEqual(
          crew > 1 ? { thing: `The ${kind}`, crew, reach: 2 } : undefined,
        );
      });

      test(
        destroyedOn ? `is destroyed on ${destroyedOn}, and the attempt ends the move` : "cannot be destroyed",
        () => {
          const yard = beside();
          if (!destroyedOn) return expect(yard.judge("destroyThing", "ann").code).toBe("unsuited");
          const destroy = yard.actionOf("destroyThing");
          expect(destroy.confirmed).toBe(true);
          expect(destroy.forecast(yard.battle, { figure: yard.figure("ann"), option: kind })).toEqual({
            facts: [],
            odds: [{ of: "destroyed", chance: (7 - destroyedOn) / 6 }],
          });
          const missed = yard.give(act("destroyThing", "ann"), { destroy: [destroyedOn - 1] });
          expect(rollsOf(missed)).toMatchObject([
            { figure: "ann", needs: destroyedOn, outcome: "miss", rule: "T1" },
          ]);
          expect(yard.thing().state).toBe("table");
          expect(yard.judge("destroyThing", "ann").code).toBe(
            { colonial: "moveSpent", heroic: "moveHasEnded" }[game.id],
          );
          yard.give(act("destroyThing", "al"), { destroy: [destroyedOn] });
          expect(yard.told("destroysThing")).toMatchObject([
            { figure: "al", values: { thing: `The ${kind}` }, rule: "T1" },
          ]);
          expect([yard.thing().state, yard.judge("takeThing", "ann").code]).toEqual([
            "destroyed",
            "unsuited",
          ]);
        },
      );

      test(bulky ? "is an obstacle" : "is no obstacle", () => {
        expect(beside().plan("ann", [50 - touch, 50]).refusal).toEqual(
          bulky ? { code: "baseInTheWay", values: { other: `The ${kind}` }, waivable: true } : undefined,
        );
      });

      test(bulky ? "does not cross a low wall" : "crosses a low wall with its holder", () => {
        const line = 50 + touch + 1.26;
        const yard = beside(
          { heldBy: "ann" },
          { walls: [wall([line, 0], [line, 100], { kind: "low", height: 2 })] },
        );
        if (bulky)
          return expect(yard.plan("ann", [line + 1.26, 50]).refusal).toMatchObject({
            code: "thingCannotCross",
            values: { thing: `The ${kind}` },
          });
        yard.give(move("ann", [[line + 1.26, 50]]), { jump: [6] });
        expect(yard.thing().at.x).toBeGreaterThanOrEqual(line + yard.thing().base / 2);
        expect(yard.thing().heldBy).toBe("ann");
      });

      test(bulky ? "stays on a tower" : "comes down a tower's ladder of 8 cm", () => {
        const edge = 50 + touch + 1.26;
        const areas = [
          area(40, 40, edge, 60, { height: 8 }),
          area(edge - 2, 48, edge + 2, 52, { ladder: true }),
        ];
        const yard = beside({ heldBy: "ann" }, { areas });
        if (bulky) return expect(yard.plan("ann", [edge + 1.26, 50]).refusal.code).toBe("thingCannotCross");
        yard.give(move("ann", [[edge + 1.26, 50]]));
        expect(yard.thing().at.x).toBeGreaterThan(edge);
        expect(yard.thing().heldBy).toBe("ann");
      });

      test("leaves by an edge with its holder, and scores", () => {
        const things = [thing(kind, 3 + touch, 50, { heldBy: "ann", side: "red", tags: ["prize"] })];
        const yard = yardOf(game, things, { red: { ann: [3, 50] } }, { sides: EXIT });
        expect(notesOf(yard.give(act("leaveTable", "ann")))).toEqual(["exits", "thingExits"]);
        expect([yard.thing().state, scoreOf(yard.battle, yard.battle.sides[0])]).toEqual(["exited", 4]);
      });

      test("says what it is and needs", () => {
        const yard = beside();
        const facts = factsOfThing(game.ruleset, yard.battle, yard.thing());
        const gun = [
          ["thing.crew", { crew: 2, reach: 2, present: 2 }],
          ["thing.range", { range: { colonial: 100, heroic: 80 }[game.id], needs: 4 }],
          ["thing.blast", { blast: 2 }],
          ["thing.notFired", undefined],
        ];
        expect(facts.map(({ key, values }) => [key, values])).toEqual([
          ["thing.loose", { reach: 2 }],
          ["thing.pace", { pace, left: pace }],
          ...(kind === "gun" ? gun : []),
          ...(bulky
            ? [
                ["thing.bulky", undefined],
                [`thing.cover.${cover}`, { height }],
              ]
            : []),
          destroyedOn ? ["thing.destroyedOn", { needs: destroyedOn }] : ["thing.indestructible", undefined],
        ]);
      });
    },
  );
});

import { describe, expect, test } from "vitest";
import { backAway } from "../../../src/games/heroic/rules/melee/backing-away.ts";
import { slide } from "../../../src/games/heroic/rules/movement/slide.ts";
import { fallBack, flee } from "../../../src/games/colonial/rules/morale/flight.ts";
import { knownTo } from "../../../src/rules/battle/knowledge.ts";
import { Play } from "../../../src/rules/commands/play.ts";
import { gap } from "../../../src/rules/geometry/base.ts";
import { followHolders } from "../../../src/rules/things/carrying.ts";
import { BOTH } from "../both-games.ts";
import { act, move, point } from "../game.ts";
import { forced, hauling, HELD, near, SPENT } from "./hauling.ts";
import { tablesWith, thing, yardOf } from "./yard.ts";

const [COLONIAL, HEROIC] = BOTH;

describe.each(BOTH)("$id", (game) => {
  describe("a thing whose holder", () => {
    test("is lost lies where it is, and stays its side's", () => {
      const yard = hauling(game);
      yard.kill("ann");
      expect(yard.thing()).toMatchObject({ heldBy: null, side: "red", state: "table", at: { x: 50, y: 50 } });
      expect(yard.told("thingFalls")).toMatchObject([{ values: { thing: "The wagon" } }]);
    });

    test("is nobody in the battle lies free", () => {
      const play = new Play({
        ...hauling(game).battle,
        things: [thing("wagon", 50, 50, { heldBy: "nobody" })],
      });
      followHolders(play);
      expect(play.battle.things[0].heldBy).toBeNull();
    });

    test("is in reserve waits with it, out of everyone's way", () => {
      const yard = hauling(game, { red: { al: [45.75, 50] } });
      yard.give({ type: "set", figure: "ann", changes: { presence: "reserve" } });
      expect([
        yard.thing().heldBy,
        yard.judge("takeThing", "al").code,
        yard.plan("al", [50, 50]).refusal,
      ]).toEqual(["ann", "unsuited", undefined]);
    });

    test("is hidden is hidden too, and is still held in the battle as its enemies know it", () => {
      const things = [
        thing("wagon", 50, 50, { heldBy: "bob", side: "blue", facing: 90 }),
        thing("loot", 9, 9),
      ];
      const yard = yardOf(game, things, {
        red: { ann: [20, 50] },
        blue: { bob: [54.25, 50, { hidden: true }] },
      });
      const play = new Play(knownTo(yard.battle, ["red"]));
      followHolders(play);
      expect(play.battle.things).toEqual([{ ...things[0], at: play.figure("bob").at, facing: 0 }, things[1]]);
      expect([play.figure("bob").presence, knownTo(yard.battle, ["blue"]).things]).toEqual([
        "unseen",
        things,
      ]);
    });

    test("is forced onto it is pushed aside, though it has no pace left", () => {
      expect(forced(hauling(game, { fields: SPENT }), [52.25, 50])).toMatchObject({
        at: near(48, 50),
        heldBy: "ann",
      });
    });
  });
});

describe("heroic", () => {
  test("H27: a loser backs away into its own wagon, which gives way", () => {
    const play = new Play(hauling(HEROIC, { fields: SPENT, blue: { bob: [56.75, 50] } }).battle);
    expect(backAway(play, "ann", "H27")).toBe(true);
    expect([play.figure("ann").at, play.battle.things[0].at]).toEqual([near(52.25, 50), near(48, 50)]);
  });

  test("H15: a compelled holder brings its wagon no further than its pace", () => {
    const play = new Play(hauling(HEROIC, { fields: SPENT }).battle);
    slide(play, "ann", [point([54.25, 50]), point([61.25, 50])]);
    expect(play.battle.things[0]).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
  });
});

describe("colonial", () => {
  test.each([
    ["falls back", fallBack, 12],
    ["flees", flee, 20],
  ])("C41: a holder that %s leaves its wagon, which neither slows nor stops it", (_, run, far) => {
    const play = new Play(hauling(COLONIAL, { blue: { bob: [70, 50] } }).battle);
    run(play, "ann");
    expect(play.figure("ann").at).toEqual(near(54.25 - far, 50));
    expect(play.battle.things[0]).toMatchObject({ at: { x: 50, y: 50 }, heldBy: null });
  });

  test("C41: a holder that falls back onto its wagon pushes it aside", () => {
    const yard = hauling(COLONIAL, { blue: { bob: [70, 50] } });
    yard.set("ann", { wounds: 1 });
    const play = new Play(yard.battle);
    fallBack(play, "ann");
    expect([play.figure("ann").at, play.battle.things[0].at]).toEqual([near(48.25, 50), near(52.5, 50)]);
  });

  test("C32: loot goes aboard an elephant with its holder, and keeps the elephant to its pace", () => {
    const jumbo = { ...COLONIAL.ruleset.troops(COLONIAL.ruleset.tables).elephant, crew: [] };
    const red = { ann: [44, 50], jumbo: [50, 50, { troop: jumbo }] };
    const tables = tablesWith(COLONIAL, "loot", { pace: 7 });
    const yard = yardOf(COLONIAL, [thing("loot", 41.75, 50, HELD)], { red }, { tables });
    yard.give(act("board", "ann", "jumbo"));
    expect(gap(yard.figure("jumbo"), yard.thing())).toBeCloseTo(0);
    const { x } = yard.thing().at;
    expect(yard.toRound(2).plan("jumbo", [57.1, 50]).refusal.code).toBe("beyondPace");
    yard.give(move("jumbo", [[57, 50]]));
    expect(yard.thing().at).toEqual(near(x + 7, 50));
  });

  test("C17: mounting a horse gains a wagon no ground", () => {
    const yard = hauling(COLONIAL, { fields: SPENT, red: { horse: [59, 50, { troop: "horse" }] } });
    yard.give(act("mount", "ann", "horse"));
    expect(yard.at("wagon")).toEqual([50, 50]);
  });

  test("C16: a led animal follows its keeper's path as a thing does", () => {
    const yard = yardOf(COLONIAL, [], { red: { ann: [50, 50], ox: [46.75, 50, { troop: "ox" }] } });
    yard.give(act("lead", "ann", "ox"));
    yard.give(
      move("ann", [
        [53, 50],
        [53, 55],
      ]),
    );
    expect(yard.at("ox")).toEqual([53, 51.75]);
  });
});

import { describe, expect, test } from "vitest";
import { factsOfThing } from "../../../src/rules/things/facts.ts";
import { BOTH } from "../both-games.ts";
import { act, area, notesOf, wall } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

const [COLONIAL] = BOTH;
const UNABLE = {
  colonial: [{ stunned: 2 }, { nerve: "fleeing" }],
  heroic: [{ dazed: true }],
};
const HORSE = { colonial: "horse", heroic: "warhorse" };

describe.each(BOTH)("$id", (game) => {
  const keysOf = (yard, which) =>
    factsOfThing(game.ruleset, yard.battle, yard.thing(which)).map(({ key }) => key);

  describe("taking a thing", () => {
    test.each([
      ["2 cm from it", 56.25, {}, undefined],
      ["2.1 cm from it", 56.35, {}, "unsuited"],
      ["behind a tall wall", 56, { walls: [wall([54, 0], [54, 99])] }, "unsuited"],
      ["behind a low wall", 56, { walls: [wall([54, 0], [54, 99], { kind: "low" })] }, undefined],
      ["4 cm above it", 56, { areas: [area(54, 0, 70, 99, { height: 4 })] }, "unsuited"],
    ])("from %s", (_, x, options, code) => {
      const yard = yardOf(game, [thing("wagon", 50, 50)], { red: { ann: [x, 50] } }, options);
      expect(yard.judge("takeThing", "ann")?.code).toBe(code);
    });

    test("is for fighters with nothing in their hands, in their own move", () => {
      const things = [thing("wagon", 50, 50), thing("loot", 57, 50, { heldBy: "ann" })];
      const red = { ann: [54.25, 50], horse: [50, 44.5, { troop: HORSE[game.id] }] };
      const yard = yardOf(game, things, { red, blue: { bob: [44, 50] } });
      expect(["ann", "horse", "bob"].map((id) => yard.judge("takeThing", id).code)).toEqual([
        "unsuited",
        "unsuited",
        { colonial: "notItsMove", heroic: "otherSideActs" }[game.id],
      ]);
    });

    test("offers each thing within reach by name, and takes the one that is picked", () => {
      const things = [thing("wagon", 50, 50), thing("loot", 57, 50), thing("prisoner", 70, 50)];
      const yard = yardOf(game, things, { red: { ann: [54.25, 50] } });
      expect(yard.actionOf("takeThing").options(yard.battle, yard.figure("ann"))).toEqual([
        { id: "wagon", label: { key: "common.value", values: { value: "The wagon" } } },
        { id: "loot", label: { key: "common.value", values: { value: "The loot" } } },
      ]);
      yard.give(act("takeThing", "ann", undefined, "loot"));
      expect(yard.battle.things.map(({ heldBy }) => heldBy)).toEqual([null, "ann", null]);
      expect(yard.told("takesThing")).toMatchObject([
        { figure: "ann", values: { thing: "The loot" }, rule: "T1" },
      ]);
    });

    test("that was its own side's is no capture", () => {
      const yard = yardOf(game, [thing("loot", 50, 50, { side: "red" })], { red: { ann: [53, 50] } });
      expect(notesOf(yard.give(act("takeThing", "ann")))).toEqual(["takesThing"]);
    });

    test.each([
      ["takeThing", null],
      ["dropThing", "ann"],
    ])("by %s shows a hidden figure", (action, heldBy) => {
      const yard = yardOf(game, [thing("loot", 50, 50, { heldBy })], {
        red: { ann: [53, 50, { hidden: true }] },
      });
      yard.give(act(action, "ann"));
      expect(yard.figure("ann").hidden).toBe(false);
    });
  });

  test("only its holder puts a thing down, in its own move", () => {
    const yard = yardOf(game, [thing("loot", 50, 50, { heldBy: "ann" })], {
      red: { ann: [53, 50], al: [47, 50] },
    });
    expect(yard.judge("dropThing", "al").code).toBe("unsuited");
    yard.toBlue();
    expect(yard.judge("dropThing", "ann").code).toBe(
      { colonial: "notItsMove", heroic: "otherSideActs" }[game.id],
    );
    yard.toRound(2).give(act("dropThing", "ann"));
    expect(yard.told("dropsThing")).toMatchObject([
      { figure: "ann", values: { thing: "The loot" }, rule: "T1" },
    ]);
  });

  describe.each([
    ["a friend", "red"],
    ["an enemy", "blue"],
  ])("%s", (_, side) => {
    /** Hal holds a wagon, and Ann stands at its other end. */
    const contested = (more = {}) => {
      const squads = { red: { ann: [45.75, 50] }, blue: {} };
      squads[side].hal = [54.25, 50];
      Object.assign(squads[side === "red" ? "blue" : "red"], more);
      return yardOf(game, [thing("wagon", 50, 50, { heldBy: "hal", side })], squads);
    };

    test("that is fit keeps its thing", () => {
      const yard = contested();
      expect([yard.judge("takeThing", "ann").code, yard.judge("destroyThing", "ann").code]).toEqual([
        "unsuited",
        "unsuited",
      ]);
      expect(factsOfThing(game.ruleset, yard.battle, yard.thing())[0]).toEqual({
        key: "thing.heldBy",
        values: { figure: { figure: "hal" } },
      });
    });

    test.each(UNABLE[game.id])("with %o does not lock its thing", (condition) => {
      const yard = contested();
      yard.set("hal", condition);
      expect([keysOf(yard)[0], yard.judge("destroyThing", "hal").code]).toEqual([
        "thing.heldLoosely",
        "unsuited",
      ]);
      yard.give(act("takeThing", "ann"));
      expect(yard.thing()).toMatchObject({ heldBy: "ann", side: "red" });
    });

    test("that is held in a fight does not lock its thing, which may be destroyed", () => {
      const yard = contested({ foe: [56.75, 50] });
      yard.give(act("destroyThing", "ann"), { destroy: [4] });
      expect(yard.thing()).toMatchObject({ heldBy: null, state: "destroyed" });
      expect(keysOf(yard)).toEqual(["thing.destroyed"]);
    });
  });

  describe("a gun's crew", () => {
    const crewed = (squads, options) =>
      yardOf(game, [thing("gun", 50, 50)], { ...squads, red: { ann: [53.5, 50], ...squads.red } }, options);

    test.each([
      ["a friend 2 cm off", { red: { al: [44.5, 50] } }, {}, undefined],
      ["a friend 2.1 cm off", { red: { al: [44.4, 50] } }, {}, "lacksCrew"],
      [
        "a friend behind a wall",
        { red: { al: [45, 50] } },
        { walls: [wall([47, 0], [47, 99])] },
        "lacksCrew",
      ],
      ["an enemy", { blue: { al: [45, 50] } }, {}, "lacksCrew"],
      ["a horse", { red: { al: [45, 50, { troop: HORSE[game.id] }] } }, {}, "lacksCrew"],
      ["a friend whose id is the gun's", { red: { gun: [45, 50] } }, {}, undefined],
    ])("with %s", (_, squads, options, code) => {
      expect(crewed(squads, options).judge("takeThing", "ann")?.code).toBe(code);
    });

    test("does not count a friend who is unable", () => {
      const yard = crewed({ red: { al: [45, 50] } });
      yard.set("al", UNABLE[game.id][0]);
      expect(yard.judge("takeThing", "ann").code).toBe("lacksCrew");
    });

    test("is told for its holder's side, or else for the side with most at hand", () => {
      const present = (heldBy) => {
        const squads = { red: { ann: [53.5, 50] }, blue: { bob: [46, 52], bea: [46, 48] } };
        const yard = yardOf(game, [thing("gun", 50, 50, { heldBy })], squads);
        return factsOfThing(game.ruleset, yard.battle, yard.thing())[2].values.present;
      };
      expect([present("ann"), present(null)]).toEqual([1, 2]);
    });
  });

  describe("leaving the table", () => {
    const leaving = (edge, at) =>
      yardOf(
        game,
        [],
        { red: { ann: at } },
        {
          sides: {
            red: {
              aims: [
                { kind: "award", points: 0, name: "" },
                { kind: "exit", edge, tag: null, points: 1 },
              ],
            },
          },
        },
      );

    test.each([
      ["north", [50, 3.25], [50, 3.35]],
      ["east", [196.75, 50], [196.65, 50]],
      ["south", [50, 196.75], [50, 196.65]],
      ["west", [3.25, 50], [3.35, 50]],
    ])("by the %s edge is open within 2 cm of it", (edge, near, far) => {
      expect([near, far].map((at) => leaving(edge, at).judge("leaveTable", "ann")?.code)).toEqual([
        undefined,
        "unsuited",
      ]);
    });

    test("shows a hidden rider, and takes its mount too", () => {
      const yard = leaving("west", [3, 50, { troop: game.rider, hidden: true }]);
      const mount = yard.battle.figures.find(({ joinedTo }) => joinedTo === "ann").id;
      expect(yard.judge("leaveTable", mount).code).toBe("unsuited");
      yard.give(act("leaveTable", "ann"));
      expect([yard.figure("ann"), yard.figure(mount)]).toMatchObject([
        { presence: "exited", hidden: false },
        { presence: "exited" },
      ]);
      expect(yard.told("exits")).toMatchObject([{ figure: "ann", rule: "T1" }]);
    });

    test("waits for the figure's own move", () => {
      const yard = leaving("west", [3, 50]);
      yard.toBlue();
      expect(yard.judge("leaveTable", "ann").code).toBe(
        { colonial: "notItsMove", heroic: "otherSideActs" }[game.id],
      );
    });
  });
});

test("heroic: things are handled only in the move phase, and a gun is fired only in the shoot phase", () => {
  const things = [thing("gun", 5, 50, { heldBy: "ann" }), thing("loot", 11, 50)];
  const sides = { red: { aims: [{ kind: "exit", edge: "west", tag: null, points: 1 }] } };
  const yard = yardOf(
    BOTH[1],
    things,
    { red: { ann: [1.5, 50], al: [8.5, 50] }, blue: { bob: [1.5, 90] } },
    { sides },
  );
  const uses = [
    ["fireGun", "ann"],
    ["dropThing", "ann"],
    ["leaveTable", "ann"],
    ["takeThing", "al"],
    ["destroyThing", "al"],
  ];
  const suits = () => uses.map(([id, figure]) => yard.actionOf(id).suits(yard.battle, yard.figure(figure)));
  expect(suits()).toEqual([false, true, true, true, true]);
  yard.toFire();
  expect(suits()).toEqual([true, false, false, false, false]);
});

describe("colonial: an animal", () => {
  test("is not locked by a stunned keeper, any more than a thing is", () => {
    const yard = yardOf(COLONIAL, [], {
      red: { ann: [46, 50] },
      blue: { bob: [53.25, 50], ox: [50, 50, { troop: "ox" }] },
    });
    yard.set("bob", { leads: "ox" });
    expect(yard.judge("lead", "ann", "ox").code).toBe("animalIsKept");
    yard.set("bob", { stunned: 1 });
    yard.give(act("lead", "ann", "ox"));
    expect(["ann", "bob"].map((id) => yard.figure(id).condition.leads)).toEqual(["ox", null]);
  });

  test.each([
    ["ox", "red", null],
    ["elephant", "red", "beast"],
    ["elephant", "blue", null],
  ])("C16: when an %s gains a keeper, its %s keeper leads %s", (kind, side, leads) => {
    const troop = { ...COLONIAL.ruleset.troops(COLONIAL.ruleset.tables)[kind], crew: [] };
    const squads = { red: { ann: [48 - troop.base / 2, 50] }, blue: {} };
    Object.assign(squads[side], { hal: [52 + troop.base / 2, 50], beast: [50, 50, { troop }] });
    const yard = yardOf(COLONIAL, [], squads);
    yard.set("hal", { leads: "beast", stunned: 1 });
    yard.give(act("lead", "ann", "beast"));
    expect(yard.figure("hal").condition.leads).toBe(leads);
  });
});

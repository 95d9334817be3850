import { describe, expect, it } from "vitest";
import { doorCost } from "../../../src/rules/doors/cost.ts";
import { BOTH } from "../both-games.ts";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { thing } from "../things/yard.ts";
import { EAST, houseOf, wallsWith, WEST } from "./house.ts";

const [COLONIAL, HEROIC] = BOTH;
const ACTIONS = ["openDoor", "shutDoor", "barDoor", "unbarDoor", "breakDoor"];
const allowed = (house, figure) => ACTIONS.filter((action) => !house.whyNot(action, figure));
const oddsOf = (house, figure) =>
  Object.fromEntries(
    house
      .actionOf("breakDoor")
      .forecast(house.battle, { figure: house.figure(figure), option: "door" })
      .odds.map(({ of, chance }) => [of, Math.round(chance * 6000) / 1000]),
  );

describe.each(BOTH)("doors in the $id rules", (game) => {
  const whole = game.id === "colonial" ? 12 : 14;
  const ann = { red: { ann: WEST } };
  const costOf = (house, figure, from) =>
    doorCost(game.ruleset, house.battle, house.figure(figure), house.door(), from);

  it.each([
    ["open", ["shutDoor"]],
    ["shut", ["openDoor", "barDoor", "breakDoor"]],
    ["barred", ["breakDoor"]],
    ["broken", []],
  ])("a door that is %s allows %j", (state, actions) => {
    expect(allowed(houseOf(game, state, ann), "ann")).toEqual(actions);
  });

  it("a figure must be within 1 cm of the door", () => {
    const house = houseOf(game, "shut", { red: { ann: [47.75, 48.5], al: [47.7, 51.5] } });
    expect([house.whyNot("openDoor", "ann"), house.whyNot("openDoor", "al")]).toEqual([
      undefined,
      "unsuited",
    ]);
  });

  it("a door is not reached round another wall, nor from a roof above it", () => {
    const walls = [...wallsWith("shut"), wall([40, 47.9], [50, 47.9])];
    expect(allowed(houseOf(game, "shut", { red: { ann: [48.7, 46.6] } }, { walls }), "ann")).toEqual([]);
    expect(allowed(houseOf(game, "shut", { red: { ann: [48.7, 46.6] } }), "ann")).toContain("openDoor");
    expect(
      allowed(houseOf(game, "shut", ann, { areas: [area(30, 30, 50, 70, { height: 6 })] }), "ann"),
    ).toEqual([]);
  });

  it("opening takes 2 cm, and the figure goes on through with the rest", () => {
    const house = houseOf(game, "shut", ann);
    expect(house.plan("ann", [55, 50]).refusal).toBeDefined();
    expect(notesOf(house.use("openDoor", "ann"))).toEqual(["opensDoor"]);
    expect(house.door()).toMatchObject({ door: "open", kind: "doorway" });
    expect(house.plan("ann", [48.5 + whole - 2, 50])).toMatchObject({ used: whole, refusal: undefined });
  });

  it("a figure with less than 2 cm left cannot open a door, and is told what it takes and what is left", () => {
    const house = houseOf(game, "shut", { red: { ann: [48.5 - whole + 1.5, 50] } });
    house.give(move("ann", [WEST]));
    expect(house.judge("openDoor", "ann", undefined, "door")).toMatchObject({
      code: "beyondWhatIsLeft",
      values: { cost: 2, left: expect.closeTo(1.5) },
    });
  });

  it("a bar is lifted only from the side that it was put on", () => {
    const house = houseOf(game, "open", { red: { ann: WEST, al: EAST } });
    house.use("shutDoor", "ann");
    house.use("barDoor", "ann");
    // Walking south, the west is on the right hand.
    expect(house.door()).toMatchObject({ door: "barred", kind: "tall", barredFrom: "right" });
    expect(house.whyNot("unbarDoor", "al")).toBe("barredBeyond");
    house.use("unbarDoor", "ann");
    expect([house.door().door, house.plan("ann", [47.5, 50]).used]).toEqual(["shut", 2 + 4 + 4 + 1]);
  });

  it("a door barred from no side is barred from inside its building, or else locked", () => {
    const both = { red: { ann: WEST, al: EAST } };
    const hut = houseOf(game, "barred", both, {
      door: { partOf: "hut" },
      areas: [area(50, 20, 70, 80, { id: "hut" })],
    });
    expect(["ann", "al"].map((id) => hut.whyNot("unbarDoor", id))).toEqual(["barredBeyond", undefined]);
    expect(houseOf(game, "barred", both).whyNot("unbarDoor", "al")).toBe("doorLocked");
  });

  it.each([
    ["a base", { red: { ann: [48, 48], al: [50.5, 50] } }, [], "inTheDoorway"],
    ["its own base", { red: { ann: [49.5, 50] } }, [], "inTheDoorway"],
    ["a gun", ann, [thing("gun", 52.1, 50)], "inTheDoorway"],
    [
      "a melee",
      { red: { ann: [48.3, 47.6], al: [48.75, 50.5] }, blue: { bob: [51.25, 50.5] } },
      [],
      "fightInDoorway",
    ],
  ])("a door does not shut on %s", (_, squads, things, code) => {
    expect(houseOf(game, "open", squads, { things }).whyNot("shutDoor", "ann")).toBe(code);
  });

  it("a hidden enemy in the doorway causes no refusal, but is found and keeps the door open", () => {
    const house = houseOf(game, "open", { red: { ann: [48, 48] }, blue: { bob: [50.8, 50.5] } });
    const bob = { ...house.figure("bob"), hidden: true };
    const battle = {
      ...house.battle,
      figures: house.battle.figures.map((each) => (each.id === "bob" ? bob : each)),
    };
    house.journal = new house.journal.constructor(game.ruleset, battle);
    expect(house.whyNot("shutDoor", "ann")).toBeUndefined();
    expect(notesOf(house.use("shutDoor", "ann"))).toEqual(["appears", "doorWillNotShut"]);
    expect(house.door().door).toBe("open");
  });

  it("a hidden figure that touches a door appears", () => {
    const house = houseOf(game, "shut", { red: { ann: [...WEST, { hidden: true }] } });
    house.set("ann", { prone: false });
    expect(notesOf(house.use("barDoor", "ann"))).toEqual(["appears", "barsDoor"]);
  });

  it("a figure that is prone, engaged or not due does nothing to a door", () => {
    const prone = houseOf(game, "shut", ann);
    prone.set("ann", { prone: true });
    const engaged = houseOf(game, "shut", { ...ann, blue: { bob: [46, 50], bea: EAST } });
    expect([allowed(prone, "ann"), allowed(engaged, "ann"), allowed(engaged, "bea")]).toEqual([[], [], []]);
  });

  it("a rider opens and breaks a door, but does not bar it", () => {
    const house = houseOf(game, "shut", { red: { ann: [47.5, 50, { troop: game.rider }] } });
    expect([allowed(house, "ann"), house.whyNot("barDoor", "ann")]).toEqual([
      ["openDoor", "breakDoor"],
      "barFromSaddle",
    ]);
  });

  it("three rolls of 4 or more break a door for good, and each try ends a move", () => {
    const house = houseOf(game, "barred", ann);
    expect(oddsOf(house, "ann")).toEqual({ doorDamaged: 3 });
    const outcomes = [3, 4, 6, 4].map((face, index) => {
      house.toRound(index + 1);
      if (index === 3) expect(oddsOf(house, "ann")).toEqual({ doorBroken: 3 });
      const [{ outcome }] = rollsOf(house.use("breakDoor", "ann", { breakDoor: [face] }));
      expect(house.plan("ann", [47, 50]).refusal).toBeDefined();
      return outcome;
    });
    expect(outcomes).toEqual(["doorHolds", "doorDamaged", "doorDamaged", "doorBroken"]);
    expect([house.door().kind, allowed(house.toRound(5), "ann")]).toEqual(["doorway", []]);
  });

  it("undo gives back the door and the move, but not a roll", () => {
    const house = houseOf(game, "shut", ann);
    const before = house.battle;
    house.use("barDoor", "ann");
    house.give({ type: "undo" });
    expect(house.battle).toEqual(before);
    house.use("breakDoor", "ann", { breakDoor: [5] });
    expect(house.attempt({ type: "undo" }).code).toBe("diceWereSeen");
  });

  it("the cost of a door is what the actions take", () => {
    const barred = houseOf(game, "barred", ann, { door: { barredFrom: "right", damage: 1 } });
    expect(costOf(houseOf(game, "broken", ann), "ann")).toEqual({ length: 0, tries: 0 });
    expect(costOf(houseOf(game, "shut", ann), "ann")).toEqual({ action: "openDoor", length: 2, tries: 0 });
    expect(costOf(barred, "ann")).toEqual({ action: "unbarDoor", length: 6, tries: 0 });
    expect(costOf(barred, "ann", { x: 60, y: 50 })).toEqual({
      action: "breakDoor",
      length: 0,
      tries: expect.closeTo(4),
    });
  });

  it("stored tables that lack doors get the defaults", () => {
    const { doors, ...old } = game.ruleset.tables;
    expect(game.ruleset.schemas.tables.parse(old).doors).toEqual(doors);
  });
});

it("with typed dice, a heroic blow at a door waits for its die, and the door takes what is typed", () => {
  const house = houseOf(
    HEROIC,
    "barred",
    { red: { ann: WEST } },
    { door: { damage: 2 }, settings: { dice: "typed" } },
  );
  for (const initiative of ["6", "1"]) house.answer(initiative);
  house.send(act("breakDoor", "ann", undefined, "door"));
  expect(house.door().door).toBe("barred");
  const entry = house.answer("4");
  expect(rollsOf(entry)).toMatchObject([{ reason: "breakDoor", faces: [4], outcome: "doorBroken" }]);
  expect([house.door().door, house.battle.pending]).toEqual(["broken", null]);
});

describe("the strong at a door", () => {
  it("an elephant adds 4, so it breaks a door on a 4, and does nothing else to one", () => {
    const troop = Object.values(COLONIAL.ruleset.troops(COLONIAL.ruleset.tables)).find(
      ({ kind }) => kind === "elephant",
    );
    const house = houseOf(COLONIAL, "shut", { red: { jumbo: [49.5 - troop.base / 2, 50, { troop }] } });
    expect([allowed(house, "jumbo"), oddsOf(house, "jumbo")]).toEqual([
      ["breakDoor"],
      { doorBroken: 3, doorDamaged: 3 },
    ]);
    // It needs a second try half of the time, and a third a quarter.
    expect(doorCost(COLONIAL.ruleset, house.battle, house.figure("jumbo"), house.door()).tries).toBeCloseTo(
      1.75,
    );
  });

  it("Strength 6 adds 3", () => {
    const archer = HEROIC.ruleset.troops(HEROIC.ruleset.tables).archer;
    const troop = { ...archer, profile: { ...archer.profile, strength: 6 } };
    expect(oddsOf(houseOf(HEROIC, "shut", { red: { ann: [...WEST, { troop }] } }), "ann")).toEqual({
      doorBroken: 2,
      doorDamaged: 4,
    });
  });
});

describe("doors and colonial orders and flight", () => {
  it("a house rule can make barring a door take an order", () => {
    const tables = structuredClone(COLONIAL.ruleset.tables);
    tables.orders.others.push("barDoor");
    const house = houseOf(COLONIAL, "shut", { red: { ann: WEST } }, { tables });
    expect([house.whyNot("openDoor", "ann"), house.whyNot("barDoor", "ann")]).toEqual([
      undefined,
      "noLeader",
    ]);
  });

  it("a fleeing figure opens no door, and does not pass a shut one", () => {
    const house = houseOf(COLONIAL, "shut", { red: { ann: EAST } });
    house.set("ann", { nerve: "fleeing" });
    expect(house.whyNot("openDoor", "ann")).toBe("isFleeing");
    house.toRound(2);
    expect([house.door().door, house.at("ann")[0] > 50]).toEqual(["shut", true]);
  });
});

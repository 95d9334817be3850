import { describe, expect, test } from "vitest";
import { gap } from "../../../src/rules/geometry/base.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { field, objections, plan } from "./moving.ts";
import { fence, houseRules, isLost, man, oddsOf, rider } from "./skirmish.ts";

describe("control zones", () => {
  test.each([
    [1.9, ["controlZone"]],
    [2, []],
  ])("H6, H7, example 2: passing an enemy with a gap of %d cm", (clear, expected) => {
    const y = 50 + 2.5 + clear;
    expect(objections(field([man(), 43.5, y], { bob: [man(), 50, 50] }), [56.5, y])).toEqual(expected);
  });

  test("H6: one that starts inside a zone may leave or charge, but come no closer", () => {
    const game = field([man(), 45.7, 50], { bob: [man(), 50, 50] });
    expect(objections(game, [46, 50])).toEqual(["controlZone"]);
    expect(objections(game, [40, 50])).toEqual([]);
    expect(plan(game, [50, 50])).toMatchObject({ objections: [], contacts: ["bob"] });
  });

  test("H6: a charge may touch two enemies", () => {
    const game = field([man(), 40, 50], { bob: [man(), 50, 48.5], ben: [man(), 50, 51.5] });
    expect(plan(game, [47.98, 50])).toMatchObject({ objections: [], contacts: ["bob", "ben"] });
  });

  test("H7: a charger may not cross another's zone before its target's, but may after", () => {
    const screened = field([man(), 40, 50], { bob: [man(), 52, 50], ben: [man(), 46, 53.5] });
    expect(objections(screened, [52, 50])).toEqual(["controlZone"]);
    const inLine = field([man(), 40, 50], { bob: [man(), 50, 50], ben: [man(), 50, 53] });
    expect(objections(inLine, [50, 50])).toEqual([]);
  });

  test("H7: inside its target's zone it crosses another's only on the way in", () => {
    const around = (blue) =>
      objections(field([man(), 44, 50], { bob: [man(), 50, 50], ...blue }), [46, 50], [47, 53], [50, 52.5]);
    expect([around({}), around({ ben: [man(), 47, 57] })]).toEqual([[], ["controlZone"]]);
  });

  test("H7: an engaged figure keeps its zone unless the setting takes it away", () => {
    const past = (tables) =>
      objections(
        field([man(), 44, 53.8], { bob: [man(), 50, 50] }, { tables }, { amy: [man(), 50, 47.5] }),
        [56, 53.8],
      );
    expect(past(heroic.tables)).toEqual(["controlZone"]);
    expect(past(houseRules("movement", { engagedAndProneLoseZone: true }))).toEqual([]);
  });

  test("H7: a charge by a click finds the way round a zone", () => {
    const game = field([man(), 40, 50], { bob: [man(), 53, 50], ben: [man(), 46, 53.5] });
    game.send(act("chargeIn", "ann", "bob"));
    expect(game.markers("bob")).toEqual(["engaged"]);
    expect(game.markers("ben")).toEqual([]);
  });

  test("H7: a prone figure keeps its zone unless the setting takes it away", () => {
    const past = (tables) =>
      objections(
        field([man(), 44, 53.8], { bob: [man(), 50, 50] }, { tables, conditions: { bob: { prone: true } } }),
        [56, 53.8],
      );
    expect(past(heroic.tables)).toEqual(["controlZone"]);
    expect(past(houseRules("movement", { engagedAndProneLoseZone: true }))).toEqual([]);
  });
});

describe("charges", () => {
  test("H8: the target must be seen from where the move began, however many drags it takes", () => {
    const game = field([man(), 47, 50], { bob: [man(), 55, 50] }, { walls: [wall([50, 40], [50, 51])] });
    game.send(move("ann", [[49, 54]]));
    expect(objections(game, [52, 54], [55, 50])).toEqual(["chargeUnseen"]);
  });

  test("H8: contact ends the move of the charger and holds the charged", () => {
    const game = field([man(), 45, 50], { bob: [man(), 50, 50] });
    game.send(move("ann", [[50, 50]]));
    expect(gap(game.figure("ann"), game.figure("bob"))).toBeCloseTo(0, 1);
    expect(game.attempt(move("ann", [[44, 50]])).code).toBe("engagedInFight");
    game.send(act("finishMoving"));
    expect(game.attempt(move("bob", [[58, 50]])).code).toBe("engagedInFight");
  });

  test("H8: a charger moves no further even if its foe is then lost", () => {
    const game = field([man(), 45, 50], { bob: [man(), 50, 50] });
    game.send(move("ann", [[50, 50]]));
    game.send({ type: "set", figure: "bob", changes: { presence: "casualty" } });
    expect(game.attempt(move("ann", [[44, 50]])).code).toBe("moveHasEnded");
  });

  test("H8, H29: a rider's move into contact counts as a charge, for two dice against one", () => {
    const game = field([rider(), 40, 50], { bob: [man(), 50, 50] });
    expect(oddsOf(heroic.movement.forecast(game.battle, plan(game, [50, 50]))).winsDuel).toBeCloseTo(
      143 / 216,
      10,
    );
  });

  test("a charge shows the odds of its fight", () => {
    const game = field([man({ fight: 4 }), 45, 50], { bob: [man(), 50, 50] });
    const odds = oddsOf(heroic.movement.forecast(game.battle, plan(game, [50, 50])));
    expect(odds.winsDuel).toBeCloseTo(7 / 12, 10);
    expect(odds.slays).toBeCloseTo(7 / 24, 10);
    expect(odds.isSlain).toBeCloseTo(5 / 24, 10);
  });

  test("a throwing weapon is thrown from 2 cm, and a kill leaves the rest of the move", () => {
    const charge = (dice) => {
      const game = field([man({ weapons: ["throwingWeapon"] }), 42, 50], { bob: [man(), 50, 50] });
      game.send(move("ann", [[50, 50]]), dice);
      return game;
    };
    expect(charge([3]).markers("ann")).toEqual(["engaged"]);
    const killed = charge([4, 4]);
    expect(isLost(killed, "bob")).toBe(true);
    expect(heroic.movement.reach(killed.battle, killed.figure("ann"))[0].left).toBeCloseTo(10.5, 4);
  });
});

describe("defended barriers", () => {
  const held = (y, fields, x = 51.26) =>
    field([man(), 44, y], { bob: [man(), x, 50] }, { walls: [fence(fields)] });

  test("H11: the zone reaches 2 cm beyond the barrier, and is shown", () => {
    const game = held(53);
    expect(objections(game, [46.7, 51.2])).toEqual([]);
    expect(objections(game, [46.85, 51.2])).toEqual(["barrierZone"]);
    const [, { at, to, radius }] = heroic.movement.zones(game.battle, game.figure("ann"));
    expect([at.x, at.y, to.x, to.y, radius].map((each) => Number(each.toFixed(2)))).toEqual([
      50, 48.75, 50, 51.25, 2,
    ]);
  });

  test("H11: no enemy crosses within 2 cm of the defender's base, even to charge it", () => {
    expect(objections(held(53.2), [52, 53.2], [53.2, 51.6])).toEqual(["defendedBarrier"]);
    expect(objections(held(54.6), [56, 54.6])).toEqual([]);
  });

  test("H11: a figure that does not touch the barrier does not defend it", () => {
    const game = held(50, {}, 54);
    expect(heroic.movement.zones(game.battle, game.figure("ann")).filter(({ to }) => to)).toEqual([]);
  });

  test.each([
    ["is prone", 51.26, { walls: [fence()], conditions: { bob: { prone: true } } }],
    ["stands at the foot of a cliff", 48.74, { walls: [fence({ kind: "cliff", height: 8 })] }],
  ])("H11: nor does one that %s", (_, x, options) => {
    const game = field([man(), 30, 50], { bob: [man(), x, 50] }, options);
    expect(heroic.movement.zones(game.battle, game.figure("ann")).filter(({ to }) => to)).toEqual([]);
  });

  test("H30: the one that was there first defends, whoever has the initiative", () => {
    const game = field(
      [man(), 44, 50],
      { bob: [man(), 51.26, 50] },
      { walls: [fence()], turn: { initiative: "blue", step: "second" } },
    );
    game.send(act("chargeIn", "ann", "bob"));
    game.send(act("finishMoving"));
    expect(rollsOf(game.send(act("fightTheRest"), [1, 6, 4, 3]), "barrier")).toMatchObject([
      { target: "bob" },
    ]);
  });

  test("H11, H30: a cliff edge is defended from above, and reached only where it can be climbed", () => {
    expect(plan(held(50, { kind: "cliff", height: 8, climbable: true }), [51, 50]).contacts).toEqual(["bob"]);
    expect(plan(held(50, { kind: "cliff", height: 8 }), [51, 50]).contacts).toEqual([]);
  });

  test("H30: a figure dropped on a defender stops against its own side of the barrier, in contact", () => {
    const game = held(50);
    expect(notesOf(game.send(move("ann", [[51.2, 50.3]])))).toContain("chargesHome");
    expect(game.figure("ann").at.x).toBeCloseTo(48.75, 1);
  });

  test("H30: each of a line of defenders can be charged, and a second attacker fits beside the first", () => {
    const line = { bob: [man(), 51.26, 50], ben: [man(), 51.26, 53.5], bill: [man(), 51.26, 46.5] };
    const game = field([man(), 42, 52], line, { walls: [fence()] }, { amy: [man(), 41, 47] });
    game.send(act("chargeIn", ["ann", "amy"], "bob"));
    expect([game.markers("ann"), game.markers("amy")]).toEqual([["engaged"], ["engaged"]]);
  });
});

describe("the ground", () => {
  const bog = { areas: [area(44, 40, 47, 60, { ground: "difficult" })] };

  test("H13: difficult ground counts double, and four times for riders", () => {
    expect(plan(field([man(), 40, 50], {}, bog), [50, 50]).used).toBeCloseTo(13);
    expect(plan(field([rider(), 40, 50], {}, bog), [50, 50])).toMatchObject({
      used: expect.closeTo(19),
      allowance: 24,
    });
    expect(objections(field([man(), 40, 50], {}, bog), [51.1, 50])).toEqual(["beyondMove"]);
  });

  test("H13: lying down and standing up each cost half a move", () => {
    const game = field([man(), 40, 50]);
    game.send(act("goProne", "ann"));
    game.send(act("getUp", "ann"));
    expect(game.attempt(move("ann", [[40.1, 50]])).code).toBe("beyondMove");
  });

  test("H13: a prone figure crawls 2 cm and cannot charge, or gets up and has half its move", () => {
    const game = field([man(), 40, 50], { bob: [man(), 40, 54] }, { conditions: { ann: { prone: true } } });
    expect(heroic.movement.reach(game.battle, game.figure("ann"))).toEqual([
      { gait: "getUp", left: 7 },
      { gait: "bellyCrawl", left: 2 },
    ]);
    expect(game.attempt(move("ann", [[40, 54]], "bellyCrawl")).code).toBe("lyingProne");
    game.send(move("ann", [[40, 48]], "bellyCrawl"));
    expect(game.markers("ann")).toEqual(["lyingProne"]);
  });

  test("H13: bases do not pass through bases", () => {
    expect(objections(field([man(), 40, 50], {}, {}, { amy: [man(), 45, 52] }), [50, 50])).toEqual([
      "baseInTheWay",
    ]);
  });
});

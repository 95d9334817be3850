import { describe, expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { act, move, notesOf, point, rollsOf, wall } from "../game.ts";
import { fightAll, hero, man, reserve, rider, skirmish } from "./skirmish.ts";

const set = (figure, changes) => ({ type: "set", figure, changes });
const count = (marker, value) => ({ type: "mark", figure: "ann", marker, value });

describe("counters", () => {
  const field = () =>
    skirmish("move", {
      red: { ann: [hero({ wounds: 3, might: 3, will: 2, fate: 1 }), 20, 50] },
      blue: { rest: reserve() },
    });

  test("the GM sets Wounds, Might, Will and Fate to any number that the profile allows", () => {
    const game = field();
    for (const [marker, value] of Object.entries({ woundsLost: 2, might: 1, will: 0, fate: 1 }))
      game.send(count(marker, value));
    expect(game.markers("ann")).toEqual(["woundsLost 2", "might 1", "fate 1"]);
  });

  test.each([
    ["woundsLost", 3, 2],
    ["might", 4, 3],
  ])("%s cannot be %d, and the refusal says that %d is the most", (marker, value, most) => {
    expect(field().attempt(count(marker, value))).toMatchObject({ code: "countTooHigh", values: { most } });
  });
});

describe("in the middle of the fights", () => {
  const field = (ann) =>
    skirmish("fight", {
      red: { ann, amy: [man(), 50, 90], rest: reserve(10) },
      blue: { bob: [man(), 53.25, 50], ben: [man(), 52.5, 90], last: reserve() },
    });

  test("H23: a rider whose mount is taken off fights on from its own base", () => {
    const game = field([rider(), 50, 50]);
    game.send(set("ann-mount", { presence: "casualty" }));
    expect([game.figure("ann").base, game.markers("ann")]).toEqual([2.5, ["engaged"]]);
    expect(game.battle.turn.pairs).toHaveLength(2);
  });

  test("H21, H23: a casualty brought back has one Wound, and is back in its fight", () => {
    const game = field([hero({ wounds: 2 }), 50.75, 50]);
    game.send(set("ann", { presence: "casualty", condition: { woundsLost: 2 } }));
    expect(game.battle.turn.pairs).toHaveLength(1);
    game.send(set("ann", { presence: "table" }));
    expect([game.markers("ann"), game.battle.turn.pairs.length]).toEqual([["woundsLost 1", "engaged"], 2]);
  });

  test("H24: a duel roll of several dice says that its best was kept", () => {
    const game = skirmish("fight", {
      red: { ann: [man({ attacks: 2 }), 50, 50] },
      blue: { bob: [man(), 52.5, 50] },
    });
    const duel = rollsOf(game.send(fightAll, [2, 5, 3, 1, 1]), "duel");
    expect(duel.map(({ total, best }) => [total, best])).toEqual([
      [5, true],
      [3, undefined],
    ]);
  });
});

describe("a figure that the GM has hidden", () => {
  const archer = man({ weapons: ["bow"] });
  const caster = hero({ will: 1, powers: ["hold"] });
  const lurking = (phase, troop, options) =>
    skirmish(
      phase,
      { red: { ann: [troop, 20, 50] }, blue: { bob: [troop, 45, 50, { hidden: true }], rest: reserve() } },
      options,
    );

  test.each([
    ["shoot", archer, "shoot"],
    ["move", caster, "cast"],
    ["move", man(), "chargeIn"],
  ])("cannot be a target in the %s phase", (phase, troop, action) => {
    expect(lurking(phase, troop).attempt(act(action, "ann", "bob")).code).toBe("targetHidden");
  });

  test("shows no control zone", () => {
    const game = lurking("move", man());
    expect(heroic.movement.zones(game.battle, game.figure("ann")).map(({ at }) => at.x)).toEqual([190]);
  });

  test.each([
    ["moves", "move", man(), move("bob", [[46, 50]]), []],
    ["shoots", "shoot", archer, act("shoot", "bob", "ann"), [1]],
    ["casts", "move", caster, act("cast", "bob", "ann"), [1]],
  ])("appears when it %s", (_, phase, troop, command, dice) => {
    const game = lurking(phase, troop, { turn: { initiative: "blue" } });
    game.send(command, dice);
    expect(game.figure("bob").hidden).toBe(false);
  });

  // A move of 14 cm, a zone of 2 and two half bases make 18.5 cm between centres.
  test.each([
    [26.4, [], true],
    [26.5, [], false],
    [26.5, [wall([40, 20], [40, 80])], true],
  ])(
    "is seen by an enemy one move from its zone: from x = %d with walls %j, hidden is %s",
    (x, walls, hidden) => {
      const game = lurking("move", man(), { walls });
      game.send(move("ann", [[x, 50]]));
      expect(game.figure("bob").hidden).toBe(hidden);
    },
  );
});

describe("a hidden figure behind tall terrain", () => {
  const corner = (blue = {}) =>
    skirmish(
      "move",
      {
        red: { ann: [man(), 45, 53] },
        blue: { bob: [man(), 53, 49, { hidden: true }], ...blue, rest: reserve() },
      },
      { walls: [wall([50, 30], [50, 51.5])] },
    );
  const past = move("ann", [[58, 53]]);

  test.each([
    ["past it", [[58, 53]]],
    [
      "against it",
      [
        [53, 53],
        [53, 51.5],
      ],
    ],
    [
      "onto it",
      [
        [53, 53],
        [53, 49],
      ],
    ],
  ])("does not show in the plan or the forecast of a move %s", (_, through) => {
    const { battle } = corner();
    const [ann] = battle.figures;
    const plan = heroic.movement.plan(battle, ann, [ann.at, ...through.map(point)]);
    expect(plan).toMatchObject({ objections: [], contacts: [] });
    expect(plan.path.at(-1)).toEqual(point(through.at(-1)));
    expect(heroic.movement.forecast(battle, plan).odds).toEqual([]);
  });

  // Centres 4 cm apart across the path are 4.5 apart with 2.06 cm still to go along it.
  test("is found by a figure that reaches its zone, which stops there and may go on", () => {
    const game = corner();
    expect(notesOf(game.send(past))).toEqual(["appears", "advances"]);
    expect(game.figure("ann").at.x).toBeCloseTo(53 - Math.sqrt(4.5 ** 2 - 4 ** 2));
    expect(game.attempt({ type: "undo" }).code).toBe("enemyWasSeen");
    expect(game.attempt(past).code).toBe("controlZone");
    game.send(move("ann", [[50, 56]]));
  });

  test("stops a charge at another", () => {
    const game = corner({ ben: [man(), 60, 53] });
    expect(notesOf(game.send(act("chargeIn", "ann", "ben")))).toEqual(["appears", "advances"]);
  });
});

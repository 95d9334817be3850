import { describe, expect, test } from "vitest";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { factsOfThing } from "../../../src/rules/things/facts.ts";
import { BOTH } from "../both-games.ts";
import { act, move, rollsOf, wall } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

describe.each(BOTH)("$id: a gun", (game) => {
  /** Ann holds the gun and Al serves it. Bob is 37.5 cm from her, beyond it. */
  function battery({ red, blue, fields, before, ...options } = {}) {
    const squads = { red: { ann: [50, 50], al: [53.5, 53.5], ...red }, blue: { bob: [90, 50], ...blue } };
    const yard = yardOf(game, [thing("gun", 53.5, 50, { heldBy: "ann", ...fields })], squads, options);
    before?.(yard);
    yard.toFire();
    return yard;
  }
  const either = (colonial, heroic) => ({ colonial, heroic })[game.id];
  const onGuns = (effect) => ({
    name: "",
    sight: null,
    rules: [specialRuleSchema.parse({ name: "Gatling", when: [{ kind: "attack", how: "gun" }], effect })],
  });

  test("fires the further shots that a rule gives to guns", () => {
    const yard = battery({ conditions: onGuns({ kind: "shots", more: 2 }) });
    const use = { figure: yard.figure("ann"), target: yard.figure("bob") };
    const misses = (yard.battle.tables.things.gun.hitsOn - 1) / 6;
    expect(yard.actionOf("fireGun").forecast(yard.battle, use).odds[0].chance).toBeCloseTo(1 - misses ** 3);
    expect(rollsOf(yard.give(act("fireGun", "ann", "bob"), { gun: [1, 1, 1] }), "gun")).toHaveLength(3);
  });

  test.each([
    [10, ["bea"]],
    [1, []],
  ])("with a rule for a blast of %s cm has the wider of that and its own", (radius, caught) => {
    const yard = battery({ conditions: onGuns({ kind: "blast", radius }), blue: { bea: [90, 62] } });
    yard.give(act("fireGun", "ann", "bob"), { gun: [6] });
    expect(
      yard.told("blastCatches").flatMap(({ values }) => values.caught.map(({ figure }) => figure)),
    ).toEqual(caught);
  });

  const range = either(100, 80);

  test.each([
    ["with its crew at hand", {}, undefined],
    ["at its full range", { blue: { bob: [52.5 + range, 50] } }, undefined],
    ["beyond its range", { blue: { bob: [52.6 + range, 50] } }, "outOfReach"],
    ["with a crew of one", { red: { al: [53.5, 60] } }, "lacksCrew"],
    ["twice in a round", { fields: { firedIn: 1 } }, "noShotsLeft"],
    ["after other hands have moved it", { fields: { moved: 1, movedIn: 1 } }, "gunHasMoved"],
    ["after it was captured on the move", { fields: { moved: 0, movedIn: 1 } }, undefined],
    ["after moving in an earlier round", { fields: { moved: 1, movedIn: 0 } }, undefined],
    [
      "after its holder has moved",
      { before: (yard) => yard.give(move("ann", [[49.5, 50]])) },
      either("takesWholeMove", "movedTooFarToShoot"),
    ],
    ["at a hidden figure", { blue: { bob: [90, 50, { hidden: true }] } }, "targetHidden"],
    ["through a tall wall", { walls: [wall([70, 0], [70, 99])] }, either("lineBlocked", "doesNotSee")],
    ["into a fight", { red: { amy: [90, 52.5] } }, either("firingIntoMelee", "scruplesOverFight")],
    ["by a holder in a fight", { blue: { foe: [47.5, 50] } }, either("heldInMelee", "engagedInFight")],
    ["that is a wagon", { fields: { kind: "wagon" } }, "unsuited"],
    ["that nobody holds", { fields: { heldBy: null } }, "unsuited"],
  ])("fired %s", (_, options, code) => {
    const yard = battery({
      ...options,
      red: { archer: [120, 150], ...options.red },
      blue: { mark: [140, 150], ...options.blue },
    });
    expect(yard.judge("fireGun", "ann", "bob")?.code).toBe(code);
  });

  test.each([
    [1, { figure: { figure: "ann" } }],
    [0, { thing: "The gun" }],
  ])("names what it objects to, if it last fired in round %d", (firedIn, first) => {
    const yard = battery({
      fields: { firedIn, moved: 1, movedIn: 1 },
      blue: { bob: [162.5, 50] },
      settings: { enforcement: "warn" },
    });
    const use = { figure: yard.figure("ann"), target: yard.figure("bob") };
    expect(
      [...yard.actionOf("fireGun").objections(yard.battle, use)].slice(-2).map(({ values }) => values),
    ).toEqual([first, { distance: 110, range }]);
  });

  test("is aimed at an enemy, and hits half the time", () => {
    const yard = battery();
    expect([yard.judge("fireGun", "ann"), yard.judge("fireGun", "ann", "al").code]).toEqual([
      undefined,
      "notAnEnemy",
    ]);
    expect(
      yard
        .actionOf("fireGun")
        .forecast(yard.battle, { figure: yard.figure("ann"), target: yard.figure("bob") }),
    ).toMatchObject({
      facts: [{ key: "special.fact.blast", values: { name: "The gun", radius: 2, enemies: 0, friends: 0 } }],
      odds: [{ of: "hit", chance: 1 / 2 }],
    });
  });

  test("misses on a 3, which spends its shot and its holder's until the next round", () => {
    const yard = battery();
    const entry = yard.give(act("fireGun", "ann", "bob"), { gun: [3] });
    expect(rollsOf(entry).filter(({ reason }) => reason !== "initiative")).toMatchObject([
      { reason: "gun", figure: "ann", target: "bob", needs: 4, outcome: "miss" },
    ]);
    expect(yard.figure("ann").condition).toMatchObject(either({ acted: true }, { shotsFired: 1 }));
    expect(factsOfThing(game.ruleset, yard.battle, yard.thing()).map(({ key }) => key)).toContain(
      "thing.fired",
    );
    yard.toRound(2).toFire();
    expect(yard.judge("fireGun", "ann", "bob")).toBeUndefined();
  });

  test("hits on a 4 its target and everyone within 2 cm of it, friend or foe", () => {
    const man = game.ruleset.troops(game.ruleset.tables)[game.man];
    const troop = either(man, { ...man, profile: { ...man.profile, ruthless: true } });
    const yard = battery({
      red: { amy: [90, 45.5, { troop }] },
      blue: { near: [90, 54.5], far: [94.6, 50] },
    });
    // C29: a 3 less the gun's 2 kills. H20: Strength 6 wounds Defence 3 on a 3.
    yard.give(act("fireGun", "ann", "bob"), {
      gun: [4],
      woundEffect: [3, 3, 3],
      toWound: [3, 3, 3],
    });
    expect(["bob", "near", "amy", "far"].map((id) => yard.figure(id).presence)).toEqual([
      "casualty",
      "casualty",
      "casualty",
      "table",
    ]);
  });

  const forecastOf = (yard, target = "bob") =>
    yard
      .actionOf("fireGun")
      .forecast(yard.battle, { figure: yard.figure("ann"), target: target && yard.figure(target) });

  test("says how wide its blast is before it is aimed", () => {
    expect(forecastOf(battery(), "")).toEqual({
      facts: [{ key: "thing.blast", values: { blast: 2 } }],
      modifiers: [],
      odds: [{ of: "hit", chance: 1 / 2 }],
    });
  });

  test("warns of a friend in its blast, whom a scrupulous side will not risk", () => {
    const yard = battery({ red: { amy: [90, 45.5] }, blue: { near: [90, 54.5] } });
    expect(forecastOf(yard).odds).toContainEqual({ of: "hitsFriend", chance: 1 / 2 });
    expect(forecastOf(battery({ blue: { near: [90, 54.5] } })).odds).toHaveLength(1);
    expect(yard.judge("fireGun", "ann", "bob")?.code).toBe(either(undefined, "scruplesOverBlast"));
  });

  test("hits nobody behind a tall wall", () => {
    const yard = battery({ blue: { near: [90, 54.5] }, walls: [wall([85, 52], [95, 52])] });
    yard.give(act("fireGun", "ann", "bob"), { gun: [4], woundEffect: [3, 3], toWound: [3, 3] });
    expect(["bob", "near"].map((id) => yard.figure(id).presence)).toEqual(["casualty", "table"]);
  });

  test("is a firearm to special rules, and its target is their foe", () => {
    const when = [
      { kind: "attack", how: "firearm" },
      { kind: "tagged", subject: "foe", tag: "beast" },
    ];
    const rules = [
      specialRuleSchema.parse({ name: "Keen", when, effect: { kind: "modify", roll: "shoot", by: 1 } }),
    ];
    const yard = battery({
      blue: { bob: [90, 50, { tags: ["beast"] }], cy: [70, 70] },
      conditions: { name: "", sight: null, rules },
    });
    expect(forecastOf(yard)).toMatchObject({
      modifiers: [{ name: "Keen" }],
      odds: [{ chance: expect.closeTo(4 / 6, 9) }],
    });
    expect(rollsOf(yard.give(act("fireGun", "ann", "bob"), { gun: [3] }), "gun")).toMatchObject([
      { outcome: "hit" },
    ]);
  });

  test("kills nobody on a wound roll that is one worse", () => {
    const yard = battery();
    yard.give(act("fireGun", "ann", "bob"), { gun: [6], woundEffect: [4], toWound: [2] });
    expect(yard.figure("bob").presence).toBe("table");
  });

  test("says nothing of having fired before the battle begins", () => {
    const { start } = battery().journal;
    expect(
      factsOfThing(game.ruleset, start, start.things[0]).filter(({ key }) => /fired/i.test(key)),
    ).toEqual([]);
  });
});

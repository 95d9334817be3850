import { describe, expect, test } from "vitest";
import { firePointBlank } from "../../../src/games/colonial/rules/melee/point-blank.ts";
import { chanceOf } from "../../../src/rules/dice/odds.ts";
import { SHIPPED_RULES } from "../../../src/rules/special/shipped-rules.ts";
import { area } from "../game.ts";
import {
  casting,
  COLONIAL,
  everyEnding,
  GAMES,
  HEROIC,
  isDead,
  MEASURES,
  moving,
  played,
  rule,
  shooting,
} from "./scenes.ts";

const plus = (roll, ...when) => rule({ kind: "modify", roll, by: 1 }, { when });
const change = (trait, by, ...when) => rule({ kind: "change", trait, by }, { when });
const is = (state, terms) => ({ kind: "is", state, ...terms });
const AT_BEAST = { kind: "tagged", subject: "foe", tag: "beast" };
const BEAST = { tags: ["beast"] };
/** Nearer to Ann than Bob is, so a rule that looked at the nearest enemy would see him. */
const DECOY = { cy: { at: [38, 54] } };

describe.each(GAMES)("in the $id rules", (game) => {
  const pick = (colonial, heroic) => ({ colonial, heroic })[game.id];
  const VALUES = {
    hit: [0.5, pick(0.6, 4 / 6)],
    kill: [pick(0.1, 1 / 6), pick(0.15, 1 / 4)],
    win: [pick(15 / 36, 1 / 2), pick(21 / 36, 23.5 / 36)],
    slay: [pick(3 / 36, 1 / 4), pick(4.5 / 36, 1 / 3)],
    dares: [pick(1 / 2, 21 / 36), pick(5 / 6, 26 / 36)],
  };
  const applies = (measure, setting, isOn = true) =>
    expect(MEASURES[measure](game, setting)).toBeCloseTo(VALUES[measure][Number(isOn)], 9);
  const ROLLS = [
    ["hit", "shoot", "shooting"],
    ["kill", "wound", "shooting"],
    ["win", "fight", "melee"],
    ["slay", "wound", "melee"],
    ["dares", "courage", "melee"],
  ];

  test.each(ROLLS)("the foe is the one attacked, for %s", (measure, roll) => {
    const ann = { rules: [plus(roll, AT_BEAST)] };
    applies(measure, { ann, bob: BEAST, blue: DECOY });
    applies(measure, { ann, blue: { cy: { ...DECOY.cy, ...BEAST } } }, false);
  });

  test.each(ROLLS)("the kind of attack is known, for %s", (measure, roll, how) => {
    applies(measure, { ann: { rules: [plus(roll, { kind: "attack", how })] } });
    applies(measure, { ann: { rules: [plus(roll, { kind: "attack", how, not: true })] } }, false);
  });

  test("a weapon counts only in the attack that is made with it", () => {
    const [gun, blade] = pick(["repeater", "sword"], ["bow", "spear"]);
    const ann = (item) => ({
      rules: [plus("wound", { kind: "weapon", item })],
      profile: pick({ blade }, { gear: [blade] }),
    });
    applies("kill", { ann: ann(gun) });
    applies("kill", { ann: ann(blade) }, false);
    applies("slay", { ann: ann(blade) });
  });

  test.each([is("charging"), is("engaged"), is("still", { not: true })])(
    "a charge's forecast knows that %j",
    (fact) => {
      applies("win", { ann: { rules: [plus("fight", fact)] } });
      applies("slay", { ann: { rules: [plus("wound", fact)] } });
    },
  );

  test("a figure is charging as it tests to charge", () => {
    applies("dares", { ann: { rules: [plus("courage", is("charging"))] } });
  });

  test("a test is demanded only of the chargers that the rule speaks of", () => {
    const bob = { rules: [rule({ kind: "test", of: "chargers" }, { when: [AT_BEAST] })] };
    const red = { cy: { at: [54, 50], ...BEAST } };
    expect(MEASURES.charges(game, { ann: BEAST, bob })).toBeCloseTo(VALUES.dares[0], 9);
    expect(MEASURES.charges(game, { bob, red })).toBe(1);
  });

  test("the weather's rules act on everyone, and only on their own roll", () => {
    applies("hit", { weather: [plus("shoot")] });
    applies("hit", { weather: [plus("wound")] }, false);
  });

  test("duplicates do not stack, but rules of two names do", () => {
    applies("hit", { ann: { rules: [plus("shoot"), plus("shoot")] } });
    const rules = [plus("shoot"), { ...plus("shoot"), name: "Other" }];
    expect(MEASURES.hit(game, { ann: { rules } })).toBeCloseTo(pick(0.7, 5 / 6), 9);
  });

  test("of two re-rolls the wider counts", () => {
    const rules = [1, 2].map((worst) => rule({ kind: "reroll", roll: "shoot", worst }));
    expect(MEASURES.hit(game, { ann: { rules } })).toBeCloseTo(pick(0.6, 2 / 3), 9);
  });

  test("a re-roll and a modifier both count", () => {
    const rules = [rule({ kind: "reroll", roll: "shoot", worst: 1 }), plus("shoot")];
    expect(MEASURES.hit(game, { ann: { rules } })).toBeCloseTo(pick(0.6 * 1.1, (4 / 6) * (7 / 6)), 9);
  });

  describe("a hidden figure", () => {
    const aura = (whom) => [{ ...plus("shoot"), whom, within: 30 }];
    test("gives nobody its aura but itself", () => {
      applies("hit", { blue: { cy: { at: [30, 60], hidden: true, rules: aura("enemies") } } }, false);
      applies("hit", { red: { cy: { at: [30, 60], hidden: true, rules: aura("friends") } } }, false);
      applies("hit", { ann: { hidden: true, rules: aura("friends") } });
    });

    test("is nobody's nearest foe", () => {
      const ann = { rules: [change("move", 1, { kind: "near", within: 3 })] };
      const move = (hidden) => MEASURES.move(game, { ann, blue: { cy: { at: [42, 55], hidden } } });
      expect([move(true), move(false)]).toEqual(pick([12, 13], [14, 15]));
    });

    test("holds no place, as far as a rule can tell", () => {
      const places = [{ id: "well", name: "", at: { x: 90, y: 90 }, radius: 5 }];
      const ann = { rules: [plus("shoot", { kind: "holds", side: "blue", place: "well" })] };
      for (const hidden of [true, false])
        applies("hit", { ann, places, blue: { cy: { at: [90, 90], hidden } } }, !hidden);
    });
  });

  describe("a mount's rule", () => {
    const gain = (measure, given, holder = "ann", setting = {}) => {
      const value = (mount) => MEASURES[measure](game, { ...setting, [holder]: { mount } });
      return value([given]) - value([]);
    };
    test("counts in its rider's move", () => {
      expect(gain("move", change("move", 3))).toBe(3);
      expect(
        gain("slowed", SHIPPED_RULES.woodcraft, "ann", {
          areas: [area(0, 0, 45, 99, { ground: "difficult", look: "trees" })],
        }),
      ).toBe(-1);
    });

    test("counts in its rider's fights and tests", () => {
      expect(gain("win", plus("fight"))).toBeGreaterThan(0);
      expect(gain("slay", plus("wound"))).toBeGreaterThan(0);
      expect(gain("dares", plus("courage"))).toBeCloseTo(VALUES.dares[1] - VALUES.dares[0], 9);
      expect(gain("dares", SHIPPED_RULES.fearless)).toBeCloseTo(1 - VALUES.dares[0], 9);
      expect(gain("charges", SHIPPED_RULES.terror, "bob")).toBeCloseTo(VALUES.dares[0] - 1, 9);
    });

    test("does nothing for its rider's shots, nor for its rider if it is meant for enemies", () => {
      expect([gain("hit", plus("shoot")), gain("kill", plus("wound"))]).toEqual([0, 0]);
      expect(gain("move", { ...change("move", 3), whom: "enemies" })).toBe(0);
    });
  });
});

describe("in the colonial rules", () => {
  test("poison does nothing for a bullet, and a throw is a kind of attack", () => {
    expect(MEASURES.kill(COLONIAL, { ann: { rules: [SHIPPED_RULES.poison] } })).toBeCloseTo(0.1, 9);
    // A stone needs 8 at this range.
    const ann = { arm: "thrown", rules: [plus("shoot", { kind: "attack", how: "thrown" })] };
    expect(shooting(COLONIAL, { ann }, "throw").odds.hit).toBeCloseTo(0.3, 9);
  });

  const pointBlank = (rules) => {
    const { battle, move } = moving(COLONIAL, { ann: BEAST, bob: { arm: "gun", rules } });
    return chanceOf(
      everyEnding(battle, function* (play) {
        yield* move(play);
        yield* firePointBlank(play);
      }),
      isDead("ann"),
    );
  };

  // With one attacker and no leader, only the average die's 5 is steady. The repeater then needs 4.
  test.each([
    [[], (1 / 6) * 0.6 * 0.2],
    [[plus("shoot", AT_BEAST, { kind: "attack", how: "firearm" })], (1 / 6) * 0.7 * 0.2],
    [[plus("wound", { kind: "weapon", item: "repeater" })], (1 / 6) * 0.6 * 0.3],
    [[SHIPPED_RULES.fearless], 0.6 * 0.2],
    [[SHIPPED_RULES.fearless, rule({ kind: "shots", more: 1 })], 1 - 0.88 ** 2 + 0.18 ** 2],
  ])("a point-blank shot counts its rules (%#)", (rules, kills) => {
    expect(pointBlank(rules)).toBeCloseTo(kills, 9);
  });

  test("a lance's pass is a charge with a spear, judged where the two are abreast", () => {
    const rules = [
      plus("fight", is("charging"), { kind: "attack", how: "spear" }, { kind: "near", within: 1 }),
    ];
    const ann = { at: [46, 46.4], mount: [], profile: { blade: "lance" }, rules };
    const leader = { chief: { at: [40, 30], troop: { kind: "leader" } } };
    const { odds, battle, move } = moving(COLONIAL, { ann, red: leader }, [56, 46.4]);
    // +3 in all, and it must win by 2: its die may be 1 lower.
    expect(odds.landsHit).toBeCloseTo(26 / 36, 9);
    expect(chanceOf(everyEnding(battle, move), ({ events }) => events.some(COLONIAL.hasWon))).toBeCloseTo(
      26 / 36,
      9,
    );
  });

  test("a crew's rules count in its elephant's move and make it terrible, but do not steady it", () => {
    const { elephant } = COLONIAL.ruleset.troops(COLONIAL.ruleset.tables);
    const crewed = (...rules) => ({
      troop: { ...elephant, crew: elephant.crew.map((each) => ({ ...each, rules })) },
    });
    const value = (measure, ...rules) =>
      MEASURES[measure](COLONIAL, { ann: { ...crewed(...rules), at: [38, 50] } });
    expect(value("move", change("move", 3)) - value("move")).toBe(3);
    expect(value("dares", SHIPPED_RULES.fearless, plus("courage"))).toBe(value("dares"));
    expect(MEASURES.charges(COLONIAL, { bob: crewed(SHIPPED_RULES.terror) })).toBeCloseTo(1 / 2, 9);
  });
});

describe("in the heroic rules", () => {
  test("Defence may be against shots alone, or against one foe's blows", () => {
    const bob = (...when) => ({ rules: [change("defence", 2, ...when)] });
    const shots = bob({ kind: "attack", how: "bow" });
    expect([MEASURES.kill(HEROIC, { bob: shots }), MEASURES.slay(HEROIC, { bob: shots })]).toEqual([
      expect.closeTo(1 / 12, 9),
      expect.closeTo(1 / 4, 9),
    ]);
    expect(MEASURES.slay(HEROIC, { ann: BEAST, bob: bob(AT_BEAST, is("engaged")) })).toBeCloseTo(1 / 6, 9);
  });

  test.each([
    ["fight", "win", 21 / 36],
    ["attacks", "win", 143 / 216],
    ["strength", "slay", 1 / 3],
  ])("%s may be higher in a fight with one foe", (trait, measure, value) => {
    const rules = [change(trait, trait === "strength" ? 2 : 1, AT_BEAST, { kind: "attack", how: "melee" })];
    expect(MEASURES[measure](HEROIC, { ann: { rules }, bob: BEAST })).toBeCloseTo(value, 9);
  });

  test("a mount lends its Strength, Attacks, banner and sure feet, but not its Defence", () => {
    const value = (measure, holder, mount) => MEASURES[measure](HEROIC, { [holder]: { mount } });
    for (const given of [change("strength", 2), change("attacks", 1), rule({ kind: "sideReroll" })])
      expect(value("slay", "ann", [given])).toBeGreaterThan(value("slay", "ann", []));
    expect(shooting(HEROIC, { bob: { mount: [change("defence", 2)] } }).odds.slays).toBeCloseTo(1 / 12, 9);
    const walls = [
      {
        id: "w",
        from: { x: 50, y: 20 },
        to: { x: 50, y: 40 },
        kind: "low",
        height: 3,
        width: 0.5,
        look: "stone",
      },
    ];
    expect(MEASURES.cross(HEROIC, { walls, ann: { mount: [SHIPPED_RULES.sureFooted] } })).toBe(1);
  });

  test("a supporter's strike has its own spear's poison, and not the fighter's", () => {
    const slay = (annRules, cyRules) =>
      MEASURES.slay(HEROIC, {
        ann: { rules: annRules, at: [47.5, 44] },
        red: { cy: { at: [45, 50], arm: "spear", rules: cyRules } },
      });
    const onePoisoned = (143 / 216) * (1 - (1 / 2) * (5 / 12));
    expect(slay([], [SHIPPED_RULES.poisonedSpears])).toBeCloseTo(onePoisoned, 9);
    expect(slay([SHIPPED_RULES.poisonedBlades], [])).toBeCloseTo(onePoisoned, 9);
  });

  test("the throw on the way in is made by a charger, once", () => {
    const rules = [
      plus("shoot", is("charging"), is("still", { not: true }), { kind: "attack", how: "thrown" }),
      rule({ kind: "shots", more: 3 }),
    ];
    // It hits on 3 and wounds on 4. If it fails, the fight slays in 1/4.
    expect(MEASURES.slay(HEROIC, { ann: { arm: "thrown", rules } })).toBeCloseTo(
      1 / 3 + (2 / 3) * (1 / 4),
      9,
    );
    expect(
      MEASURES.slay(HEROIC, { ann: { arm: "thrown", rules: [rule({ kind: "blast", radius: 3 })] } }),
    ).toBeCloseTo(1 / 4, 9);
  });

  test("a power's foes are its caster and its target", () => {
    const blue = { cy: { at: [30, 55] } };
    expect(MEASURES.cast(HEROIC, { ann: { rules: [plus("cast", AT_BEAST)] }, bob: BEAST, blue })).toBeCloseTo(
      4 / 6,
      9,
    );
    const red = { di: { at: [50, 55] } };
    const bob = {
      rules: [rule({ kind: "addDie", roll: "resist" }, { when: [AT_BEAST] }), change("defence", 1, AT_BEAST)],
    };
    const { rolled } = played(casting(HEROIC, { ann: BEAST, bob, red }), [6, 1, 1]);
    expect(rolled.map(({ reason, needs }) => `${reason} ${needs}`)).toEqual([
      "cast 4",
      "resist 6",
      "toWound 5",
    ]);
  });
});

/** A rule acts wherever its sentence says, and nowhere else. */
import { describe, expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { chanceOf } from "../../../src/rules/dice/odds.ts";
import { SHIPPED_RULES } from "../../../src/rules/special/shipped-rules.ts";
import {
  casting,
  everyEnding,
  GAMES,
  HEROIC,
  isDead,
  MEASURES,
  moving,
  notes,
  played,
  rule,
  shooting,
} from "./scenes.ts";

const named = ({ modifiers = [] }) => modifiers.flatMap(({ name }) => name ?? []);
const stronger = (by, terms) => rule({ kind: "change", trait: "strength", by }, terms);

describe.each(GAMES)("in the $id rules", (game) => {
  test("a charge's forecast counts the aura of a hidden charger, which appears as it moves", () => {
    const daunting = rule({ kind: "modify", roll: "fight", by: -1 }, { whom: "enemies", within: 5 });
    const chance = (hidden) => MEASURES.win(game, { ann: { rules: [daunting], hidden } });
    expect(chance(true)).toBe(chance(false));
  });

  test("so does the test that such an aura demands", () => {
    const horrid = rule({ kind: "test", of: "chargers" }, { whom: "enemies", within: 20 });
    expect(MEASURES.charges(game, { ann: { rules: [horrid], hidden: true } })).toBeLessThan(1);
  });
});

describe("a supporter's duel die", () => {
  const supported = (annRules, cyRules) => ({
    ann: { rules: annRules, at: [47.5, 44] },
    red: { cy: { at: [45, 50], arm: "spear", rules: cyRules } },
  });
  const sure = rule({ kind: "modify", roll: "fight", by: 5 });
  const hopeless = rule({ kind: "modify", roll: "fight", by: -5 });

  test("has its own rules", () => {
    // Only a 1 against a 6 is level, and the roll-off loses half of those.
    expect(MEASURES.win(HEROIC, supported([], [sure]))).toBeCloseTo(71 / 72, 9);
  });

  test("does not have the fighter's", () => {
    // The fighter's die is always a 1, which leaves one plain die against one.
    expect(MEASURES.win(HEROIC, supported([hopeless], []))).toBeCloseTo(1 / 2, 9);
  });

  test("is not raised by the supporter's Might", () => {
    const setting = supported([], [rule({ kind: "reroll", roll: "fight", worst: 1 })]);
    setting.red.cy.profile = { might: 3 };
    const { play } = played(moving(HEROIC, setting), [2, 2, 3, 1]);
    expect(notes(play, "raisesDie")).toEqual([]);
  });
});

describe("in the heroic rules", () => {
  test("a fight's forecast counts the dice that rules add", () => {
    const { forecast } = moving(HEROIC, { ann: { rules: [rule({ kind: "addDie", roll: "fight" })] } });
    expect(forecast.facts[0].values).toMatchObject({ dice: 2, vsDice: 1 });
  });

  test("a rule that lets a side roll a die again is named on that roll, and in the forecast", () => {
    const charge = moving(HEROIC, { ann: { rules: [rule({ kind: "sideReroll" })] } });
    const { rolled } = played(charge, [1, 3, 2, 1]);
    expect([named(rolled[2]), named(charge.forecast)]).toEqual([["Mine"], ["Mine"]]);
  });

  test("H29: the Strength that stands against a rider is that of the rules in force", () => {
    const isRiddenDown = (bob) => {
      const { battle, act } = moving(HEROIC, { ann: { mount: [] }, bob });
      return everyEnding(battle, act).some(({ result }) => notes(result, "riddenDown").length > 0);
    };
    expect(isRiddenDown({ profile: { strength: 5 }, rules: [stronger(1)] })).toBe(false);
    expect(isRiddenDown({ profile: { strength: 6 }, rules: [stronger(-1)] })).toBe(true);
  });

  test("a change of Strength counts in a shot if it is the weapon's, or speaks of the shot", () => {
    const { weapons } = heroic.tables;
    const tables = {
      ...heroic.tables,
      weapons: { ...weapons, bow: { ...weapons.bow, rules: [stronger(2)] } },
    };
    const inShots = stronger(2, { when: [{ kind: "attack", how: "shooting" }] });
    // It hits on 4, and then wounds on 4 and not 5.
    expect(MEASURES.kill(HEROIC, { tables })).toBeCloseTo(1 / 4, 9);
    expect(MEASURES.kill(HEROIC, { ann: { rules: [inShots] } })).toBeCloseTo(1 / 4, 9);
    expect(named(shooting(HEROIC, { tables }).forecast)).toEqual(["Mine"]);
  });

  test("a strong arm adds nothing to a bow", () => {
    expect(MEASURES.kill(HEROIC, { ann: { rules: [stronger(2)] } })).toBeCloseTo(1 / 6, 9);
  });

  test("a power's blast has its caster's rules to wound, but not a weapon's poison", () => {
    const slays = (rules) => {
      const { battle, act } = casting(HEROIC, { ann: { rules } });
      return chanceOf(everyEnding(battle, act), isDead("bob"));
    };
    // It is cast on 4, and wounds on 4.
    expect(slays([SHIPPED_RULES.poison])).toBeCloseTo(1 / 4, 9);
    expect(slays([rule({ kind: "modify", roll: "wound", by: 1 })])).toBeCloseTo(1 / 3, 9);
  });
});

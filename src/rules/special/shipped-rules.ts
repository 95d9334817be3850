import type { ARMS, Condition, State } from "../conditions/condition.ts";
import { type SpecialEffect, type SpecialRule, specialRuleSchema } from "./special-rule.ts";

function shipped(id: string, effect: SpecialEffect, terms: Partial<SpecialRule> = {}): [string, SpecialRule] {
  return [id, specialRuleSchema.parse({ name: `@special.shipped.${id}`, effect, ...terms })];
}

function is(state: State): Condition {
  return { kind: "is", not: false, subject: "figure", state };
}

export const TERROR = shipped("terror", { kind: "test", of: "chargers" })[1];

function attack(how: (typeof ARMS)[number]): Condition {
  return { kind: "attack", not: false, how };
}

const POISON: SpecialEffect = { kind: "reroll", roll: "wound", worst: 1 };

/** Our own readings of the rules that army lists name most. None acts on a figure that has not been given it. */
export const SHIPPED_RULES: Readonly<Record<string, SpecialRule>> = Object.fromEntries([
  ["terror", TERROR],
  shipped(
    "banner",
    { kind: "sideReroll" },
    { whom: "friends", within: 8, when: [{ kind: "is", not: true, subject: "bearer", state: "prone" }] },
  ),
  shipped("poison", POISON, {
    when: [{ kind: "any", not: false, of: (["bow", "thrown", "blade", "spear"] as const).map(attack) }],
  }),
  shipped("poisonedArrows", POISON, { when: [attack("bow")] }),
  shipped("poisonedBlades", POISON, { when: [attack("blade")] }),
  shipped("poisonedSpears", POISON, { when: [attack("spear")] }),
  shipped("woodcraft", { kind: "ignoreGround", look: "trees" }),
  shipped("mountaineer", { kind: "ignoreGround", look: "rocks" }),
  shipped("bodyguard", { kind: "pass" }, { when: [is("led")] }),
  shipped("fearless", { kind: "pass" }),
  shipped("marksman", { kind: "reroll", roll: "shoot", worst: 2 }, { when: [is("still")] }),
  shipped("magicResistance", { kind: "addDie", roll: "resist" }),
  shipped("sureFooted", { kind: "modify", roll: "cross", by: 1 }),
  shipped("dread", { kind: "modify", roll: "courage", by: -1 }, { whom: "enemies", within: 28 }),
  shipped("drummer", { kind: "modify", roll: "courage", by: 1 }, { whom: "friends", within: 14 }),
]);

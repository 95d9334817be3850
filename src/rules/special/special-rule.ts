/** A special rule is data: when it applies, to whom, and what it does. It travels with the figure that has it. */
import { deepEqual } from "fast-equals";
import { z } from "zod";
import { ruleConditionsSchema } from "../conditions/condition.ts";
import { cmSchema } from "../geometry/point.ts";
import { AREA_LOOKS } from "../geometry/terrain.ts";

/** Each is labelled `special.roll.<id>`. A ruleset has some of them. */
export const ROLLS = ["shoot", "wound", "fight", "courage", "cross", "cast", "resist"] as const;
export const TRAITS = ["move", "fight", "strength", "defence", "attacks", "courage"] as const;

/** The most shots in one action. */
export const MAX_SHOTS = 10;

const roll = z.enum(ROLLS);

const effectSchema = z.discriminatedUnion("kind", [
  /** More is always better for whoever rolls, even on a table where low is good. */
  z.object({ kind: z.literal("modify"), roll, by: z.int().min(-5).max(5) }),
  /** The roll is made again, once, if it shows one of this many worst results. */
  z.object({ kind: z.literal("reroll"), roll, worst: z.int().min(1).max(6) }),
  /** The best die counts, or all do where dice are added up. */
  z.object({ kind: z.literal("addDie"), roll }),
  z.object({ kind: z.literal("change"), trait: z.enum(TRAITS), by: z.number().min(-50).max(50) }),
  /** Difficult ground of this look, or of any, is open ground. */
  z.object({ kind: z.literal("ignoreGround"), look: z.enum(AREA_LOOKS).nullable() }),
  /** A test of courage, for `chargers` that would charge it, or for `itself` before it charges. */
  z.object({ kind: z.literal("test"), of: z.enum(["chargers", "itself"]) }),
  /** It passes its tests of courage or panic without a roll. */
  z.object({ kind: z.literal("pass") }),
  /** Each time that it shoots, it shoots this many times more. */
  z.object({
    kind: z.literal("shots"),
    more: z
      .int()
      .min(1)
      .max(MAX_SHOTS - 1),
  }),
  /** Its shots also strike everyone this near to the target's base. */
  z.object({ kind: z.literal("blast"), radius: cmSchema.min(0).max(30) }),
  /** Its side rolls its worst die in a duel again, once, however many figures have the rule. */
  z.object({ kind: z.literal("sideReroll") }),
  /** The players apply it themselves. */
  z.object({ kind: z.literal("reminder") }),
]);

export const EFFECTS = effectSchema.options.map(({ shape }) => shape.kind.value);

export const specialRuleSchema = z.object({
  name: z.string().min(1).max(200),
  text: z.string().max(2000).default(""),
  /** All of these must be met, for the figure that the rule acts on. */
  when: ruleConditionsSchema.default([]),
  whom: z.enum(["self", "friends", "enemies"]).default("self"),
  /** For friends or enemies, from base to base. */
  within: cmSchema.min(0).max(200).default(10),
  effect: effectSchema,
});

export const MAX_RULES = 40;
export const specialRulesSchema = z.array(specialRuleSchema).max(MAX_RULES).readonly();

export type SpecialRule = z.infer<typeof specialRuleSchema>;
export type SpecialEffect = SpecialRule["effect"];
export type EffectKind = SpecialEffect["kind"];
export type RuleWith<K extends EffectKind> = SpecialRule & { readonly effect: { readonly kind: K } };
export type RollKind = (typeof ROLLS)[number];
export type TraitKind = (typeof TRAITS)[number];

/** A rule that is in both lists is kept once. */
export function withRulesAdded(
  rules: readonly SpecialRule[] = [],
  added: readonly SpecialRule[] = [],
): SpecialRule[] {
  const isNew = (rule: SpecialRule): boolean => !rules.some((each) => deepEqual(each, rule));
  return [...rules, ...added.filter(isNew)].slice(0, MAX_RULES);
}

/** Whoever charges a figure with such a rule must first pass a test. */
export function isTerror({ effect }: SpecialRule): boolean {
  return effect.kind === "test" && effect.of === "chargers";
}

/** The roll or the characteristic that an effect is about, or else its kind. */
export function partOf(effect: SpecialEffect): string {
  return "roll" in effect ? effect.roll : "trait" in effect ? effect.trait : effect.kind;
}

export function reminder(name: string, text = ""): SpecialRule {
  return specialRuleSchema.parse({ name, text: text.slice(0, 2000), effect: { kind: "reminder" } });
}

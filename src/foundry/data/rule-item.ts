import { z } from "zod";
import { toVersion3 } from "../../formats/version-3/index.ts";
import { checked } from "../../formats/unreadable.ts";
import { type Stamped, Versioned } from "../../formats/versioned.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { type SpecialRule, specialRuleSchema } from "../../rules/special/special-rule.ts";
import type { Words } from "../../view/language/words.ts";
import { itemArt } from "./art.ts";
import { nameOf, naming, shippedSchema } from "./naming.ts";

const systemSchema = z.object({ ruleset: z.string(), shipped: shippedSchema, rule: z.looseObject({}) });

export const STORED_RULE = new Versioned("rule", systemSchema, [toVersion3]);

export interface RuleItemData {
  name: string;
  type: "rule";
  img: string;
  system: Stamped<z.infer<typeof systemSchema>>;
}

/** A special rule as an Item. The Item's name is the rule's. */
export function ruleDataFor(
  { name: own, ...rule }: SpecialRule,
  ruleset: Ruleset,
  words?: Words,
): RuleItemData {
  const { name, shipped } = naming(own, words);
  const img = itemArt({ type: "power", entry: "" });
  return { name, type: "rule", img, system: STORED_RULE.stamp({ ruleset: ruleset.id, shipped, rule }) };
}

/** Reads an Item as a special rule. One without an effect is a reminder. Throws `Unreadable`. */
export function ruleOf({ name, system }: { readonly name: string; readonly system: unknown }): SpecialRule {
  const { shipped, rule } = STORED_RULE.read(system);
  return checked(
    specialRuleSchema,
    { effect: { kind: "reminder" }, ...rule, name: nameOf(name, shipped) },
    STORED_RULE.name,
  );
}

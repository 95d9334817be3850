/** The special rules and effects that an editor offers. */
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { SHIPPED_RULES } from "../../rules/special/shipped-rules.ts";
import { type SpecialEffect, type SpecialRule, specialRuleSchema } from "../../rules/special/special-rule.ts";
import type { Words } from "../language/words.ts";

/** One effect of each kind, with the values that it starts with. */
export function blankEffects({ specials }: Ruleset): SpecialEffect[] {
  const [roll = "shoot", trait = "move"] = [specials?.rolls[0], specials?.traits[0]];
  return [
    { kind: "modify", roll, by: 1 },
    { kind: "reroll", roll, worst: 1 },
    { kind: "addDie", roll },
    { kind: "change", trait, by: 1 },
    { kind: "ignoreGround", look: null },
    { kind: "test", of: "chargers" },
    { kind: "reminder" },
  ];
}

/** A blank rule, then the shipped rules that the game can apply. */
export function rulesOffered(words: Words, ruleset: Ruleset): SpecialRule[] {
  const blank = specialRuleSchema.parse({
    name: words.text("special.own"),
    effect: blankEffects(ruleset)[0],
  });
  const suits = ({ effect }: SpecialRule): boolean =>
    !("roll" in effect) || (ruleset.specials?.rolls.includes(effect.roll) ?? false);
  return [blank, ...Object.values(SHIPPED_RULES).filter(suits)];
}

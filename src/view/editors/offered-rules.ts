/** The special rules and effects that an editor offers. */
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { SHIPPED_RULES } from "../../rules/special/shipped-rules.ts";
import { type SpecialEffect, type SpecialRule, specialRuleSchema } from "../../rules/special/special-rule.ts";
import type { Words } from "../language/words.ts";

/** One effect of each kind that the game has, with the values that it starts with. */
export function blankEffects({ specials }: Ruleset): SpecialEffect[] {
  const [roll = "shoot", trait = "move"] = [specials?.rolls[0], specials?.traits[0]];
  const blanks: SpecialEffect[] = [
    { kind: "modify", roll, by: 1 },
    { kind: "reroll", roll, worst: 1 },
    { kind: "addDie", roll },
    { kind: "change", trait, by: 1 },
    { kind: "ignoreGround", look: null },
    { kind: "test", of: "chargers" },
    { kind: "pass" },
    { kind: "shots", more: 1 },
    { kind: "blast", radius: 3 },
    { kind: "sideReroll" },
    { kind: "reminder" },
  ];
  return blanks.filter(({ kind }) => specials?.effects.includes(kind) ?? kind === "reminder");
}

/** A blank rule, then the shipped rules that the game can apply. */
export function rulesOffered(words: Words, ruleset: Ruleset): SpecialRule[] {
  const blank = specialRuleSchema.parse({
    name: words.text("special.own"),
    effect: blankEffects(ruleset)[0],
  });
  const { specials } = ruleset;
  const suits = ({ effect }: SpecialRule): boolean =>
    specials !== undefined &&
    specials.effects.includes(effect.kind) &&
    (!("roll" in effect) || specials.rolls.includes(effect.roll));
  return [blank, ...Object.values(SHIPPED_RULES).filter(suits)];
}

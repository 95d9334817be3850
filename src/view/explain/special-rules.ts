/** What a special rule does, as a sentence. */
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { SpecialEffect, SpecialRule } from "../../rules/special/special-rule.ts";
import type { Words } from "../language/words.ts";
import { describeConditions, type Scope } from "./conditions.ts";

/** Stands for a roll or a characteristic that the game does not have. */
const NONE = "—";

export interface RuleScope extends Scope {
  /** The rule is the weather's, so it acts on every figure. */
  readonly isForAll?: boolean;
}

/** Returns what a rule does and then its own text, without its name. */
export function describeRule(words: Words, rule: SpecialRule, scope: RuleScope): string {
  const { when, whom, within, effect } = rule;
  const who = scope.isForAll
    ? [words.text("special.whom.everyone")]
    : [words.text(`special.whom.${whom}`), whom !== "self" && words.text("special.within", { within })];
  const pieces =
    effect.kind === "reminder"
      ? [words.text("special.effect.reminder")]
      : [
          when.length > 0 &&
            `${words.text("special.if")} ${describeConditions(words, when, { ...scope, hasBearer: !scope.isForAll })},`,
          ...who,
          describeEffect(words, effect, scope.ruleset),
        ];
  const sentence = pieces.filter(Boolean).join(" ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}. ${words.name(rule.text)}`.trim();
}

function describeEffect(
  words: Words,
  effect: Exclude<SpecialEffect, { kind: "reminder" }>,
  { specials }: Ruleset,
): string {
  switch (effect.kind) {
    case "change": {
      const by = words.signed(effect.by);
      if (effect.trait === "move") return words.text("special.says.move", { by });
      const trait = specials?.traits.includes(effect.trait)
        ? words.text(`sheet.column.${effect.trait}`)
        : NONE;
      return words.text("special.says.change", { trait, by });
    }
    case "ignoreGround":
      return effect.look
        ? words.text("special.says.ignoreGround", { look: words.text(`look.${effect.look}`).toLowerCase() })
        : words.text("special.says.anyGround");
    case "test":
      return words.text(`special.says.${effect.of}`);
    case "modify":
    case "reroll":
    case "addDie": {
      const roll = specials?.rolls.includes(effect.roll) ? words.text(`special.roll.${effect.roll}`) : NONE;
      const by = effect.kind === "modify" && { by: words.signed(effect.by) };
      return words.text(`special.says.${effect.kind}`, { ...effect, roll, ...by });
    }
    default:
      return words.text(`special.says.${effect.kind}`, effect);
  }
}

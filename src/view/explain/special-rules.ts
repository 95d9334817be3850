/** What a special rule does, as a sentence. */
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { SpecialEffect, SpecialRule } from "../../rules/special/special-rule.ts";
import type { Words } from "../language/words.ts";
import { describeConditions, type Scope } from "./conditions.ts";

/** Stands for a roll or a characteristic that the game does not have. */
const NONE = "—";

/** Returns what a rule does and then its own text, without its name. */
export function describeRule(words: Words, rule: SpecialRule, scope: Scope): string {
  const { when, whom, within, effect } = rule;
  const kind = words.text(`special.effect.${effect.kind}`);
  const pieces =
    effect.kind === "reminder"
      ? [kind]
      : [
          when.length > 0
            ? `${words.text("special.if")} ${describeConditions(words, when, { ...scope, hasBearer: true })},`
            : words.text("special.always"),
          words.text(`special.whom.${whom}`),
          ...(whom === "self" ? [] : [words.text("special.within", { within })]),
          kind,
          words.text(`special.does.${effect.kind}`, placeholdersOf(words, effect, scope.ruleset)),
        ];
  return [pieces.join(" "), words.name(rule.text)].filter(Boolean).join(". ");
}

function placeholdersOf(
  words: Words,
  effect: Exclude<SpecialEffect, { kind: "reminder" }>,
  { specials }: Ruleset,
): Record<string, string | number> {
  switch (effect.kind) {
    case "change": {
      const { trait, by } = effect;
      return { by, trait: specials?.traits.includes(trait) ? words.text(`sheet.column.${trait}`) : NONE };
    }
    case "ignoreGround":
      return { look: effect.look ? words.text(`look.${effect.look}`) : words.text("special.anyGround") };
    case "test":
      return { who: words.text(`special.tester.${effect.of}`) };
    case "pass":
    case "shots":
    case "blast":
    case "sideReroll":
      return effect;
    default: {
      const { roll } = effect;
      return { ...effect, roll: specials?.rolls.includes(roll) ? words.text(`special.roll.${roll}`) : NONE };
    }
  }
}

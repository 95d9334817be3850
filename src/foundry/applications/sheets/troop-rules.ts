/** The special rules on a troop's sheet. */
import type { SpecialRule } from "../../../rules/special/special-rule.ts";
import { rulesOffered } from "../../../view/editors/offered-rules.ts";
import { describeRule } from "../../../view/explain/special-rules.ts";
import type { Words } from "../../../view/language/words.ts";
import type { Outcome } from "../../../view/ui/attempt.ts";
import type { Subject } from "./subject.ts";

export function presentRules(
  words: Words,
  { ruleset, tables, troop, ruleItems = 0 }: Subject,
): object | undefined {
  return (
    ruleset.specials && {
      rules: (troop.rules ?? []).map((rule, place) => ({
        opens: place < ruleItems,
        name: words.name(rule.name),
        does: describeRule(words, rule, { ruleset, tables }),
      })),
      offers: rulesOffered(words, ruleset).map(({ name }, id) => ({ id, label: words.name(name) })),
    }
  );
}

export function addRule(subject: Subject, rule: SpecialRule): Outcome {
  return subject.change({ rules: [...(subject.troop.rules ?? []), rule] });
}

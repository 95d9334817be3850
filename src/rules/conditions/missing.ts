/** A fact that names something missing never helps to meet a condition, with or without a not. */
import { exists, REFERRING_FIELDS } from "../references/fields.ts";
import type { Condition } from "./condition.ts";
import type { Situation } from "./situation.ts";

/**
 * Whether the condition's own fields name something that the battle lacks. A special rule goes from battle to battle,
 * so for one a tag that nobody has is not missing: "the foe is not undead" holds where nobody is.
 */
export function namesMissing({ battle, ruleset, figure }: Situation, condition: Condition): boolean {
  if (figure && condition.kind === "tagged") return false;
  // One forecast may judge thousands of conditions, so this builds no lists.
  for (const field in condition) {
    const [to, id] = [REFERRING_FIELDS.get(field), Reflect.get(condition, field) as unknown];
    if (to && typeof id === "string" && !exists(ruleset, battle, { to, id })) return true;
  }
  return false;
}

/**
 * Such a fact is false anyway, so only one under an odd number of nots is looked at. It is replaced by an empty
 * group, which has the fixed verdict that counts against the whole.
 */
export function withMissingAgainst(
  situation: Situation,
  condition: Condition,
  isUnderNot = false,
): Condition {
  const isNegated = isUnderNot !== condition.not;
  if (isNegated && namesMissing(situation, condition)) return { kind: "any", not: isUnderNot, of: [] };
  if (!("of" in condition)) return condition;
  return { ...condition, of: condition.of.map((inner) => withMissingAgainst(situation, inner, isNegated)) };
}

/** A rule that changes a number is named beside it, as a modifier that carries the rule's name. */
import type { Modifier } from "../dice/modifier.ts";
import { type Name, type Phrase, phrase } from "../phrase.ts";
import type { RuleWith } from "./special-rule.ts";

export function mentionOf(name: Name): Modifier {
  return { reason: "special", value: 0, name };
}

export function changeFact({ name, effect: { trait, by } }: RuleWith<"change">): Phrase {
  const values = { name, sign: by < 0 ? "−" : "+", by: Math.abs(by) };
  return trait === "move"
    ? phrase("special.fact.move", values)
    : phrase("special.fact.change", { ...values, trait: phrase(`sheet.column.${trait}`) });
}

/** The modifiers of one roll, and then the name of each further rule that is among the `others`. */
export function withRulesNamed(
  shown: readonly Modifier[],
  ...others: readonly (readonly Modifier[] | undefined)[]
): Modifier[] {
  const names = new Set(others.flatMap((list = []) => list.flatMap(({ name }) => name ?? [])));
  for (const { name = "" } of shown) names.delete(name);
  return [...shown, ...Array.from(names, mentionOf)];
}

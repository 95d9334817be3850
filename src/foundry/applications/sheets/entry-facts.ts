import { z } from "zod";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { specialRulesSchema } from "../../../rules/special/special-rule.ts";
import { describeRule } from "../../../view/explain/special-rules.ts";
import type { Words } from "../../../view/language/words.ts";
import type { Entry } from "../../data/kit.ts";

const scoresSchema = z.array(z.number());
const bandsSchema = z.object({ fire: z.object({ bands: z.array(z.number()) }) });

/** An entry of the rule tables in short phrases: `entry.<field>`, or `entry.<field>.<value>` for a choice. */
export function factsOf(
  words: Words,
  { name: _, effect, scores, amount, rules = [], ...fields }: Entry,
  scope: { readonly ruleset: Ruleset; readonly tables: object },
): string[] {
  const bands = bandsSchema.safeParse(scope.tables).data?.fire.bands ?? [];
  const byRange = (scoresSchema.safeParse(scores).data ?? []).map((score, band) =>
    words.text("entry.score", { score, range: bands[band] ?? 0 }),
  );
  // What a power's amount measures depends on its effect, so it is said in the effect's own phrase.
  const size = typeof amount === "number" ? { amount, share: { chance: amount } } : undefined;
  const others = Object.entries({ effect, ...fields }).flatMap(([field, value]) => {
    if (typeof value === "string") return words.text(`entry.${field}.${value}`, size);
    if (value === true) return words.text(`entry.${field}`);
    // A modifier of zero is left out, but a share of zero means something.
    if (typeof value !== "number" || (value === 0 && field !== "moveShare")) return [];
    return words.text(`entry.${field}`, { value, signed: words.signed(value), share: { chance: value } });
  });
  const special = specialRulesSchema
    .parse(rules)
    .map((rule) => `${words.name(rule.name)}: ${describeRule(words, rule, scope)}`);
  return [...others.toSpliced(1, 0, ...byRange), ...special];
}

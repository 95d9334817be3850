import { deepEqual } from "fast-equals";
import type { Battle } from "../battle/battle.ts";
import type { Figure, Troop } from "../battle/figure.ts";
import { withRulesAdded } from "../special/special-rule.ts";
import type { Ruleset } from "./ruleset.ts";

/**
 * A battle not yet begun, under other tables. A figure that is exactly one of the old troop types becomes
 * that type as it now is. One with a profile of its own keeps it, and nobody gains or loses a mount or a crew.
 */
export function underTables(ruleset: Ruleset, battle: Battle, tables: object): Battle {
  const before = Object.entries(ruleset.troops(battle.tables));
  const after = new Map(Object.entries(ruleset.troops(tables)));

  const retrained = battle.figures.map((figure): Figure => {
    const alike = before.filter(
      ([, { kind, art, profile }]) =>
        kind === figure.kind && art === figure.art && deepEqual(profile, figure.profile),
    );
    const [id = "", old] = alike.find(([, { name }]) => name === figure.name) ?? alike[0] ?? [];
    const troop = after.get(id);
    if (!old || troop?.kind !== figure.kind) return figure;
    return {
      ...figure,
      name: figure.name === old.name ? troop.name : figure.name,
      art: troop.art,
      profile: troop.profile,
      rules: rulesAfter(figure, old, troop),
      ownBase: figure.ownBase === old.base ? troop.base : figure.ownBase,
    };
  });

  const figures = retrained.map((figure) => {
    const mount = retrained.find(({ kind, joinedTo }) => kind === "mount" && joinedTo === figure.id);
    return { ...figure, base: (mount ?? figure).ownBase };
  });
  return { ...battle, tables, figures };
}

/** The old type's rules give way to the new type's, and those that the figure was given by hand stay. */
function rulesAfter(
  { rules }: Figure,
  { rules: before = [] }: Troop,
  { rules: after = [] }: Troop,
): Figure["rules"] {
  if (deepEqual(before, after)) return rules;
  const own = rules.filter((rule) => !before.some((each) => deepEqual(each, rule)));
  return withRulesAdded(after, own);
}

import { deepEqual } from "fast-equals";
import type { Battle } from "../battle/battle.ts";
import type { Figure, Troop } from "../battle/figure.ts";
import { withRulesAdded } from "../special/special-rule.ts";
import type { Ruleset } from "./ruleset.ts";
import { squadTablesIn } from "./squad-tables.ts";

/**
 * A battle not yet begun, under other tables. A figure that is exactly one of the old troop types becomes
 * that type as it now is. One with a profile of its own keeps it, and nobody gains or loses a mount or a crew.
 */
export function underTables(ruleset: Ruleset, battle: Battle, tables: object): Battle {
  if (ruleset.squads) return mapUnderTables(ruleset.squads, battle, tables);
  const retrain = retraining(ruleset, battle.tables, tables);
  const retrained = battle.figures.map((figure): Figure => {
    const own = { name: figure.name, kind: figure.kind, art: figure.art, profile: figure.profile };
    const { base, rules = [], ...changed } = retrain({ ...own, base: figure.ownBase, rules: figure.rules });
    return {
      ...figure,
      name: changed.name,
      art: changed.art,
      profile: changed.profile,
      rules,
      ownBase: base,
    };
  });

  const figures = retrained.map((figure) => {
    const mount = retrained.find(({ kind, joinedTo }) => kind === "mount" && joinedTo === figure.id);
    return { ...figure, base: (mount ?? figure).ownBase };
  });
  return { ...battle, tables, figures };
}

function mapUnderTables(squads: NonNullable<Ruleset["squads"]>, map: Battle, tables: object): Battle {
  const { ruleset } = squads;
  const retrain = retraining(
    ruleset,
    squadTablesIn(map.tables) ?? ruleset.tables,
    squadTablesIn(tables) ?? ruleset.tables,
  );
  const whole = (troop: Troop): Troop => ({
    ...retrain(troop),
    ...(troop.mount && { mount: whole(troop.mount) }),
    ...(troop.crew && { crew: troop.crew.map(whole) }),
  });
  const figures = map.figures.map((figure) => ({
    ...figure,
    profile: squads.withTroops(figure.profile, whole),
  }));
  return { ...map, tables, figures };
}

function retraining(ruleset: Ruleset, from: object, to: object): (troop: Troop) => Troop {
  const before = Object.entries(ruleset.troops(from));
  const after = new Map(Object.entries(ruleset.troops(to)));
  return (own) => {
    const alike = before.filter(
      ([, { kind, art, profile }]) => kind === own.kind && art === own.art && deepEqual(profile, own.profile),
    );
    const [id = "", old] = alike.find(([, { name }]) => name === own.name) ?? alike[0] ?? [];
    const troop = after.get(id);
    if (!old || troop?.kind !== own.kind) return own;
    return {
      ...own,
      name: own.name === old.name ? troop.name : own.name,
      art: troop.art,
      profile: troop.profile,
      base: own.base === old.base ? troop.base : own.base,
      ...(!deepEqual(old.rules ?? [], troop.rules ?? []) && { rules: rulesAfter(own, old, troop) }),
    };
  };
}

/** The old type's rules give way to the new type's, and those that the figure was given by hand stay. */
function rulesAfter(
  { rules = [] }: Troop,
  { rules: before = [] }: Troop,
  { rules: after = [] }: Troop,
): Figure["rules"] {
  const own = rules.filter((rule) => !before.some((each) => deepEqual(each, rule)));
  return withRulesAdded(after, own);
}

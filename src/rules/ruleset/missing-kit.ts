import type { Troop } from "../battle/figure.ts";
import type { Name } from "../phrase.ts";
import type { Ruleset } from "./ruleset.ts";

/** A weapon, a piece of gear or a power that a profile names. */
export interface KitItem {
  /** The part of the profile that names it. */
  readonly part: string;
  readonly id: string;
  /** Undefined if the tables do not have it. */
  readonly name: Name | undefined;
}

/** All that these troops, their mounts and their crews carry, each once, as these tables know it. */
export function kitCarriedBy(ruleset: Ruleset, tables: object, troops: readonly Troop[]): KitItem[] {
  const hints = ruleset.handbook?.hints(tables) ?? {};
  const items = new Map<string, KitItem>();
  const note = ({ profile, mount, crew = [] }: Troop): void => {
    for (const [part, value] of Object.entries(profile)) {
      const hint = hints[`troops.${part}`];
      if (!hint || !("among" in hint)) continue;
      for (const id of [value].flat().filter((each) => typeof each === "string")) {
        const name = Object.hasOwn(hint.among, id) ? hint.among[id]?.name : undefined;
        items.set(`${part} ${id}`, { part, id, name });
      }
    }
    [...(mount ? [mount] : []), ...crew].forEach(note);
  };
  troops.forEach(note);
  return [...items.values()];
}

export function missingKit(ruleset: Ruleset, tables: object, troops: readonly Troop[]): KitItem[] {
  return kitCarriedBy(ruleset, tables, troops).filter(({ name }) => name === undefined);
}

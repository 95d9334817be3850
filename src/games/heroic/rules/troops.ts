import type { Troop } from "../../../rules/battle/figure.ts";
import type { Heroic } from "./state.ts";
import type { Tables } from "./tables.ts";

export function troopsOf({ troops }: Tables): Record<string, Troop<Heroic>> {
  const troop = ({
    name,
    kind,
    art,
    base,
    mount,
    rules = [],
    ...profile
  }: Tables["troops"][string]): Troop<Heroic> => {
    const ridden = mount === undefined || kind === "mount" ? undefined : troops[mount];
    return {
      name,
      kind,
      art,
      base,
      profile,
      ...(rules.length > 0 && { rules }),
      ...(ridden && { mount: troop(ridden) }),
    };
  };
  return Object.fromEntries(Object.entries(troops).map(([id, row]) => [id, troop(row)]));
}

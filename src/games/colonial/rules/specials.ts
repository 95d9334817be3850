import { FigureRules, type KitPiece } from "../../../rules/special/figure-rules.ts";
import { SpecialRules } from "../../../rules/special/in-force.ts";
import { EFFECTS } from "../../../rules/special/special-rule.ts";
import { FACTS } from "./facts.ts";
import type { Colonial } from "./state.ts";
import { entryOf, type Tables } from "./tables.ts";

function kit({ weapons, blade }: Colonial["profile"], tables: Tables): KitPiece[] {
  const arms = weapons.map((id): KitPiece => ({
    id,
    rules: entryOf(tables.weapons, id)?.rules,
    how: "shooting",
  }));
  return blade === null
    ? arms
    : [...arms, { id: blade, rules: entryOf(tables.blades, blade)?.rules, how: "melee" }];
}

export const specials = new SpecialRules<Colonial>(
  EFFECTS.filter((kind) => kind !== "sideReroll"),
  ["shoot", "wound", "fight", "courage"],
  ["move"],
  FACTS,
  new FigureRules({ kit }),
);

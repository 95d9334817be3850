import { SpecialRules } from "../../../rules/special/in-force.ts";
import { EFFECTS } from "../../../rules/special/special-rule.ts";
import { FACTS } from "./facts.ts";
import type { Colonial } from "./state.ts";

export const specials = new SpecialRules<Colonial>(
  EFFECTS.filter((kind) => kind !== "sideReroll"),
  ["shoot", "wound", "fight", "courage"],
  ["move"],
  FACTS,
);

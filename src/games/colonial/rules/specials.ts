import { SpecialRules } from "../../../rules/special/in-force.ts";
import { FACTS } from "./facts.ts";
import type { Colonial } from "./state.ts";

export const specials = new SpecialRules<Colonial>(["shoot", "wound", "fight", "courage"], ["move"], FACTS);

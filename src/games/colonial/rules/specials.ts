import { SpecialRules } from "../../../rules/special/in-force.ts";
import type { Colonial } from "./state.ts";

export const specials = new SpecialRules<Colonial>(["shoot", "wound", "fight", "courage"], ["move"], {
  charging: ({ turn }, { side, condition }) =>
    turn.sides.includes(side) && (condition.did.includes("charge") || condition.did.includes("lancePass")),
  still: (_battle, { condition }) => condition.stride === null,
});

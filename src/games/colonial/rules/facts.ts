/** What the conditions of special rules and events ask of these rules. */
import type { ConditionRules } from "../../../rules/conditions/situation.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Colonial } from "./state.ts";
import { isStunned } from "./status.ts";

export const FACTS: ConditionRules<Colonial> = {
  phases: ({ sides, turn }) =>
    sides.map(({ id }) => ({
      id,
      label: phrase("colonial.moveOf", { sides: [{ side: id }] }),
      isNow: turn.sides.includes(id),
    })),
  figureFacts: {
    charging: ({ turn }, { side, condition }) =>
      turn.sides.includes(side) && (condition.did.includes("charge") || condition.did.includes("lancePass")),
    still: (_battle, { condition }) => condition.stride === null,
    prone: (_battle, figure) => figure.condition.prone || isStunned(figure),
    wounded: (_battle, { condition }) => condition.wounds > 0,
    carried: ({ profile: { weapons, blade } }) => (blade === null ? weapons : [...weapons, blade]),
    kit: ({ weapons, blades }) => ({ ...weapons, ...blades }),
  },
};

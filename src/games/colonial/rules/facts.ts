/** What the conditions of special rules and events ask of these rules. */
import { bearerOf } from "../../../rules/battle/forces.ts";
import type { ConditionRules } from "../../../rules/conditions/situation.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Colonial } from "./state.ts";
import { hasTheMove, isStunned } from "./status.ts";

export const FACTS: ConditionRules<Colonial> = {
  phases: ({ sides, turn }) =>
    sides.map(({ id }) => ({
      id,
      label: phrase("colonial.moveOf", { sides: [{ side: id }] }),
      isNow: turn.sides.includes(id),
    })),
  figureFacts: {
    charging: (battle, figure) =>
      hasTheMove(battle, figure) &&
      bearerOf(battle, figure).condition.did.some((action) => action === "charge" || action === "lancePass"),
    still: (battle, figure) => bearerOf(battle, figure).condition.stride === null,
    prone: (_battle, figure) => figure.condition.prone || isStunned(figure),
    wounded: (_battle, { condition }) => condition.wounds > 0,
    carried: ({ profile: { weapons, blade } }) => (blade === null ? weapons : [...weapons, blade]),
    kit: ({ weapons, blades }) => ({ ...weapons, ...blades }),
  },
};

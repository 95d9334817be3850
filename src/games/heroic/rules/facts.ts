/** What the conditions of special rules and events ask of these rules. */
import { bearerOf } from "../../../rules/battle/forces.ts";
import type { ConditionRules } from "../../../rules/conditions/situation.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Heroic } from "./state.ts";
import { turnSchema } from "./turn-state.ts";

export const FACTS: ConditionRules<Heroic> = {
  phases: ({ turn }) =>
    turnSchema.shape.phase.options.map((id) => ({
      id,
      label: phrase(`heroic.phase.${id}`),
      isNow: id === turn.phase,
    })),
  figureFacts: {
    charging: (battle, figure) => bearerOf(battle, figure).condition.charged,
    still: (battle, figure) => bearerOf(battle, figure).condition.moved === 0,
    prone: (_battle, { condition }) => condition.prone,
    wounded: (_battle, { condition }) => condition.woundsLost > 0,
    carried: ({ profile }) => [...profile.weapons, ...profile.gear],
    kit: ({ weapons, gear }) => ({ ...weapons, ...gear }),
  },
};

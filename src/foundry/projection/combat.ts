import { z } from "zod";
import { type Stamped, Versioned } from "../../formats/versioned.ts";
import { stableId } from "../data/ids.ts";
import type { SceneBattle } from "./scene-battle.ts";

const systemSchema = z.object({
  battle: z.string(),
  stage: z.string(),
  sides: z.array(z.string()),
  due: z.array(z.string()),
  phase: z.string(),
});
export const STORED_COMBAT = new Versioned("combat", systemSchema);

export interface CombatSource {
  readonly _id: string;
  readonly type: "battle";
  readonly scene: string;
  readonly round: number;
  readonly system: Stamped<z.infer<typeof systemSchema>>;
}

export function combatId(battleId: string): string {
  return stableId(battleId, "combat");
}

export function combatSource({ id, sceneId, ruleset, battle }: SceneBattle): CombatSource {
  const due = battle.stage === "playing" ? ruleset.due(battle) : undefined;
  return {
    _id: combatId(id),
    type: "battle",
    scene: sceneId,
    round: battle.round,
    system: STORED_COMBAT.stamp({
      battle: id,
      stage: battle.stage,
      sides: battle.sides.map((side) => side.id),
      due: [...(due?.sides ?? [])],
      phase: due?.title.key ?? "",
    }),
  };
}

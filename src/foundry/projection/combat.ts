import type { Battle } from "../../rules/battle/battle.ts";
import { stableId } from "../data/ids.ts";
import { FLAG_VERSION } from "./flags.ts";
import type { Staging } from "./staging.ts";

export interface CombatSource {
  readonly _id: string;
  readonly type: "battle";
  readonly scene: string;
  readonly round: number;
  readonly system: {
    readonly version: number;
    readonly battle: string;
    readonly stage: Battle["stage"];
    readonly sides: string[];
    readonly due: string[];
    readonly phase: string;
  };
}

export function combatId(battleId: string): string {
  return stableId(battleId, "combat");
}

export function combatSource({ id, sceneId, ruleset, battle }: Staging): CombatSource {
  const due = battle.stage === "playing" ? ruleset.due(battle) : undefined;
  return {
    _id: combatId(id),
    type: "battle",
    scene: sceneId,
    round: battle.round,
    system: {
      version: FLAG_VERSION,
      battle: id,
      stage: battle.stage,
      sides: battle.sides.map((side) => side.id),
      due: [...(due?.sides ?? [])],
      phase: due?.title.key ?? "",
    },
  };
}

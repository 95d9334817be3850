import type { Battle, Side } from "../battle/battle.ts";
import { scoreOf } from "./aims.ts";
import { type Headcount, type Tally, tallySquad } from "./tally.ts";

export interface Standing {
  readonly side: Side;
  readonly points: number;
  readonly won: boolean;
  readonly squads: readonly Tally[];
}

/** How each side has fared, the best first. */
export function standingsIn(battle: Battle, headcount?: Headcount): Standing[] {
  return battle.sides
    .map((side) => ({
      side,
      points: battle.result?.points[side.id] ?? scoreOf(battle, side, headcount),
      won: battle.result?.winners.includes(side.id) ?? false,
      squads: battle.squads
        .filter((squad) => squad.side === side.id)
        .map((squad) => tallySquad(battle, squad, headcount)),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
}

import { scoreOf } from "./conditions.ts";
import type { Battle, Side, Squad } from "../battle/battle.ts";
import { isFighter, type Presence } from "../battle/figure.ts";

export interface Tally {
  readonly squad: Squad;
  readonly began: number;
  readonly standing: number;
  readonly casualties: number;
  readonly gone: number;
}

export interface Standing {
  readonly side: Side;
  readonly points: number;
  readonly won: boolean;
  readonly squads: readonly Tally[];
}

/** How each side has fared, the best first. A fighter counts with the squad that it is in now. */
export function standingsIn(battle: Battle): Standing[] {
  const tally = (squad: Squad): Tally => {
    const fighters = battle.figures.filter((figure) => figure.squad === squad.id && isFighter(figure));
    const count = (presence: Presence): number =>
      fighters.filter((figure) => figure.presence === presence).length;
    return {
      squad,
      began: fighters.length,
      standing: count("table") + count("joined"),
      casualties: count("casualty"),
      gone: count("gone"),
    };
  };
  return battle.sides
    .map((side) => ({
      side,
      points: battle.result?.points[side.id] ?? scoreOf(battle, side),
      won: battle.result?.winners.includes(side.id) ?? false,
      squads: battle.squads.filter((squad) => squad.side === side.id).map(tally),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
}

import { squadIn } from "../../../../rules/battle/figure-index.ts";
import { isFighter, isInPlay, isLost, type SquadId } from "../../../../rules/battle/figure.ts";
import { figureOf, membersOf, squadOf } from "../../../../rules/battle/forces.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { isAble } from "../status.ts";

export function fightersOf(battle: ColonialBattle, squad: SquadId): ColonialFigure[] {
  return membersOf(battle, squad).filter(isFighter);
}

/** At half strength or less. */
export function isReduced(battle: ColonialBattle, squad: SquadId): boolean {
  return (
    squadIn(battle.figures, squad).filter((figure) => isFighter(figure) && !isLost(figure)).length <=
    squadOf(battle, squad).strength * battle.tables.panic.reducedShare
  );
}

export function leaderOf(battle: ColonialBattle, squad: SquadId): ColonialFigure | undefined {
  const { leader } = squadOf(battle, squad);
  const figure = leader === null ? undefined : figureOf(battle, leader);
  return figure && isInPlay(figure) ? figure : undefined;
}

export function isLeader(battle: ColonialBattle, { id, squad }: ColonialFigure): boolean {
  return squadOf(battle, squad).leader === id;
}

export function hasAbleLeader(battle: ColonialBattle, squad: SquadId): boolean {
  const leader = leaderOf(battle, squad);
  return leader !== undefined && isAble(leader);
}

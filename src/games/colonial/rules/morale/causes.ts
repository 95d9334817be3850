/** C40: the causes of panic. They are collected during a command, and tested together at its end (C39). */
import { type FigureId, isFighter } from "../../../../rules/battle/figure.ts";
import { bearerOf, joinedTo, membersOf } from "../../../../rules/battle/forces.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { type Cm, type Point, within } from "../../../../rules/geometry/point.ts";
import { isLeader, isReduced } from "../squads/squad.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import type { Cause } from "../tables.ts";

export function frighten(
  play: ColonialPlay,
  figures: readonly ColonialFigure[],
  cause: Cause,
  from: Point,
): void {
  const { tables, turn } = play.battle;
  if (!tables.panic.causes[cause]) return;
  play.setTurn({ frights: [...turn.frights, ...figures.map(({ id }) => ({ figure: id, cause, from }))] });
}

function matesWithin(battle: ColonialBattle, figure: ColonialFigure, range: Cm): ColonialFigure[] {
  return membersOf(battle, figure.squad).filter(
    (mate) => mate.id !== figure.id && within(gap(bearerOf(battle, mate), bearerOf(battle, figure)), range),
  );
}

/** If a killed or seriously wounded figure is a leader, adds a cause of panic for its squad nearby. */
export function frightenFollowers(play: ColonialPlay, figure: ColonialFigure, from: Point): void {
  const { battle } = play;
  if (isLeader(battle, figure))
    frighten(play, matesWithin(battle, figure, battle.tables.panic.leaderWithin), "leaderDown", from);
}

/** Adds a cause of panic for the squad members near a killed figure. */
export function frightenMates(play: ColonialPlay, figure: ColonialFigure, from: Point): void {
  const { battle } = play;
  if (isFighter(figure))
    frighten(play, matesWithin(battle, figure, battle.tables.panic.mateWithin), "mateKilled", from);
}

/** Takes a figure out of play, which may bring its squad to half strength. If it leaves the table, its mount or crew goes too. */
export function lose(play: ColonialPlay, id: FigureId, presence: "casualty" | "gone", from: Point): void {
  const figure = play.figure(id);
  const wasReduced = isReduced(play.battle, figure.squad);
  if (presence === "gone")
    for (const other of joinedTo(play.battle, figure)) play.setFigure(other.id, { presence });
  play.setFigure(id, { presence, joinedTo: null });
  play.setCondition(id, { leads: null });
  if (!wasReduced && isReduced(play.battle, figure.squad))
    frighten(play, membersOf(play.battle, figure.squad), "halfStrength", from);
}

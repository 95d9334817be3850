/** C40: the causes of panic. They gather until the command is over, and are then tested together (C39). */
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

/** For a figure that is killed or seriously wounded, if it is a leader. */
export function frightenFollowers(play: ColonialPlay, figure: ColonialFigure, from: Point): void {
  const { battle } = play;
  if (isLeader(battle, figure))
    frighten(play, matesWithin(battle, figure, battle.tables.panic.leaderWithin), "leaderDown", from);
}

/** For a figure that is killed. */
export function frightenMates(play: ColonialPlay, figure: ColonialFigure, from: Point): void {
  const { battle } = play;
  if (isFighter(figure))
    frighten(play, matesWithin(battle, figure, battle.tables.panic.mateWithin), "mateKilled", from);
}

/** Takes a figure out of play, which may bring its squad down to half strength. Who leaves takes all aboard along. */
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

/** Separates a figure from the animal whose base it shares. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figuresAlong, figuresWithin } from "../../../../rules/battle/forces.ts";
import { type Base, movedTo, wallsBetween } from "../../../../rules/geometry/base.ts";
import { Crowd, freeGroundNear } from "../../../../rules/geometry/formation.ts";
import { hasRoom } from "../../../../rules/geometry/passage.ts";
import type { Cm, Point } from "../../../../rules/geometry/point.ts";
import { placesInContact } from "../../../../rules/geometry/snap.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { obstaclesTo } from "../movement/slide.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { horseOf } from "../status.ts";

/** The radius in which other bases are considered when looking for free ground. */
export const SEARCH_RADIUS: Cm = 100;

/** A place for a figure on its own base next to another: on the same side of any wall, and touching no enemy. */
export function placeBeside(battle: ColonialBattle, figure: ColonialFigure, host: Base): Point | undefined {
  const alone = { ...figure, base: figure.ownBase };
  const near = figuresAlong(battle, [host.at], host.base + alone.base).filter(({ id }) => id !== host.id);
  return placesInContact(alone, host, 24).find(
    (at) =>
      hasRoom(battle.table, movedTo(alone, at), obstaclesTo(battle, alone, near, 0)) &&
      wallsBetween(battle.table, host.at, at).length === 0,
  );
}

/** Stands a figure beside an animal, or on the nearest free ground if it is hemmed in. */
export function setDown(play: ColonialPlay, id: FigureId, animal: Base): void {
  const { battle } = play;
  const figure = play.figure(id);
  const base = figure.ownBase;
  const at =
    placeBeside(battle, figure, animal) ??
    freeGroundNear(
      battle.table,
      { id, base, at: animal.at },
      new Crowd(obstaclesTo(battle, figure, figuresWithin(battle, animal, SEARCH_RADIUS), 0)),
    );
  play.setFigure(id, { base, presence: "table", joinedTo: null });
  moveAlong(play, id, [figure.at, at]);
}

/** Leaves a rider's horse halted where the two stood, with the rider beside it. */
export function unseat(play: ColonialPlay, id: FigureId): void {
  const rider = play.figure(id);
  const horse = horseOf(play.battle, rider);
  if (!horse) return;
  play.setFigure(horse.id, { presence: "table", joinedTo: null, at: rider.at });
  setDown(play, id, play.figure(horse.id));
  play.setCondition(id, { pace: "halt", formerPace: "halt" });
}

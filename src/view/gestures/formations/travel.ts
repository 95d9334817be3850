/** How far figures have to go to the places of a formation, by the way there. */
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import { wallsBetween } from "../../../rules/geometry/base.ts";
import type { Travel } from "../../../rules/geometry/formations/assignment.ts";
import { type Cm, distance, within } from "../../../rules/geometry/point.ts";
import { stopsFigures } from "../../../rules/geometry/terrain.ts";
import type { Movement } from "../../../rules/ruleset/ruleset.ts";
import { type Kind, kindOf } from "../../../rules/ways/field.ts";
import { goingOf } from "../../../rules/ways/figure-going.ts";
import { overManyMoves } from "../../../rules/ways/going.ts";

/** Each place takes a search of its own, so with more than this many a wall is only given a price. */
const MOST_SEARCHED = 40;
const ROUND_A_WALL: Cm = 20;
/** Longer than any way, but finite, since in set-up a figure that is shut in may still be given a place. */
const NO_WAY: Cm = 2000;

export function travelIn(
  movement: Movement,
  battle: Battle,
  places: number,
  reach: (figure: Figure) => Cm,
): Travel<Figure> {
  const { table } = battle;
  const kinds = new Map<Figure, Kind>();
  return (figure, to) => {
    const straight = distance(figure.at, to);
    const walls = wallsBetween(table, figure.at, to);
    if (walls.length === 0) return straight;
    if (places > MOST_SEARCHED) return straight + (walls.some(stopsFigures) ? ROUND_A_WALL : 0);
    const kind =
      kinds.get(figure) ?? kindOf(table, figure.base, overManyMoves(goingOf(movement, battle, figure)));
    kinds.set(figure, kind);
    const way = Math.min(kind.course.cost(figure.at, to), kind.to(to).costFrom(figure.at));
    // Those who cannot get round in this move keep their order, as they would on open ground.
    return way < Infinity && within(way, reach(figure)) ? way : Math.hypot(straight, NO_WAY);
  };
}

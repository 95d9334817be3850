import type { Battle } from "../battle/battle.ts";
import { type Figure, isFighter } from "../battle/figure.ts";
import { figureOf, joinedTo } from "../battle/forces.ts";
import { movedTo } from "../geometry/base.ts";
import { legsOf, type Path, startOf } from "../geometry/path.ts";
import { within } from "../geometry/point.ts";
import { sidesOf } from "../geometry/polygon.ts";
import { distanceBetweenSegments, distanceToSegment } from "../geometry/segment.ts";
import type { Told } from "../journal/events.ts";
import { type Place, touchesPlace } from "../victory/aims.ts";

/** The fighters whose bases came into a place on these moves, wherever they are now. */
export function fightersEntering(battle: Battle, place: Place, moves: readonly Told[]): Figure[] {
  return moves.flatMap(({ figure: id, path }) => {
    if (id === undefined || !path) return [];
    const mover = figureOf(battle, id);
    return leadsInto(place, mover, path) ? [mover, ...joinedTo(battle, mover)].filter(isFighter) : [];
  });
}

function leadsInto(place: Place, mover: Figure, path: Path): boolean {
  if (touchesPlace(place, movedTo(mover, startOf(path)))) return false;
  const { outline, at, radius } = place;
  return legsOf(path).some(([from, to]) =>
    outline
      ? sidesOf(outline).some(([a, b]) => within(distanceBetweenSegments(from, to, a, b), mover.base / 2))
      : within(distanceToSegment(at, from, to) - radius, mover.base / 2),
  );
}

/** What a figure could charge in its next move. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { areEnemies, findFigure } from "../battle/forces.ts";
import { TOUCH } from "../geometry/base.ts";
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import { placesInContact } from "../geometry/snap.ts";
import type { Movement } from "../ruleset/ruleset.ts";
import { journeysOf, type MoveJourney } from "./move-journeys.ts";
import { gapTo } from "./obstacle.ts";
import { Reachable } from "./reachable.ts";
import { detailFor, type Region, regionOf } from "./region.ts";
import { trace } from "./trace.ts";
import { courseOf, findWay } from "./way.ts";

/** The ground that its base could come to touch. Takes the battle as the viewer knows it. */
export function threatOf(movement: Movement, battle: Battle, charger: Figure, range: Cm): Region {
  const { at: centre, base, id } = charger;
  const searches = chargesOf(movement, battle, charger, range).map((journey) => {
    const [outside, inside] = [courseOf(journey), courseOf({ ...journey, zones: [] })];
    const isInZone = (point: Point): boolean => journey.zones.some((zone) => gapTo(zone, point) < base / 2);
    return new Reachable(outside, centre, journey.limit, (point) => (isInZone(point) ? inside : outside));
  });
  const stops = courseOf({ table: battle.table, mover: { id, at: centre, base }, others: [], limit: range });
  const rings = trace({
    centre,
    radius: range,
    detail: detailFor(base, range),
    tolerance: TOUCH,
    mayHold: (point) => within(distance(centre, point), range) && stops.hasRoom(point),
    holds: (point) => searches.some((each) => each.has(point)),
  });
  return regionOf(rings, base / 2);
}

/** Takes the battle as the viewer knows it. */
export function couldCharge(
  movement: Movement,
  battle: Battle,
  charger: Figure,
  range: Cm,
  target: Figure,
): boolean {
  const goals = placesInContact(charger, target);
  return chargesOf(movement, battle, charger, range).some((journey) => {
    // A charge may enter the zones that its target stands in.
    const zones = journey.zones.filter((zone) => gapTo(zone, target.at) > target.base / 2);
    return findWay({ ...journey, zones, goals });
  });
}

/** The charger's friends could make way first, so they are left out. */
function chargesOf(movement: Movement, battle: Battle, charger: Figure, left: Cm): MoveJourney[] {
  const { level, over } = journeysOf(movement, battle, charger, { left });
  return (over.length > 0 ? over : level).map((journey) => ({
    ...journey,
    others: journey.others.filter(({ id }) => {
      const figure = findFigure(battle, id);
      return !figure || areEnemies(battle, charger, figure);
    }),
  }));
}

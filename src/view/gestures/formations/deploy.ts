/** Sets figures down in their places, in set-up or as the GM's free move. */
import type { Battle } from "../../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../../rules/battle/figure.ts";
import { movedTo } from "../../../rules/geometry/base.ts";
import { Crowd, FreeGround, type Suits } from "../../../rules/geometry/formation.ts";
import type { Posting } from "../../../rules/geometry/formations/assignment.ts";
import { hasRoom } from "../../../rules/geometry/passage.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { contains, type Outline } from "../../../rules/geometry/polygon.ts";
import { thingObstacles } from "../../../rules/things/obstacles.ts";
import { type Drag, placementDrag } from "../drop.ts";

/** The zone that a figure must keep to, if any. */
export type ZoneOf = (figure: Figure) => Outline | null;

/** A figure whose place is taken, or outside its zone, gets the nearest free ground in the zone. */
export function deploy(battle: Battle, postings: readonly Posting<Figure>[], zoneOf: ZoneOf): Drag {
  const going = new Set(postings.map(({ figure }) => figure.id));
  const staying = battle.figures.filter((figure) => isOnTable(figure) && !going.has(figure.id));
  const crowd = new Crowd([...staying, ...thingObstacles(battle)]);
  const ground = new FreeGround(battle.table, crowd);
  const suitsByZone = new Map<Outline, Suits>();
  const suitsOf = (figure: Figure): Suits | undefined => {
    const zone = zoneOf(figure);
    if (zone && !suitsByZone.has(zone)) suitsByZone.set(zone, (at) => contains(zone, at));
    return zone ? suitsByZone.get(zone) : undefined;
  };

  const spots = new Map<Figure, Point>();
  const setDown = (figure: Figure, at: Point): void => {
    spots.set(figure, at);
    crowd.add(movedTo(figure, at));
  };
  for (const { figure, place } of postings) {
    const there = movedTo(figure, place.at);
    if (hasRoom(battle.table, there, crowd.near(there)) && suitsOf(figure)?.(place.at) !== false)
      setDown(figure, place.at);
  }
  for (const { figure, place } of postings.filter((each) => !spots.has(each.figure))) {
    const nearestTo = (at: Point): Point | undefined => ground.nearest(movedTo(figure, at), suitsOf(figure));
    setDown(figure, nearestTo(place.at) ?? nearestTo(figure.at) ?? figure.at);
  }
  const places = postings.map(({ figure, place: { facing } }) => ({
    figure: figure.id,
    at: spots.get(figure) ?? figure.at,
    facing,
  }));
  return {
    ...placementDrag(
      battle,
      places.map(({ figure, at }) => ({ figure, through: [at] })),
    ),
    command: { type: "place", places },
  };
}

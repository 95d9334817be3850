import { areasAt } from "../../rules/geometry/ground.ts";
import type { Leg } from "../../rules/geometry/path.ts";
import { distance, facingOf, type Point } from "../../rules/geometry/point.ts";
import { sidesOf } from "../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../rules/geometry/segment.ts";
import type { Table } from "../../rules/geometry/terrain.ts";

/** One turn of a picture, in degrees. */
export const TURN = 45;

/** Along the road that it stands on, or else towards the middle of the table, where the enemy will come from. */
export function facingOfNewThing(table: Table, at: Point): number {
  const middle = { x: table.width / 2, y: table.height / 2 };
  const road = areasAt(table, at).findLast(({ look }) => look === "road");
  // The end of a road may be nearer than its verge, but it is much shorter.
  const remoteness = ([from, to]: Leg): number => (1 + distanceToSegment(at, from, to)) / distance(from, to);
  const [verge] = road ? sidesOf(road.outline).toSorted((a, b) => remoteness(a) - remoteness(b)) : [];
  if (!verge) return (Math.round(facingOf(at, middle) / TURN) * TURN) % 360;
  const [from, to] = verge;
  const leadsInward = (to.x - from.x) * (middle.x - at.x) + (to.y - from.y) * (middle.y - at.y) >= 0;
  return leadsInward ? facingOf(from, to) : facingOf(to, from);
}

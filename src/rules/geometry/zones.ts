import { type Base, gap, movedTo } from "./base.ts";
import { legsOf, type Path, splitPath } from "./path.ts";
import { type Cm, distance, EPSILON, within } from "./point.ts";
import { distanceToSegment, entryIntoCircle } from "./segment.ts";

export interface ZoneBreach {
  readonly owner: Base;
  /** The smallest gap that the path leaves to the zone's owner. */
  readonly closest: Cm;
}

export interface Approach {
  readonly mover: Base;
  readonly path: Path;
  /** The enemies that have a control zone. */
  readonly owners: readonly Base[];
  readonly depth: Cm;
  /** The ids of those that the mover touches at the end of its path. */
  readonly charged: readonly string[];
  /** How far its centre was from an owner's when its side began to move, if that was before this path. */
  readonly began?: (owner: Base) => Cm;
}

/**
 * H6, H7: a figure enters a control zone only to charge its owner. From there it stays in that zone,
 * and it crosses the zones of others only if it goes steadily closer to the one that it charges.
 */
export function zoneBreach(approach: Approach): ZoneBreach | undefined {
  const { mover, path, owners, depth, charged } = approach;
  const entries = owners
    .flatMap((owner) => entryInto(owner, approach) ?? [])
    .sort((a, b) => a.along - b.along);
  const [earliest] = entries;
  if (!earliest) return undefined;

  const first = entries.find(
    ({ owner, along }) => charged.includes(owner.id) && within(along, earliest.along),
  );
  if (!first) return earliest;

  const [, inside] = splitPath(path, first.along);
  if (!inside.every((at) => within(gap(movedTo(mover, at), first.owner), depth))) return first;

  const closesSteadily = legsOf(inside).every(([from, to]) =>
    within(distance(to, first.owner.at), distanceToSegment(first.owner.at, from, to)),
  );
  return closesSteadily ? undefined : entries.find(({ owner }) => !charged.includes(owner.id));
}

/** Where the path first goes into a zone, or deeper into one that it began in. */
function entryInto(
  owner: Base,
  { mover, path, depth, began }: Approach,
): (ZoneBreach & { along: Cm }) | undefined {
  const touching = (mover.base + owner.base) / 2;
  let along: Cm | undefined;
  let closest = Infinity;
  let gone = 0;
  for (const [from, to] of legsOf(path)) {
    const limit = Math.min(touching + depth, began?.(owner) ?? distance(from, owner.at));

    const nearest = distanceToSegment(owner.at, from, to);
    if (nearest < limit - EPSILON) along ??= gone + (entryIntoCircle(from, to, owner.at, limit) ?? 0);
    closest = Math.min(closest, nearest - touching);
    gone += distance(from, to);
  }
  return along === undefined ? undefined : { owner, along, closest };
}

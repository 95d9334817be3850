/** Sight in three dimensions: from a viewer's eyes, along the line between two centres, to the whole height of a target. */
import { type Base, gap, TOUCH, touchesWall } from "./base.ts";
import { ARMS_REACH, elevationAt, heightWithin, isLevel, raisedNear, surfaceAt } from "./elevation.ts";
import { isSlit, peepholesOf, standsAt } from "./firing-slits.ts";
import { boxAround } from "./nearby.ts";
import { legsOf, startOf } from "./path.ts";
import { between, type Cm, distance, EPSILON, type Point, sideOfLine, toward, within } from "./point.ts";
import { contains, distanceToOutline, stretchesInside } from "./polygon.ts";
import { crossingShare, distanceToSegment, nearestShare } from "./segment.ts";
import { areasNear, builtWallsNear } from "./terrain-near.ts";
import { type Area, coverHeightOf, hasInside, stopsSight, type Table, type Wall } from "./terrain.ts";

/** Something on that line. `enters` and `leaves` are measured from the viewer's centre. */
export type InTheWay = {
  readonly enters: Cm;
  readonly leaves: Cm;
  /** The share of the target's height that lies behind it. From 1 up, that is all of it. */
  readonly hides: number;
} & (
  | { readonly kind: "wall"; readonly wall: Wall }
  | { readonly kind: "area" | "ground"; readonly area: Area; readonly isRoof?: true }
  | { readonly kind: "base"; readonly base: Base }
);

export type HeightOf<B extends Base> = (base: B) => Cm;

/** Shares of a figure's height: its eye level, its height when prone, and the lowest part, which may be hidden with no effect. */
const EYE_LEVEL = 0.9;
export const PRONE = 1 / 3;
const IGNORED_SHARE = 0.2;

const DEFAULT_HEIGHT = (): Cm => ARMS_REACH;
const PROBE_OFFSET: Cm = 0.05;
/** A slope is sampled at this spacing along a line, up to a maximum number of samples. */
const SLOPE_SAMPLE = { length: 2.5, most: 16 };

/** Every wall, base, rise of ground, and area of cover or tall terrain that hides some of a target, nearest first. */
export function thingsInTheWay<B extends Base>(
  table: Table,
  viewer: B,
  target: B,
  others: readonly B[],
  heightOf: HeightOf<B> = DEFAULT_HEIGHT,
): InTheWay[] {
  const [from, to] = [viewer.at, target.at];
  const length = distance(from, to);
  const box = boxAround([from, to]);
  const raised = raisedNear(table, box).filter((area) => !within(length, 0) && isOnLine(area, from, to));
  const groundAt = (along: Cm): Cm => (raised.length > 0 ? surfaceAt(raised, toward(from, to, along)) : 0);
  const [eyes, feet, tall] = [groundAt(0) + EYE_LEVEL * heightOf(viewer), groundAt(length), heightOf(target)];
  const hiddenBy = (top: Cm, along: Cm): number =>
    (eyes + ((top - eyes) * length) / Math.max(EPSILON, along) - feet) / tall;
  const areas = areasNear(table, box);
  const roofs = areas.filter(
    (area) => hasInside(area) && (contains(area.outline, from) || contains(area.outline, to)),
  );

  const wallsOn = (start: Point, end: Point): InTheWay[] => {
    const met: InTheWay[] = [];
    for (const wall of builtWallsNear(table, boxAround([start, end]))) {
      const share = crossingShare(start, end, wall.from, wall.to);
      if (share === undefined) continue;
      const isStraight = start === from && end === to;
      const along = (isStraight ? share : nearestShare(between(start, end, share), from, to)) * length;
      const foot = Math.max(groundAt(along - PROBE_OFFSET), groundAt(along + PROBE_OFFSET));
      const meetsRoof = wall.kind !== "low" && roofs.some(({ id }) => id === wall.partOf);
      const hides =
        wall.kind === "cliff" ? 1 : Math.max(meetsRoof ? 1 : 0, hiddenBy(foot + wall.height, along));
      // A cliff round raised ground is that ground's own side.
      if (hides > IGNORED_SHARE && (wall.kind !== "cliff" || foot === 0))
        met.push({ kind: "wall", wall, enters: along, leaves: along, hides });
    }
    return met;
  };
  const things = wallsInTheWay(table, viewer, target, wallsOn);

  for (const area of areas) {
    if (area.cover === "none" && !area.tall && !hasInside(area)) continue;
    const stretches = stretchesInside(area.outline, from, to);
    const [enters, leaves] = [stretches[0]?.enters, stretches.at(-1)?.leaves];
    if (enters === undefined || leaves === undefined) continue;
    if (roofs.includes(area) && contains(area.outline, from) !== contains(area.outline, to)) {
      // A line between the inside and the outside must pass under the eaves.
      const eaves = contains(area.outline, from) ? leaves : enters;
      if (hiddenBy(groundAt(eaves) + coverHeightOf(area), eaves) <= IGNORED_SHARE)
        things.push({ kind: "area", area, isRoof: true, enters: eaves, leaves: eaves, hides: 1 });
    }
    const [near, far] = [
      groundAt(enters + PROBE_OFFSET) + coverHeightOf(area),
      groundAt(leaves - PROBE_OFFSET) + coverHeightOf(area),
    ];
    const hides = Math.max(hiddenBy(near, enters), hiddenBy(far, leaves));
    if (hides > IGNORED_SHARE) things.push({ kind: "area", area, enters, leaves, hides });
  }
  for (const area of raised) {
    let crest = { along: 0, hides: IGNORED_SHARE };
    for (const along of crestsOf(area, from, to)) {
      const hides = hiddenBy(heightWithin(area, toward(from, to, along)), along);
      if (hides > crest.hides) crest = { along, hides };
    }
    if (crest.hides > IGNORED_SHARE)
      things.push({ kind: "ground", area, enters: crest.along, leaves: crest.along, hides: crest.hides });
  }
  for (const base of others) {
    if (base.id === viewer.id || base.id === target.id) continue;
    if (distanceToSegment(base.at, from, to) >= base.base / 2 - EPSILON) continue;
    const along = nearestShare(base.at, from, to) * length;
    const hides = hiddenBy(elevationAt(table, base.at) + heightOf(base), along);
    if (hides > IGNORED_SHARE) things.push({ kind: "base", base, enters: along, leaves: along, hides });
  }
  return things.sort((a, b) => a.enters - b.enters);
}

/** The walls on the line between two centres or, if those block it, on a clear line by way of a window or loophole. */
function wallsInTheWay(
  table: Table,
  viewer: Base,
  target: Base,
  wallsOn: (from: Point, to: Point) => InTheWay[],
): InTheWay[] {
  const isClear = (met: readonly InTheWay[]): boolean =>
    !met.some((thing) => terrainBlocks(thing, viewer, target));
  const straight = wallsOn(viewer.at, target.at);
  if (isClear(straight)) return straight;
  const [near, far] = [peepholesOf(table, viewer, target.at), peepholesOf(table, target, viewer.at)];
  const bends = [
    ...[...near, ...far].map((point) => [point]),
    ...near.flatMap((first) => far.map((second) => [first, second])),
  ];
  for (const bend of bends) {
    const met = legsOf([viewer.at, ...bend, target.at]).flatMap((leg) => wallsOn(...leg));
    // Two legs meet in each opening, which counts once.
    if (isClear(met))
      return [...new Map(met.map((thing) => ["wall" in thing && thing.wall, thing])).values()];
  }
  return straight;
}

/** Returns true if an outline has corners on both sides of a line. This quickly rules out most nearby areas. */
function isOnLine({ outline }: Area, from: Point, to: Point): boolean {
  const first = sideOfLine(from, to, startOf(outline)) > 0;
  return outline.some((corner) => sideOfLine(from, to, corner) > 0 !== first);
}

/** The distances along a line at which an area may hide the most. */
function crestsOf(area: Area, from: Point, to: Point): Cm[] {
  const crests: Cm[] = [];
  for (const { enters, leaves } of stretchesInside(area.outline, from, to)) {
    const count = isLevel(area)
      ? 1
      : Math.min(SLOPE_SAMPLE.most, Math.ceil((leaves - enters) / SLOPE_SAMPLE.length));
    for (let index = 0; index <= count; index++) crests.push(enters + ((leaves - enters) * index) / count);
  }
  return crests;
}

/** Ground and tall walls block a line if they hide all of the target. So does a tall area, unless one of the two stands in it. */
export function terrainBlocks(thing: InTheWay, viewer: Base, target: Base): boolean {
  if (thing.kind === "base" || thing.hides < 1) return false;
  if (thing.kind === "wall")
    return thing.wall.kind === "loophole"
      ? !standsAt(viewer, thing.wall) && !standsAt(target, thing.wall)
      : stopsSight(thing.wall);
  if (thing.kind === "ground" || thing.isRoof) return true;
  return (
    thing.area.tall && !contains(thing.area.outline, viewer.at) && !contains(thing.area.outline, target.at)
  );
}

/** Whether a viewer touches or stands in the thing. */
export function touchesThing(viewer: Base, thing: InTheWay): boolean {
  switch (thing.kind) {
    case "wall":
      return isSlit(thing.wall) ? standsAt(viewer, thing.wall) : touchesWall(viewer, thing.wall);
    case "ground":
      return within(thing.enters - viewer.base / 2, TOUCH);
    case "area":
      return within(distanceToOutline(thing.area.outline, viewer.at) - viewer.base / 2, TOUCH);
    case "base":
      return within(gap(viewer, thing.base), TOUCH);
  }
}

/** The first piece of terrain that keeps one from seeing the other. */
export function terrainBetween<B extends Base>(
  table: Table,
  viewer: B,
  target: B,
  heightOf?: HeightOf<B>,
): InTheWay | undefined {
  return thingsInTheWay(table, viewer, target, [], heightOf).find((thing) =>
    terrainBlocks(thing, viewer, target),
  );
}

export function hasLineOfSight<B extends Base>(
  table: Table,
  viewer: B,
  target: B,
  heightOf?: HeightOf<B>,
): boolean {
  return !terrainBetween(table, viewer, target, heightOf);
}

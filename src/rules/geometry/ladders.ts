/** The stretches of drawn walls and cliffs that ladders lead over. */
import { type Box, boxAround, finder } from "./nearby.ts";
import { centroid, distance, EPSILON, sideOfLine, toward } from "./point.ts";
import { stretchesInside } from "./polygon.ts";
import { type Area, hasInside, stopsFigures, type Table, type Wall } from "./terrain.ts";

const ladderCache = new WeakMap<readonly Area[], readonly Area[]>();
const findLadders = finder<Area>(({ outline }) => boxAround(outline));

export function laddersOf({ areas }: Table): readonly Area[] {
  let ladders = ladderCache.get(areas);
  if (!ladders) ladderCache.set(areas, (ladders = areas.filter(({ ladder }) => ladder)));
  return ladders;
}

function laddersNear(table: Table, box: Box): Area[] {
  return findLadders(laddersOf(table), box);
}

const roofedCache = new WeakMap<readonly Area[], ReadonlySet<string>>();

/** Nobody stands on the roof of a building that has an inside, so its walls take no ladder. */
export function takesLadder({ areas }: Table, wall: Wall): boolean {
  let roofed = roofedCache.get(areas);
  if (!roofed) roofedCache.set(areas, (roofed = new Set(areas.filter(hasInside).map(({ id }) => id))));
  return wall.kind === "cliff" || (stopsFigures(wall) && !wall.door && !roofed.has(wall.partOf ?? ""));
}

/** A drawn wall, cut where a ladder begins and ends. A ladder stands on the right hand of its piece. */
export function cutAtLadders(table: Table, wall: Wall): Wall[] {
  const { from, to } = wall;
  const stretches = (takesLadder(table, wall) ? laddersNear(table, boxAround([from, to])) : [])
    .flatMap(({ outline }) =>
      stretchesInside(outline, from, to).map((stretch) => ({
        ...stretch,
        isOnTheLeft: sideOfLine(from, to, centroid(outline)) < 0,
      })),
    )
    .sort((a, b) => a.enters - b.enters);
  if (stretches.length === 0) return [wall];

  const pieces: Wall[] = [];
  let done = 0;
  const cut = (until: number, ladder: boolean, isReversed = false): void => {
    if (until <= done + EPSILON) return;
    const [start, end] = [toward(from, to, done), toward(from, to, until)];
    pieces.push({ ...wall, from: isReversed ? end : start, to: isReversed ? start : end, ladder });
    done = until;
  };
  for (const { enters, leaves, isOnTheLeft } of stretches) {
    cut(enters, false);
    cut(leaves, true, isOnTheLeft && wall.kind !== "cliff");
  }
  cut(distance(from, to), false);
  return pieces;
}

import { distance } from "./point.ts";
import { isClockwise, type Outline } from "./polygon.ts";

/** One outline that leaves out the holes. It goes to each along a line of no width, and comes back along it. */
export function cutHoles(outline: Outline, holes: readonly Outline[]): Outline {
  const nearestFirst = holes.toSorted((a, b) => closest(outline, a).gap - closest(outline, b).gap);
  return nearestFirst.reduce((sofar, hole) => {
    const { from, to } = closest(sofar, hole);
    const round = [...hole.slice(to), ...hole.slice(0, to + 1)];
    // A hole runs the opposite way to its outline, so that the winding rule leaves it unpainted.
    if (isClockwise(hole) === isClockwise(outline)) round.reverse();
    return [...sofar.slice(0, from + 1), ...round, ...sofar.slice(from)];
  }, outline);
}

function closest(outline: Outline, hole: Outline): { from: number; to: number; gap: number } {
  let best = { from: 0, to: 0, gap: Infinity };
  for (const [from, corner] of outline.entries()) {
    for (const [to, other] of hole.entries()) {
      const gap = distance(corner, other);
      if (gap < best.gap) best = { from, to, gap };
    }
  }
  return best;
}

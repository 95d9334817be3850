/** The sheer sides of areas as walls, so that the rules for barriers hold for them too. */
import { elevationAt, heightWithin, raisedAreas } from "./elevation.ts";
import { laddersOf } from "./ladders.ts";
import { lengthOf, startOf } from "./path.ts";
import { bearing, between, type Cm, distance, type Point, step } from "./point.ts";
import { contains, isClockwise, type Outline, sidesOf, signedArea } from "./polygon.ts";
import { distanceToSegment } from "./segment.ts";
import { type Area, coverHeightOf, type Table, type Wall } from "./terrain.ts";

/** A smaller difference in height is not a barrier. */
const MIN_STEP: Cm = 1;
/** A side is sampled at this spacing, up to a maximum number of samples. */
const SAMPLE = { length: 1, most: 200 };
const PROBE_OFFSET: Cm = 0.01;

const edgeCache = new WeakMap<Table, readonly Wall[]>();

export function edgesOf(table: Table): readonly Wall[] {
  let edges = edgeCache.get(table);
  if (!edges) {
    const ladders = laddersOf(table);
    const cliffs = table.walls.filter(({ kind }) => kind === "cliff");
    edges = [
      ...raisedAreas(table).flatMap((area) => (area.slope ? [] : dropsRound(table, area, ladders, cliffs))),
      ...table.areas.flatMap((area) =>
        area.obstacle && area.ground === "impassable" ? sidesOfObstacle(area) : [],
      ),
    ];
    edgeCache.set(table, edges);
  }
  return edges;
}

/** A cliff that is drawn along a side takes its place. */
function dropsRound(table: Table, area: Area, ladders: readonly Area[], cliffs: readonly Wall[]): Wall[] {
  const drops: Wall[] = [];
  // The high ground of a cliff is on its left hand.
  for (const [start, end] of sidesOf(isClockwise(area.outline) ? area.outline.toReversed() : area.outline)) {
    const count = Math.min(SAMPLE.most, Math.ceil(distance(start, end) / SAMPLE.length));
    const left = bearing(start, end) - Math.PI / 2;
    let last: Wall | undefined;
    for (let index = 0; index < count; index++) {
      const [from, middle, to] = [0, 0.5, 1].map((share) => between(start, end, (index + share) / count)) as [
        Point,
        Point,
        Point,
      ];
      const height = heightWithin(area, middle) - elevationAt(table, step(middle, left, -PROBE_OFFSET));
      const isDrawn = cliffs.some(
        (cliff) => distanceToSegment(middle, cliff.from, cliff.to) < SAMPLE.length / 3,
      );
      const ladder = ladders.some(({ outline }) => contains(outline, middle));
      if (height < MIN_STEP || isDrawn) last = undefined;
      else if (last?.ladder === ladder && Math.abs(last.height - height) < MIN_STEP / 2)
        drops[drops.length - 1] = last = { ...last, to };
      else
        drops.push((last = { ...sideOfArea(area, drops.length, from, to), kind: "cliff", height, ladder }));
    }
  }
  return drops;
}

function sidesOfObstacle(area: Area): Wall[] {
  const size = { height: coverHeightOf(area), width: breadthOf(area.outline) };
  return sidesOf(area.outline).map(([from, to], index) => ({
    ...sideOfArea(area, index, from, to),
    ...size,
  }));
}

function sideOfArea(area: Area, index: number, from: Point, to: Point): Wall {
  const climbable = area.climbable ?? false;
  return {
    id: `${area.id} ${index}`,
    from,
    to,
    kind: "low",
    height: 0,
    width: 0,
    climbable,
    look: "rock",
    edgeOf: area,
    ladder: false,
  };
}

/** The short side of the rectangle with its area and perimeter, which holds for a winding ditch too. */
function breadthOf(outline: Outline): Cm {
  const [area, half] = [Math.abs(signedArea(outline)), lengthOf([...outline, startOf(outline)]) / 2];
  const spread = half * half - 4 * area;
  return spread < 0 ? (2 * area) / half : (half - Math.sqrt(spread)) / 2;
}

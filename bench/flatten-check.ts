/** The geometry of a colonial walk, checked with `@flatten-js/core` and its own index, `PlanarSet`. */
import { Box, Circle, PlanarSet, Point, Polygon, Segment, Vector } from "@flatten-js/core";
import type { ColonialBattle } from "../src/games/colonial/rules/state.ts";
import { TOUCH } from "../src/rules/geometry/base.ts";
import { EPSILON } from "../src/rules/geometry/point.ts";
import { SNAP } from "../src/rules/geometry/snap.ts";
import type { Move } from "./drags.ts";

export interface Finding {
  readonly used: number;
  readonly difficult: boolean;
  readonly contacts: readonly string[];
  readonly objections: readonly string[];
}

const pointAt = ({ x, y }: { x: number; y: number }): Point => new Point(x, y);
const apart = (shape: Point | Segment, other: Point | Segment): number => shape.distanceTo(other)[0];
const boxOf = (legs: readonly Segment[]): Box => legs.map(({ box }) => box).reduce((a, b) => a.merge(b));
const crosses = (leg: Segment, shape: Segment | Polygon): boolean => leg.intersect(shape).length > 0;

/** Returns a search for the items whose bounding boxes meet a box, in their original order. */
function indexed<T>(
  things: readonly T[],
  shapeOf: (thing: T) => Circle | Segment | Polygon,
): (box: Box) => T[] {
  const places = new Map(things.map((thing, place) => [shapeOf(thing), place]));
  const set = new PlanarSet();
  for (const shape of places.keys()) set.add(shape);
  return (box) =>
    set
      .search(box)
      .map((shape) => places.get(shape as Segment) as number)
      .sort((a, b) => a - b)
      .map((place) => things[place] as T);
}

const grown = ({ xmin, ymin, xmax, ymax }: Box, by: number): Box =>
  new Box(xmin - by, ymin - by, xmax + by, ymax + by);

/** The shapes are built and indexed once, and each search stops at its first hit. */
export function flattenCheck({ table, figures, tables }: ColonialBattle): (move: Move) => Finding {
  const bases = figures.map(({ id, side, at, base }) => ({
    id,
    side,
    centre: pointAt(at),
    radius: base / 2,
  }));
  type Base = (typeof bases)[number];
  const byId = new Map(bases.map((base) => [base.id, base]));
  const walls = table.walls.map(({ kind, from, to }) => ({
    kind,
    line: new Segment(pointAt(from), pointAt(to)),
  }));
  const basesNear = indexed(bases, ({ centre, radius }) => new Circle(centre, radius));
  const wallsNear = indexed(walls, ({ line }) => line);
  const polygons = (wanted: string): Polygon[] =>
    table.areas
      .filter(({ ground }) => ground === wanted)
      .map(({ outline }) => new Polygon(outline.map(pointAt)));
  const [rough, closed] = [polygons("difficult"), polygons("impassable")];
  const boxes = new Map([...rough, ...closed].map((polygon) => [polygon, polygon.box]));
  const holds = (polygon: Polygon, point: Point): boolean =>
    !!boxes.get(polygon)?.intersect(point.box) && polygon.contains(point);
  const sides = closed.flatMap((polygon) => [...polygon.edges].map(({ shape }) => shape as Segment));
  const [roughNear, sidesNear] = [indexed(rough, (each) => each), indexed(sides, (each) => each)];
  const walk = tables.movement.rates.regular.walk;

  const offset = (wall: Segment, a: Point, b: Point): number =>
    Math.abs(wall.tangentInStart().dot(new Vector(a, b)));

  function enemiesTouching({ side, radius }: Base, at: Point): string[] {
    const touches = (other: Base): boolean => {
      const gap = apart(at, other.centre) - radius - other.radius;
      if (gap > radius) return false;
      const between = wallsNear(at.box.merge(other.centre.box)).filter(({ line }) =>
        crosses(new Segment(at, other.centre), line),
      );
      if (between.some(({ kind }) => kind === "tall")) return false;
      const faceAcross = ({ line }: (typeof walls)[number]): boolean =>
        [at, other.centre].every((centre) => apart(centre, line) - radius <= TOUCH) &&
        offset(line, at, other.centre) <= radius;
      return gap <= TOUCH + EPSILON || between.some(faceAcross);
    };
    return basesNear(grown(at.box, 2 * radius))
      .filter((other) => other.side !== side && touches(other))
      .map(({ id }) => id);
  }

  function obstruction(
    mover: Base,
    legs: readonly Segment[],
    end: Point,
    goesOver: boolean,
  ): string | undefined {
    const radius = mover.radius - EPSILON;
    const swept = grown(boxOf(legs), radius);
    const meets = (shape: Point | Segment, room: number): boolean =>
      legs.some((leg) => apart(leg, shape) < room);
    if (legs.some(({ pe: { x, y } }) => Math.min(x, y, table.width - x, table.height - y) < radius))
      return "offTheTable";

    for (const { kind, line } of wallsNear(swept)) {
      if (goesOver && kind === "low") {
        if (apart(end, line) < radius) return "astrideWall";
      } else if (meets(line, radius)) return "wallInTheWay";
    }
    if (sidesNear(swept).some((side) => meets(side, radius))) return "impassableGround";
    const blocks = (other: Base): boolean => other !== mover && meets(other.centre, radius + other.radius);
    return basesNear(swept).some(blocks) ? "baseInTheWay" : undefined;
  }

  return ({ figure, through }) => {
    const mover = byId.get(figure) as Base;
    let end = mover.centre;
    const legs = through.map((point) => new Segment(end, (end = pointAt(point))));
    const used = legs.reduce((sum, { length }) => sum + length, 0);
    const box = boxOf(legs);
    const lowWalls = wallsNear(box).flatMap(({ kind, line }) => (kind === "low" ? line : []));
    const difficult = roughNear(box).some(
      (polygon) =>
        holds(polygon, mover.centre) ||
        legs.some((leg) => boxes.get(polygon)?.intersect(leg.box) && crosses(leg, polygon)),
    );
    const [wall, ...more] = lowWalls.flatMap((line) =>
      legs.filter((leg) => crosses(leg, line)).map(() => line),
    );
    const straightOver = (line: Segment): boolean =>
      [mover.centre, end].every((at) => apart(at, line) - mover.radius <= SNAP) &&
      offset(line, mover.centre, end) <= 2 * mover.radius;
    const objections = [
      enemiesTouching(mover, mover.centre).length > 0 && "heldInMelee",
      wall && (more.length > 0 || !straightOver(wall)) && "wallTakesMove",
      obstruction(mover, legs, end, wall !== undefined),
      used > ((difficult ? walk?.difficult : walk?.normal) ?? 0) + EPSILON && "tooFar",
    ];
    return {
      used,
      difficult,
      contacts: enemiesTouching(mover, end),
      objections: objections.filter((code) => typeof code === "string"),
    };
  };
}

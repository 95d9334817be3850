/** Finds room for bases on a table that is crowded or mostly impassable, where a search in rings would be slow. */
import type { Base } from "./base.ts";
import { marginToEdge, occupant } from "./passage.ts";
import { type Cm, distance, EPSILON, type Point, roundedPoint } from "./point.ts";
import { contains, sidesOf } from "./polygon.ts";
import { distanceToSegment } from "./segment.ts";
import type { Table } from "./terrain.ts";

interface Square {
  readonly middle: Point;
  readonly side: Cm;
  /** No base with a greater radius can stand in it. */
  room: Cm;
  quarters?: Square[];
}

/**
 * A quadtree of the table, which is divided only where it is searched. It remembers which squares have no room, so
 * bases may be added between searches, but none may be moved or removed.
 */
export class RoomTree {
  readonly #whole: Square;

  /** The points that are tried are `spacing` apart. */
  constructor(
    private readonly table: Table,
    private readonly spacing: Cm,
    private readonly basesNear: (base: Base) => readonly Base[],
    private readonly suits: (at: Point) => boolean,
  ) {
    const levels = Math.max(0, Math.ceil(Math.log2(Math.max(table.width, table.height) / spacing)));
    const side = spacing * 2 ** levels;
    this.#whole = { middle: { x: side / 2, y: side / 2 }, side, room: Infinity };
  }

  nearest(base: Base, furthest: Cm): Point | undefined {
    const radius = base.base / 2 - EPSILON;
    let best: { at?: Point; away: Cm } = { away: furthest };
    const awayOf = ({ middle, side }: Square): Cm => {
      const reach = (side - this.spacing) / 2;
      const dx = Math.max(0, Math.abs(middle.x - base.at.x) - reach);
      const dy = Math.max(0, Math.abs(middle.y - base.at.y) - reach);
      return Math.sqrt(dx * dx + dy * dy);
    };
    const search = (square: Square): void => {
      if (square.room < radius || awayOf(square) >= best.away) return;
      if (!square.quarters) {
        const at = roundedPoint(square.middle);
        // Room grows no faster than the distance from the middle.
        square.room = this.#roomAt({ ...base, at }) + (square.side - this.spacing) * Math.SQRT1_2;
        if (square.room < radius) return;
        if (square.side <= this.spacing) {
          if (this.suits(at)) best = { at, away: awayOf(square) };
          else square.room = -Infinity;
          return;
        }
        square.quarters = quartersOf(square);
      }
      for (const quarter of square.quarters.toSorted((a, b) => awayOf(a) - awayOf(b))) search(quarter);
      square.room = Math.max(...square.quarters.map(({ room }) => room));
    };
    search(this.#whole);
    return best.at;
  }

  /** From a base's middle to something that it overlaps, below zero inside that. Infinite if it overlaps nothing. */
  #roomAt(base: Base): Cm {
    const { at } = base;
    const others = this.basesNear(base).filter(({ id }) => id !== base.id);
    const found = occupant(this.table, base, others);
    switch (found?.kind) {
      case undefined:
        return Infinity;
      case "edge":
        return marginToEdge(this.table, at);
      case "base":
        return Math.min(...others.map((other) => distance(at, other.at) - other.base / 2));
      case "wall":
      case "astride":
        return distanceToSegment(at, found.wall.from, found.wall.to);
      case "impassable": {
        const { outline } = found.area;
        const away = Math.min(...sidesOf(outline).map(([from, to]) => distanceToSegment(at, from, to)));
        return contains(outline, at) ? -away : away;
      }
    }
  }
}

function quartersOf({ middle: { x, y }, side }: Square): Square[] {
  const offsets = [-side / 4, side / 4];
  return offsets.flatMap((dy) =>
    offsets.map((dx) => ({ middle: { x: x + dx, y: y + dy }, side: side / 2, room: Infinity })),
  );
}

import type { Base } from "./base.ts";
import { Grid } from "./grid.ts";
import { boxAround, boxAt } from "./nearby.ts";
import { hasRoom } from "./passage.ts";
import type { Path } from "./path.ts";
import { type Cm, type Point, roundedPoint, step } from "./point.ts";
import { RoomTree } from "./room-tree.ts";
import type { Edge, Table } from "./terrain.ts";

export interface Ranks {
  /** The middle of the front rank. */
  readonly at: Point;
  /** Degrees clockwise from south. */
  readonly facing: number;
  /** How many stand abreast. */
  readonly abreast?: number | undefined;
}

/** The facing of a side that has its own edge behind it. */
export const FACING_FROM: Readonly<Record<Edge, number>> = { north: 0, east: 90, south: 180, west: 270 };

const BASE_SPACING: Cm = 1;
const FEW_BASES = 40;
/** In bases. */
const FURTHEST_SEARCH = 100;
/** Rings keep a squad in tidy ranks, but try the same ground again for each figure. After this, a tree takes over. */
const MOST_TRIES_IN_RINGS = 30_000;

export type Suits = (at: Point) => boolean;
const ANYWHERE: Suits = () => true;

/** A place in the ranks for each of these bases. */
export function formation({ at, facing, abreast }: Ranks, bases: readonly Cm[]): Point[] {
  const across = abreast ?? Math.min(bases.length, Math.ceil(Math.sqrt(bases.length * 2.5)));
  const forward = ((facing + 90) * Math.PI) / 180;
  const places: Point[] = [];
  let depth = 0;
  for (let first = 0; first < bases.length; first += across) {
    const rank = bases.slice(first, first + across);
    const deepest = Math.max(...rank);
    if (first > 0) depth += deepest / 2;
    let along = -rank.reduce((width, base) => width + base + BASE_SPACING, 0) / 2;
    for (const base of rank) {
      places.push(
        roundedPoint(
          step(step(at, forward, -depth), forward - Math.PI / 2, along + (base + BASE_SPACING) / 2),
        ),
      );
      along += base + BASE_SPACING;
    }
    depth += deepest / 2 + BASE_SPACING;
  }
  return places;
}

/** The bases that stand on a table, while more are set down among them. */
export class Crowd {
  readonly #bases: Base[] = [];
  /** Built only once there are too many bases for a linear scan. */
  #grid: Grid | undefined;

  constructor(bases: readonly Base[] = []) {
    for (const base of bases) this.add(base);
  }

  add(base: Base): void {
    this.#bases.push(base);
    if (this.#grid) this.#grid.add(boxAt(base.at, base.base / 2));
    else if (this.#bases.length > FEW_BASES)
      this.#grid = new Grid(this.#bases.map((each) => boxAt(each.at, each.base / 2)));
  }

  near({ at, base }: Base): readonly Base[] {
    return this.along([at], base / 2);
  }

  /** Those that may be within `margin` of a path. */
  along(path: Path, margin: Cm): readonly Base[] {
    return (
      this.#grid?.search(boxAround(path, margin)).map((place) => this.#bases[place] as Base) ?? this.#bases
    );
  }
}

/** Finds room for one base after another. The crowd may grow between searches. */
export class FreeGround {
  #tries = 0;
  /** By what suits, and then by the spacing of their points. */
  readonly #trees = new Map<Suits, Map<Cm, RoomTree>>();

  constructor(
    private readonly table: Table,
    private readonly crowd: Crowd,
  ) {}

  /** The nearest place with room for a base, if there is one. Give the same `suits` for each base that it is true of. */
  nearest(base: Base, suits: Suits = ANYWHERE): Point | undefined {
    // Ground that does not suit is tried point by point, so only so much of it is looked at.
    const furthest = suits === ANYWHERE ? Infinity : FURTHEST_SEARCH * base.base;
    return this.#inRings(base, suits) ?? this.#treeFor(base, suits).nearest(base, furthest);
  }

  #inRings(base: Base, suits: Suits): Point | undefined {
    const { table, crowd } = this;
    for (let radius = 0; radius === 0 || this.#tries < MOST_TRIES_IN_RINGS; radius += base.base / 2) {
      const count = Math.max(1, Math.ceil((4 * Math.PI * radius) / base.base));
      if (radius > 0) this.#tries += count;
      for (let turn = 0; turn < count; turn++) {
        const at = roundedPoint(step(base.at, (2 * Math.PI * turn) / count, radius));
        const there = { id: base.id, at, base: base.base };
        if (hasRoom(table, there, crowd.near(there)) && suits(at)) return at;
      }
    }
    return undefined;
  }

  /** Bases of about one size share a tree, with points at most half a base apart. */
  #treeFor({ base }: Base, suits: Suits): RoomTree {
    const spacing = 2 ** Math.floor(Math.log2(base / 2));
    const trees = this.#trees.get(suits) ?? new Map<Cm, RoomTree>();
    const tree =
      trees.get(spacing) ?? new RoomTree(this.table, spacing, (each) => this.crowd.near(each), suits);
    this.#trees.set(suits, trees.set(spacing, tree));
    return tree;
  }
}

/** The nearest place with room for a single base; its own place if the table has none. */
export function freeGroundNear(table: Table, base: Base, crowd: Crowd, suits?: Suits): Point {
  return new FreeGround(table, crowd).nearest(base, suits) ?? base.at;
}

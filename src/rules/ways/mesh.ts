/** Places all over a table, each linked to those near it. They are made as they are needed, and serve every goal. */
import { boxAt } from "../geometry/nearby.ts";
import { type Cm, distance, type Point } from "../geometry/point.ts";
import { areasAt } from "../geometry/ground.ts";
import type { Course } from "./course.ts";
import type { Place } from "./search.ts";
import { legsOver, Turns } from "./turns.ts";

export interface Node extends Place {
  /** The other ends of the legs that go from here over a wall. */
  readonly across: readonly Point[];
  links: readonly Link[] | undefined;
}

/** A leg from `node` to the place that has the link. */
export interface Link {
  readonly node: Node;
  readonly cost: Cm;
}

const FINEST_CELL: Cm = 2;
const MAX_CELLS = 5000;
/** Only the large cells of a very large table can hold more turns than this. */
const MAX_IN_CELL = 40;

/** Each square cell has a node at its centre, and one at each turn in it, so that no gap is missed. */
export class Mesh {
  readonly cell: Cm;
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: (readonly Node[] | undefined)[];
  readonly #turnsIn = new Map<number, Pick<Node, "at" | "across">[]>();
  readonly #turns: Turns;
  readonly #crossed = new Set<object>();
  #count = 0;

  constructor(readonly course: Course) {
    const { width, height } = course.table;
    this.cell = Math.max(
      FINEST_CELL,
      Math.sqrt((width * height) / MAX_CELLS),
      Math.max(width, height) / MAX_CELLS,
    );
    this.#columns = Math.ceil(width / this.cell);
    this.#rows = Math.ceil(height / this.cell);
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => undefined);
    this.#turns = new Turns(course, this.cell);
  }

  /** The nodes in the cell of a point, and in as many rings of cells round it. */
  nodesRound({ x, y }: Point, rings = 1): Node[] {
    const [column, row] = [Math.floor(x / this.cell), Math.floor(y / this.cell)];
    const nodes: Node[] = [];
    for (let down = Math.max(0, row - rings); down <= Math.min(this.#rows - 1, row + rings); down++)
      for (
        let across = Math.max(0, column - rings);
        across <= Math.min(this.#columns - 1, column + rings);
        across++
      )
        for (const node of this.nodesIn(across, down)) nodes.push(node);
    return nodes;
  }

  linksTo(to: Node): readonly Link[] {
    if (to.links) return to.links;
    // The turns round a large base are further apart than the cells are.
    const rings = Math.ceil(this.course.radius / 2 / this.cell);
    const nodes = [...this.nodesRound(to.at, rings), ...to.across.flatMap((at) => this.nodesRound(at, 0))];
    const course = this.course.within(to.at, Math.max(...nodes.map(({ at }) => distance(at, to.at))));
    const links: Link[] = [];
    for (const node of nodes) {
      const cost = node === to ? Infinity : course.cost(node.at, to.at);
      if (cost < Infinity) links.push({ node, cost });
    }
    return (to.links = links);
  }

  private nodesIn(column: number, row: number): readonly Node[] {
    const key = row * this.#columns + column;
    const known = this.#cells[key];
    if (known) return known;
    const centre = { x: (column + 0.5) * this.cell, y: (row + 0.5) * this.cell };
    this.noteTurnsNear(centre);
    return (this.#cells[key] = [{ at: centre, across: [] }, ...(this.#turnsIn.get(key) ?? [])]
      .filter(({ at }) => this.isPassable(at))
      .slice(0, MAX_IN_CELL)
      .map(({ at, across }) => ({ index: this.#count++, at, toGo: 0, across, links: undefined })));
  }

  private noteTurnsNear(centre: Point): void {
    for (const obstacle of this.course.near.obstacles(boxAt(centre, 3 * this.cell + this.course.radius))) {
      for (const { at, pivot } of this.#turns.of(obstacle)) if (pivot) this.note(at, []);
      if (!obstacle.wall || this.#crossed.has(obstacle)) continue;
      this.#crossed.add(obstacle);
      for (const [near, far] of legsOver(this.course, obstacle.wall, 2 * this.course.radius)) {
        this.note(near, [far]);
        this.note(far, [near]);
      }
    }
  }

  private note(at: Point, across: readonly Point[]): void {
    const key = Math.floor(at.y / this.cell) * this.#columns + Math.floor(at.x / this.cell);
    const turns = this.#turnsIn.get(key) ?? [];
    this.#turnsIn.set(key, turns);
    turns.push({ at, across });
  }

  private isPassable(at: Point): boolean {
    const { course } = this;
    return (
      course.isClear(at) &&
      !areasAt(course.table, at).some(({ ground, obstacle }) => ground === "impassable" && !obstacle)
    );
  }
}

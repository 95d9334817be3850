/** The cost to one goal from everywhere on a table, with no other bases on it. */
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import type { Table } from "../geometry/terrain.ts";
import { isInSameGround } from "../geometry/passage.ts";
import { Course } from "./course.ts";
import type { Costs } from "./going.ts";
import { Mesh, type Node } from "./mesh.ts";
import { type Arrival, pathOf, Search } from "./search.ts";

interface Joined {
  readonly arrival: Arrival;
  readonly cost: Cm;
}

/** How many cells further the search spreads before it looks whether it has come to the point. */
const SPREAD = 2;
const MAX_CACHED_GOALS = 48;
const MAX_CACHED_KINDS = 32;

/** The search spreads from the goal only as far as it is asked about. A cost may be a twelfth too high. */
export class Field {
  readonly #search = new Search<Node>(() => Infinity);

  constructor(
    private readonly mesh: Mesh,
    ends: readonly Node[],
    goal: Point,
  ) {
    for (const node of ends) this.#search.offer(undefined, node, distance(node.at, goal));
  }

  /** Infinity if there is no way. */
  costFrom(from: Point): Cm {
    return this.join(from)?.cost ?? Infinity;
  }

  /** A way in short legs, which ends beside the goal. It may cross hurdles, and take many moves. */
  wayFrom(from: Point): Path | undefined {
    const joined = this.join(from);
    return joined && [from, ...pathOf(joined.arrival).toReversed()];
  }

  /** The best way on from a point, by one leg to a node near it. */
  private join(from: Point): Joined | undefined {
    const { mesh } = this;
    const nodes = mesh.nodesRound(from);
    for (;;) {
      const best = this.bestKnown(from, nodes);
      const { frontier } = this.#search;
      if (frontier >= (best?.cost ?? Infinity)) return best;
      if (!best && nodes.every(({ at }) => mesh.course.cost(from, at) === Infinity)) return undefined;
      this.spreadTo(best?.cost ?? frontier + SPREAD * mesh.cell);
    }
  }

  /** The likeliest leg is measured first, and mostly no other need be. */
  private bestKnown(from: Point, nodes: readonly Node[]): Joined | undefined {
    const leastBy = (node: Node): Cm =>
      (this.#search.bestTo(node)?.cost ?? Infinity) + distance(from, node.at);
    let likeliest: Node | undefined;
    let least = Infinity;
    for (const node of nodes) {
      const cost = leastBy(node);
      if (cost < least) [likeliest, least] = [node, cost];
    }

    let best: Joined | undefined;
    for (const node of likeliest ? [likeliest, ...nodes] : []) {
      const arrival = this.#search.bestTo(node);
      if (!arrival || (best && within(best.cost, leastBy(node)))) continue;
      const cost = arrival.cost + this.mesh.course.cost(from, node.at);
      if (cost < (best?.cost ?? Infinity)) best = { arrival, cost };
      if (within(cost, least)) break;
    }
    return best;
  }

  private spreadTo(cost: Cm): void {
    while (this.#search.frontier < cost) {
      const arrival = this.#search.next();
      if (arrival)
        for (const link of this.mesh.linksTo(arrival.place))
          this.#search.offer(arrival, link.node, link.cost);
    }
  }
}

/** What all bases of one size share, if their costs have one name. */
export interface Kind {
  readonly course: Course;
  /** The goal need have no room for the base: it is enough to come up to it. */
  to(goal: Point): Field;
}

const cache = new WeakMap<Table, Map<string, Kind>>();

export function kindOf(table: Table, base: Cm, costs: Costs): Kind {
  const kinds = cache.get(table) ?? new Map<string, Kind>();
  cache.set(table, kinds);
  return recent(kinds, `${base} ${costs.name()}`, MAX_CACHED_KINDS, () => {
    const mesh = new Mesh(new Course(table, base, costs));
    const fields = new Map<string, Field>();
    const make = (goal: Point): Field => new Field(mesh, nodesAt(mesh, goal), goal);
    return {
      course: mesh.course,
      to: (goal) => recent(fields, `${goal.x} ${goal.y}`, MAX_CACHED_GOALS, () => make(goal)),
    };
  });
}

/** The nodes round a goal on its own side of any wall, or else whichever are nearest. */
function nodesAt(mesh: Mesh, goal: Point): Node[] {
  const { table, radius } = mesh.course;
  const near = mesh.nodesRound(goal, 1 + Math.floor(radius / mesh.cell));
  const beside = near.filter(({ at }) => isInSameGround(table, goal, at));
  return beside.length > 0 ? beside : mesh.nodesRound(goal, 2 + Math.ceil(radius / mesh.cell));
}

/** Looks a value up, or makes it in place of the one that was used least lately. */
function recent<T>(values: Map<string, T>, key: string, most: number, make: () => T): T {
  const value = values.get(key) ?? make();
  values.delete(key);
  const [oldest] = values.keys();
  if (oldest !== undefined && values.size >= most) values.delete(oldest);
  values.set(key, value);
  return value;
}

/** The cost to one goal from everywhere on a table, with no other bases on it. */
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, type Point } from "../geometry/point.ts";
import type { Table } from "../geometry/terrain.ts";
import { isInSameGround } from "../geometry/passage.ts";
import { Course } from "./course.ts";
import type { Costs } from "./going.ts";
import { Mesh, type Node } from "./mesh.ts";
import { type Arrival, pathOf, Search } from "./search.ts";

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

  private join(from: Point): { arrival: Arrival; cost: Cm } | undefined {
    const { mesh } = this;
    const nodes = mesh.nodesRound(from);
    const legs = nodes.map((node) => ({ node, length: distance(from, node.at), cost: -1 }));
    for (;;) {
      let best: { arrival: Arrival; cost: Cm } | undefined;
      let isAnyOpen = false;
      for (const leg of legs) {
        const arrival = this.#search.bestTo(leg.node);
        if (arrival && best && arrival.cost + leg.length >= best.cost) continue;
        if (leg.cost < 0) leg.cost = mesh.course.cost(from, leg.node.at);
        isAnyOpen ||= leg.cost < Infinity;
        if (arrival && arrival.cost + leg.cost < (best?.cost ?? Infinity))
          best = { arrival, cost: arrival.cost + leg.cost };
      }
      const { frontier } = this.#search;
      if (!isAnyOpen || frontier >= (best?.cost ?? Infinity)) return best;
      this.spreadTo(frontier + mesh.cell);
    }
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

const cache = new WeakMap<Table, Map<string, { mesh: Mesh; fields: Map<string, Field> }>>();

/** The goal need have no room for the base: it is enough to come up to it. */
export function fieldTo(table: Table, base: Cm, costs: Costs, goal: Point): Field {
  const kinds = cache.get(table) ?? new Map<string, { mesh: Mesh; fields: Map<string, Field> }>();
  cache.set(table, kinds);
  const { mesh, fields } = recent(kinds, `${base} ${costs.name()}`, MAX_CACHED_KINDS, () => ({
    mesh: new Mesh(new Course(table, base, costs)),
    fields: new Map<string, Field>(),
  }));
  return recent(
    fields,
    `${goal.x} ${goal.y}`,
    MAX_CACHED_GOALS,
    () => new Field(mesh, nodesAt(mesh, goal), goal),
  );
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

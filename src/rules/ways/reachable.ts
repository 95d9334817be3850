/** Everywhere that a base can go within a budget, and the ways there. */
import { boxAt } from "../geometry/nearby.ts";
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import type { Course } from "./course.ts";
import { type Effort, Network, type Waypoint } from "./network.ts";
import { type Arrival, pathOf } from "./search.ts";
import { isTangent } from "./turns.ts";

const EFFORT: Effort = { spacing: 0.6, considered: 1_500_000, measured: 40_000 };

export class Reachable {
  /** The cheapest way to every turn, the cheapest first. Any point is one straight leg from one of them. */
  readonly #arrivals: readonly Arrival<Waypoint>[];
  /** Neighbouring points are mostly reached from the same turn, so the last that served is tried first. */
  #latest: Arrival<Waypoint> | undefined;

  constructor(
    course: Course,
    start: Point,
    private readonly budget: Cm,
    /** The course for the last leg to a point, which for a charge may enter a zone. */
    private readonly courseTo: (point: Point) => Course = () => course,
  ) {
    const network = new Network(course, start, [], budget, EFFORT);
    const box = boxAt(start, budget + course.radius);
    network.meetAll([...course.near.obstacles(box), ...course.near.rough(box)]);
    this.#arrivals = [...network.arrivals()];
  }

  /** It does not ask whether there is room to stop there. */
  has(point: Point): boolean {
    const leadsThere = (arrival: Arrival<Waypoint>): boolean => this.costBy(arrival, point) < Infinity;
    if (this.#latest && leadsThere(this.#latest)) return true;
    const found = this.#arrivals.find((arrival) => arrival !== this.#latest && leadsThere(arrival));
    this.#latest = found ?? this.#latest;
    return found !== undefined;
  }

  /** The ways to a point, the cheapest first. */
  waysTo(point: Point): Path[] {
    return this.#arrivals
      .map((arrival) => ({ arrival, cost: this.costBy(arrival, point) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
      .map(({ arrival }) => [...pathOf(arrival), point]);
  }

  /** Any way to a point, found as quickly as `has`. */
  someWayTo(point: Point): Path | undefined {
    return this.has(point) && this.#latest ? [...pathOf(this.#latest), point] : undefined;
  }

  private costBy({ place, cost }: Arrival<Waypoint>, point: Point): Cm {
    if (!within(cost + distance(place.at, point), this.budget) || !isTangent(place, point)) return Infinity;
    const whole = cost + this.courseTo(point).cost(place.at, point);
    return within(whole, this.budget) ? whole : Infinity;
  }
}

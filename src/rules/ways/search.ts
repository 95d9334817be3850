/** The one search. Its callers differ only in the legs that they offer it, and in when they stop. */
import FlatQueue from "flatqueue";
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../geometry/point.ts";

export interface Place {
  /** The places of a search are numbered from 0. */
  readonly index: number;
  readonly at: Point;
  /** No more than the cost of the rest of the way. */
  readonly toGo: Cm;
}

/** A way to a place. */
export interface Arrival<P extends Place = Place> {
  readonly place: P;
  readonly cost: Cm;
  readonly previous: Arrival<P> | undefined;
}

export function pathOf(arrival: Arrival): Path {
  const points: Point[] = [];
  for (let step: Arrival | undefined = arrival; step; step = step.previous) points.push(step.place.at);
  return points.reverse();
}

/** A lazy A*: a leg is taken to cost its length until it comes to the front, so most are never measured. */
export class Search<P extends Place> {
  readonly #queue = new FlatQueue<{ readonly arrival: Arrival<P>; readonly isMeasured: boolean }>();
  readonly #best: (Arrival<P> | undefined)[] = [];

  constructor(
    private readonly measure: (from: P, to: P) => Cm,
    private readonly limit: Cm = Infinity,
  ) {}

  /** No place that is yet to be reached costs less than this. */
  get frontier(): Cm {
    return this.#queue.peekValue() ?? Infinity;
  }

  /** The cheapest way to a place that has been measured so far. */
  bestTo({ index }: P): Arrival<P> | undefined {
    return this.#best[index];
  }

  /** Offers a leg whose cost is not known. */
  suggest(previous: Arrival<P>, place: P): void {
    const cost = previous.cost + distance(previous.place.at, place.at);
    if (this.improves(place, cost))
      this.#queue.push({ arrival: { place, cost, previous }, isMeasured: false }, cost + place.toGo);
  }

  /** Offers a leg at its true cost. With nothing before it, it is a start. */
  offer(previous: Arrival<P> | undefined, place: P, legCost: Cm): void {
    const cost = (previous?.cost ?? 0) + legCost;
    if (this.improves(place, cost))
      this.#queue.push(
        { arrival: this.keep({ place, cost, previous }), isMeasured: true },
        cost + place.toGo,
      );
  }

  /** Returns the cheapest way to the next place, each place once. */
  next(): Arrival<P> | undefined {
    for (let entry = this.#queue.pop(); entry; entry = this.#queue.pop()) {
      const { arrival, isMeasured } = entry;
      const { place, previous, cost } = arrival;
      if (isMeasured) {
        if (arrival === this.bestTo(place)) return arrival;
      } else if (previous && this.improves(place, cost)) {
        const legCost = this.measure(previous.place, place);
        if (previous.cost + legCost === cost) return this.keep(arrival);
        this.offer(previous, place, legCost);
      }
    }
    return undefined;
  }

  private improves(place: P, cost: Cm): boolean {
    return cost < (this.bestTo(place)?.cost ?? Infinity) - EPSILON && within(cost + place.toGo, this.limit);
  }

  private keep(arrival: Arrival<P>): Arrival<P> {
    // An array with wide gaps in it is slow to read.
    while (this.#best.length < arrival.place.index) this.#best.push(undefined);
    return (this.#best[arrival.place.index] = arrival);
  }
}

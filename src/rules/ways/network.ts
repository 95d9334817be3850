/** A search from one point, by straight legs of any length between turns. */
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import type { Course, Feature } from "./course.ts";
import { type Arrival, type Place, Search } from "./search.ts";
import { freeTurn, isTangent, type Turn, Turns } from "./turns.ts";

export interface Waypoint extends Place, Turn {
  readonly isGoal: boolean;
  state: "new" | "open" | "closed";
}

export interface Effort {
  /** How far apart the turns are along the side of rough ground. */
  readonly spacing: Cm;
  /** A search gives up after considering or measuring this many legs, so that no table can stall it. */
  readonly considered: number;
  readonly measured: number;
}

/** A feature's turns are added only once a leg meets it, so distant ones cost nothing. */
export class Network {
  readonly #search: Search<Waypoint>;
  readonly #turns: Turns;
  readonly #waypoints: Waypoint[] = [];
  readonly #reached: Arrival<Waypoint>[] = [];
  readonly #spent = { considered: 0, measured: 0 };

  constructor(
    private readonly course: Course,
    private readonly start: Point,
    private readonly goals: readonly Point[],
    private readonly limit: Cm,
    private readonly effort: Effort,
  ) {
    this.#search = new Search((from, to) => this.measure(from, to), limit);
    this.#turns = new Turns(course, effort.spacing, [start]);
    this.#search.offer(undefined, this.add(freeTurn(start), 0, "closed"), 0);
    for (const goal of goals) this.add(freeTurn(goal), 0, "open", true);
  }

  /** Yields the cheapest way to each waypoint, the most promising first. */
  *arrivals(): Iterable<Arrival<Waypoint>> {
    for (let arrival = this.#search.next(); arrival; arrival = this.#search.next()) {
      yield arrival;
      arrival.place.state = "closed";
      this.#reached.push(arrival);
      for (const to of this.#waypoints) if (to.state !== "closed") this.suggest(arrival, to);
    }
  }

  /** Adds the turns of a feature. Those with no room for the base are found out when a leg is measured. */
  readonly meet = (feature: Feature): void => {
    for (const turn of this.#turns.of(feature)) this.addTurn(turn, "new");
  };

  /** Adds the turns of all these features. There is then nothing more to meet, so those with no room are left out. */
  meetAll(features: readonly Feature[]): void {
    for (const turn of features.flatMap((feature) => this.#turns.of(feature)))
      if (within(distance(this.start, turn.at), this.limit) && this.course.isClear(turn.at))
        this.addTurn(turn, "open");
  }

  private addTurn(turn: Turn, state: Waypoint["state"]): void {
    let toGo = this.goals.length > 0 ? Infinity : 0;
    for (const goal of this.goals) toGo = Math.min(toGo, distance(turn.at, goal));
    if (!within(distance(this.start, turn.at) + toGo, this.limit)) return;
    const waypoint = this.add(turn, toGo, state);
    for (const from of this.#reached) this.suggest(from, waypoint);
  }

  private add({ at, pivot }: Turn, toGo: Cm, state: Waypoint["state"], isGoal = false): Waypoint {
    const waypoint = { index: this.#waypoints.length, at, pivot, toGo, isGoal, state };
    this.#waypoints.push(waypoint);
    return waypoint;
  }

  private suggest(from: Arrival<Waypoint>, to: Waypoint): void {
    if (this.#spent.considered++ > this.effort.considered) return;
    if (isTangent(from.place, to.at) && isTangent(to, from.place.at)) this.#search.suggest(from, to);
  }

  private measure(from: Waypoint, to: Waypoint): Cm {
    if (this.#spent.measured > this.effort.measured) return Infinity;
    if (to.state === "new") to.state = this.course.isClear(to.at, this.meet) ? "open" : "closed";
    if (to.state === "closed") return Infinity;
    this.#spent.measured++;
    return this.course.cost(from.at, to.at, this.meet);
  }
}

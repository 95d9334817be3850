/** The cheapest way from a base to any of some goals. */
import { type Base, gap } from "../geometry/base.ts";
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import type { Table } from "../geometry/terrain.ts";
import { Course } from "./course.ts";
import { BY_LENGTH, type Costs } from "./going.ts";
import { type Effort, Network } from "./network.ts";
import { type Obstacle, obstacleOf } from "./obstacle.ts";
import { pathOf } from "./search.ts";
import { surroundingsOn } from "./surroundings.ts";

export interface Journey {
  readonly table: Table;
  readonly mover: Base;
  /** The bases to go round. To give one a wide berth, pass it with a larger base. */
  readonly others: readonly Base[];
  readonly zones?: readonly Obstacle[];
  readonly costs?: Costs;
  /** Dearer ways are not looked for, which makes the search much quicker. */
  readonly limit?: Cm;
}

const EFFORT: Effort = { spacing: 2, considered: 60_000, measured: 3000 };

/** It is within a few parts in a hundred of the cheapest, and ends at the very point that was given as a goal. */
export function findWay(journey: Journey & { readonly goals: readonly Point[] }): Path | undefined {
  const { mover, limit = Infinity } = journey;
  const course = courseOf(journey);
  const goals = journey.goals.filter((at) => within(distance(mover.at, at), limit) && course.hasRoom(at));
  if (goals.length === 0) return undefined;
  for (const arrival of new Network(course, mover.at, goals, limit, EFFORT).arrivals())
    if (arrival.place.isGoal) return pathOf(arrival);
  return undefined;
}

export function courseOf(journey: Journey): Course {
  const { table, mover, others, zones = [], costs = BY_LENGTH, limit = Infinity } = journey;
  const near = others.filter((other) => other.id !== mover.id && gap(mover, other) < limit);
  const course = new Course(
    table,
    mover.base,
    costs,
    surroundingsOn(table, costs, [...zones, ...near.map(obstacleOf)]),
  );
  return limit < Infinity ? course.within(mover.at, limit) : course;
}

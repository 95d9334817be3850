/** Where along a table edge the terrain lets a base walk in, and on into the battle. */
import type { Battle } from "../battle/battle.ts";
import { inFrom } from "../battle/deploy.ts";
import { type Figure, isOnTable } from "../battle/figure.ts";
import { areEnemies } from "../battle/forces.ts";
import { TOUCH } from "../geometry/base.ts";
import { areasAt } from "../geometry/ground.ts";
import { hasRoom, obstruction } from "../geometry/passage.ts";
import { type Cm, type Point, roundedPoint } from "../geometry/point.ts";
import { goingOf } from "../ways/figure-going.ts";
import { BY_LENGTH } from "../ways/going.ts";
import { findWay } from "../ways/way.ts";
import type { Edge, Table, Wall } from "../geometry/terrain.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** An edge is tried at this many points in the width of a base. */
const TRIES_PER_BASE = 10;
/** How far a way leads is counted in this many lines across the table, each tried at these shares of its length. */
const LINES = 8;
const SHARES = Array.from({ length: 20 }, (_, index) => (index + 0.5) / 20);

/** The table as a base sees it from one edge. */
export class EdgeView {
  readonly length: Cm;
  /** As far in as the base can go, which is to the opposite edge. */
  readonly depth: Cm;

  constructor(
    readonly table: Table,
    readonly edge: Edge,
    readonly base: Cm,
  ) {
    const isAcross = edge === "north" || edge === "south";
    this.length = isAcross ? table.width : table.height;
    this.depth = (isAcross ? table.height : table.width) - base - 2 * TOUCH;
  }

  /** `along` is from the west or the north. At a depth of 0 the base is just on the table. */
  point(along: Cm, depth: Cm = 0): Point {
    const whole = { left: 0, top: 0, right: this.table.width, bottom: this.table.height };
    return roundedPoint(inFrom(this.edge, whole, along, depth + this.base / 2 + TOUCH));
  }

  /** The points to try along the edge, one of them its middle. */
  tries(): Cm[] {
    const spacing = this.base / TRIES_PER_BASE;
    const eachWay = Math.floor(this.length / 2 / spacing);
    return Array.from(
      { length: 2 * eachWay + 1 },
      (_, index) => this.length / 2 + (index - eachWay) * spacing,
    );
  }
}

/** Neighbouring points of an edge, with nothing between them. */
export type Stretch = readonly [Cm, ...Cm[]];

/** The unbroken runs of those points that pass a test. */
export function stretchesOf(points: readonly Cm[], passes: (along: Cm) => boolean): Stretch[] {
  const stretches: [Cm, ...Cm[]][] = [];
  let open: [Cm, ...Cm[]] | undefined;
  for (const along of points) {
    if (!passes(along)) open = undefined;
    else if (open) open.push(along);
    else stretches.push((open = [along]));
  }
  return stretches;
}

/**
 * The stretches of an edge that lead furthest into the table. So a closed yard on the edge is no way in, but the
 * near bank of a river that cuts the table in two is.
 */
export function waysIn({ movement }: Ruleset, battle: Battle, figure: Figure, view: EdgeView): Stretch[] {
  const { table, base, length, depth } = view;
  const mover = (along: Cm): Figure => ({ ...figure, base, at: view.point(along) });
  const canEnter = (along: Cm): boolean =>
    hasRoom(table, mover(along), []) &&
    !obstruction({
      table,
      mover: mover(along),
      others: [],
      path: [view.point(along, -base), view.point(along)],
      // Raised ground that is drawn up to the edge has no drop there.
      goesOver: ({ edgeOf }) => edgeOf?.height !== undefined,
    });
  const isOnTop = (along: Cm): boolean =>
    areasAt(table, view.point(along)).some(({ height, slope }) => height && !slope);
  const low = stretchesOf(view.tries(), (along) => !isOnTop(along) && canEnter(along));
  const high = stretchesOf(view.tries(), (along) => isOnTop(along) && canEnter(along));

  const flank = (along: Cm): Point[] => SHARES.map((share) => view.point(along, ((1 + share) / 5) * depth));
  const friends = battle.figures.filter((other) => isOnTable(other) && !areEnemies(battle, figure, other));
  const leadingTo = (goals: Point[], stretches: Stretch[]): Stretch[] =>
    stretches.filter(([along]) => findWay({ table, mover: mover(along), others: [], goals }));
  const going = goingOf(movement, battle, figure);
  const climbs = (wall: Wall): boolean => going.stepsOver(wall) || going.hurdle(wall, false) !== undefined;

  const bestFirst = [
    () => deepest(view, low, LINES / 2),
    () => deepest(view, low, LINES / 2, climbs),
    () => leadingTo(flank(base), leadingTo(flank(length - base), low)),
    () =>
      leadingTo(
        friends.map(({ at }) => at),
        low,
      ),
    // High ground that fills the edge goes on beyond it.
    () => deepest(view, high, LINES),
  ];
  for (const find of bestFirst) {
    const found = find();
    if (found.length > 0) return found;
  }
  return [];
}

type GoesOver = (wall: Wall) => boolean;

/** The stretches from which the most lines can be reached, if that is at least `least`. */
function deepest(view: EdgeView, stretches: Stretch[], least: number, goesOver?: GoesOver): Stretch[] {
  const reached = stretches.map(([along]) => lastLineReached(view, along, goesOver));
  const most = Math.max(least, ...reached);
  return stretches.filter((_, index) => reached[index] === most);
}

/** It goes from line to line, because the search for one long route gives up among many walls. */
function lastLineReached(view: EdgeView, along: Cm, goesOver?: GoesOver): number {
  const { table, base, length, depth } = view;
  const points = Array.from({ length: LINES }, (_, index) => index + 1).flatMap((line) =>
    SHARES.map((share) => ({ line, at: view.point(share * length, (line / LINES) * depth) })),
  );
  const costs = goesOver ? { ...BY_LENGTH, stepsOver: goesOver } : BY_LENGTH;
  for (let here = { line: 0, at: view.point(along) }; ;) {
    const goals = points.filter(({ line }) => line > here.line).map(({ at }) => at);
    const end = findWay({ table, mover: { id: "", at: here.at, base }, others: [], goals, costs })?.at(-1);
    const next = points.find(({ at }) => at === end);
    if (!next) return here.line;
    here = next;
  }
}

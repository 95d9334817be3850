/** Where a squad that comes on by an edge can stand. */
import FlatQueue from "flatqueue";
import type { Battle } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isOnTable, type SideId, type SquadId } from "../battle/figure.ts";
import { areAllied, figureOf, squadOf } from "../battle/forces.ts";
import { knownTo, thingsSeenBy } from "../battle/knowledge.ts";
import { type Base, TOUCH } from "../geometry/base.ts";
import { Crowd, FACING_FROM } from "../geometry/formation.ts";
import { hasRoom, obstruction } from "../geometry/passage.ts";
import { type Cm, type Point, roundedPoint, step } from "../geometry/point.ts";
import type { Edge } from "../geometry/terrain.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { thingHeldBy } from "../things/thing.ts";
import { EdgeView, type Stretch, stretchesOf, waysIn } from "./ways-in.ts";

/** From base to base: between neighbours in the ranks, and from any enemy. */
const SPACING: Cm = 1;
const ENEMY_DISTANCE: Cm = 3;
/** A squad spreads this much further to each side than into the table. */
const SPREAD = 2.5;
/** The longest edge offers no more spots than about this many. */
const MOST_SPOTS = 60;
/** Where a figure may stand by its load, in degrees from straight ahead. */
const BESIDE_LOAD = [0, 45, -45, 90, -90];

export interface Spot {
  /** From the west or the north end of the edge. */
  readonly along: Cm;
  readonly at: Point;
}

/** The base of a figure that has found room, and that of the thing which it holds. */
export interface Newcomer extends Base {
  readonly load?: Base;
}

/** The figures of a squad that are in reserve and have a base of their own, its leader's first. */
export function inReserve(battle: Battle, squad: SquadId): Figure[] {
  const { leader } = squadOf(battle, squad);
  const first = leader === null ? null : (figureOf(battle, leader).joinedTo ?? leader);
  return squadIn(battle.figures, squad)
    .filter(({ presence, joinedTo }) => presence === "reserve" && joinedTo === null)
    .sort((a, b) => Number(b.id === first) - Number(a.id === first));
}

export class Arrival {
  readonly #figures: readonly Figure[];
  readonly #side: SideId;
  readonly #ways = new Map<Cm, Stretch[]>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly battle: Battle,
    squad: SquadId,
    private readonly edge: Edge,
  ) {
    this.#figures = inReserve(battle, squad);
    this.#side = squadOf(battle, squad).side;
  }

  /** Where the squad could come on as far as its side knows, from the middle of the edge outward. */
  spots(): Spot[] {
    const crowd = this.#crowdKnownTo([this.#side]);
    const spots: Spot[] = [];
    const oneOfEachSize = new Map(this.#figures.map((figure) => [this.#viewOf(figure).base, figure]));
    for (const figure of oneOfEachSize.values()) {
      const view = this.#viewOf(figure);
      const spacing = Math.max(view.base, view.length / MOST_SPOTS) - TOUCH;
      const fromMiddle = (along: Cm): Cm => Math.abs(along - view.length / 2);
      const gaps = this.#gaps(figure, crowd).flat();
      for (const along of gaps.sort((a, b) => fromMiddle(a) - fromMiddle(b)))
        if (spots.every((spot) => Math.abs(spot.along - along) > spacing))
          spots.push({ along, at: view.point(along) });
      if (spots.length > 0) break;
    }
    return spots;
  }

  /** Those who find room, in ranks about a spot. They keep clear of what `viewers` know of. */
  places(spot: Cm, viewers: readonly SideId[] = [this.#side]): Newcomer[] {
    const { battle } = this;
    const [crowd, arrived] = [this.#crowdKnownTo(viewers), new Crowd()];
    const isFree = (base: Base): boolean => hasRoom(battle.table, base, arrived.near(base));
    const searches = new Map<Cm, Iterator<Point, undefined>>();
    return this.#figures.flatMap((figure) => {
      const { id, base } = figure;
      const thing = thingHeldBy(battle, figure);
      // Ground that one figure has passed over is taken, so the next of its size need not look there again.
      const search = (thing ? undefined : searches.get(base)) ?? this.#groundReached(figure, spot, crowd);
      if (!thing) searches.set(base, search);
      for (let at; (at = search.next().value);) {
        const load = thing && { id: thing.id, at, base: thing.base };
        if (load && !isFree(load)) continue;
        const newcomer = (load ? this.#beside(load, figure, crowd) : [{ id, base, at }]).find(isFree);
        if (!newcomer) continue;
        // A little is left over for the rounding of points.
        for (const each of load ? [newcomer, load] : [newcomer])
          arrived.add({ ...each, base: each.base + 2 * (SPACING - TOUCH) });
        return newcomer;
      }
      return [];
    });
  }

  /** The places that touch a load, and that its holder can step to from it. */
  #beside(load: Base, { id, base }: Figure, crowd: Crowd): Newcomer[] {
    return BESIDE_LOAD.map((turn) => {
      const direction = ((FACING_FROM[this.edge] + 90 + turn) * Math.PI) / 180;
      return { id, base, load, at: roundedPoint(step(load.at, direction, (base + load.base + TOUCH) / 2)) };
    }).filter(({ at }) => this.#canWalk(base, load.at, at, crowd));
  }

  /** The points that a figure can walk to from the edge, those nearest the spot first, up to half way across the table. */
  *#groundReached(figure: Figure, spot: Cm, crowd: Crowd): Generator<Point, undefined> {
    const view = this.#viewOf(figure);
    const stride = (view.base + SPACING) / 2;
    const queue = new FlatQueue<{ along: Cm; row: number; from: Point }>();
    const consider = (along: Cm, row: number, from: Point): void => {
      const [aside, depth] = [Math.abs(along - spot), row * stride];
      if (row >= 0 && depth <= view.depth / 2)
        queue.push({ along, row, from }, Math.max(aside, SPREAD * depth) + (aside + depth) / 100);
    };
    for (const gap of this.#gaps(figure, crowd)) {
      const nearest = Math.min(Math.max(spot, gap[0]), Math.max(...gap));
      consider(nearest, 0, view.point(nearest));
    }
    const reached = new Set<string>();
    for (let next; (next = queue.pop());) {
      const { along, row, from } = next;
      const [key, at] = [[Math.round((along - spot) / stride), row].join(), view.point(along, row * stride)];
      if (reached.has(key) || !this.#canWalk(view.base, from, at, crowd)) continue;
      reached.add(key);
      yield at;
      for (const way of [-1, 1]) {
        consider(along + way * stride, row, at);
        consider(along, row + way, at);
      }
    }
  }

  #canWalk(base: Cm, from: Point, to: Point, crowd: Crowd): boolean {
    const path = [from, to];
    const mover = { id: "", at: from, base };
    return !obstruction({ table: this.battle.table, mover, path, others: crowd.along(path, base / 2) });
  }

  /** The ways in, less the parts where something stands. */
  #gaps(figure: Figure, crowd: Crowd): Stretch[] {
    const view = this.#viewOf(figure);
    const ways = this.#ways.get(view.base) ?? waysIn(this.ruleset, this.battle, figure, view);
    this.#ways.set(view.base, ways);
    return ways.flatMap((way) =>
      stretchesOf(way, (along) => {
        const there = { id: "", at: view.point(along), base: view.base };
        return hasRoom(view.table, there, crowd.near(there));
      }),
    );
  }

  /** A figure needs a way that is wide enough for its load too. */
  #viewOf(figure: Figure): EdgeView {
    const load = thingHeldBy(this.battle, figure);
    return new EdgeView(this.battle.table, this.edge, Math.max(figure.base, load?.base ?? 0));
  }

  /** What some sides know to be in the way. Nobody is set down on a thing, however small. */
  #crowdKnownTo(viewers: readonly SideId[]): Crowd {
    const { battle } = this;
    const figures = knownTo(battle, viewers)
      .figures.filter(isOnTable)
      .map(({ id, at, base, side }) => ({
        id,
        at,
        base: areAllied(battle, this.#side, side) ? base : base + 2 * ENEMY_DISTANCE,
      }));
    return new Crowd([...figures, ...thingsSeenBy(battle, viewers).filter(({ state }) => state === "table")]);
  }
}

import type { Battle } from "../rules/battle/battle.ts";
import type { Figure } from "../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../rules/battle/forces.ts";
import { type Base, gap, movedTo, TOUCH } from "../rules/geometry/base.ts";
import { barriersCrossed } from "../rules/geometry/ground.ts";
import { hasRoom, obstruction } from "../rules/geometry/passage.ts";
import { endOf, lengthOf, type Path } from "../rules/geometry/path.ts";
import { between, type Cm, distance, type Point, toward, within } from "../rules/geometry/point.ts";
import { placesBlockedBy, waysOverNear } from "../rules/geometry/way-over.ts";
import { goingOf } from "../rules/ways/figure-going.ts";
import { findWay } from "../rules/ways/way.ts";
import { placesInContact } from "../rules/geometry/snap.ts";
import { isBehindWalls } from "../rules/geometry/zone-walls.ts";
import { zoneBreach } from "../rules/geometry/zones.ts";
import type { MovePlan, Reach, Ruleset, Zone } from "../rules/ruleset/ruleset.ts";
import { basesAlong, thingObstacles } from "../rules/things/obstacles.ts";
import type { Going } from "../rules/ways/going.ts";
import { type HurdleMet, hurdlesOn, isDrop } from "./hurdles.ts";

/** A way round is looked for only if it is at most this much longer than the straight one. */
const DETOUR: Cm = 6;
const PLACES_TRIED = 4;

/** Finds legal moves for one figure. The ruleset checks each, so no rule is repeated here. */
export class MoveFinder {
  /** The gaits, slowest first, since faster ones have drawbacks. */
  readonly gaits: readonly Reach[];
  readonly furthest: Cm;
  #zones: readonly Zone[] | undefined;
  #going: Going | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly battle: Battle,
    private readonly figure: Figure,
  ) {
    this.gaits = ruleset.movement.reach(battle, figure).toSorted((a, b) => a.left - b.left);
    this.furthest = this.gaits.at(-1)?.left ?? 0;
  }

  /** The move along a path at the slowest of these gaits that will do. */
  along(path: Path, gaits = this.gaits, charged?: Figure): MovePlan | undefined {
    const plan = this.judged(path, gaits, charged);
    return plan?.objections.length === 0 ? plan : undefined;
  }

  hasRoomAt(at: Point): boolean {
    const { battle, figure } = this;
    return hasRoom(battle.table, movedTo(figure, at), basesAlong(battle, figure, [at]));
  }

  hurdlesOn(path: Path): HurdleMet[] {
    const { ruleset, battle, figure } = this;
    return hurdlesOn(battle.table, (this.#going ??= goingOf(ruleset.movement, battle, figure)), path);
  }

  /** The shortest path to any of some places, round bases, terrain and control zones. */
  round(goals: readonly Point[], most: Cm = this.furthest): Path | undefined {
    const { battle, figure } = this;
    const limit = Math.min(most, DETOUR + Math.min(...goals.map((goal) => distance(figure.at, goal))));
    const bases = figuresWithin(battle, figure, limit).map((other) =>
      areEnemies(battle, figure, other)
        ? { id: other.id, at: other.at, base: other.base + 4 * TOUCH }
        : other,
    );
    const zones = this.zones.map(discAbout).filter((zone) => gap(figure, zone) >= 0);
    const others = [...zones, ...bases, ...thingObstacles(battle, figure)];
    return findWay({ table: battle.table, mover: figure, others, goals, limit });
  }

  /** A move that ends touching another figure, or facing it across a barrier. It may be asked to go round to the far side. */
  into(target: Figure, side: "near" | "far" = "near"): MovePlan | undefined {
    const { figure } = this;
    if (gap(figure, target) > this.furthest) return undefined;
    const places: Point[] = [];
    const round = placesInContact(figure, target);
    for (const place of side === "far" ? round.reverse() : [...this.placesAcross(target), ...round]) {
      if (distance(figure.at, place) > this.furthest || !this.hasRoomAt(place)) continue;
      const plan = this.judged([figure.at, place], this.gaits, target);
      if (plan?.objections.length === 0 && !this.hurdlesOn(plan.path).some(isDrop)) return plan;
      // If a clear path is refused, as for a missing order, every other path will be too.
      if (plan && barriersCrossed(this.battle.table, plan.path).length === 0) return undefined;
      if (places.push(place) === PLACES_TRIED) break;
    }
    if (places.length === 0) return undefined;

    // A zone is entered squarely, from just outside it.
    const zone = this.zones.find(({ at, to }) => !to && at === target.at);
    const runUp = (zone ? zone.radius - target.base / 2 : 0) + 3 * TOUCH;
    const runUpStarts = places.map((place) => toward(place, target.at, -runUp));
    const way = this.round(runUpStarts, this.furthest - runUp);
    const place = way && places[runUpStarts.indexOf(endOf(way))];
    return place && this.along([...way, place], this.gaits, target);
  }

  /** The ruleset's plan for an unblocked path, at the slowest gait that goes far enough. */
  private judged(path: Path, gaits: readonly Reach[], charged: Figure | undefined): MovePlan | undefined {
    if (this.isBlocked(path, charged)) return undefined;
    const length = lengthOf(path);
    for (const { gait, left } of gaits) {
      if (!within(length, left)) continue;
      const plan = this.ruleset.movement.plan(this.battle, this.figure, path, gait);
      if (within(plan.used, plan.allowance)) return plan;
    }
    return undefined;
  }

  /** A quick geometric check, which rejects most bad paths before the rules are run. */
  private isBlocked(path: Path, charged: Figure | undefined): boolean {
    const { battle, figure: mover } = this;
    const others = basesAlong(battle, mover, path);
    if (obstruction({ table: battle.table, mover, path, others, goesOver: () => true })) return true;
    const owners = this.zones
      .filter(({ to }) => !to)
      .map(({ at, radius }) => ({ id: at === charged?.at ? charged.id : "", at, base: 2 * radius }));
    return zoneBreach({ mover, path, owners, depth: 0, charged: charged ? [charged.id] : [] }) !== undefined;
  }

  /** One with a wall on this side of its owner is left for the rules to judge. */
  private get zones(): readonly Zone[] {
    const { battle, figure } = this;
    return (this.#zones ??= this.ruleset.movement
      .zones(battle, figure)
      .filter(({ at, radius, walls = [] }) => {
        const nearest = toward(at, figure.at, Math.min(radius, distance(at, figure.at)));
        return !isBehindWalls(walls, at, Infinity, [nearest, nearest]);
      }));
  }

  private placesAcross(target: Figure): Point[] {
    const { battle, figure } = this;
    const { table } = battle;
    if (waysOverNear(table, target, figure.base).length === 0) return [];
    const { hurdle, stepsOver } = goingOf(this.ruleset.movement, battle, figure);
    return placesBlockedBy(table, figure, target, (wall) => stepsOver(wall) || !!hurdle(wall, false));
  }
}

export function discAbout({ at, to = at, radius }: Zone): Base {
  return { id: "", at: between(at, to, 1 / 2), base: 2 * (radius + TOUCH) + distance(at, to) };
}

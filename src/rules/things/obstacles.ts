/** Wagons and guns as obstacles and as cover. */
import type { Battle } from "../battle/battle.ts";
import type { Figure, SideId } from "../battle/figure.ts";
import { bearerOf, figuresAlong } from "../battle/forces.ts";
import { thingsSeenBy } from "../battle/knowledge.ts";
import { type Base, gap, TOUCH } from "../geometry/base.ts";
import type { Path } from "../geometry/path.ts";
import { type Cm, within } from "../geometry/point.ts";
import { distanceToSegment } from "../geometry/segment.ts";
import { type HeightOf, thingsInTheWay, touchesThing } from "../geometry/sight.ts";
import { SNAP } from "../geometry/snap.ts";
import type { Cover } from "../geometry/terrain.ts";
import type { Name } from "../phrase.ts";
import { hasThingTables, holderOf, type Thing, type ThingTables } from "./thing.ts";

type StandingThing = Base & { readonly name: Name } & ThingTables["kinds"]["wagon"];

/** The things on the table that a figure knows of and does not hold, or all of them if none is given. */
function thingsAround(battle: Battle, figure: Figure | undefined): StandingThing[] {
  if (battle.things.length === 0 || !hasThingTables(battle)) return [];
  return standingThings(battle, figure?.side).flatMap((thing) => {
    const { id, name, at, base, kind } = thing;
    const holder = holderOf(battle, thing);
    if (holder && bearerOf(battle, holder).id === figure?.id) return [];
    // A thing may have the same id as a figure.
    return { id: `thing ${id}`, name, at, base, ...battle.tables.things.kinds[kind] };
  });
}

/** The things that stand whole on the table: those that a side knows of, or else all. */
export function standingThings(battle: Battle, side?: SideId): Thing[] {
  const viewers = side === undefined ? battle.sides.map(({ id }) => id) : [side];
  return thingsSeenBy(battle, viewers).filter(({ state }) => state === "table");
}

/**
 * The things that a figure must keep clear of, or that anyone must if none is given. One that it already
 * stands on is left out, so that it can walk off in any direction.
 */
export function thingObstacles(battle: Battle, mover?: Figure): StandingThing[] {
  return thingsAround(battle, mover).filter((thing) => thing.bulky && (!mover || gap(mover, thing) > -TOUCH));
}

/** The figures and things that could be in the way of a figure that goes along a path. */
export function basesAlong(battle: Battle, mover: Figure, path: Path): Base[] {
  return [...figuresAlong(battle, path, mover.base / 2), ...thingObstacles(battle, mover)];
}

export interface ThingCover {
  readonly name: Name;
  readonly cover: Cover;
  /** Where the line of fire meets the thing and where it leaves it, from the firer's centre. */
  readonly enters: Cm;
  readonly leaves: Cm;
}

/** The things that cover a target. One that the firer touches or holds does not. */
export function coverOfThings<F extends Figure>(
  battle: Battle,
  firer: F,
  target: F,
  heightOf: HeightOf<F>,
): ThingCover[] {
  return thingsAround(battle, firer).flatMap((thing) => {
    const aside = distanceToSegment(thing.at, firer.at, target.at);
    if (thing.cover === "none" || aside >= thing.base / 2) return [];
    const heightOfAny = (base: Base): Cm =>
      base === thing ? thing.height : heightOf(base === firer ? firer : target);
    const depth = Math.sqrt((thing.base / 2) ** 2 - aside ** 2);
    return thingsInTheWay<Base>(battle.table, firer, target, [thing], heightOfAny)
      .filter((met) => met.kind === "base" && !touchesThing(firer, met))
      .map(({ enters }) => ({
        name: thing.name,
        cover: thing.cover,
        enters: enters - depth,
        leaves: enters + depth,
      }));
  });
}

/** Whether a figure stands against a thing that gives cover, and that it does not hold. */
export function isBesideCover(battle: Battle, figure: Figure): boolean {
  return thingsAround(battle, figure).some(
    (thing) => thing.cover !== "none" && within(gap(figure, thing), SNAP),
  );
}

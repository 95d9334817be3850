/** Who is who in a battle, and who stands near whom. */
import { type Base, gap, inContact, TOUCH } from "../geometry/base.ts";
import { boxAround, boxAt } from "../geometry/nearby.ts";
import { type Cm, EPSILON, type Point, within } from "../geometry/point.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { Battle, Side, Squad } from "./battle.ts";
import { findIn, hiddenIn, sharingIn, squadIn, standingIn, widestIn } from "./figure-index.ts";
import { type Figure, type FigureId, isInPlay, isOnTable, type SideId, type SquadId } from "./figure.ts";

const FIRST_SEARCH_RADIUS: Cm = 20;

function required<T>(found: T | undefined, kind: string, id: string): T {
  if (found === undefined) throw new RangeError(`The battle has no ${kind} "${id}".`);
  return found;
}

export function findFigure<R extends RulesetTypes>(battle: Battle<R>, id: FigureId): Figure<R> | undefined {
  return findIn(battle.figures, id);
}

export function figureOf<R extends RulesetTypes>(battle: Battle<R>, id: FigureId): Figure<R> {
  return required(findFigure(battle, id), "figure", id);
}

const squadCache = new WeakMap<readonly Squad[], Map<SquadId, Squad>>();

export function squadOf(battle: Battle, id: SquadId): Squad {
  let byId = squadCache.get(battle.squads);
  if (!byId) squadCache.set(battle.squads, (byId = new Map(battle.squads.map((squad) => [squad.id, squad]))));
  return required(byId.get(id), "squad", id);
}

export function sideOf(battle: Battle, id: SideId): Side {
  for (const side of battle.sides) if (side.id === id) return side;
  return required<Side>(undefined, "side", id);
}

export function areAllied(battle: Battle, a: SideId, b: SideId): boolean {
  return a === b || sideOf(battle, a).team === sideOf(battle, b).team;
}

export function areEnemies(battle: Battle, a: Figure, b: Figure): boolean {
  return !areAllied(battle, a.side, b.side);
}

/** The squad's figures that are still in play. */
export function membersOf<R extends RulesetTypes>(battle: Battle<R>, squad: SquadId): Figure<R>[] {
  return squadIn(battle.figures, squad).filter(isInPlay);
}

/** The enemies that are on the table. */
export function enemiesOf<R extends RulesetTypes>(battle: Battle<R>, figure: Figure): Figure<R>[] {
  const hostile = new Set(
    battle.sides.map(({ id }) => id).filter((id) => !areAllied(battle, figure.side, id)),
  );
  return battle.figures.filter((other) => hostile.has(other.side) && isOnTable(other));
}

export function enemiesWithin<R extends RulesetTypes>(
  battle: Battle<R>,
  figure: Figure,
  range: Cm,
): Figure<R>[] {
  return figuresWithin(battle, figure, range).filter((other) => areEnemies(battle, figure, other));
}

/** Yields the enemies that pass `counts`, nearest first. The search widens only as more are asked for. */
export function* enemiesOutward<R extends RulesetTypes>(
  battle: Battle<R>,
  figure: Figure,
  counts: (enemy: Figure<R>) => boolean,
): Generator<Figure<R>, undefined> {
  const furthest = battle.table.width + battle.table.height;
  for (let near = -Infinity, far = FIRST_SEARCH_RADIUS; near < furthest; [near, far] = [far, 2 * far]) {
    const ring = enemiesWithin(battle, figure, far)
      .map((enemy) => ({ enemy, away: gap(figure, enemy) }))
      .filter(({ away }) => !within(away, near))
      .sort((a, b) => a.away - b.away);
    for (const { enemy } of ring) if (counts(enemy)) yield enemy;
  }
}

/** The hidden figures that are on the table. */
export function hidersOf<R extends RulesetTypes>(battle: Battle<R>): Figure<R>[] {
  return hiddenIn(battle.figures).filter(isOnTable);
}

/** The enemies on the table that are hidden from a figure. */
export function hiddenEnemiesOf<R extends RulesetTypes>(battle: Battle<R>, figure: Figure): Figure<R>[] {
  return hidersOf(battle).filter((other) => areEnemies(battle, figure, other));
}

/** Those that share a figure's base: its mount, or its crew. */
export function joinedTo<R extends RulesetTypes>(battle: Battle<R>, { id }: Figure): Figure<R>[] {
  return sharingIn(battle.figures, id);
}

/** The figure whose base stands for this one on the table: itself, unless it is joined to another. */
export function bearerOf<R extends RulesetTypes>(battle: Battle<R>, figure: Figure<R>): Figure<R> {
  return figure.presence === "joined" && figure.joinedTo !== null
    ? figureOf(battle, figure.joinedTo)
    : figure;
}

/** The figures on the table that may be within `margin` of a path or a line. It can give a few more. */
export function figuresAlong<R extends RulesetTypes>(
  battle: Battle<R>,
  points: readonly Point[],
  margin: Cm,
): Figure<R>[] {
  return standingIn(battle.figures, boxAround(points, margin + EPSILON));
}

/** The other figures on the table within a range of a base, from edge to edge. */
export function figuresWithin<R extends RulesetTypes>(battle: Battle<R>, base: Base, range: Cm): Figure<R>[] {
  return figuresAlong(battle, [base.at], base.base / 2 + range).filter(
    (other) => other.id !== base.id && within(gap(base, other), range),
  );
}

/** The enemies near enough to touch a figure, to block its way over a wall, or to have theirs blocked by it. */
export function enemiesAtHand<R extends RulesetTypes>(
  battle: Battle<R>,
  figure: Figure,
  at = figure.at,
): Figure<R>[] {
  const base = { id: figure.id, at, base: figure.base };
  const range = widestIn(battle.figures) + 2 * TOUCH;
  return standingIn(battle.figures, boxAt(at, base.base / 2 + range + EPSILON)).filter(
    (other) => areEnemies(battle, figure, other) && within(gap(base, other), range),
  );
}

export function figuresInContact<R extends RulesetTypes>(battle: Battle<R>, base: Base): Figure<R>[] {
  return figuresAlong(battle, [base.at], base.base).filter(
    (other) => other.id !== base.id && inContact(battle.table, base, other),
  );
}

/** The enemies that a figure touches, or would touch if it stood `at` another place. */
export function enemiesInContact<R extends RulesetTypes>(
  battle: Battle<R>,
  figure: Figure,
  at = figure.at,
): Figure<R>[] {
  const base = { id: figure.id, at, base: figure.base };
  return standingIn(battle.figures, boxAt(at, base.base + EPSILON)).filter(
    (other) => areEnemies(battle, figure, other) && inContact(battle.table, base, other),
  );
}

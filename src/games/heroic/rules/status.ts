/** Who touches whom, and who sees whom. */
import { widestIn } from "../../../rules/battle/figure-index.ts";
import { isOnTable } from "../../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../../rules/battle/forces.ts";
import { foul, type Refusal, sightBlockedBy } from "../../../rules/commands/refusal.ts";
import { gap, inContact, movedTo, TOUCH, wallsBetween } from "../../../rules/geometry/base.ts";
import { areInReach } from "../../../rules/geometry/elevation.ts";
import { within } from "../../../rules/geometry/point.ts";
import { terrainBetween } from "../../../rules/geometry/sight.ts";
import { waysOverNear } from "../../../rules/geometry/way-over.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { beyondSight } from "../../../rules/scenario/weather.ts";
import { standingHeight } from "./kit.ts";
import { defensibleSections, holdsAgainst, wayHeldBy, wayOver } from "./movement/barriers.ts";
import type { HeroicBattle, HeroicFigure } from "./state.ts";

/** Base to base, with nothing between them that either would have to jump. */
function touches(battle: HeroicBattle, a: HeroicFigure, b: HeroicFigure): boolean {
  return (
    inContact(battle.table, a, b) &&
    wallsBetween(battle.table, a.at, b.at).every(
      (wall) => wayOver(battle, a, wall) === "step" && wayOver(battle, b, wall) === "step",
    )
  );
}

export function areAcrossBarrier(battle: HeroicBattle, a: HeroicFigure, b: HeroicFigure): boolean {
  return holdsAgainst(battle, a, b) || holdsAgainst(battle, b, a);
}

/** The enemies that a figure is in contact with, across a barrier too (H30). */
export function foesOf(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure[] {
  if (!isOnTable(figure)) return [];
  // Only across a barrier can a foe be further off than a touch.
  const across = Math.max(
    figure.base + 2 * battle.tables.movement.zone,
    widestIn(battle.figures) + 2 * TOUCH,
  );
  const range = waysOverNear(battle.table, figure, across).length > 0 ? across : TOUCH;
  return figuresWithin(battle, figure, range).filter(
    (other) => areEnemies(battle, figure, other) && areMet(battle, figure, other),
  );
}

function areMet(battle: HeroicBattle, a: HeroicFigure, b: HeroicFigure): boolean {
  if (wallsBetween(battle.table, a.at, b.at).length === 0) return inContact(battle.table, a, b);
  return (
    touches(battle, a, b) ||
    (wayHeldBy(battle, a, b) ?? wayHeldBy(battle, b, a)) !== undefined ||
    areAcrossBarrier(battle, a, b)
  );
}

/** Whether a foe is in contact only because the figure blocks its way, which ends if the figure gives ground. */
export function onlyBlocks(battle: HeroicBattle, figure: HeroicFigure, foe: HeroicFigure): boolean {
  return foe.condition.assaulting && !areMet(battle, figure, asAssaulting(foe, false));
}

export function asAssaulting(figure: HeroicFigure, assaulting = true): HeroicFigure {
  return { ...figure, condition: { ...figure.condition, assaulting } };
}

/**
 * H11: the foes of a figure at the end of its move, with any that block its way over a barrier. Unless it is
 * `aimed` at them, it may man that barrier instead, so long as it is outside their control zones.
 */
export function foesOnArrival(battle: HeroicBattle, arrived: HeroicFigure, aimed: boolean): HeroicFigure[] {
  const foes = foesOf(battle, asAssaulting(arrived));
  const isClear = (foe: HeroicFigure): boolean =>
    !within(gap(arrived, foe), battle.tables.movement.zone) || !areInReach(battle.table, arrived.at, foe.at);
  const standsOff =
    !aimed && foes.length > 0 && foes.every(isClear) && defensibleSections(battle, arrived).length > 0;
  return standsOff ? foesOf(battle, asAssaulting(arrived, false)) : foes;
}

export function isEngaged(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return foesOf(battle, figure).length > 0;
}

export function friendsTouching(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure[] {
  return friendsWithin(battle, figure, TOUCH).filter((friend) => touches(battle, figure, friend));
}

export function friendsWithin(battle: HeroicBattle, figure: HeroicFigure, range: number): HeroicFigure[] {
  return figuresWithin(battle, figure, range).filter((other) => !areEnemies(battle, figure, other));
}

/** Only ground and tall terrain block sight: figures and low cover are things in the way. */
export function whyUnseen(
  battle: HeroicBattle,
  viewer: HeroicFigure,
  target: HeroicFigure,
): Phrase | undefined {
  const dark = beyondSight(battle, viewer, target);
  if (dark) return dark;
  const blocker = terrainBetween(battle.table, viewer, target, (figure) => standingHeight(battle, figure));
  return blocker && sightBlockedBy(blocker);
}

export function sees(battle: HeroicBattle, viewer: HeroicFigure, target: HeroicFigure): boolean {
  return !whyUnseen(battle, viewer, target);
}

export function* outOfSight(
  battle: HeroicBattle,
  viewer: HeroicFigure,
  target: HeroicFigure,
): Iterable<Refusal> {
  const because = whyUnseen(battle, viewer, target);
  if (because)
    yield foul("doesNotSee", { figure: { figure: viewer.id }, target: { figure: target.id }, because });
}

/** H6, H8: where a figure stood when the side that is moving began to. */
export function asItStood(figure: HeroicFigure, mover: HeroicFigure): HeroicFigure {
  const { start, pushedFrom } = figure.condition;
  const at = figure.id === mover.id ? start : pushedFrom;
  return at ? movedTo(figure, at) : figure;
}

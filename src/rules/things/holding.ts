/** Holding a load, whether it is a thing or a led animal: taking it up, having it follow, and letting it go. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { areEnemies, bearerOf } from "../battle/forces.ts";
import type { Play } from "../commands/play.ts";
import { type Base, gap, wallsBetween } from "../geometry/base.ts";
import { areInReach } from "../geometry/elevation.ts";
import type { Path } from "../geometry/path.ts";
import { type Cm, within } from "../geometry/point.ts";
import { stopsFigures, type Table } from "../geometry/terrain.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { type Following, isGroundBetween, type Place, placeBehind } from "./trail.ts";

/** What differs between kinds of load: where a battle records who holds one, and how far it goes. */
export interface Holding<R extends RulesetTypes, L extends Base> {
  loadOf(battle: Battle<R>, holder: Figure<R>): L | undefined;
  holdersOf(battle: Battle<R>, load: L): Figure<R>[];
  holdersNeeded(battle: Battle<R>, load: L): number;
  setHeld(play: Play<R>, holder: Figure<R>, load: L, isHeld: boolean): void;
  tellLetGo(play: Play<R>, holder: Figure<R>, load: L): void;
  /** A holder that is further off than this has lost hold. */
  tether(battle: Battle<R>, holder: Figure<R>): Cm;
  limits(battle: Battle<R>, load: L, path: Path): Pick<Following, "furthest" | "furthestOver" | "isPushed">;
  move(play: Play<R>, load: L, place: Place, holder: Figure<R>): void;
}

/** Returns true if a wall or a difference in height keeps a figure from a load, however near they are. */
export function isCutOff(table: Table, figure: Base, load: Base): boolean {
  return !areInReach(table, figure.at, load.at) || wallsBetween(table, figure.at, load.at).some(stopsFigures);
}

export function canReach(table: Table, figure: Base, load: Base, reach: Cm): boolean {
  return (
    within(gap(figure, load), reach) &&
    !isCutOff(table, figure, load) &&
    !isGroundBetween(table, load, figure)
  );
}

/** The figure holds the load from now on. Only its friends keep their hold, and only if the load needs several. */
export function takeUp<R extends RulesetTypes, L extends Base>(
  play: Play<R>,
  holding: Holding<R, L>,
  figure: Figure<R>,
  load: L,
): void {
  const { battle } = play;
  const isShared = holding.holdersNeeded(battle, load) > 1;
  for (const holder of holding.holdersOf(battle, load))
    if (!isShared || areEnemies(battle, figure, holder)) holding.setHeld(play, holder, load, false);
  holding.setHeld(play, figure, load, true);
}

export function letGo<R extends RulesetTypes, L extends Base>(
  play: Play<R>,
  holding: Holding<R, L>,
  holder: Figure<R>,
  load = holding.loadOf(play.battle, holder),
): void {
  if (!load) return;
  holding.setHeld(play, holder, load, false);
  holding.tellLetGo(play, holder, load);
}

export function isLeftBehind<R extends RulesetTypes, L extends Base>(
  battle: Battle<R>,
  holding: Holding<R, L>,
  holder: Figure<R>,
  load: L,
): boolean {
  return !within(gap(bearerOf(battle, holder), load), holding.tether(battle, holder));
}

/** Where a load would end if its holder went along a path. */
export function placeAfter<R extends RulesetTypes, L extends Base>(
  battle: Battle<R>,
  holding: Holding<R, L>,
  holder: Figure<R>,
  load: L,
  path: Path,
): Place | undefined {
  return placeBehind(battle, {
    load,
    holder: bearerOf(battle, holder),
    path,
    tether: holding.tether(battle, holder),
    ...holding.limits(battle, load, path),
  });
}

/** Brings a load up behind a holder that has gone along a path. */
export function follow<R extends RulesetTypes, L extends Base>(
  play: Play<R>,
  holding: Holding<R, L>,
  holder: Figure<R>,
  load: L,
  path: Path,
): void {
  const place = placeAfter(play.battle, holding, holder, load, path);
  if (place) holding.move(play, load, place, holder);
}

/** C19: a hidden figure appears when an enemy with a clear line comes near. */
import { areEnemies, figuresWithin, hiddenEnemiesOf, hidersOf } from "../../../../rules/battle/forces.ts";
import { gap, movedTo } from "../../../../rules/geometry/base.ts";
import type { Path } from "../../../../rules/geometry/path.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { viewpointsOn } from "../../../../rules/geometry/viewpoints.ts";
import { beyondSight } from "../../../../rules/scenario/weather.ts";
import { appear } from "../action.ts";
import { blockerBetween } from "../shooting/sight.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { canFight } from "../status.ts";

function spots(battle: ColonialBattle, watcher: ColonialFigure, hider: ColonialFigure): boolean {
  return (
    within(gap(watcher, hider), battle.tables.hiding.seenWithin) &&
    !beyondSight(battle, watcher, hider) &&
    !blockerBetween(battle, watcher, hider)
  );
}

export function spotAlong(play: ColonialPlay, watcher: ColonialFigure, path: Path): void {
  const hiders = hiddenEnemiesOf(play.battle, watcher);
  if (hiders.length === 0 || !canFight(play.battle, watcher)) return;
  for (const hider of hiders) {
    const { battle } = play;
    const range = battle.tables.hiding.seenWithin + (watcher.base + hider.base) / 2;
    const others = figuresWithin(battle, hider, range).filter(({ id }) => id !== watcher.id);
    const places = [...viewpointsOn({ table: battle.table, path, target: hider.at, range, others })];
    if (places.some((at) => spots(battle, movedTo(watcher, at), hider))) appear(play, hider.id);
  }
}

export function spotHidden(play: ColonialPlay): void {
  const { battle } = play;
  for (const hider of hidersOf(battle)) {
    const near = figuresWithin(battle, hider, battle.tables.hiding.seenWithin);
    if (
      near.some(
        (other) => areEnemies(battle, hider, other) && canFight(battle, other) && spots(battle, other, hider),
      )
    )
      appear(play, hider.id);
  }
}

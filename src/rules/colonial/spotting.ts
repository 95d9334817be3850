/** C19: a hidden figure appears when an enemy with a clear line comes near. */
import { enemiesOf, hiddenEnemiesOf, hidersOf } from "../battle/forces.ts";
import { gap, movedTo } from "../geometry/base.ts";
import { legsOf, type Path } from "../geometry/path.ts";
import { between, distance, within } from "../geometry/point.ts";
import { canFight } from "./bearing.ts";
import { appear } from "./deed.ts";
import { blockerBetween } from "./fire/sight.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "./state.ts";

/** How often, in centimetres, a moving figure looks about it. */
const GLANCE = 0.5;

function spots(battle: ColonialBattle, watcher: ColonialFigure, hider: ColonialFigure): boolean {
  return (
    within(gap(watcher, hider), battle.tables.hiding.seenWithin) && !blockerBetween(battle, watcher, hider)
  );
}

export function spotAlong(play: ColonialPlay, watcher: ColonialFigure, path: Path): void {
  const hiders = hiddenEnemiesOf(play.battle, watcher);
  if (hiders.length === 0 || !canFight(play.battle, watcher)) return;
  const lookouts = legsOf(path).flatMap(([from, to]) => {
    const glances = Math.ceil(distance(from, to) / GLANCE);
    return Array.from({ length: glances }, (_, index) =>
      movedTo(watcher, between(from, to, (index + 1) / glances)),
    );
  });
  for (const hider of hiders)
    if (lookouts.some((lookout) => spots(play.battle, lookout, hider))) appear(play, hider.id);
}

export function spotHidden(play: ColonialPlay): void {
  const { battle } = play;
  for (const hider of hidersOf(battle)) {
    if (enemiesOf(battle, hider).some((enemy) => canFight(battle, enemy) && spots(battle, enemy, hider)))
      appear(play, hider.id);
  }
}

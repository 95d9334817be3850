/** The rules have no hiding, but a GM may hide a figure. It stays so until it acts or an enemy could run into it. */
import { enemiesWithin, hidersOf } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { moveOf } from "../kit.ts";
import { LONGEST_MOVE } from "../profile.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { isEngaged, sees } from "../status.ts";

/** An enemy spots it from as far as one move would reach its control zone. */
function isSpotted(battle: HeroicBattle, hider: HeroicFigure): boolean {
  const spots = (enemy: HeroicFigure): boolean =>
    within(gap(enemy, hider), moveOf(battle, enemy) + battle.tables.movement.zone) &&
    sees(battle, enemy, hider);
  return (
    isEngaged(battle, hider) ||
    enemiesWithin(battle, hider, LONGEST_MOVE + battle.tables.movement.zone).some(spots)
  );
}

export function spotHidden(play: HeroicPlay): void {
  for (const figure of hidersOf(play.battle)) if (isSpotted(play.battle, figure)) reveal(play, figure.id);
}

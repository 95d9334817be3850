/** H9: what a ladder takes from a move. */
import { TOUCH } from "../../../../rules/geometry/base.ts";
import type { Cm } from "../../../../rules/geometry/point.ts";
import type { Wall } from "../../../../rules/geometry/terrain.ts";
import { moveOf } from "../kit.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";

/** A base that stands against an edge is a little way from it, and may cross it at a slant. */
const SLACK: Cm = 4 * TOUCH;

/**
 * Its height. Nobody stops halfway up, so it always leaves enough of a whole move to get the base over the edge,
 * and in a charge to close with an enemy whose zone covers the other end.
 */
export function ladderCost(
  battle: HeroicBattle,
  figure: HeroicFigure,
  { height }: Wall,
  charges = false,
): Cm {
  const walk = figure.base + SLACK + (charges ? battle.tables.movement.zone : 0);
  return Math.min(height, Math.max(0, moveOf(battle, figure) - walk));
}

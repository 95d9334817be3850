/** Short straight moves that no player draws: backing away, making way, being compelled. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { movedTo } from "../../../../rules/geometry/base.ts";
import { type Obstruction, obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, type Path } from "../../../../rules/geometry/path.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { basesAlong } from "../../../../rules/things/obstacles.ts";
import { wayOver } from "./barriers.ts";
import { asAssaulting, foesOf, onlyBlocks } from "../status.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";

/** Nobody jumps or climbs on such a move. */
export function blockerOf(battle: HeroicBattle, mover: HeroicFigure, path: Path): Obstruction | undefined {
  return obstruction({
    table: battle.table,
    mover,
    path,
    others: basesAlong(battle, mover, path),
    goesOver: (wall) => wayOver(battle, mover, wall) === "step",
  });
}

/** Whether the way is open and ends clear of every enemy. */
export function isFreeSlide(battle: HeroicBattle, mover: HeroicFigure, path: Path): boolean {
  const arrived = asAssaulting(movedTo(mover, endOf(path)), false);
  return (
    !blockerOf(battle, mover, path) &&
    foesOf(battle, arrived).every((foe) => onlyBlocks(battle, arrived, foe))
  );
}

export function slide(play: HeroicPlay, id: FigureId, path: Path): void {
  moveAlong(play, id, path);
  play.setCondition(id, { assaulting: false });
  for (const foe of foesOf(play.battle, play.figure(id)))
    if (onlyBlocks(play.battle, play.figure(id), foe)) play.setCondition(foe.id, { assaulting: false });
}

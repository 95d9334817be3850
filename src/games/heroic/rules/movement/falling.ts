import type { FigureId } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { type Cm, EPSILON, within } from "../../../../rules/geometry/point.ts";
import { hit } from "../wounds/casualties.ts";
import { heightOf } from "../kit.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";

/** H12: nothing up to double the figure's height; beyond that, a hit for each full 2 cm of the whole fall. */
export function hitsFromFall(battle: HeroicBattle, figure: HeroicFigure, drop: Cm): number {
  const { safeShare, hitEvery } = battle.tables.falls;
  return within(drop, safeShare * heightOf(battle, figure)) ? 0 : Math.floor((drop + EPSILON) / hitEvery);
}

export function* fall(
  play: HeroicPlay,
  id: FigureId,
  drop: Cm,
  note: "fallsFromFace" | "jumpsDown" = "fallsFromFace",
): Procedure {
  const hits = hitsFromFall(play.battle, play.figure(id), drop);
  play.setCondition(id, { prone: true });
  play.tell(note, { figure: id, values: { drop, hits }, rule: "H12" });
  for (let taken = 0; taken < hits; taken++)
    yield* hit(play, id, { strength: play.battle.tables.falls.strength });
}

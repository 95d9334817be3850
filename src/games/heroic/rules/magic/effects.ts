/** H15: what a power does once it has been cast and not resisted. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { longestPrefix } from "../../../../rules/geometry/path.ts";
import { type Cm, toward } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { aimedAt, hit } from "../wounds/casualties.ts";
import { specials } from "../specials.ts";
import { isRider, moveOf } from "../kit.ts";
import { isFreeSlide, slide } from "../movement/slide.ts";
import { zoneObjection } from "../movement/zones.ts";
import { pointsOf } from "../heroes/points.ts";
import type { HeroicPlay } from "../state.ts";
import type { Power } from "../tables.ts";
import { spellsWithout } from "./spells.ts";

export function isHostile({ effect }: Power): boolean {
  return effect === "hold" || effect === "compel" || effect === "blast";
}

export function* takeEffect(play: HeroicPlay, power: Power, caster: FigureId, id: FigureId): Procedure {
  const target = play.figure(id);
  if (power.duration !== "instant") {
    const spell = { effect: power.effect, keptBy: power.duration === "lasting" ? caster : null };
    play.setCondition(id, { spells: [...spellsWithout(target, power.effect), spell] });
  }
  if (power.effect === "compel") yield* compel(play, caster, id, power.amount * moveOf(play.battle, target));
  if (power.effect === "heal")
    play.setCondition(id, { woundsLost: Math.max(0, target.condition.woundsLost - power.amount) });
  if (power.effect === "blast") {
    const bonus = specials.bonus(play.battle, play.figure(caster), "wound", { foes: [target] });
    const blow = aimedAt(
      play.battle,
      target,
      { strength: power.amount, bonus },
      { foes: [play.figure(caster)] },
    );
    yield* hit(play, id, blow, pointsOf(play, caster));
    if (isOnTable(play.figure(id)) && !isRider(play.battle, target)) play.setCondition(id, { prone: true });
  }
}

/** Straight toward the caster or away, stopping short of obstacles, bases and control zones. */
function* compel(play: HeroicPlay, caster: FigureId, id: FigureId, furthest: Cm): Procedure {
  const { battle } = play;
  const target = play.figure(id);
  const { at, side } = play.figure(caster);
  const way = yield* choose({
    figure: caster,
    side,
    prompt: phrase("heroic.ask.compel", { target: { figure: id } }),
    options: [
      { id: "toward", label: phrase("heroic.option.toward"), figures: [id] },
      { id: "away", label: phrase("heroic.option.away"), figures: [id] },
    ],
    suggested: "away",
  });
  const path = longestPrefix(
    [target.at, toward(target.at, at, furthest * (way === "toward" ? 1 : -1))],
    (start) => isFreeSlide(battle, target, start) && !zoneObjection(battle, target, start, []),
  );
  play.setCondition(id, { pushedFrom: target.condition.pushedFrom ?? target.at });
  slide(play, id, path);
  play.tell("walksCompelled", { figure: id, path, rule: "H15" });
}

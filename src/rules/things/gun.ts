/** Firing a gun: once a round, from a standstill, with its crew at hand. */
import { isOnTable } from "../battle/figure.ts";
import { bearerOf, figuresWithin } from "../battle/forces.ts";
import { foul, impossible } from "../commands/refusal.ts";
import { gap } from "../geometry/base.ts";
import { within } from "../geometry/point.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { lacksCrew } from "./crew.ts";
import { chanceToScore, rollsToScore } from "./score.ts";
import type { ThingRules } from "./thing-rules.ts";
import { thingHeldBy, type WithThings } from "./thing.ts";

export function fireGun<R extends WithThings>(rules: ThingRules<R>): FigureAction<R> {
  return {
    id: "fireGun",
    rule: "T1",
    target: "enemy",
    suits: (battle, figure) =>
      thingHeldBy(battle, figure)?.kind === "gun" && isOnTable(figure) && rules.isTimeFor(battle, "fire"),
    *objections(battle, { figure, target }) {
      const [gun, { range }] = [thingHeldBy(battle, figure), battle.tables.things.gun];
      if (!gun) return;
      yield* rules.objections(battle, figure, "fire");
      if (gun.firedIn === battle.round) yield foul("noShotsLeft", { figure: { figure: figure.id } });
      if (gun.movedIn === battle.round && gun.moved > 0) yield foul("gunHasMoved", { thing: gun.name });
      yield* lacksCrew(battle, figure, gun, rules.hasHandsFree);
      if (!target) return;
      if (target.hidden) yield impossible("targetHidden");
      const aimedAt = bearerOf(battle, target);
      const apart = gap(figure, aimedAt);
      if (!within(apart, range)) yield foul("outOfReach", { distance: apart, range });
      yield* rules.shotObjections(battle, figure, aimedAt);
    },
    forecast: ({ tables }) => ({
      facts: [phrase("thing.blast", { blast: tables.things.gun.blast })],
      odds: [{ of: "hit", chance: chanceToScore(tables.things.gun.hitsOn) }],
    }),
    *perform(play, { figure, target }) {
      const { battle } = play;
      const [gun, { hitsOn, blast, strength }] = [thingHeldBy(battle, figure), battle.tables.things.gun];
      if (!gun || !target) return;
      rules.spend(play, figure);
      play.setItem("things", { ...gun, firedIn: battle.round });
      if (!(yield* rollsToScore(hitsOn, { reason: "gun", figure: figure.id, target: target.id }))) return;
      const aimedAt = bearerOf(battle, target);
      for (const { id } of [aimedAt, ...figuresWithin(battle, aimedAt, blast)])
        yield* rules.hit(play, id, strength, figure.at);
    },
  };
}

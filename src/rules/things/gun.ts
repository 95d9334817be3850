/** Firing a gun: once a round, from a standstill, with its crew at hand. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isInPlay, isOnTable } from "../battle/figure.ts";
import { areEnemies, bearerOf } from "../battle/forces.ts";
import { foul, impossible } from "../commands/refusal.ts";
import { withBonus } from "../dice/bonus.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import { gap } from "../geometry/base.ts";
import { within } from "../geometry/point.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import {
  type Blast,
  caughtIn,
  type Firepower,
  firepowerFacts,
  ONE_SHOT,
  seenInBlast,
  tellCaught,
  tellFurtherShots,
} from "../special/firepower.ts";
import type { Encounter, SpecialRules } from "../special/in-force.ts";
import { lacksCrew } from "./crew.ts";
import { rollsToScore } from "./score.ts";
import type { ThingRules } from "./thing-rules.ts";
import { thingHeldBy, type WithThings } from "./thing.ts";

/** A gun is none of its gunner's own weapons. */
export function gunfireAt(foe: Figure): Encounter {
  return { foes: [foe], attack: { how: "shooting", arm: "gun", weapons: [] } };
}

/** The blast of the gun that a figure holds. */
function blastOfGun(battle: Battle<WithThings>, gunner: Figure): Blast | undefined {
  const gun = thingHeldBy(battle, gunner);
  return gun && { name: gun.name, radius: battle.tables.things.gun.blast };
}

/** A gunner's special rules can give further shots, or a wider blast than the gun's own. */
export function firepowerOfGun<R extends WithThings>(
  specials: SpecialRules<R>,
  battle: Battle<R>,
  gunner: Figure<R>,
  target: Figure<R>,
): Firepower {
  const [own, given] = [blastOfGun(battle, gunner), specials.firepower(battle, gunner, gunfireAt(target))];
  return given.blast && own && given.blast.radius > own.radius ? given : { ...given, blast: own };
}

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
      else if (gun.movedIn === battle.round && gun.moved > 0) yield foul("gunHasMoved", { thing: gun.name });
      yield* lacksCrew(battle, figure, gun, rules.hasHandsFree);
      if (!target) return;
      if (target.hidden) yield impossible("targetHidden");
      const aimedAt = bearerOf(battle, target);
      const apart = gap(figure, aimedAt);
      if (!within(apart, range)) yield foul("outOfReach", { distance: apart, range });
      yield* rules.shotObjections(battle, figure, aimedAt);
    },
    forecast(battle, { figure, target }) {
      const aimedAt = target && bearerOf(battle, target);
      const firepower = aimedAt ? firepowerOfGun(rules.specials, battle, figure, aimedAt) : ONE_SHOT;
      const bonus = aimedAt && rules.specials.bonus(battle, figure, "shoot", gunfireAt(aimedAt));
      const outcomes = outcomesOf(() =>
        rollsToScore(battle.tables.things.gun.hitsOn, withBonus({ reason: "gun", count: 1 }, bonus)),
      );
      const chance = 1 - (1 - chanceOf(outcomes, Boolean)) ** firepower.shots;
      const caught = aimedAt ? seenInBlast(battle, figure, firepower.blast, aimedAt) : [];
      return {
        facts: aimedAt
          ? firepowerFacts(battle, figure, firepower, aimedAt)
          : [phrase("thing.blast", { blast: battle.tables.things.gun.blast })],
        modifiers: bonus?.modifiers ?? [],
        odds: [
          { of: "hit", chance },
          ...(caught.some((each) => !areEnemies(battle, figure, each)) ? [{ of: "hitsFriend", chance }] : []),
        ],
      };
    },
    *perform(play, { figure, target }) {
      const { battle } = play;
      const [gun, { hitsOn, strength }] = [thingHeldBy(battle, figure), battle.tables.things.gun];
      if (!gun || !target) return;
      rules.spend(play, figure);
      // Firing takes its whole pace, or another of its crew could haul it away in the same round.
      const { round, tables } = battle;
      play.setItem("things", { ...gun, firedIn: round, moved: tables.things.kinds.gun.pace, movedIn: round });
      const aimedAt = bearerOf(battle, target);
      const firepower = firepowerOfGun(rules.specials, battle, figure, aimedAt);
      const bonus = rules.specials.bonus(battle, figure, "shoot", gunfireAt(aimedAt));
      const details = { reason: "gun", figure: figure.id, target: target.id, count: 1 };
      tellFurtherShots(play, figure, firepower);
      for (let fired = 0; fired < firepower.shots && isInPlay(play.figure(aimedAt.id)); fired++) {
        if (!(yield* rollsToScore(hitsOn, withBonus(details, bonus)))) continue;
        const struck = bearerOf(play.battle, play.figure(aimedAt.id));
        const caught = caughtIn(play.battle, firepower.blast, struck);
        yield* rules.hit(play, struck, strength, figure);
        tellCaught(play, firepower.blast, caught);
        for (const other of caught) yield* rules.hit(play, other, strength, figure);
      }
    },
  };
}

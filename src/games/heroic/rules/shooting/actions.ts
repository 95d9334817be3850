import { bearerOf, enemiesWithin, figureOf } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { FigureAction, Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { hindrances, none, outOfTurn } from "../action.ts";
import { pointsOf, pointsWith } from "../heroes/points.ts";
import { chosen, defenceOf, moveOf, weaponsOf } from "../kit.ts";
import { isRuthless } from "../sides.ts";
import { specials } from "../specials.ts";
import type { Heroic, HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { isEngaged, outOfSight, sees } from "../status.ts";
import type { Weapon } from "../tables.ts";
import { hit, toughnessOf } from "../wounds/casualties.ts";
import { type Blow, chanceToSlay, woundFact } from "../wounds/wound.ts";
import { aim, rollVictim, type Shot } from "./shot.ts";

/** H16: each use is one shot, so a hero with several shares them as it likes. */
export const shoot: FigureAction<Heroic> = {
  id: "shoot",
  rule: "H16",
  target: "enemy",
  confirmed: true,
  suits: (battle, figure) =>
    battle.turn.phase === "shoot" && figure.presence === "table" && weaponsOf(battle, figure).length > 0,
  options: (battle, figure) =>
    weaponsOf(battle, figure).map(({ id, name, range, strength }) => ({
      id,
      label: phrase("heroic.option.weapon", { name, range, strength }),
    })),
  *objections(battle, { figure, target, option }) {
    const weapon = chosen(weaponsOf(battle, figure), option);
    yield* outOfTurn(battle, figure, "shoot");
    yield* whyItCannotShoot(battle, figure, weapon);
    if (target) yield* whyNotAt(battle, figure, bearerOf(battle, target), weapon);
  },
  forecast(battle, { figure, target, option }) {
    const weapon = chosen(weaponsOf(battle, figure), option);
    return target
      ? forecast(battle, aim(battle, figure, bearerOf(battle, target), weapon))
      : { facts: [], odds: [] };
  },
  perform(play, { figure, target, option }) {
    const { battle } = play;
    const weapon = chosen(weaponsOf(battle, figure), option);
    return target && takeShot(play, aim(battle, figure, bearerOf(battle, target), weapon));
  },
};

function movedTooFarFor(battle: HeroicBattle, figure: HeroicFigure, weapon: Weapon): boolean {
  return !within(figure.condition.moved, weapon.moveShare * moveOf(battle, figure));
}

/** H13, H16, H18: why a figure cannot shoot this weapon at all. */
function* whyItCannotShoot(battle: HeroicBattle, figure: HeroicFigure, weapon: Weapon): Iterable<Refusal> {
  const values = { figure: { figure: figure.id } };
  if (figure.condition.shotsFired >= figure.profile.shots) yield foul("noShotsLeft", values);
  if (figure.condition.prone) yield foul("lyingProne", values);
  if (movedTooFarFor(battle, figure, weapon))
    yield foul("movedTooFarToShoot", { ...values, most: weapon.moveShare * moveOf(battle, figure) });
  yield* hindrances(battle, figure);
}

/** H16, H19: why a figure cannot shoot at this target. */
function* whyNotAt(
  battle: HeroicBattle,
  shooter: HeroicFigure,
  target: HeroicFigure,
  weapon: Weapon,
): Iterable<Refusal> {
  const values = { figure: { figure: shooter.id }, target: { figure: target.id } };
  if (target.hidden) yield impossible("targetHidden");
  if (!within(gap(shooter, target), weapon.range))
    yield foul("outOfReach", { distance: gap(shooter, target), range: weapon.range });
  yield* outOfSight(battle, shooter, target);
  if (isRuthless(battle, shooter.side)) return;

  if (isEngaged(battle, target)) yield foul("scruplesOverFight", values);
  for (const thing of aim(battle, shooter, target, weapon).inTheWay) {
    if (thing === "cover") continue;
    if (thing.side === shooter.side) yield foul("scruplesOverFriend", { other: { figure: thing.id } });
    else if (isEngaged(battle, thing)) yield foul("scruplesOverFight", { target: { figure: thing.id } });
  }
}

/** Returns true if it would have a legal shot on its turn. */
export function hasAShot(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return weaponsOf(battle, figure).some(
    (weapon) =>
      none(whyItCannotShoot(battle, figure, weapon)) &&
      enemiesWithin(battle, figure, weapon.range).some((enemy) =>
        none(whyNotAt(battle, figure, enemy, weapon)),
      ),
  );
}

/** The throw that a charger makes on its way in. Nobody risks one at a friend or into a fight. */
export function throwInCharge(
  battle: HeroicBattle,
  charger: HeroicFigure,
  target: HeroicFigure,
): Shot | undefined {
  const weapon = weaponsOf(battle, charger).find(({ thrown }) => thrown);
  if (!weapon || charger.condition.shotsFired >= charger.profile.shots) return undefined;
  if (isEngaged(battle, target) || !sees(battle, charger, target)) return undefined;
  const shot = aim(battle, charger, target, weapon);
  return shot.inTheWay.every((thing) => thing === "cover") ? shot : undefined;
}

export function* takeShot(play: HeroicPlay, shot: Shot): Procedure {
  const { shooter, target, weapon } = shot;
  reveal(play, shooter.id);
  play.setCondition(shooter.id, { shotsFired: play.figure(shooter.id).condition.shotsFired + 1 });
  play.tell("shootsAt", {
    figure: shooter.id,
    target: target.id,
    values: { weapon: weapon.name },
    rule: "H16",
  });
  const hero = pointsOf(play, shooter.id);
  const victim = yield* rollVictim(play.battle, shot, hero);
  if (victim !== undefined) yield* hit(play, victim, blowOf(play.battle, shot), hero);
}

function blowOf(battle: HeroicBattle, { shooter, weapon }: Shot): Blow {
  return { strength: weapon.strength, bonus: specials.bonus(battle, shooter, "wound") };
}

function forecast(battle: HeroicBattle, shot: Shot): Forecast {
  const { shooter, target, weapon, inTheWay } = shot;
  const outcomes = outcomesOf(() => rollVictim(battle, shot, pointsWith()));
  const onTarget = chanceOf(outcomes, (victim) => victim === target.id);
  const onFriend = chanceOf(
    outcomes,
    (victim) => victim !== undefined && figureOf(battle, victim).side === shooter.side,
  );
  const onMount = chanceOf(
    outcomes,
    (victim) => victim !== undefined && figureOf(battle, victim).joinedTo === target.id,
  );
  const toughness = toughnessOf(battle, target);
  const blows = [blowOf(battle, shot)];
  const toWound = chanceToSlay(blows, { ...toughness, wounds: 1 }, battle.tables);
  return {
    facts: [
      phrase("heroic.fact.shot", { distance: gap(shooter, target), needs: shooter.profile.shoot }),
      ...(inTheWay.length > 0 ? [phrase("heroic.fact.inTheWay", { count: inTheWay.length })] : []),
      woundFact(weapon.strength, defenceOf(battle, target), battle.tables),
    ],
    modifiers: [specials.bonus(battle, shooter, "shoot"), blows[0]?.bonus].flatMap(
      (bonus) => bonus?.modifiers ?? [],
    ),
    odds: [
      toughness.wounds > 1
        ? { of: "wounds", chance: onTarget * toWound }
        : { of: "slays", chance: onTarget * toWound },
      { of: "hitsTarget", chance: onTarget },
      ...(onMount > 0 ? [{ of: "hitsMount", chance: onMount }] : []),
      ...(onFriend > 0 ? [{ of: "hitsFriend", chance: onFriend }] : []),
    ],
  };
}

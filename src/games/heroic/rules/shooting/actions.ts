import { type FigureId, isInPlay } from "../../../../rules/battle/figure.ts";
import { areEnemies, bearerOf, enemiesWithin, figureOf } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { FigureAction, Firing } from "../../../../rules/ruleset/ruleset.ts";
import {
  type Blast,
  caughtIn,
  ONE_SHOT,
  seenInBlast,
  tellCaught,
  tellFurtherShots,
} from "../../../../rules/special/firepower.ts";
import { hindrances, none, outOfTurn } from "../action.ts";
import { pointsOf } from "../heroes/points.ts";
import { type Carried, chosen, moveOf, weaponsOf } from "../kit.ts";
import { isRuthless } from "../sides.ts";
import type { Heroic, HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { isEngaged, outOfSight, sees } from "../status.ts";
import type { Weapon } from "../tables.ts";
import { hit } from "../wounds/casualties.ts";
import { forecastShot } from "./forecast.ts";
import { aim, blowOf, riderOrMount, rollVictim, type Shot } from "./shot.ts";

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
      ? forecastShot(battle, aim(battle, figure, bearerOf(battle, target), weapon))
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
  weapon: Carried<Weapon>,
): Iterable<Refusal> {
  const values = { figure: { figure: shooter.id }, target: { figure: target.id } };
  if (target.hidden) yield impossible("targetHidden");
  if (!within(gap(shooter, target), weapon.range))
    yield foul("outOfReach", { distance: gap(shooter, target), range: weapon.range });
  yield* outOfSight(battle, shooter, target);
  if (isRuthless(battle, shooter.side)) return;

  if (isEngaged(battle, target)) yield foul("scruplesOverFight", values);
  const { inTheWay, firepower } = aim(battle, shooter, target, weapon);
  const others = inTheWay.filter((thing) => thing !== "cover");
  for (const struck of [target, ...others]) yield* blastScruples(battle, shooter, firepower.blast, struck);
  for (const thing of others) {
    if (!areEnemies(battle, shooter, thing))
      yield foul("scruplesOverFriend", { other: { figure: thing.id } });
    else if (isEngaged(battle, thing)) yield foul("scruplesOverFight", { target: { figure: thing.id } });
  }
}

/** H19: a scrupulous side sets off no blast that would catch a friend, or the shooter itself. */
export function* blastScruples(
  battle: HeroicBattle,
  shooter: HeroicFigure,
  blast: Blast | undefined,
  struck: HeroicFigure,
): Iterable<Refusal> {
  const friend = seenInBlast(battle, shooter, blast, struck).find(
    (other) => !areEnemies(battle, shooter, other),
  );
  if (friend) yield foul("scruplesOverBlast", { other: { figure: friend.id } });
}

export const firing: Firing<Heroic> = {
  range: (battle, figure) => Math.max(0, ...weaponsOf(battle, figure).map(({ range }) => range)),
  hasShotAt: (battle, figure, target) =>
    weaponsOf(battle, figure).some((weapon) => none(whyNotAt(battle, figure, target, weapon))),
  mayShootAfter(battle, figure, move) {
    const condition = {
      ...figure.condition,
      ...(move && { moved: move.used, prone: move.gait === "bellyCrawl" }),
    };
    return weaponsOf(battle, figure).some((weapon) =>
      none(whyItCannotShoot(battle, { ...figure, condition }, weapon)),
    );
  },
};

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

/** The one throw that a charger makes on its way in. Nobody risks it at a friend or into a fight, or runs into its blast. */
export function throwInCharge(
  battle: HeroicBattle,
  charger: HeroicFigure,
  target: HeroicFigure,
): Shot | undefined {
  const weapon = weaponsOf(battle, charger).find(({ thrown }) => thrown);
  if (!weapon || charger.condition.shotsFired >= charger.profile.shots) return undefined;
  if (isEngaged(battle, target) || !sees(battle, charger, target)) return undefined;
  const shot = aim(battle, charger, target, weapon);
  const isSafe = !shot.firepower.blast && shot.inTheWay.every((thing) => thing === "cover");
  return isSafe ? { ...shot, firepower: ONE_SHOT } : undefined;
}

/** The shots of one action fly together, so all are judged by the battle as it stood before the first. */
export function* takeShot(play: HeroicPlay, shot: Shot): Procedure {
  const { battle } = play;
  const { shooter, target, weapon, firepower } = shot;
  reveal(play, shooter.id);
  play.setCondition(shooter.id, { shotsFired: play.figure(shooter.id).condition.shotsFired + 1 });
  play.tell("shootsAt", {
    figure: shooter.id,
    target: target.id,
    values: { weapon: weapon.name },
    rule: "H16",
  });
  const hero = pointsOf(play, shooter.id);
  const strike = (id: FigureId): Procedure => hit(play, id, blowOf(battle, shot, figureOf(battle, id)), hero);
  const isLeft = ({ id }: HeroicFigure): boolean => isInPlay(play.figure(id));
  tellFurtherShots(play, shooter, firepower);
  for (let fired = 0; fired < firepower.shots && isLeft(target); fired++) {
    const victim = yield* rollVictim(battle, shot, hero);
    if (victim === undefined) continue;
    yield* strike(victim);
    const caught = caughtIn(battle, firepower.blast, figureOf(battle, victim)).filter(isLeft);
    tellCaught(play, firepower.blast, caught);
    for (const other of caught) yield* strike(yield* riderOrMount(battle, other));
  }
}

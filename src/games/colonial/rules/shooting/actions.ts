/** The shooting actions: C5, C17, C18, C23. */
import { isFighter, isInPlay } from "../../../../rules/battle/figure.ts";
import { areEnemies, bearerOf } from "../../../../rules/battle/forces.ts";
import { foul, impossible, type Refusal, sightBlockedBy } from "../../../../rules/commands/refusal.ts";
import { sumOf } from "../../../../rules/dice/modifier.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { barriersCrossed } from "../../../../rules/geometry/ground.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { Firing, Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { beyondSight } from "../../../../rules/scenario/weather.ts";
import {
  firepowerFacts,
  ONE_SHOT,
  seenInBlast,
  tellFurtherShots,
} from "../../../../rules/special/firepower.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import {
  about,
  appear,
  type ColonialAction,
  type ColonialUse,
  heldInMelee,
  hesitates,
  lacksWholeMove,
  moveIsSpent,
  orderedAction,
  spendMove,
  unfitToAct,
} from "../action.ts";
import { type CarriedWeapon, handsAreFull, weaponOf, withShotsLeft } from "../kit.ts";
import { isGait } from "../movement/gaits.ts";
import { strideAfter } from "../movement/plan.ts";
import { needsOrder } from "../squads/orders.ts";
import type { Colonial, ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { isEngaged, isOnFoot } from "../status.ts";
import { victimOf } from "../wounds/casualties.ts";
import { landShot } from "./hits.ts";
import { shotOdds } from "./odds.ts";
import { longestRange, marksmanshipOf, modifiersToHit, scoreToHit, rollToHit, type Shot } from "./shot.ts";
import { blockerBetween, coverOf } from "./sight.ts";

type ShotKind = "fire" | "aimedFire" | "throw";

export const fire = shooting("fire", "C17", ({ kind }) => kind !== "thrown");
export const aimedFire = shooting("aimedFire", "C5", () => true);

/** C18: a throw from a standstill takes the move. One made on the move is less sure, and the figure may go on. */
export const throwWeapon: ColonialAction = {
  ...shooting("throw", "C18", ({ kind }) => kind === "thrown"),
  options: (battle, figure) => [
    ...([...hasMovedTooMuch(battle, figure)].length === 0
      ? [{ id: "standing", label: phrase("colonial.option.standing") }]
      : []),
    { id: "moving", label: phrase("colonial.option.moving") },
  ],
};

export const firing: Firing<Colonial> = {
  range({ tables }, figure) {
    const weapon = weaponOf(tables, figure);
    return weapon && isFighter(figure) ? longestRange(weapon, tables) : 0;
  },
  hasShotAt: (battle, figure, target) =>
    within(gap(figure, target), firing.range(battle, figure)) &&
    [...noLineOfFire(battle, figure, target)].length === 0,
  mayShootAfter(battle, figure, move) {
    const stride =
      move && isGait(move.gait) ? strideAfter(battle, figure, move.path, move.gait) : figure.condition.stride;
    const acted = figure.condition.acted || barriersCrossed(battle.table, move?.path ?? []).length > 0;
    const moved = { ...figure, condition: { ...figure.condition, stride, acted } };
    const option = throwWeapon.suits(battle, figure) ? "moving" : undefined;
    return [...unfitToAct(battle, moved), ...cannotShoot(battle, { figure: moved, option })].length === 0;
  },
};

function shooting(id: ShotKind, rule: string, takes: (weapon: CarriedWeapon) => boolean): ColonialAction {
  return orderedAction({
    id,
    rule,
    target: "enemy",
    suits({ tables }, figure) {
      const weapon = weaponOf(tables, figure);
      return isFighter(figure) && weapon !== undefined && takes(weapon);
    },
    *objections(battle, use) {
      yield* cannotShoot(battle, use);
      if (id === "aimedFire") yield* hesitates(use.figure);
      const shot = shotOf(battle, use, id);
      if (shot && use.target) yield* cannotBeShot(battle, use.figure, bearerOf(battle, use.target), shot);
    },
    forecast: (battle, use) => forecastShot(battle, use, id),
    perform: (play, use) => takeShot(play, use, id),
  });
}

/** C17, C18: firing takes the whole move, though a hidden figure may first stand or appear. */
function hasMovedTooMuch(battle: ColonialBattle, figure: ColonialFigure): Iterable<Refusal> {
  return figure.condition.did.includes("appear") ? [] : lacksWholeMove(battle, figure);
}

function* cannotShoot(battle: ColonialBattle, { figure, option }: ColonialUse): Iterable<Refusal> {
  const weapon = weaponOf(battle.tables, figure);
  yield* heldInMelee(battle, figure);
  if (option !== "moving") yield* hasMovedTooMuch(battle, figure);
  else if (figure.condition.did.includes("throw")) yield foul("alreadyThrew", about(figure));
  else yield* moveIsSpent(figure);
  if (handsAreFull(battle.tables, figure)) yield foul("bladeInHand", about(figure));
  if (weapon?.shotsLeft === 0)
    yield weapon.reload === null ? foul("nothingToThrow", about(figure)) : foul("unloaded", about(figure));
}

function* cannotBeShot(
  battle: ColonialBattle,
  figure: ColonialFigure,
  target: ColonialFigure,
  { weapon, range }: Shot,
): Iterable<Refusal> {
  if (target.hidden) yield impossible("targetHidden");
  const longest = longestRange(weapon, battle.tables);
  if (!within(range, longest)) yield foul("outOfRange", { range, weapon: weapon.name, longest });
  yield* noLineOfFire(battle, figure, target);
}

export function* noLineOfFire(
  battle: ColonialBattle,
  figure: ColonialFigure,
  target: ColonialFigure,
): Iterable<Refusal> {
  const because = beyondSight(battle, bearerOf(battle, figure), target);
  if (because) yield foul("doesNotSee", { ...about(figure), target: { figure: target.id }, because });
  const blocker = blockerBetween(battle, bearerOf(battle, figure), target);
  if (blocker?.kind === "base") yield foul("lineBlockedBy", { other: { figure: blocker.base.id } });
  else if (blocker) yield foul("lineBlocked", { because: sightBlockedBy(blocker) });
  if (isEngaged(battle, target)) yield foul("firingIntoMelee", about(target));
}

function shotOf(
  battle: ColonialBattle,
  { figure, target, option }: ColonialUse,
  shotKind: ShotKind,
): Shot | undefined {
  const weapon = weaponOf(battle.tables, figure);
  if (!weapon || !target) return undefined;
  const [from, to] = [bearerOf(battle, figure), bearerOf(battle, target)];
  return {
    firer: figure.id,
    weapon,
    range: gap(from, to),
    aimed: shotKind === "aimedFire",
    firerMounted: !isOnFoot(battle, figure),
    firerWounded: figure.condition.wounds > 0,
    thrownMoving: option === "moving",
    target: victimOf(battle, to),
    targetPace: to.condition.pace,
    cover: coverOf(battle, from, to),
    ...marksmanshipOf(battle, figure, weapon, [to]),
  };
}

function forecastShot(battle: ColonialBattle, use: ColonialUse, shotKind: ShotKind): Forecast {
  const { tables } = battle;
  const shot = shotOf(battle, use, shotKind);
  const cost = needsOrder(tables, shotKind) ? [phrase("colonial.fact.takesOrder")] : [];
  if (!shot || !use.target) return { facts: cost, odds: [] };

  const modifiers = [...modifiersToHit(shot, tables), ...(shot.toHit?.modifiers ?? [])];
  const score = scoreToHit(shot, tables);
  const { hit, ...harms } = shotOdds(shot, tables);
  const { firepower = ONE_SHOT } = shot;
  const risksFriend = seenInBlast(battle, use.figure, firepower.blast, use.target).some(
    (other) => !areEnemies(battle, use.figure, other),
  );
  return {
    facts: [
      phrase("colonial.fact.range", { weapon: shot.weapon.name, range: shot.range }),
      phrase(`colonial.cover.${shot.cover}`),
      phrase("colonial.fact.needs", { score, face: Math.max(0, score - sumOf(modifiers)) }),
      ...firepowerFacts(battle, use.figure, firepower, use.target),
      ...cost,
    ],
    modifiers: withRulesNamed(modifiers, shot.toWound?.modifiers),
    ...(hit === 0 && { isFutile: true }),
    odds: [
      { of: "hit", chance: hit },
      { of: "killed", chance: harms.killed },
      { of: "serious", chance: harms.serious },
      { of: "light", chance: harms.light },
      ...(harms.animalFalls > 0 ? [{ of: "animalFalls", chance: harms.animalFalls }] : []),
      ...(risksFriend ? [{ of: "hitsFriend", chance: hit }] : []),
    ],
  };
}

function* takeShot(play: ColonialPlay, use: ColonialUse, shotKind: ShotKind): Procedure {
  const { battle } = play;
  const { figure } = use;
  const shot = shotOf(battle, use, shotKind);
  const weapon = weaponOf(battle.tables, figure);
  if (!shot || !weapon || !use.target) return;

  appear(play, figure.id);
  if (shot.thrownMoving) play.setCondition(figure.id, { did: [...figure.condition.did, "throw"] });
  else spendMove(play, figure.id);

  const { firepower = ONE_SHOT } = shot;
  const target = bearerOf(battle, use.target);
  tellFurtherShots(play, figure, firepower);
  for (let fired = 1; fired <= firepower.shots && isInPlay(play.figure(target.id)); fired++) {
    play.setCondition(figure.id, withShotsLeft(figure, weapon, weapon.shotsLeft - fired));
    if (yield* rollToHit(shot, battle.tables))
      yield* landShot(play, { battle, firer: figure, weapon, blast: firepower.blast }, target);
  }
}

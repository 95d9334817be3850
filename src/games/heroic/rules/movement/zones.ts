/** H6, H7, H11: control zones, round each figure and along the barrier that it defends. */
import { areEnemies, enemiesOf, figureOf, figuresAlong } from "../../../../rules/battle/forces.ts";
import { foul, type Refusal, zoneEntered } from "../../../../rules/commands/refusal.ts";
import { type Base, gap, movedTo } from "../../../../rules/geometry/base.ts";
import { areInReach } from "../../../../rules/geometry/elevation.ts";
import { barriersCrossed } from "../../../../rules/geometry/ground.ts";
import {
  cutPath,
  endOf,
  legsOf,
  lengthOf,
  longestPrefix,
  type Path,
  splitPath,
} from "../../../../rules/geometry/path.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../../../../rules/geometry/point.ts";
import { distanceBetweenSegments, distanceToSegment } from "../../../../rules/geometry/segment.ts";
import { isZoneWalledOff, zoneRound } from "../../../../rules/geometry/zone-walls.ts";
import { zoneBreach } from "../../../../rules/geometry/zones.ts";
import type { Zone } from "../../../../rules/ruleset/ruleset.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { areAcrossBarrier, asAssaulting, asItStood, isEngaged } from "../status.ts";
import { canCross, sectionsOf } from "./barriers.ts";

/** H7: every figure has one, unless the tables take it from the engaged and the prone. */
export function hasZone(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return !(
    battle.tables.movement.engagedAndProneLoseZone &&
    (figure.condition.prone || isEngaged(battle, figure))
  );
}

function zonesAtBarrier(battle: HeroicBattle, owner: HeroicFigure): Zone[] {
  return sectionsOf(battle, owner).map(({ from, to }) => ({
    at: from,
    to,
    radius: battle.tables.movement.zone,
  }));
}

function zonesOf(battle: HeroicBattle, owner: HeroicFigure): Zone[] {
  return [
    { at: owner.at, radius: owner.base / 2 + battle.tables.movement.zone },
    ...zonesAtBarrier(battle, owner),
  ];
}

export function zonesAgainst(battle: HeroicBattle, figure: HeroicFigure, atAnyHeight = false): Zone[] {
  // With no cliff between them, the figure comes to the enemy's level as it approaches.
  const hinders = (enemy: HeroicFigure): boolean =>
    atAnyHeight ||
    reachesTo(battle, enemy, figure, [figure.at]) ||
    barriersCrossed(battle.table, [figure.at, enemy.at], ({ kind }) => kind === "cliff").length === 0;
  return enemiesOf(battle, figure).flatMap((enemy) =>
    !enemy.hidden && hasZone(battle, enemy) && hinders(enemy)
      ? [
          zoneRound(battle.table, enemy, figure, battle.tables.movement.zone),
          ...zonesAtBarrier(battle, enemy),
        ]
      : [],
  );
}

/** A zone applies only on its owner's level, or below an edge that can be fought over. */
function reachesTo(battle: HeroicBattle, owner: HeroicFigure, mover: HeroicFigure, path: Path): boolean {
  return (
    path.some((at) => areInReach(battle.table, owner.at, at)) ||
    sectionsOf(battle, owner).some(({ wall }) => canCross(battle, mover, wall))
  );
}

export function entersZoneOf(
  battle: HeroicBattle,
  owner: HeroicFigure,
  mover: HeroicFigure,
  path: Path,
): boolean {
  return (
    zonesOf(battle, owner).some((zone) => enters(mover, path, zone, EPSILON)) &&
    !isZoneWalledOff(battle.table, owner, mover, path, battle.tables.movement.zone)
  );
}

export function zoneObjection(
  battle: HeroicBattle,
  mover: HeroicFigure,
  path: Path,
  charged: readonly HeroicFigure[],
): Refusal | undefined {
  const depth = battle.tables.movement.zone;
  const enemies = figuresAlong(battle, path, mover.base + 2 * depth).filter((other) =>
    areEnemies(battle, mover, other),
  );
  const holder = enemies.find((enemy) => crossesSectionOf(battle, enemy, path));
  if (holder) return foul("defendedBarrier", { other: { figure: holder.id } });

  const owners = enemies.filter(
    (enemy) =>
      hasZone(battle, enemy) &&
      reachesTo(battle, enemy, mover, path) &&
      !isZoneWalledOff(battle.table, enemy, mover, path, depth),
  );
  // A figure that a charge or a power has since brought nearer may still move away.
  const began = ({ id, at }: Base): Cm => {
    const owner = figureOf(battle, id);
    const [then, now] = [
      distance(asItStood(mover, mover).at, asItStood(owner, mover).at),
      distance(mover.at, at),
    ];
    return now < then && within(gap(mover, owner), depth) ? now : then;
  };
  const goals = charged.filter((foe) => hasZone(battle, foe)).flatMap((foe) => zonesOf(battle, foe));
  const approach = longestPrefix(path, (start) => !goals.some((zone) => enters(mover, start, zone, 0)));
  const defender = owners.find((owner) =>
    zonesAtBarrier(battle, owner).some((zone) => enters(mover, approach, zone, EPSILON)),
  );
  const arrived = asAssaulting(movedTo(mover, endOf(path)));
  const assaulted = charged.find((foe) => areAcrossBarrier(battle, arrived, foe));

  // An assault over a barrier may not reach the zone round the defender's base, so only its approach is checked against zones.
  const breach = assaulted
    ? zoneBreach({ mover, path: approach, owners, depth, began, charged: [] })
    : zoneBreach({ mover, path, owners, depth, began, charged: charged.map(({ id }) => id) });
  if (breach) return zoneEntered(breach, depth);
  if (defender) return foul("barrierZone", { other: { figure: defender.id }, depth });

  const [, closing] = splitPath(path, lengthOf(approach));
  // A figure that blocks the way from well back is charged from outside its zone.
  const hasEntered = goals.some((zone) => enters(mover, path, zone, 0));
  const strays = hasEntered && closing.some((at) => !goals.some((zone) => isIn(mover, at, zone)));
  return assaulted && strays ? foul("barrierZone", { other: { figure: assaulted.id }, depth }) : undefined;
}

/** H11: no enemy crosses a defended section, not even to charge. */
function crossesSectionOf(battle: HeroicBattle, defender: HeroicFigure, path: Path): boolean {
  return zonesAtBarrier(battle, defender).some(({ at, to = at, radius }) =>
    barriersCrossed(battle.table, path).some(({ along }) =>
      within(distanceToSegment(endOf(cutPath(path, along)), at, to), radius),
    ),
  );
}

function isIn({ base }: HeroicFigure, point: Point, { at, to = at, radius }: Zone): boolean {
  return within(distanceToSegment(point, at, to), radius + base / 2);
}

/** Whether a path goes into a zone, or deeper into one that it began in, by more than `slack`. */
function enters(
  { base, condition: { start } }: HeroicFigure,
  path: Path,
  { at, to = at, radius }: Zone,
  slack: Cm,
): boolean {
  return legsOf(path).some(([from, until]) => {
    const limit = Math.min(
      radius + base / 2,
      distanceToSegment(from, at, to),
      distanceToSegment(start ?? from, at, to),
    );
    return distanceBetweenSegments(from, until, at, to) < limit - slack;
  });
}

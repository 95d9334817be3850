/** Where a figure's side needs it to be. */
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { areAllied, findFigure, membersOf, sideOf, squadOf } from "../../rules/battle/forces.ts";
import { nearestTo, wallsBetween } from "../../rules/geometry/base.ts";
import { centroid, type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import { contains } from "../../rules/geometry/polygon.ts";
import { hasLineOfSight } from "../../rules/geometry/sight.ts";
import { stopsFigures } from "../../rules/geometry/terrain.ts";
import { type Place, placeOf, type Aim } from "../../rules/victory/aims.ts";
import type { Threat } from "../tactics.ts";
import { firingPost } from "./buildings.ts";
import type { Situation } from "./situation.ts";
import { edgeGoal, thingTaskOf, goalsOfThings } from "./things.ts";
import { destinationOf, inFigures, paysFor } from "./valuation.ts";

export interface Goal {
  readonly at: Point;
  /** Anywhere this near will do. */
  readonly radius: Cm;
  /** What reaching it is worth. */
  readonly value: number;
  /** It is not worth a bad fall, nor the lifting of a bar. */
  readonly isOptional?: boolean;
  /** The bar is lifted for it after all. */
  readonly isSally?: boolean;
}

export interface Mission {
  /** The goal that it moves toward. */
  readonly target: Goal;
  /** True for an individual task, which takes priority over shooting. A squad's goal does not. */
  readonly isTask: boolean;
  /** Where it should stand when the battle ends. */
  readonly finalPosition?: Goal | undefined;
}

/** A goal this far off is worth half of one that is at hand. */
const FAR: Cm = 40;
/** How many enemies a squad expects to defeat by closing in, and by shooting from where it is. */
const EXPECTED_KILLS = { closing: 3, shooting: 1 };
const ROUNDS_TO_SEARCH = 6;

export function missionOf(situation: Situation): Mission {
  const task = thingTaskOf(situation) ?? animalTaskOf(situation);
  if (task) return { target: task, isTask: true, finalPosition: task };

  const { battle, figure, enemies } = situation;
  const side = sideOf(battle, figure.side);
  // A squad keeps together by judging its goals from one spot.
  const from = centroid(
    membersOf(battle, figure.squad)
      .filter(isFighter)
      .map(({ at }) => at)
      .concat(figure.at),
  );
  const best = (goals: readonly Goal[]): Goal | undefined =>
    goals
      .filter(({ value }) => value > 0)
      .map((goal) => ({
        goal,
        appeal: goal.value / (FAR + Math.max(0, distance(from, goal.at) - goal.radius)),
      }))
      .sort((a, b) => b.appeal - a.appeal)[0]?.goal;

  const finalPosition = best(side.aims.flatMap((aim) => finalPositionFor(situation, side, aim) ?? []));
  const enemyTargets = side.aims.flatMap((aim) => enemyGoalFor(situation, side, aim) ?? []);
  const nearest = enemies.find(isFighter);
  const target =
    best(
      [...(finalPosition ? [finalPosition] : []), ...goalsOfThings(situation)].concat(
        enemyTargets.map((goal) => ({ ...goal, value: goal.value * situation.posture.hunt })),
      ),
    ) ?? (nearest ? closingOn(situation, nearest, 1) : search(battle, side));
  const post = postFor(situation, side, target);
  if (post) return { target: post, isTask: false, finalPosition };
  // A side that scores only by fighting does not wait behind its door for ever.
  const sallies = !finalPosition && enemyTargets.length > 0 && battle.round > situation.posture.patience / 2;
  return { target: sallies ? { ...target, isSally: true } : target, isTask: false, finalPosition };
}

/** A window or a loophole to shoot from, unless the figure is wanted elsewhere. */
function postFor(situation: Situation, { aims }: Side, target: Goal): Goal | undefined {
  const post = firingPost(situation);
  if (!post) return undefined;
  const mayLeave =
    contains(post.building.outline, target.at) && !aims.some((aim) => aim.kind === "hold" && aim.eachRound);
  return target.isOptional || mayLeave || distance(post.at, target.at) < target.radius
    ? { at: post.at, radius: 0, value: target.value, isOptional: true }
    : undefined;
}

/** A figure's task with animals: to lead one to its destination, or to fetch one that it is nearest to. */
function animalTaskOf({ battle, figure, valuation, tactics }: Situation): Goal | undefined {
  const side = sideOf(battle, figure.side);
  const isLed = (animal: Figure): boolean =>
    battle.figures.some((each) => tactics.ledBy?.(each) === animal.id);
  const load = findFigure(battle, tactics.ledBy?.(figure) ?? "") ?? figure;
  const place = destinationOf(battle, side, load);
  if (place) return { at: place.at, radius: place.radius / 3, value: 1 };
  if (!tactics.ledBy || !isFighter(figure) || !side.aims.some(({ kind }) => kind === "bring"))
    return undefined;

  let idle = membersOf(battle, figure.squad).filter(
    (each) =>
      isFighter(each) &&
      isOnTable(each) &&
      each.id !== squadOf(battle, figure.squad).leader &&
      tactics.threat(battle, each).charge > 0 &&
      !tactics.ledBy?.(each),
  );
  for (const animal of battle.figures) {
    if (animal.kind !== "mount" || !isOnTable(animal) || !valuation.wants(animal) || isLed(animal)) continue;
    const handler = nearestTo(animal, idle);
    if (handler?.id === figure.id && distance(figure.at, animal.at) < FAR)
      return { at: animal.at, radius: (animal.base + figure.base) / 2, value: 1 };
    idle = idle.filter((each) => each !== handler);
  }
  return undefined;
}

function finalPositionFor(
  { battle, figure, roundsAfterThis }: Situation,
  side: Side,
  aim: Aim,
): Goal | undefined {
  if (aim.kind === "exit" && aim.tag === null)
    return edgeGoal(battle, aim.edge, figure, inFigures(side, aim) * EXPECTED_KILLS.closing);
  const times = aim.eachRound ? Math.min(ROUNDS_TO_SEARCH, roundsAfterThis + 1) : 1;
  if (aim.kind !== "hold" && (aim.kind !== "bring" || aim.tag !== null)) return undefined;
  const place = placeOf(battle, aim.place);
  return (
    place && inside(place, times * inFigures(side, aim) * (aim.kind === "hold" ? 1 : EXPECTED_KILLS.closing))
  );
}

function inside({ at, radius }: Place, value: number): Goal {
  return { at, radius: 0.85 * radius, value };
}

function enemyGoalFor(situation: Situation, side: Side, aim: Aim): Goal | undefined {
  const { enemies, valuation, threat } = situation;
  const isWanted = (enemy: Figure): boolean =>
    aim.kind === "bring"
      ? aim.tag !== null && enemy.tags.includes(aim.tag) && valuation.wants(enemy)
      : paysFor(aim, enemy);
  const enemyTargets = enemies.filter(isWanted);
  const [nearest] = enemyTargets;
  if (!nearest) return undefined;
  const kills = Math.min(
    enemyTargets.length,
    isMarksman(threat) && aim.kind === "defeat" ? EXPECTED_KILLS.shooting : EXPECTED_KILLS.closing,
  );
  const goal = closingOn(situation, nearest, inFigures(side, aim) * kills);
  return aim.kind === "bring" ? { ...goal, radius: nearest.base, isOptional: false } : goal;
}

function closingOn({ battle, figure, threat, posture }: Situation, enemy: Figure, value: number): Goal {
  // It is no use to stand off from an enemy that a wall hides.
  const isWalledOff = (): boolean =>
    wallsBetween(battle.table, figure.at, enemy.at).some(stopsFigures) &&
    !hasLineOfSight(battle.table, figure, enemy);
  const radius = isMarksman(threat) && !isWalledOff() ? threat.range * posture.standOff : 0;
  return { at: enemy.at, radius, value, isOptional: true };
}

/** Whether it does more by shooting than it would in a melee. */
function isMarksman({ range, shot }: Threat): boolean {
  return range > 0 && shot > 0.1;
}

/** With no enemy in sight, it looks where they began; and then in each quarter of the table in turn. */
function search(battle: Battle, side: Side): Goal {
  const { width, height } = battle.table;
  const zones = battle.sides.flatMap(({ id, deployment }) =>
    deployment && !areAllied(battle, side.id, id) ? centroid(deployment) : [],
  );
  const quarters = [1, 3].flatMap((across) =>
    [1, 3].map((down) => ({ x: (width * across) / 4, y: (height * down) / 4 })),
  );
  const places = [...zones, ...quarters];
  return {
    at: places[Math.floor(battle.round / ROUNDS_TO_SEARCH) % places.length] as Point,
    radius: 0,
    value: 1,
    isOptional: true,
  };
}

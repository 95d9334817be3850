import { figureOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { blockedBy, foul, type Refusal } from "../../../../rules/commands/refusal.ts";
import { gap, movedTo } from "../../../../rules/geometry/base.ts";
import { difficultGroundOn, piecesGoneOver } from "../../../../rules/geometry/ground.ts";
import { obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import { type Cm, within } from "../../../../rules/geometry/point.ts";
import { distanceToSegment } from "../../../../rules/geometry/segment.ts";
import { isBarrier, type Wall } from "../../../../rules/geometry/terrain.ts";
import type { MovePlan, Reach } from "../../../../rules/ruleset/ruleset.ts";
import { loadObjections, paceWithLoad } from "../../../../rules/things/burden.ts";
import { basesAlong } from "../../../../rules/things/obstacles.ts";
import { mayMove, whyItCannotMove } from "../action.ts";
import { isRider, moveOf, weaponsOf } from "../kit.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { asAssaulting, asItStood, foesOnArrival, isEngaged, whyUnseen } from "../status.ts";
import { wayHeldBy, wayOver, type WayOver } from "./barriers.ts";
import { ladderCost } from "./ladders.ts";
import { barriersOn, type Obstacle } from "./obstacles.ts";
import { enemyDroppedOn, snappedPaths } from "./snapping.ts";
import { zoneObjection } from "./zones.ts";

interface Gait {
  readonly id: "fullMove" | "moveAndShoot" | "getUp" | "bellyCrawl";
  readonly allowance: Cm;
  /** What it costs before the first step. */
  readonly startCost: Cm;
}

/** H13: lying down or standing up costs half a move. */
export function postureCost(battle: HeroicBattle, figure: HeroicFigure): Cm {
  return moveOf(battle, figure) * battle.tables.movement.postureShare;
}

/** What a centimetre of difficult ground counts as. */
export function roughFactor(battle: HeroicBattle, figure: HeroicFigure): number {
  const { difficultMounted, difficultOnFoot } = battle.tables.movement;
  return isRider(battle, figure) ? difficultMounted : difficultOnFoot;
}

/** The gaits open to a figure, the default first. */
function gaitsOf(battle: HeroicBattle, figure: HeroicFigure): [Gait, ...Gait[]] {
  const move = moveOf(battle, figure);
  if (figure.condition.prone) {
    return [
      { id: "getUp", allowance: move, startCost: postureCost(battle, figure) },
      { id: "bellyCrawl", allowance: battle.tables.movement.crawl, startCost: 0 },
    ];
  }
  const share = Math.max(0, ...weaponsOf(battle, figure).map(({ moveShare }) => moveShare));
  const shooting: Gait[] =
    share > 0 && share < 1 ? [{ id: "moveAndShoot", allowance: share * move, startCost: 0 }] : [];
  return [{ id: "fullMove", allowance: move, startCost: 0 }, ...shooting];
}

export function reachOf(battle: HeroicBattle, figure: HeroicFigure): Reach[] {
  if (!mayMove(battle, figure)) return [];
  return gaitsOf(battle, figure)
    .map(({ id, allowance, startCost }) => ({
      gait: id,
      left: Math.min(allowance - startCost - figure.condition.moved, paceWithLoad(battle, figure)),
    }))
    .filter(({ left }) => !within(left, 0));
}

export function nextCharge(battle: HeroicBattle, figure: HeroicFigure): Cm {
  if (isEngaged(battle, figure)) return 0;
  return moveOf(battle, figure) - (figure.condition.prone ? postureCost(battle, figure) : 0);
}

/** Plans the first legal snapped version of a drawn path, or the first version if none is legal. */
export function planMove(battle: HeroicBattle, figure: HeroicFigure, drawn: Path, gait?: string): MovePlan {
  const known = knownTo(battle, [figure.side]);
  const [likeliest = drawn, ...others] = snappedPaths(known, figure, drawn);
  const aimed = enemyDroppedOn(known, figure, drawn) !== undefined;
  const first = measure(known, figure, likeliest, gait, aimed);
  for (const path of first.objections.length > 0 ? others : []) {
    const plan = measure(known, figure, path, gait, aimed);
    if (plan.objections.length === 0) return plan;
  }
  return first;
}

/** A move is `aimed` if its player pointed at an enemy. */
export function measure(
  battle: HeroicBattle,
  figure: HeroicFigure,
  path: Path,
  asked?: string,
  aimed = false,
): MovePlan {
  const gaits = gaitsOf(battle, figure);
  // A group is dragged at one gait, and those that lack it go at their usual one.
  const gait = gaits.find(({ id }) => id === asked) ?? gaits[0];
  const difficult = difficultGroundOn(battle.table, path, specials.ignoredGround(battle, figure)).length;
  const factor = roughFactor(battle, figure);
  const barriers = barriersOn(battle, figure, path);
  const foes = foesOnArrival(battle, movedTo(figure, endOf(path)), aimed);
  const ladders = barriers.filter(({ way }) => way === "ladder");
  const rungs = ladders.reduce((sum, { wall }) => sum + ladderCost(battle, figure, wall, foes.length > 0), 0);
  const used = figure.condition.moved + gait.startCost + lengthOf(path) + difficult * (factor - 1) + rungs;
  const tooFar = (): Refusal =>
    ladders.some(({ wall }) => ladderCost(battle, figure, wall) < wall.height)
      ? foul("ladderTakesMove")
      : foul("beyondMove", { used, allowance: gait.allowance });

  const objections = [
    ...whyItCannotMove(battle, figure),
    ...loadObjections(battle, figure, path),
    ...(within(used, gait.allowance) ? [] : [tooFar()]),
    ...inTheWay(battle, figure, path, barriers, foes),
    ...wrongCharge(battle, figure, gait, foes, path),
    ...outOfParty(battle, movedTo(figure, endOf(path))),
  ];
  const contacts = foes.map(({ id }) => id);
  return {
    figure: figure.id,
    path,
    gait: gait.id,
    used,
    allowance: Math.min(gait.allowance, used - lengthOf(path) + paceWithLoad(battle, figure)),
    difficult: difficult > 0,
    contacts,
    objections,
  };
}

/** H6, H9, H11, H13: objections for terrain, bases and control zones in the way. */
function* inTheWay(
  battle: HeroicBattle,
  mover: HeroicFigure,
  path: Path,
  barriers: readonly Obstacle[],
  foes: readonly HeroicFigure[],
): Iterable<Refusal> {
  // An obstacle is either jumped or cleared by the whole base, so a path cannot cut its corner.
  const jumped = piecesGoneOver(
    battle.table,
    path,
    mover.base,
    barriers.filter(({ way }) => way !== "none"),
  );
  const barred = barriers.filter(({ way }) => way === "none").map(({ wall }) => wall);
  const way = (wall: Wall): WayOver => wayOver(battle, mover, wall);
  const blocker = obstruction({
    table: battle.table,
    mover,
    path,
    others: basesAlong(battle, mover, path),
    goesOver: (wall) =>
      way(wall) === "step" ||
      (jumped.has(wall) && (wall.kind === "cliff" ? !barred.includes(wall) : way(wall) !== "none")),
  });
  if (blocker?.kind === "wall" && isBarrier(blocker.wall) && way(blocker.wall) === "none")
    yield foul("barrierTooBig", { figure: { figure: mover.id } });
  else if (blocker) yield blockedBy(battle, blocker);

  const zone = zoneObjection(battle, mover, path, foes);
  if (zone) yield zone;
}

/** H8, H13: a charger is on its feet, and saw its target as its side began to move. */
function* wrongCharge(
  battle: HeroicBattle,
  figure: HeroicFigure,
  gait: Gait,
  foes: readonly HeroicFigure[],
  path: Path,
): Iterable<Refusal> {
  const [target] = foes;
  if (!target) return;
  const values = { figure: { figure: figure.id }, target: { figure: target.id } };

  if (gait.id === "bellyCrawl") yield foul("lyingProne", values);
  const [because, ...others] = foes.map((foe) =>
    whyUnseen(battle, asItStood(figure, figure), asItStood(foe, figure)),
  );
  if (
    because &&
    others.every((blocked) => blocked) &&
    !foes.some((foe) => isMetOnTheWayUp(battle, figure, path, foe))
  )
    yield foul("chargeUnseen", { ...values, because });
}

/** H11: an edge hides from a climber those who stand back from it, though their base or zone closes its way. */
function isMetOnTheWayUp(battle: HeroicBattle, figure: HeroicFigure, path: Path, foe: HeroicFigure): boolean {
  const held = wayHeldBy(battle, foe, asAssaulting(movedTo(figure, endOf(path))));
  const room = foe.base / 2 + figure.base + battle.tables.movement.zone;
  return [...(held ? [held] : []), ...barriersOn(battle, figure, path).map(({ wall }) => wall)].some(
    ({ kind, from, to }) => kind !== "low" && within(distanceToSegment(foe.at, from, to), room),
  );
}

/** H5: those who follow a heroic move end within reach of the hero, whichever of them moves first. */
function* outOfParty(battle: HeroicBattle, arrived: HeroicFigure): Iterable<Refusal> {
  const { phase, heroic } = battle.turn;
  if (phase !== "move" || !heroic?.party.includes(arrived.id)) return;
  const { reach } = battle.tables.heroics;
  const tied =
    arrived.id === heroic.hero
      ? heroic.party
          .map((id) => figureOf(battle, id))
          .filter(
            ({ id, condition, presence }) => id !== arrived.id && condition.start && presence === "table",
          )
      : [figureOf(battle, heroic.hero)];
  const left = tied.find((other) => !within(gap(arrived, other), reach));
  if (left) yield foul("partyApart", { other: { figure: left.id }, reach });
}

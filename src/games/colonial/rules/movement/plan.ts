/** Measures a path and finds what the rules have against it: C10, C11, C20, and the limits of C34 and C42. */
import { enemiesWithin, figuresAlong, findFigure } from "../../../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../../../rules/battle/knowledge.ts";
import {
  blockedBy,
  foul,
  impossible,
  type Refusal,
  zoneEntered,
} from "../../../../rules/commands/refusal.ts";
import { movedTo, offsetAlong } from "../../../../rules/geometry/base.ts";
import { type Crossing, difficultGroundOn } from "../../../../rules/geometry/ground.ts";
import { obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, lengthOf, type Path, startOf, withEnd } from "../../../../rules/geometry/path.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../../../../rules/geometry/point.ts";
import { distanceToSegment } from "../../../../rules/geometry/segment.ts";
import { hasLineOfSight } from "../../../../rules/geometry/sight.ts";
import { droppedNear, SNAP } from "../../../../rules/geometry/snap.ts";
import { isBarrier } from "../../../../rules/geometry/terrain.ts";
import { isZoneWalledOff } from "../../../../rules/geometry/zone-walls.ts";
import { zoneBreach } from "../../../../rules/geometry/zones.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { beyondSight } from "../../../../rules/scenario/weather.ts";
import { loadObjections } from "../../../../rules/things/burden.ts";
import { thingObstacles } from "../../../../rules/things/obstacles.ts";
import { about, heldInMelee, hesitates, moveIsSpent, unfitToAct } from "../action.ts";
import { lancePassOn } from "../melee/lance.ts";
import { specials } from "../specials.ts";
import type { ColonialBattle, ColonialFigure, Gait, Stride } from "../state.ts";
import {
  canFight,
  crewOf,
  heightOf,
  isAble,
  isMounted,
  keepersNeeded,
  keepersOf,
  movesByItself,
  threatsTo,
  threatsWithin,
} from "../status.ts";
import { canClimb, climbsOn, enemiesMet, enemiesMetAt, kindOfClimb, placesAcrossFrom } from "./climbing.ts";
import { allowanceOf, gaitsOf, ratesOf } from "./gaits.ts";

const TAKES_MOVE = { wall: "wallTakesMove", ladder: "ladderTakesMove", climb: "climbTakesMove" };

/** C10, C11: the figure's move as it would stand after one more drag. */
export function strideAfter(battle: ColonialBattle, figure: ColonialFigure, path: Path, gait: Gait): Stride {
  const { stride } = figure.condition;
  return {
    gait,
    used: (stride?.used ?? 0) + lengthOf(path),
    ground:
      stride?.ground ??
      difficultGroundOn(battle.table, path, specials.ignoredGround(battle, figure)).area?.look ??
      null,
  };
}

/** Why a figure may go nowhere at all. */
export function whyItCannotMove(battle: ColonialBattle, figure: ColonialFigure): Refusal[] {
  const reasons: Refusal[] = [];
  if (!movesByItself(battle, figure)) reasons.push(foul("mustBeLed", about(figure)));
  else if (figure.kind === "elephant" && !crewOf(battle, figure).some(isAble))
    reasons.push(foul("noDriver", about(figure)));
  reasons.push(
    ...unfitToAct(battle, figure),
    ...heldInMelee(battle, figure),
    ...moveIsSpent(figure),
    ...tooFewToLead(battle, figure),
  );
  if (figure.condition.prone && gaitsOf(battle, figure).length === 0)
    reasons.push(foul("mustStandUp", about(figure)));
  return reasons;
}

/** C20: a drag that ends on an enemy beyond a wall is a charge from this side of it, if it cannot go over. */
export function planMove(battle: ColonialBattle, figure: ColonialFigure, path: Path, gait: Gait): MovePlan {
  const climbs = climbsOn(battle, path);
  const drawn = measure(battle, figure, path, gait, climbs);
  if (drawn.objections.length === 0 || climbs.length === 0) return drawn;
  const near = enemiesWithin(battle, movedTo(figure, endOf(path)), SNAP).filter(({ hidden }) => !hidden);
  const enemy = droppedNear(figure, path, near);
  const plans = (enemy ? placesAcrossFrom(battle, figure, enemy) : [])
    .map((place) => withEnd(path, place))
    .filter((way) => climbsOn(battle, way).length === 0)
    .map((way) => measure(battle, figure, way, gait));
  return plans.find(({ objections }) => objections.length === 0) ?? plans[0] ?? drawn;
}

/** Measures a drag, and lists every objection to it except a missing order. */
export function measure(
  battle: ColonialBattle,
  figure: ColonialFigure,
  path: Path,
  gait: Gait,
  climbs = climbsOn(battle, path),
): MovePlan {
  const stride = strideAfter(battle, figure, path, gait);
  const difficult = stride.ground !== null;
  const allowance = allowanceOf(battle, figure, gait, difficult);
  const touched = enemiesMetAt(battle, figure, endOf(path)).filter(
    (enemy) => !enemy.hidden && movesByItself(battle, enemy),
  );
  const contacts = touched.filter((enemy) => canFight(battle, enemy)).map(({ id }) => id);
  const objections = [
    ...whyItCannotMove(battle, figure),
    wrongGait(battle, figure, gait),
    ...inTheWay(battle, figure, path, climbs),
    loadObjections(battle, figure, path)[0] ??
      tooFar(stride, allowance, () => isHeldToItsGait(battle, figure, gait)),
    ...(contacts.length > 0 || hesitantAdvances(battle, figure, path) ? hesitates(figure) : []),
    tooMany(battle, figure, touched),
    intoZone(battle, figure, path, contacts),
  ].filter((objection) => objection !== undefined);
  const isClimb = objections.length === 0 && climbs.length > 0;
  const used = isClimb ? allowance : stride.used;
  return { figure: figure.id, path, gait, used, allowance, difficult, contacts, objections };
}

function wrongGait(battle: ColonialBattle, figure: ColonialFigure, gait: Gait): Refusal | undefined {
  if (gaitsOf(battle, figure).includes(gait)) return undefined;
  const values = { ...about(figure), gait: phrase(`colonial.pace.${gait}`) };
  const { wounds, stride } = figure.condition;
  if (!(gait in ratesOf(battle, figure))) return impossible("gaitNotOpen", values);
  if (wounds > 0) return foul("onlyWalks", values);
  return isMounted(battle, figure) && !stride ? foul("oneGaitStep", values) : foul("gaitNotOpen", values);
}

/** C14: returns true if a rider is already at the fastest gait that its horse can reach in this move. */
function isHeldToItsGait(battle: ColonialBattle, figure: ColonialFigure, gait: Gait): boolean {
  return gait !== "gallop" && isMounted(battle, figure) && gaitsOf(battle, figure).at(-1) === gait;
}

function tooFar({ gait, used, ground }: Stride, allowance: Cm, isHeld: () => boolean): Refusal | undefined {
  if (within(used, allowance)) return undefined;
  const pace = phrase(`colonial.pace.${gait}`);
  const going = ground ? phrase("colonial.paceIn", { pace, ground: phrase(`look.${ground}`) }) : pace;
  if (allowance === 0) return foul("gaitBarred", { going });
  return foul("tooFar", {
    used,
    going,
    allowance,
    ...(isHeld() && { because: phrase("colonial.fact.oneGaitStep") }),
  });
}

/** C20: nothing is passed through, and a climb takes a whole move, from one side of it to the other. */
function inTheWay(
  battle: ColonialBattle,
  mover: ColonialFigure,
  path: Path,
  climbs: readonly Crossing[],
): Refusal[] {
  const { table } = battle;
  const crossings = climbs.filter(({ wall }) => canClimb(battle, mover, wall));
  const wall = crossings[0]?.wall;
  const others = figuresAlong(battle, path, mover.base / 2).filter(
    (other) => !isHiddenFrom(battle, [mover.side], other),
  );
  const blocked = obstruction({
    table,
    mover,
    path,
    others: [...others, ...thingObstacles(battle, mover)],
    goesOver: (each) => each.kind === wall?.kind && (isBarrier(each) || each.id === wall.id),
  });
  const objections = blocked ? [blockedBy(battle, blocked)] : [];
  if (!wall) return objections;

  const isBeside = (at: Point): boolean =>
    within(distanceToSegment(at, wall.from, wall.to) - mover.base / 2, SNAP);
  const [start, end] = [startOf(path), endOf(path)];
  const straightOver = isBeside(start) && isBeside(end) && within(offsetAlong(wall, start, end), mover.base);
  const isWholeMove = straightOver && climbs.length === 1 && !mover.condition.stride;
  return isWholeMove ? objections : [foul(TAKES_MOVE[kindOfClimb(wall)]), ...objections];
}

/** C42: returns true if a hesitant figure would end nearer to an enemy that it sees, which is not allowed. */
function hesitantAdvances(battle: ColonialBattle, figure: ColonialFigure, path: Path): boolean {
  if (figure.condition.nerve !== "hesitant") return false;
  const isNearer = ({ at }: ColonialFigure): boolean =>
    distance(endOf(path), at) < distance(figure.at, at) - EPSILON;
  // Other figures do not block sight for this check.
  return threatsTo(battle, figure).some(
    (enemy) =>
      isNearer(enemy) &&
      !beyondSight(battle, figure, enemy) &&
      hasLineOfSight(battle.table, figure, enemy, (each) => heightOf(battle, each)),
  );
}

/** C34: never more than three against one. */
function tooMany(
  battle: ColonialBattle,
  figure: ColonialFigure,
  touched: readonly ColonialFigure[],
): Refusal | undefined {
  const most = battle.tables.melee.mostAttackers;
  const isOther = (each: ColonialFigure): boolean => each.id !== figure.id && canFight(battle, each);
  const outnumbered =
    touched.filter(isOther).length > most
      ? figure
      : touched.find((enemy) => enemiesMet(battle, enemy).filter(isOther).length >= most);
  return outnumbered && foul("tooManyAttackers", { ...about(outnumbered), most });
}

/** C20: a GM may give figures a control zone, which works as H6. */
function intoZone(
  battle: ColonialBattle,
  mover: ColonialFigure,
  path: Path,
  charged: readonly string[],
): Refusal | undefined {
  const depth = battle.tables.movement.controlZone;
  if (depth === 0) return undefined;
  const passed = lancePassOn(battle, mover, path)?.enemy;
  const owners = threatsWithin(battle, mover, lengthOf(path) + depth).filter(
    (enemy) => enemy !== passed && !isZoneWalledOff(battle.table, enemy, mover, path, depth),
  );
  const breach = zoneBreach({ mover, path, owners, depth, charged });
  return breach && zoneEntered(breach, depth);
}

function tooFewToLead(battle: ColonialBattle, { condition: { leads } }: ColonialFigure): Refusal[] {
  const animal = leads === null ? undefined : findFigure(battle, leads);
  if (!animal) return [];
  const [keepers, needed] = [keepersOf(battle, animal).length, keepersNeeded(battle, animal)];
  return keepers < needed ? [foul("tooFewToLead", { keepers, needed })] : [];
}

/** Carrying out a move. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { gap, movedTo } from "../../../../rules/geometry/base.ts";
import {
  endOf,
  legsOf,
  lengthOf,
  longestPrefix,
  type Path,
  splitPath,
} from "../../../../rules/geometry/path.ts";
import { type Cm, facingOf } from "../../../../rules/geometry/point.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { tellMoveRules } from "../../../../rules/special/moving.ts";
import { asCharger } from "../encounters.ts";
import { pointsOf } from "../heroes/points.ts";
import { weaponsOf } from "../kit.ts";
import { standsItsGround } from "../morale/breaking.ts";
import { isBrave, testToCharge } from "../morale/courage.ts";
import { takeShot, throwInCharge } from "../shooting/actions.ts";
import type { Shot } from "../shooting/shot.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { areAcrossBarrier, asAssaulting, foesOnArrival } from "../status.ts";
import { shortOfAmbush } from "./ambush.ts";
import { wayHeldBy } from "./barriers.ts";
import { fall } from "./falling.ts";
import { ladderCost } from "./ladders.ts";
import { barriersOn, crossObstacles, obstaclesOn, stopNear } from "./obstacles.ts";
import { measure } from "./plan.ts";

/** H8, H35: marks where a figure's move began. Returns true if it is still there to make it. */
export function* beginMove(play: HeroicPlay, id: FigureId): Procedure<boolean> {
  if (!(yield* standsItsGround(play, id))) return false;
  const { at, condition } = play.figure(id);
  reveal(play, id);
  play.setCondition(id, { start: condition.start ?? at });
  return true;
}

export function* travel(play: HeroicPlay, intended: MovePlan): Procedure {
  if (!(yield* beginMove(play, intended.figure))) return;
  const plan = shortOfAmbush(play, intended);
  const { figure: id, path } = plan;
  const targets = plan.contacts.map((target) => play.figure(target));
  if (!(yield* daresToCharge(play, id, targets))) return;

  const figure = play.figure(id);
  tellMoveRules(play, specials, figure, path);
  const halt = yield* crossObstacles(
    play.battle,
    path,
    obstaclesOn(play.battle, figure, path),
    pointsOf(play, id),
    specials.bonus(play.battle, figure, "cross"),
  );
  if (halt) {
    go(play, plan, stopNear(play.battle, figure, path, halt.obstacle.along, halt.over));
    play.setCondition(id, { stopped: true });
    if (halt.drop !== undefined)
      yield* fall(play, id, halt.drop, halt.obstacle.way === "drop" ? "jumpsDown" : "fallsFromFace");
  } else if (!targets[0] || !(yield* chargeWithThrow(play, plan, targets[0]))) {
    go(play, plan, path);
  }
  engage(play, plan);
}

/** H37: charging a terrifying figure needs a test, and failing ends the move. */
function* daresToCharge(
  play: HeroicPlay,
  id: FigureId,
  targets: readonly HeroicFigure[],
): Procedure<boolean> {
  const test = testToCharge(play.battle, play.figure(id), targets);
  if (!test) return true;
  const { name, feared } = test;
  play.tell("testDemanded", { figure: id, values: { name }, rule: "H37" });
  if (yield* isBrave(play, id, test)) return true;
  play.setCondition(id, { stopped: true });
  play.tell("daresNotCharge", { figure: id, target: feared.id, rule: "H37" });
  return false;
}

/**
 * A charger throws its weapon on the way in. If the target or its mount falls, it waits there with the rest
 * of its move. Returns true if there was a throw.
 */
function* chargeWithThrow(play: HeroicPlay, plan: MovePlan, target: HeroicFigure): Procedure<boolean> {
  const thrown = throwOn(play.battle, plan, target);
  if (!thrown) return false;
  const { shot, runUp } = thrown;

  go(play, plan, runUp);
  yield* takeShot(play, shot);
  const { base, presence } = play.figure(target.id);
  if (presence === "table" && base === target.base)
    go(play, plan, splitPath(plan.path, lengthOf(runUp))[1], plan.used);
  return true;
}

/** The throw that a charge begins with, and the way to where it is made. */
export function throwOn(
  battle: HeroicBattle,
  plan: MovePlan,
  target: HeroicFigure,
): { shot: Shot; runUp: Path } | undefined {
  const figure = figureOf(battle, plan.figure);
  if (!weaponsOf(battle, figure).some(({ thrown }) => thrown)) return undefined;
  const isFarEnough = (start: Path): boolean =>
    gap(movedTo(figure, endOf(start)), target) >= battle.tables.shooting.throwFrom;
  const runUp = stopNear(battle, figure, plan.path, lengthOf(longestPrefix(plan.path, isFarEnough)), false);
  const charger = asCharger(movedTo(figure, endOf(runUp)), figure.condition.moved + lengthOf(runUp));
  const shot = throwInCharge(battle, charger, target);
  return shot && { shot, runUp };
}

function go(play: HeroicPlay, { figure: id, gait, contacts }: MovePlan, path: Path, cost?: Cm): void {
  const figure = play.figure(id);
  const moved = cost ?? measure(play.battle, figure, path, gait, contacts.length > 0).used;
  moveAlong(play, id, path);
  play.setCondition(id, { moved, assaulting: false, prone: gait === "bellyCrawl" });
  const lastLeg = legsOf(path).at(-1);
  if (!lastLeg || lengthOf(path) === 0) return;
  play.setFigure(id, { facing: facingOf(...lastLeg) });
  play.tell("advances", { figure: id, values: { length: lengthOf(path) }, path, rule: "H3" });
  for (const { way, wall } of barriersOn(play.battle, figure, path)) {
    if (way !== "ladder") continue;
    const height = ladderCost(play.battle, figure, wall, contacts.length > 0);
    play.tell("takesLadder", { figure: id, values: { height }, rule: "H9" });
  }
}

/** H8: contact ends the charger's move, and holds the figures that it touches. */
export function engage(play: HeroicPlay, { figure: id, contacts }: MovePlan): void {
  const figure = play.figure(id);
  const foes = isOnTable(figure) ? foesOnArrival(play.battle, figure, contacts.length > 0) : [];
  if (foes.length === 0) return;
  const attacker = asAssaulting(figure);
  const assaulting = foes.some(
    (foe) => areAcrossBarrier(play.battle, attacker, foe) || wayHeldBy(play.battle, foe, attacker),
  );
  play.setCondition(id, { stopped: true, charged: true, assaulting });
  for (const foe of foes) {
    // H5: one charged after a heroic combat fights, even if it has fought already.
    play.setCondition(foe.id, { fought: false });
    play.tell("chargesHome", { figure: id, target: foe.id, rule: "H8" });
  }
}

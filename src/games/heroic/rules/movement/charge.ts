/** H6 to H8: a charge by a click on the enemy, which finds its own way there. */
import { areEnemies, bearerOf, figuresWithin } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { foul, impossible } from "../../../../rules/commands/refusal.ts";
import type { FigureAction, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { endOf, lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import { toward, within } from "../../../../rules/geometry/point.ts";
import { findWay } from "../../../../rules/ways/way.ts";
import { placesInContact } from "../../../../rules/geometry/snap.ts";
import { thingObstacles } from "../../../../rules/things/obstacles.ts";
import { whyItCannotMove } from "../action.ts";
import { moveOf } from "../kit.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "../state.ts";
import { activity } from "../sides.ts";
import { forecastMove } from "./forecast.ts";
import { obstaclesOn } from "./obstacles.ts";
import { measure } from "./plan.ts";
import { placesAcrossFrom } from "./snapping.ts";
import { travel } from "./travel.ts";
import { hasZone } from "./zones.ts";

export const charge: FigureAction<Heroic> = {
  id: "chargeIn",
  rule: "H8",
  target: "enemy",
  confirmed: true,
  suits: (battle, figure) => activity(battle) === "move" && figure.presence === "table",
  *objections(battle, { figure, target }) {
    if (!target) {
      yield* whyItCannotMove(battle, figure);
      return;
    }
    if (target.hidden) yield impossible("targetHidden");
    const { objections, contacts } = planCharge(battle, figure, target);
    yield* objections;
    if (!contacts.includes(bearerOf(battle, target).id))
      yield foul("noWayToCharge", { target: { figure: target.id } });
  },
  forecast: (battle, { figure, target }) =>
    target ? forecastMove(battle, planCharge(battle, figure, target)) : { facts: [], odds: [] },
  perform: (play, { figure, target }) => target && travel(play, planCharge(play.battle, figure, target)),
};

/** The shortest legal way into contact, with no jump if it can; failing that, the shortest way. */
function planCharge(whole: HeroicBattle, figure: HeroicFigure, aimedAt: HeroicFigure): MovePlan {
  const battle = knownTo(whole, [figure.side]);
  const target = bearerOf(battle, aimedAt);
  let shortest: MovePlan | undefined;
  let overObstacle: MovePlan | undefined;
  for (const path of waysTo(battle, figure, target)) {
    const plan = measure(battle, figure, path, undefined, true);
    shortest ??= plan;
    if (plan.objections.length > 0 || !plan.contacts.includes(target.id)) continue;
    if (obstaclesOn(battle, figure, path).length === 0) return plan;
    overObstacle ??= plan;
  }
  return overObstacle ?? shortest ?? measure(battle, figure, [figure.at]);
}

/** To each place in contact: straight, or squarely from the edge of the target's zone; and last, the long way round. */
function* waysTo(battle: HeroicBattle, figure: HeroicFigure, target: HeroicFigure): Iterable<Path> {
  const { zone } = battle.tables.movement;
  const lastLegs = new Map(
    [...placesAcrossFrom(battle, figure, target), ...placesInContact(figure, target)].map((place) => [
      toward(place, target.at, -zone),
      place,
    ]),
  );
  const limit = moveOf(battle, figure) - figure.condition.moved;
  const direct = [...lastLegs]
    .flatMap(([edge, place]) => [
      [figure.at, place],
      [figure.at, edge, place],
    ])
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  yield* direct.filter((path, index) => index === 0 || within(lengthOf(path), limit));
  if (!within(gap(figure, target), limit)) return;

  const others = figuresWithin(battle, figure, limit + zone).map((other) =>
    areEnemies(battle, figure, other) && hasZone(battle, other)
      ? { ...other, base: other.base + 2 * zone }
      : other,
  );
  const route = findWay({
    table: battle.table,
    mover: figure,
    others: [...others, ...thingObstacles(battle, figure)],
    goals: [...lastLegs.keys()],
    limit: limit - zone,
  });
  const place = route && lastLegs.get(endOf(route));
  if (route && place) yield [...route, place];
}

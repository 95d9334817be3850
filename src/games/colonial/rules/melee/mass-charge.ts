/** C7, C8: a native leader spends all its orders to launch the whole squad. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { membersOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { Play } from "../../../../rules/commands/play.ts";
import { foul, impossible } from "../../../../rules/commands/refusal.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { type ColonialAction, unfitToAct } from "../action.ts";
import { whyItCannotMove } from "../movement/plan.ts";
import { travel } from "../movement/travel.ts";
import { ordersOf, setOrders, whyNoOrder } from "../squads/orders.ts";
import { isLeader } from "../squads/squad.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { nearestThreat } from "../status.ts";
import { approachOf } from "./approach.ts";

export const massCharge: ColonialAction = {
  id: "massCharge",
  rule: "C7",
  confirmed: true,
  suits: (battle, figure) => figure.profile.troops === "native" && isLeader(battle, figure),

  *objections(battle, { figure }) {
    yield* unfitToAct(battle, figure);
    const noOrder = whyNoOrder(battle, figure);
    const { rolled, left } = ordersOf(battle, figure.squad);
    if (noOrder) yield noOrder;
    else if (left < rolled) yield foul("ordersAlreadySpent");
    if (chargersOf(battle, figure).length === 0) yield impossible("nobodyToCharge");
  },

  forecast(battle, { figure }) {
    const trial = new Play(knownTo(battle, [figure.side]));
    const plans: MovePlan[] = [];
    for (const plan of approaches(trial, figure)) {
      plans.push(plan);
      moveAlong(trial, plan.figure, plan.path);
    }
    const chargers = plans.filter(({ contacts }) => contacts.length > 0).length;
    return {
      facts: [
        phrase("colonial.fact.massCharge", { chargers, runners: plans.length - chargers }),
        phrase("colonial.fact.allOrders"),
      ],
      odds: [],
      moves: plans.map((plan) => ({ figure: plan.figure, path: plan.path })),
    };
  },

  *perform(play, { figure }) {
    setOrders(play, figure.squad, { left: 0 });
    play.tell("massCharge", { figure: figure.id, rule: "C7" });
    for (const plan of approaches(play, figure)) yield* travel(play, plan);
  },
};

/**
 * The figures that join the charge, nearest to the enemy first. Those that are stunned, hesitant, fleeing or
 * unable to move are left out.
 */
function chargersOf(battle: ColonialBattle, leader: ColonialFigure): FigureId[] {
  if (!nearestThreat(battle, leader)) return [];
  return membersOf(battle, leader.squad)
    .filter((each) => isOnTable(each) && each.condition.nerve === "steady")
    .filter((each) => whyItCannotMove(battle, each).length === 0)
    .map((each) => ({ id: each.id, away: gap(each, nearestThreat(battle, each) ?? each) }))
    .sort((a, b) => a.away - b.away)
    .map(({ id }) => id);
}

/** Each route is planned after the previous move is made, so a warrior that falls leaves its place to the next. */
function* approaches(play: ColonialPlay, leader: ColonialFigure): Iterable<MovePlan> {
  for (const id of chargersOf(play.battle, leader)) {
    const plan = approachOf(play.battle, play.figure(id));
    if (plan) yield plan;
  }
}

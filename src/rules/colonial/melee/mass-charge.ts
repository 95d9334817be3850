/** C7, C8: a native leader spends all its orders to launch the whole squad. */
import { type FigureId, isOnTable } from "../../battle/figure.ts";
import { membersOf } from "../../battle/forces.ts";
import { asKnownTo } from "../../battle/known.ts";
import { Play } from "../../battle/play.ts";
import { foul, impossible } from "../../battle/refusal.ts";
import type { MovePlan } from "../../battle/ruleset.ts";
import { gap } from "../../geometry/base.ts";
import { endOf } from "../../geometry/path.ts";
import { phrase } from "../../phrase.ts";
import { threatsTo } from "../bearing.ts";
import { type ColonialAction, unfitToAct } from "../deed.ts";
import { rootedBecause } from "../movement/plan.ts";
import { travel } from "../movement/travel.ts";
import { ordersOf, setOrders, whyNoOrder } from "../orders.ts";
import { isLeader } from "../squad.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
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
    const trial = new Play(asKnownTo(battle, figure));
    const plans: MovePlan[] = [];
    for (const plan of approaches(trial, figure)) {
      plans.push(plan);
      trial.put(plan.figure, endOf(plan.path));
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

/** Those nearest to the enemy first. The stunned, hesitant and fleeing are left out, and so is whoever cannot move. */
function chargersOf(battle: ColonialBattle, leader: ColonialFigure): FigureId[] {
  const enemies = threatsTo(battle, leader);
  if (enemies.length === 0) return [];
  return membersOf(battle, leader.squad)
    .filter((each) => isOnTable(each) && each.condition.nerve === "steady")
    .filter((each) => rootedBecause(battle, each).length === 0)
    .map((each) => ({ id: each.id, away: Math.min(...enemies.map((enemy) => gap(each, enemy))) }))
    .sort((a, b) => a.away - b.away)
    .map(({ id }) => id);
}

/** Each way is found only when the one before has been gone, so a warrior that falls leaves its place to the next. */
function* approaches(play: ColonialPlay, leader: ColonialFigure): Iterable<MovePlan> {
  for (const id of chargersOf(play.battle, leader)) {
    const plan = approachOf(play.battle, play.figure(id));
    if (plan) yield plan;
  }
}

/** C3-C6, C9: leaders and their orders. */
import type { Squad } from "../../../../rules/battle/battle.ts";
import type { SquadId } from "../../../../rules/battle/figure.ts";
import { bearerOf, figureOf } from "../../../../rules/battle/forces.ts";
import { foul, type Refusal } from "../../../../rules/commands/refusal.ts";
import { DICE } from "../../../../rules/dice/die.ts";
import { asTotal, type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { gap, nearestTo } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { SquadResource } from "../../../../rules/ruleset/ruleset.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { isAble, isEngaged } from "../status.ts";
import { type ActionId, entryOf, type Tables } from "../tables.ts";
import { fightersOf, leaderOf } from "./squad.ts";

export function ordersOf({ turn }: ColonialBattle, squad: SquadId): { rolled: number; left: number } {
  return entryOf(turn.orders, squad) ?? { rolled: 0, left: 0 };
}

export function setOrders(
  play: ColonialPlay,
  squad: SquadId,
  orders: { rolled?: number; left: number },
): void {
  play.setTurn({
    orders: { ...play.battle.turn.orders, [squad]: { ...ordersOf(play.battle, squad), ...orders } },
  });
}

export function needsOrder({ orders }: Tables, action: ActionId): boolean {
  return [orders.always, orders.blows, orders.others].some((list) => list.includes(action));
}

/** C4: why a figure cannot have this many orders, if it cannot. */
export function whyNoOrder(battle: ColonialBattle, figure: ColonialFigure, wanted = 1): Refusal | undefined {
  const leader = leaderOf(battle, figure.squad);
  if (!leader) return foul("noLeader");
  const names = { leader: { figure: leader.id } };
  if (!isAble(leader) || isEngaged(battle, leader)) return foul("leaderBusy", names);
  if (ordersOf(battle, figure.squad).left < wanted) return foul("noOrdersLeft", names);

  const { range } = battle.tables.orders;
  const apart = gap(bearerOf(battle, leader), bearerOf(battle, figure));
  return within(apart, range) ? undefined : foul("beyondOrders", { ...names, gap: apart, range });
}

/** Why a figure lacks the orders that these actions need. */
export function lacksOrders(
  battle: ColonialBattle,
  figure: ColonialFigure,
  ...actions: ActionId[]
): Refusal[] {
  const wanted = actions.filter((action) => needsOrder(battle.tables, action)).length;
  const refusal = wanted > 0 && whyNoOrder(battle, figure, wanted);
  return refusal ? [refusal] : [];
}

export function spendOrder(play: ColonialPlay, { squad }: ColonialFigure, action: ActionId): void {
  const { left } = ordersOf(play.battle, squad);
  if (left > 0 && needsOrder(play.battle.tables, action)) setOrders(play, squad, { left: left - 1 });
}

/** C3: a leader rolls for its orders as its player's move begins. */
export function* rollOrders(play: ColonialPlay, squad: Squad): Procedure {
  if (!leaderOf(play.battle, squad.id)) yield* replaceLeader(play, squad);
  // A leader that the GM has brought back ends the wait for a successor.
  else if (entryOf(play.battle.turn.leaderless, squad.id))
    play.setTurn({ leaderless: { ...play.battle.turn.leaderless, [squad.id]: 0 } });
  const leader = leaderOf(play.battle, squad.id);
  if (!leader || !isAble(leader)) return;
  const die = DICE[play.battle.tables.orders.die];
  const rolled = yield* roll(die, { reason: "orders", rule: "C3", figure: leader.id, read: asTotal });
  setOrders(play, squad.id, { rolled, left: rolled });
}

/** C9: a squad that has lost its leader has no orders for a while, and then picks a successor. */
function* replaceLeader(play: ColonialPlay, { id, leader }: Squad): Procedure {
  const { battle } = play;
  const candidates = fightersOf(battle, id).filter(isAble);
  const nearest = leader === null ? undefined : nearestTo(figureOf(battle, leader), candidates);
  if (!nearest) return;

  const values = { squad: { squad: id } };
  const waited = entryOf(battle.turn.leaderless, id) ?? 0;
  const mustWait = waited < battle.tables.orders.leaderlessMoves;
  play.setTurn({ leaderless: { ...battle.turn.leaderless, [id]: mustWait ? waited + 1 : 0 } });
  if (mustWait) {
    play.tell("leaderless", { values, rule: "C9" });
    return;
  }
  const successor = yield* choose({
    prompt: phrase("colonial.question.successor", values),
    figure: nearest.id,
    options: candidates.map((each) => ({
      id: each.id,
      label: phrase("colonial.option.figure", { figure: { figure: each.id } }),
      figures: [each.id],
    })),
    suggested: nearest.id,
  });
  play.setSquad(id, { leader: successor });
  play.tell("takesCommand", { figure: successor, values, rule: "C9" });
}

export function resourceUsedBy(
  battle: ColonialBattle,
  { squad }: ColonialFigure,
  action: ActionId,
): SquadResource | undefined {
  return needsOrder(battle.tables, action) ? { squad, left: ordersOf(battle, squad).left } : undefined;
}

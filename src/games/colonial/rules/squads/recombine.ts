/** C43: two reduced squads become one. */
import { isFighter } from "../../../../rules/battle/figure.ts";
import { areAllied, bearerOf, membersOf, squadOf } from "../../../../rules/battle/forces.ts";
import { foul, impossible } from "../../../../rules/commands/refusal.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { recordTransfer } from "../../../../rules/victory/tally.ts";
import { hasTheMove } from "../status.ts";
import { orderedAction, transfer } from "../action.ts";
import { ordersOf, setOrders } from "./orders.ts";
import { fightersOf, isReduced, leaderOf } from "./squad.ts";
import type { ColonialFigure, ColonialPlay } from "../state.ts";

export const recombine = orderedAction({
  id: "recombine",
  rule: "C43",
  target: "friend",
  suits: (battle, figure) =>
    isFighter(figure) &&
    isReduced(battle, figure.squad) &&
    battle.squads.some(({ id, side }) => id !== figure.squad && areAllied(battle, side, figure.side)),
  *objections(battle, { figure, target }) {
    if (!target) return;
    if (target.squad === figure.squad || !isFighter(target)) yield impossible("sameSquad");
    if (!isReduced(battle, target.squad)) yield foul("notReduced", { squad: { squad: target.squad } });
    const range = battle.tables.panic.recombineWithin;
    const apart = gap(bearerOf(battle, figure), bearerOf(battle, target));
    if (!within(apart, range)) yield foul("squadsTooFar", { gap: apart, range });
  },
  *perform(play, { figure, target }) {
    if (!target || !(yield* agrees(play, target, figure))) return;
    const { battle } = play;
    const [kept, joining] = [figure.squad, target.squad];
    const leader = leaderOf(battle, kept) ?? leaderOf(battle, joining);
    for (const member of membersOf(battle, joining)) {
      recordTransfer(play, member);
      transfer(play, member.id, figure);
      // Changing sides gives nobody a second move in the round.
      if (!hasTheMove(battle, member)) play.setCondition(member.id, { acted: true, did: [] });
    }
    const count = fightersOf(play.battle, kept).length;
    play.setSquad(kept, { strength: count, ...(leader && { leader: leader.id }) });
    play.setSquad(joining, { strength: 0, leader: null });
    if (leader) {
      setOrders(play, kept, ordersOf(battle, leader.squad));
      play.setTurn({ leaderless: { ...battle.turn.leaderless, [kept]: 0 } });
    }
    play.tell("recombined", {
      values: { squad: { squad: kept }, other: { squad: joining }, count },
      rule: "C43",
    });
  },
});

/** Another player's squad joins only if that player agrees. */
function* agrees(play: ColonialPlay, joiner: ColonialFigure, host: ColonialFigure): Procedure<boolean> {
  const [joining, kept] = [squadOf(play.battle, joiner.squad), squadOf(play.battle, host.squad)];
  if (joining.side === kept.side && joining.player === kept.player) return true;
  const squad = { squad: joining.id };
  const answer = yield* choose({
    prompt: phrase("colonial.question.recombine", { squad, other: { squad: kept.id } }),
    figure: joiner.id,
    options: [
      { id: "join", label: phrase("colonial.option.join") },
      { id: "stayApart", label: phrase("colonial.option.stayApart") },
    ],
    suggested: "join",
  });
  if (answer !== "join") play.tell("staysApart", { values: { squad }, rule: "C43" });
  return answer === "join";
}

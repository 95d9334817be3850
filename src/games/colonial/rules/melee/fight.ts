/** Fights the melees of a move, and strikes the stunned. */
import { isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { enemiesInContact, figureOf } from "../../../../rules/battle/forces.ts";
import { foul, impossible } from "../../../../rules/commands/refusal.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { movesByItself, hasTheMove, isStunned } from "../status.ts";
import { about, orderedAction, heldInMelee, hesitates, moveIsSpent, spendMove } from "../action.ts";
import type { ColonialPlay } from "../state.ts";
import { takeHit } from "../wounds/casualties.ts";
import { bladeModifiers, exchange, fightersIn, type Melee } from "./exchange.ts";
import { firePointBlank } from "./point-blank.ts";
import { woundChance } from "./forecast.ts";
import { meleesAround } from "./combats.ts";

/** C35: after all charges and point-blank fire, each melee that the mover has a figure in is fought once. */
export function* fightMelees(play: ColonialPlay): Procedure {
  yield* firePointBlank(play);
  const { battle } = play;
  const movers = battle.figures.filter((figure) => hasTheMove(battle, figure));
  for (const melee of yield* meleesAround(battle, movers)) yield* fight(play, melee);
}

/** The blows of one round fall together, so a figure that is struck down still lands its own. */
export function* fight(play: ColonialPlay, melee: Melee): Procedure {
  const { battle } = play;
  for (const { by, on } of yield* exchange(fightersIn(battle, melee), battle.tables)) {
    if (!isOnTable(play.figure(on))) continue;
    const striker = figureOf(battle, by);
    play.tell("landsBlow", { figure: by, target: on, rule: "C34" });
    yield* takeHit(play, on, bladeModifiers(battle, striker), striker.at, striker);
  }
}

/** C30: a stunned enemy in contact is hit without a roll. The figure may walk up to it first. */
export const finishOff = orderedAction({
  id: "finishOff",
  rule: "C30",
  target: "enemy",
  suits: (battle, figure) =>
    isOnTable(figure) && movesByItself(battle, figure) && enemiesInContact(battle, figure).some(isStunned),
  *objections(battle, { figure, target }) {
    yield* heldInMelee(battle, figure);
    yield* moveIsSpent(figure);
    yield* hesitates(figure);
    if (!target) return;
    if (!isFighter(target) || !isStunned(target)) yield impossible("notStunned", about(target));
    if (!enemiesInContact(battle, figure).includes(target)) yield foul("notTouching", about(target));
  },
  forecast: (battle, { figure, target }) => ({
    facts: [],
    odds: target ? [{ of: "killed", chance: woundChance(battle, figure, target, "killed") }] : [],
  }),
  *perform(play, { figure, target }) {
    if (!target) return;
    spendMove(play, figure.id, { pace: figure.condition.stride?.gait ?? "halt" });
    play.tell("landsBlow", { figure: figure.id, target: target.id, rule: "C30" });
    yield* takeHit(play, target.id, bladeModifiers(play.battle, figure), figure.at, figure);
  },
});

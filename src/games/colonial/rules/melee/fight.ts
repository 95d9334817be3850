/** Fights the melees of a move, and strikes the stunned. */
import { type FigureId, isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { foul, impossible } from "../../../../rules/commands/refusal.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { enemiesMet } from "../movement/climbing.ts";
import { specials } from "../specials.ts";
import { movesByItself, hasTheMove, isStunned } from "../status.ts";
import { about, orderedAction, heldInMelee, hesitates, moveIsSpent, spendMove } from "../action.ts";
import type { ColonialBattle, ColonialPlay } from "../state.ts";
import { takeHit } from "../wounds/casualties.ts";
import { bladeModifiers, exchange, fightersIn, type Hit, type Melee, woundBonusOf } from "./exchange.ts";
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
  for (const hit of yield* exchange(fightersIn(battle, melee), battle.tables)) {
    const [striker, target] = [figureOf(battle, hit.by), figureOf(battle, yield* pickLoser(battle, hit))];
    if (!isOnTable(play.figure(target.id))) continue;
    play.tell("landsBlow", { figure: striker.id, target: target.id, rule: "C34" });
    yield* takeHit(
      play,
      target.id,
      bladeModifiers(battle, striker),
      striker.at,
      woundBonusOf(battle, striker, target),
    );
  }
}

/** C35: the hit falls on the lowest total. Its owner picks among those tied for it, if special rules set them apart. */
function* pickLoser(battle: ColonialBattle, { by, on, tied }: Hit): Procedure<FigureId> {
  if (!tied) return on;
  const striker = figureOf(battle, by);
  const losers = [on, ...tied].map((id) => figureOf(battle, id));
  const kinds = losers.map((loser) =>
    JSON.stringify([specials.signatureOf(battle, loser), woundBonusOf(battle, striker, loser)]),
  );
  if (new Set(kinds).size === 1) return on;
  return yield* choose({
    prompt: phrase("colonial.question.loser", { figure: { figure: by } }),
    figure: by,
    options: losers.map((loser) => ({
      id: loser.id,
      label: phrase("common.value", { value: { figure: loser.id } }),
      figures: [loser.id],
      odds: [{ of: "killed", chance: woundChance(battle, striker, loser, "killed") }],
    })),
    suggested: on,
  });
}

/** C30: a stunned enemy in contact is hit without a roll. The figure may walk up to it first. */
export const finishOff = orderedAction({
  id: "finishOff",
  rule: "C30",
  target: "enemy",
  suits: (battle, figure) =>
    isOnTable(figure) && movesByItself(battle, figure) && enemiesMet(battle, figure).some(isStunned),
  *objections(battle, { figure, target }) {
    yield* heldInMelee(battle, figure);
    yield* moveIsSpent(figure);
    yield* hesitates(figure);
    if (!target) return;
    if (!isFighter(target) || !isStunned(target)) yield impossible("notStunned", about(target));
    if (!enemiesMet(battle, figure).includes(target)) yield foul("notTouching", about(target));
  },
  forecast: (battle, { figure, target }) => ({
    facts: [],
    modifiers: withRulesNamed([], target && woundBonusOf(battle, figure, target)?.modifiers),
    odds: target ? [{ of: "killed", chance: woundChance(battle, figure, target, "killed") }] : [],
  }),
  *perform(play, { figure, target }) {
    if (!target) return;
    spendMove(play, figure.id, { pace: figure.condition.stride?.gait ?? "halt" });
    play.tell("landsBlow", { figure: figure.id, target: target.id, rule: "C30" });
    yield* takeHit(
      play,
      target.id,
      bladeModifiers(play.battle, figure),
      figure.at,
      woundBonusOf(play.battle, figure, target),
    );
  },
});

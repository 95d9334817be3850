/** What the interface says of the battle, its squads and its figures. */
import { isFighter, isInPlay, isOnTable } from "../../../rules/battle/figure.ts";
import { squadOf } from "../../../rules/battle/forces.ts";
import type { Due, Report } from "../../../rules/ruleset/ruleset.ts";
import { phrase, type Phrase, applicablePhrases } from "../../../rules/phrase.ts";
import { bladeOf, readyBlade, weaponsOf } from "./kit.ts";
import { specials } from "./specials.ts";
import { movesByItself, hasTheMove, isAble, isEngaged, isMounted } from "./status.ts";
import { stillToRide } from "./movement/momentum.ts";
import { ordersOf } from "./squads/orders.ts";
import { fightersOf, isLeader, isReduced, leaderOf } from "./squads/squad.ts";
import type { Colonial, ColonialBattle, ColonialFigure } from "./state.ts";

/** A figure is ready until it has done something, or while an ambush leaves it a shot. */
export function isReady(battle: ColonialBattle, figure: ColonialFigure): boolean {
  if (!hasTheMove(battle, figure) || !isInPlay(figure) || !isAble(figure) || !movesByItself(battle, figure))
    return false;
  const { acted, stride, did } = figure.condition;
  return (did.includes("appear") || (!acted && !stride)) && !isEngaged(battle, figure);
}

export function due(battle: ColonialBattle): Due {
  const { sides } = battle.turn;
  const own = battle.figures.filter((figure) => hasTheMove(battle, figure) && isOnTable(figure));
  const fighting = own.some((figure) => isEngaged(battle, figure));
  const atEnd = fighting ? phrase("colonial.advice.fight") : phrase("colonial.advice.end");
  return {
    sides,
    title: phrase("colonial.moveOf", { sides: sides.map((side) => ({ side })) }),
    advice: own.some((figure) => isReady(battle, figure)) ? phrase("colonial.advice.act") : atEnd,
  };
}

export const report: Report<Colonial> = {
  figure(battle, figure) {
    const { stunned, wounds, nerve, leads, pace } = figure.condition;
    const toRide = hasTheMove(battle, figure) ? stillToRide(battle, figure) : 0;
    return applicablePhrases(
      isFighter(figure) && phrase(`colonial.troops.${figure.profile.troops}`),
      isLeader(battle, figure) && phrase("colonial.fact.leader"),
      ...arms(battle, figure),
      ...specials.traitFacts(battle, figure),
      isMounted(battle, figure) && phrase("colonial.fact.riding", { pace: phrase(`colonial.pace.${pace}`) }),
      toRide > 0 && phrase("colonial.fact.mustRide", { distance: toRide }),
      leads !== null && phrase("colonial.fact.leads", { target: { figure: leads } }),
      wounds > 0 && phrase("colonial.fact.wounded"),
      stunned > 0 && phrase("colonial.fact.stunned", { moves: stunned }),
      nerve !== "steady" && phrase(`colonial.nerve.${nerve}`),
      figure.hidden && phrase("colonial.fact.hidden"),
      isEngaged(battle, figure) && phrase("colonial.fact.engaged"),
      hasTheMove(battle, figure) && progress(figure),
    );
  },

  squad(battle, id) {
    const { side } = squadOf(battle, id);
    if (fightersOf(battle, id).length === 0) return [];
    const leader = leaderOf(battle, id);
    return applicablePhrases(
      leader && battle.turn.sides.includes(side) && phrase("colonial.fact.orders", ordersOf(battle, id)),
      isReduced(battle, id) && phrase("colonial.fact.reduced"),
      !leader && phrase("colonial.fact.noLeader"),
      leader && leader.kind !== "leader" && phrase("colonial.fact.ledBy", { figure: { figure: leader.id } }),
    );
  },

  side: () => [],
};

function arms({ tables }: ColonialBattle, figure: ColonialFigure): Phrase[] {
  const blade = bladeOf(tables, figure);
  return applicablePhrases(
    ...weaponsOf(tables, figure).map(({ name: arm, shots, shotsLeft }) =>
      shots === null
        ? phrase("colonial.fact.arm", { arm })
        : phrase("colonial.fact.shots", { arm, left: shotsLeft, shots }),
    ),
    blade &&
      (readyBlade(tables, figure)
        ? phrase("colonial.fact.arm", { arm: blade.name })
        : phrase("colonial.fact.sheathed", { arm: blade.name })),
    figure.profile.shield && phrase("colonial.fact.shield"),
  );
}

function progress({ condition: { acted, stride } }: ColonialFigure): Phrase | null {
  if (acted) return phrase("colonial.fact.moveSpent");
  return (
    stride &&
    phrase("colonial.fact.gone", {
      distance: stride.used,
      pace: phrase(`colonial.pace.${stride.gait}`),
    })
  );
}

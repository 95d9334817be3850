/** Finds the reserves that no event can bring. */
import type { Battle, Squad } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { allOf, type Condition, type Fact, verdictOf } from "../conditions/condition.ts";
import { namesMissing, withMissingAgainst } from "../conditions/missing.ts";
import type { ConditionRules, Situation } from "../conditions/situation.ts";
import { conditionOf, type ScenarioEvent } from "../scenario/scenario-event.ts";

export function strandedReserves(ruleset: ConditionRules, battle: Battle): Squad[] {
  return battle.squads.filter(({ id }) => {
    const bringing = battle.events.filter(({ effects }) =>
      effects.some((effect) => effect.kind === "arrive" && effect.squad === id),
    );
    const isReserve =
      (battle.stage === "setUp" && bringing.length > 0) ||
      squadIn(battle.figures, id).some(({ presence }) => presence === "reserve");
    return isReserve && !bringing.some((event) => canHappen({ battle, ruleset }, event, id));
  });
}

/** It tries each round that a trigger names. Whatever play may decide either way is left open. */
function canHappen(situation: Situation, event: ScenarioEvent, reserve: string): boolean {
  if (event.happened !== null) return true;
  if (event.triggers.length === 0) return false;
  const { round: now, settings } = situation.battle;
  const whole = withMissingAgainst(situation, conditionOf(event));
  const isSoIn = (round: number, fact: Fact): boolean | undefined => {
    if (namesMissing(situation, fact) || (fact.kind === "breaks" && fact.squad === reserve)) return false;
    if (fact.kind === "round") return round >= fact.round;
    if (fact.kind !== "someone") return undefined;
    return verdictOf(allOf(fact.of), (inner) => isSoIn(round, inner)) === false ? false : undefined;
  };
  return [1, ...roundsIn(whole)]
    .map((round) => Math.max(round, now))
    .filter((round) => round <= (settings.rounds ?? Infinity))
    .some((round) => verdictOf(whole, (fact) => isSoIn(round, fact)) !== false);
}

function roundsIn(condition: Condition): number[] {
  if (condition.kind === "round") return [condition.round];
  return "of" in condition ? condition.of.flatMap(roundsIn) : [];
}

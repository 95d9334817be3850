/** Which decisions are the computer's. A side's shared decisions belong to its human players while it has any. */
import type { Battle } from "../rules/battle/battle.ts";
import { isFighter, type SideId } from "../rules/battle/figure.ts";
import { figureOf, membersOf, squadOf } from "../rules/battle/forces.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { Question } from "../rules/dice/question.ts";

export function hasComputer({ squads }: Battle, side: SideId): boolean {
  return squads.some((squad) => squad.side === side && squad.computer);
}

/** Returns true if these sides have a computer squad, and no human squad with fighters left. */
export function areComputers(battle: Battle, sides: readonly SideId[]): boolean {
  const squads = battle.squads.filter(({ side }) => sides.includes(side));
  return (
    squads.some(({ computer }) => computer) &&
    squads.every(({ id, computer }) => computer || !membersOf(battle, id).some(isFighter))
  );
}

/** The side for which the computer answers a question, unless it is a player's to answer. */
export function sideAnswering(battle: Battle, { figure, side }: Question): SideId | undefined {
  if (figure !== undefined) {
    const squad = squadOf(battle, figureOf(battle, figure).squad);
    return squad.computer ? squad.side : undefined;
  }
  const sides = side === undefined ? battle.sides.map(({ id }) => id) : [side];
  return areComputers(battle, sides) ? sides.find((each) => hasComputer(battle, each)) : undefined;
}

/** Whether the battle waits for the computer alone. */
export function isComputersTurn(ruleset: Ruleset, battle: Battle): boolean {
  if (battle.pending) return sideAnswering(battle, battle.pending.question) !== undefined;
  return battle.stage === "playing" && areComputers(battle, ruleset.due(battle).sides);
}

import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { Strategy } from "./strategy.ts";
import type { Tactics } from "./tactics.ts";

/** The part of a game that the computer needs. With neither tactics nor a strategy, it leaves its squads as they are. */
export interface GamePlay {
  readonly ruleset: Ruleset;
  readonly tactics?: Tactics;
  readonly strategy?: Strategy;
}

export function hasOpponent({ tactics, strategy }: GamePlay): boolean {
  return (tactics ?? strategy) !== undefined;
}

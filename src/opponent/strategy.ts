import type { Battle } from "../rules/battle/battle.ts";
import { type Figure, isInPlay, type SideId } from "../rules/battle/figure.ts";
import type { Command } from "../rules/commands/command.ts";
import type { Choice, SecretBid } from "../rules/dice/question.ts";
import type { Pick } from "../rules/dice/seeded.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { Plan } from "./posture.ts";
import type { Tactics } from "./tactics.ts";

/** What a strategy is given for one side of a battle. */
export interface SideView {
  readonly ruleset: Ruleset;
  readonly tactics: Tactics | undefined;
  readonly side: SideId;
  readonly pick: Pick;
  readonly plan?: Plan | undefined;
  /** As that side knows it now. It is the same object until a command is accepted. */
  readonly battle: Battle;
}

/** A way of playing. */
export interface Strategy {
  /** The commands of one turn, without the one that ends it. Each is sent before the next is asked for, and may be refused. */
  playTurn(view: SideView): Iterable<Command>;
  choose(view: SideView, choice: Choice): string;
  bid(view: SideView, bid: SecretBid): number;
}

/** The figures in play that the computer commands on this side. */
export function computerFiguresOf({ battle, side }: SideView): Figure[] {
  const squads = battle.squads.filter((squad) => squad.computer && squad.side === side).map(({ id }) => id);
  return battle.figures.filter((figure) => squads.includes(figure.squad) && isInPlay(figure));
}

export function oneOf<T>(pick: Pick, things: readonly T[]): T | undefined {
  return things.length > 0 ? things[pick(things.length)] : undefined;
}

import type { Figure, Troop } from "../../../rules/battle/figure.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import type { Seat } from "../../../view/host.ts";
import type { Outcome } from "../../../view/ui/attempt.ts";
import type { Piece } from "../../data/kit.ts";

export interface Carried extends Piece {
  readonly item?: Item.Implementation;
}

/** What an actor's sheet shows and edits: the actor itself, or the figure that its token is in a battle. */
export interface Subject {
  readonly ruleset: Ruleset;
  readonly tables: object;
  readonly troop: Troop;
  readonly kit: readonly Carried[];
  /** How many of the troop's rules, from the first on, are Items that can be opened. */
  readonly ruleItems?: number;
  readonly inBattle?: { readonly seat: Seat; readonly figure: Figure };
  change(changes: Partial<Troop>): Outcome;
  arm(piece: Carried): Outcome;
  /** Does nothing if the piece has been removed already. */
  disarm(piece: Carried): Outcome;
}

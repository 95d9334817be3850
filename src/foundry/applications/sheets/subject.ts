import type { Figure, Troop } from "../../../rules/battle/figure.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import type { Seat } from "../../../view/host.ts";
import type { Piece } from "../../data/kit.ts";

/** Why a change was not made, if it was not. */
export type Complaint = Phrase | undefined;

export interface Carried extends Piece {
  readonly item?: Item.Implementation;
}

/** What an actor's sheet shows and edits: the actor itself, or the figure that its token is in a battle. */
export interface Subject {
  readonly ruleset: Ruleset;
  readonly tables: object;
  readonly troop: Troop;
  readonly kit: readonly Carried[];
  readonly inBattle?: { readonly seat: Seat; readonly figure: Figure };
  change(changes: Partial<Troop>): Promise<Complaint>;
  arm(piece: Carried): Promise<Complaint>;
  disarm(place: number): Promise<Complaint>;
}

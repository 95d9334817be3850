import type { Base } from "../geometry/base.ts";
import type { Cm } from "../geometry/point.ts";
import type { Name } from "../phrase.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { SpecialRule } from "../special/special-rule.ts";

export type FigureId = string;
export type SquadId = string;
export type SideId = string;

/** Heroes are leaders, and a pack or herd animal is a mount. */
export const FIGURE_KINDS = ["figure", "leader", "mount", "elephant"] as const;
export type FigureKind = (typeof FIGURE_KINDS)[number];

/**
 * A `joined` figure shares another's base, as a ridden horse or a crew does. One that is `gone` fled, and is a
 * loss. One in `reserve` has yet to arrive, and one that has `exited` left by an edge as its aims asked: neither is.
 */
export const PRESENCES = ["table", "joined", "casualty", "gone", "reserve", "exited"] as const;
/** `unseen` is never stored: it is a hidden figure in play, in a battle as its enemies know it. */
export type Presence = (typeof PRESENCES)[number] | "unseen";

export interface Figure<R extends RulesetTypes = RulesetTypes> extends Base {
  readonly id: FigureId;
  readonly name: Name;
  /** Tells apart the figures of a squad that share a name. */
  readonly number: number | null;
  readonly kind: FigureKind;
  readonly art: string;
  readonly squad: SquadId;
  readonly side: SideId;
  /** Its base when it stands alone. A rider's `base` is its mount's. */
  readonly ownBase: Cm;
  /** Degrees clockwise from south. Only the picture turns: no rule reads this. */
  readonly facing: number;
  readonly presence: Presence;
  /** The figure whose base it shares while `joined`. */
  readonly joinedTo: FigureId | null;
  /** Kept from its enemies by the interface. */
  readonly hidden: boolean;
  /** Where a figure that is not hidden shows itself only to some sides and their allies: those sides. */
  readonly seenBy: readonly SideId[] | null;
  /** Labels that a scenario's aims can refer to. */
  readonly tags: readonly string[];
  readonly rules: readonly SpecialRule[];
  /** What it costs with its mount or crew, if its list said so. If not, its ruleset suggests a cost. */
  readonly points: number | null;
  readonly profile: R["profile"];
  readonly condition: R["condition"];
}

/** A kind of figure, ready to be put in a squad. */
export interface Troop<R extends RulesetTypes = RulesetTypes> {
  readonly name: Name;
  readonly kind: FigureKind;
  readonly art: string;
  readonly base: Cm;
  readonly profile: R["profile"];
  readonly rules?: readonly SpecialRule[] | undefined;
  readonly points?: number | null | undefined;
  readonly mount?: Troop<R> | undefined;
  readonly crew?: readonly Troop<R>[] | undefined;
}

export function isOnTable({ presence }: Figure): boolean {
  return presence === "table";
}

export function isInPlay({ presence }: Figure): boolean {
  return presence === "table" || presence === "joined" || presence === "unseen";
}

export function isLost({ presence }: Figure): boolean {
  return presence === "casualty" || presence === "gone";
}

/** Animals count neither toward a squad's strength nor as its losses. */
export function isFighter({ kind }: Figure): boolean {
  return kind === "figure" || kind === "leader";
}

import type { Battle } from "../battle/battle.ts";
import { type Figure, isInPlay } from "../battle/figure.ts";
import type { RulesetTypes } from "./types.ts";

/** Markers differ in shape as well as colour, for those who do not tell colours apart. */
export type MarkerShape =
  | "chevron"
  | "cross"
  | "bar"
  | "triangle"
  | "ring"
  | "diamond"
  | "square"
  | "star"
  | "shield"
  | "hexagon"
  | "drop"
  | "disc";

/** A marker is read from a figure's condition and is never stored. Its label is `marker.<id>`. */
export interface MarkerKind<R extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly shape: MarkerShape;
  /** False if the figure does not carry it; else true, or the number or sign written on it. */
  read(battle: Battle<R>, figure: Figure<R>): boolean | number | string;
  /** The condition that puts it on or takes it off by hand. One that only follows from other things has none. */
  set?(battle: Battle<R>, figure: Figure<R>, on: boolean): Partial<R["condition"]>;
  readonly counters?: readonly Counter<R>[];
}

/** A number behind a marker, which the GM can set by hand. Its label is `marker.<id>` too. */
export interface Counter<R extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  read(battle: Battle<R>, figure: Figure<R>): number;
  /** Zero for a figure that has no use for it. */
  most(battle: Battle<R>, figure: Figure<R>): number;
  set(battle: Battle<R>, figure: Figure<R>, value: number): Partial<R["condition"]>;
}

export interface Marker {
  readonly id: string;
  readonly colour: string;
  readonly shape: MarkerShape;
  readonly text: string;
}

/** A casualty carries none, so that they cannot seem to belong to a figure that passes over it. */
export function markersOf(kinds: readonly MarkerKind[], battle: Battle, figure: Figure): Marker[] {
  if (!isInPlay(figure)) return [];
  return kinds.flatMap((kind) => {
    const reading = kind.read(battle, figure);
    if (reading === false) return [];
    return {
      id: kind.id,
      colour: kind.colour,
      shape: kind.shape,
      text: reading === true ? "" : String(reading),
    };
  });
}

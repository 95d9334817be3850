import type { Path } from "../geometry/path.ts";
import type { Point } from "../geometry/point.ts";
import type { Phrase } from "../phrase.ts";
import type { Battle } from "./battle.ts";
import type { Figure } from "./figure.ts";
import type { Play } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import type { MovePlan } from "./ruleset.ts";
import type { Shapes } from "./shapes.ts";

export interface SquareInReach {
  readonly at: Point;
  /** False if the turn would end on the way into it. */
  readonly wholly: boolean;
}

/** What rules for a map add to a ruleset: one figure stands for a whole squad, and moves by squares. */
export interface MapRules<R extends Shapes = Shapes> {
  /** The steps from square to square that a dragged path means. */
  steer(battle: Battle<R>, figure: Figure<R>, dragged: Path): Path;
  /** A move's length and cost, in the map's own units. */
  describe(battle: Battle<R>, plan: MovePlan): Phrase;
  /** The squares that a figure can still enter in this move. */
  squaresInReach(battle: Battle<R>, figure: Figure<R>): readonly SquareInReach[];
  /** How many fighters a figure stands for. */
  headcount(figure: Figure<R>): number;
  /** Takes in a `report` from a battle that was opened from the map. */
  hear(play: Play<R>, news: unknown): Refusal | undefined;
}

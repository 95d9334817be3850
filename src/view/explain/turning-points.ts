/** The rounds that moved the score most. */
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Aim, earningsOf } from "../../rules/victory/aims.ts";
import { isSameAim } from "../../rules/victory/new-aims.ts";
import type { Headcount } from "../../rules/victory/tally.ts";

const TURNING_POINTS = 3;

export interface Gain {
  readonly side: Side;
  /** Below zero for a loss. */
  readonly points: number;
  /** The aims whose worth changed. */
  readonly aims: readonly { readonly aim: Aim; readonly points: number }[];
}

export interface TurningPoint {
  readonly round: number;
  /** Of the sides whose own score changed. */
  readonly gains: readonly Gain[];
}

/** The rounds in which the gap between two enemies changed most, in their order. Of equal rounds, the later ones. */
export function turningPointsOf(
  start: Battle,
  ends: readonly Battle[],
  headcount?: Headcount,
): TurningPoint[] {
  return ends
    .map((end, index) => {
      const gains = end.sides.map((side) => gainOf(side, ends[index - 1] ?? start, end, headcount));
      const gaps = gains.flatMap((one) =>
        gains.filter(({ side }) => side.team !== one.side.team).map((enemy) => one.points - enemy.points),
      );
      return {
        round: end.round,
        gains: gains.filter(({ points }) => points !== 0),
        swing: Math.max(...gaps),
      };
    })
    .filter(({ swing }) => swing > 0)
    .sort((a, b) => b.swing - a.swing || b.round - a.round)
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.round - b.round);
}

function gainOf(side: Side, before: Battle, after: Battle, headcount?: Headcount): Gain {
  const had = before.sides
    .filter(({ id }) => id === side.id)
    .flatMap((was) => earningsOf(before, was, headcount));
  const changes = [
    ...earningsOf(after, side, headcount),
    ...had.map(({ aim, points }) => ({ aim, points: -points })),
  ];
  const aims = changes.flatMap((change) => {
    const alike = changes.filter(({ aim }) => isSameAim(aim, change.aim));
    const points = sumOf(alike);
    return alike[0] === change && points !== 0 ? { aim: change.aim, points } : [];
  });
  return { side, points: sumOf(aims), aims };
}

/** Rounded, so that fractions that cancel out come to nothing. */
function sumOf(changes: readonly { readonly points: number }[]): number {
  return Math.round(changes.reduce((sum, { points }) => sum + points, 0) * 1e6) / 1e6;
}

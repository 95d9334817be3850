import type { FigureId, SideId } from "../../../../rules/battle/figure.ts";
import { phrase, type Phrase } from "../../../../rules/phrase.ts";
import type { HeroicFigure, HeroicPlay } from "../state.ts";

export const POOLS = ["might", "will", "fate"] as const;
export type Pool = (typeof POOLS)[number];

/** Whoever makes a roll, with the points that it can spend on it. */
export interface HeroPoints {
  readonly owner: { readonly figure?: FigureId; readonly side?: SideId };
  left(pool: Pool): number;
  spend(pool: Pool, points: number): void;
  /** Logs a roll's new total and outcome after points are spent. */
  tellRaised?(total: number, outcome: Phrase): void;
}

export function pointsLeft({ profile, condition }: HeroicFigure, pool: Pool): number {
  return Math.max(0, profile[pool] - condition[`${pool}Spent`]);
}

export function pointsOf(play: HeroicPlay, id: FigureId): HeroPoints {
  const left = (pool: Pool): number => pointsLeft(play.figure(id), pool);
  return {
    owner: { figure: id, side: play.figure(id).side },
    left,
    tellRaised: (total, outcome) =>
      play.tell("raisesRoll", { figure: id, values: { total, outcome }, rule: "H25" }),
    spend(pool, asked) {
      const points = Math.min(asked, left(pool));
      if (points === 0) return;
      play.setCondition(id, { [`${pool}Spent`]: play.figure(id).condition[`${pool}Spent`] + points });
      play.tell("spends", {
        figure: id,
        values: { points, pool: phrase(`marker.${pool}`), left: left(pool) },
      });
    },
  };
}

/** Points that belong to no figure, for working out odds. */
export function pointsWith(points: Partial<Record<Pool, number>> = {}): HeroPoints {
  const held = { might: 0, will: 0, fate: 0, ...points };
  return {
    owner: {},
    left: (pool) => held[pool],
    spend(pool, spent) {
      held[pool] -= spent;
    },
  };
}

import { nearestEnemy } from "../src/opponent/baselines/nearest.ts";
import { randomPlay } from "../src/opponent/baselines/random.ts";
import { runForTheObjective, standAndShoot } from "../src/opponent/baselines/single-minded.ts";
import type { Strategy } from "../src/opponent/strategy.ts";
import type { Level } from "../src/rules/battle/battle.ts";

/** A baseline or a level, and the share of battles that each level should win against it. */
export interface Rival {
  readonly strategy?: Strategy;
  readonly level?: Level;
  readonly targets: Partial<Record<Level, number>>;
}

export const RIVALS: Readonly<Record<string, Rival>> = {
  random: { strategy: randomPlay, targets: { normal: 0.9 } },
  nearest: { strategy: nearestEnemy, targets: { normal: 0.7, hard: 0.9 } },
  still: { strategy: standAndShoot, targets: { normal: 0.7, hard: 0.8 } },
  runner: { strategy: runForTheObjective, targets: { normal: 0.7, hard: 0.8 } },
  easy: { level: "easy", targets: { normal: 0.6 } },
  normal: { level: "normal", targets: { hard: 0.7 } },
};

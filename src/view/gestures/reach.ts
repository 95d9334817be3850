import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { knownTo } from "../../rules/battle/knowledge.ts";
import type { Reach, Ruleset } from "../../rules/ruleset/ruleset.ts";
import { MoveRange } from "../../rules/ways/move-range.ts";

const cache = new WeakMap<Battle, Map<string, MoveRange>>();

/** A figure's range at a gait, shared by the overlay and every frame of a drag. */
export function rangeOf({ movement }: Ruleset, battle: Battle, figure: Figure, reach: Reach): MoveRange {
  const ranges = cache.get(battle) ?? new Map<string, MoveRange>();
  const key = `${figure.id} ${reach.gait}`;
  const range = ranges.get(key) ?? new MoveRange(movement, knownTo(battle, [figure.side]), figure, reach);
  cache.set(battle, ranges.set(key, range));
  return range;
}

/** Finds ways round the obstacles between a figure and a drop point. */
import { dangerOf, hurdlesOn, isDrop } from "../../opponent/hurdles.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { knownTo } from "../../rules/battle/knowledge.ts";
import { barriersCrossed } from "../../rules/geometry/ground.ts";
import { obstruction } from "../../rules/geometry/passage.ts";
import { cutPath, type Path } from "../../rules/geometry/path.ts";
import { distance, EPSILON, type Point } from "../../rules/geometry/point.ts";
import { isSolid } from "../../rules/geometry/terrain.ts";
import type { Reach, Ruleset } from "../../rules/ruleset/ruleset.ts";
import { goingOf } from "../../rules/ways/figure-going.ts";
import { hasFaces, overManyMoves } from "../../rules/ways/going.ts";
import { journeysOf } from "../../rules/ways/move-journeys.ts";
import { findWay } from "../../rules/ways/way.ts";
import { rangeOf } from "./reach.ts";

export interface Detour {
  readonly ruleset: Ruleset;
  readonly gait: string | undefined;
  readonly battle: Battle;
  readonly figure: Figure;
  readonly drop: Point;
}

/** The cheapest ways with no jump or climb, which may cost `spare` more than the figure has left. */
export function* levelWays(detour: Detour, spare = 0): Iterable<Path> {
  const { ruleset, battle, figure, drop } = detour;
  const reach = reachFor(detour, spare);
  if (!reach) return;
  const { level } = journeysOf(ruleset.movement, knownTo(battle, [figure.side]), figure, reach);
  for (const journey of level) {
    const way = findWay({ ...journey, goals: [drop], limit: journey.limit + spare });
    if (way) yield way;
  }
}

/** A way round that is longer than the straight line by more than this many moves is not looked for. */
const MOST_MOVES_ROUND = 4;

/** The way to a drop over several moves, if the straight line meets terrain that the figure can never cross. */
export function longWayRound(detour: Detour): Path | undefined {
  const { ruleset, battle, figure, drop } = detour;
  const going = goingOf(ruleset.movement, battle, figure);
  const blocker = obstruction({
    table: battle.table,
    mover: figure,
    path: [figure.at, drop],
    others: [],
    goesOver: (wall) => going.stepsOver(wall) || going.hurdle(wall, false) !== undefined,
  });
  if (blocker?.kind !== "wall" && blocker?.kind !== "impassable") return undefined;
  const spare = distance(figure.at, drop) + MOST_MOVES_ROUND * going.pace;
  const [level] = levelWays(detour, spare);
  if (level) return level;
  // The only way may be by a door or over a barrier, and the figure then goes as far as that.
  const journey = { table: battle.table, mover: figure, others: [], costs: overManyMoves(going) };
  const way = findWay({ ...journey, goals: [drop], limit: 2 * spare });
  const [hurdle] = way ? barriersCrossed(battle.table, way, isSolid) : [];
  return way && hurdle && cutPath(way, Math.max(0, hurdle.along - figure.base / 2));
}

/** The way by which a point of the drawn region is reached. It takes too long to find for each figure of a group. */
export function wayInRegion(detour: Detour, part: "level" | "over"): Path | undefined {
  const { ruleset, battle, figure, drop } = detour;
  const reach = reachFor(detour, 0);
  const range = reach && rangeOf(ruleset, battle, figure, reach);
  return part === "level" ? range?.levelWayTo(drop) : range?.wayOverTo(drop);
}

/** Whether a way has no more drops than the path that the player drew, and no more danger of a fall. */
export function isNoRiskier({ ruleset, battle, figure }: Detour, way: Path, drawn: Path): boolean {
  if (!hasFaces(battle.table)) return true;
  const going = goingOf(ruleset.movement, battle, figure);
  const [met, accepted] = [hurdlesOn(battle.table, going, way), hurdlesOn(battle.table, going, drawn)];
  return (
    met.filter(isDrop).length <= accepted.filter(isDrop).length &&
    dangerOf(met) <= dangerOf(accepted) + EPSILON
  );
}

function reachFor({ ruleset, gait, battle, figure, drop }: Detour, spare: number): Reach | undefined {
  const gaits = ruleset.movement.reach(battle, figure);
  const reach = gaits.find((each) => each.gait === gait) ?? gaits[0];
  return reach && distance(figure.at, drop) <= reach.left + spare ? reach : undefined;
}

/** Which door is under the pointer, and what a click on it would have figures do. The ruleset's own actions decide that. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { figuresAlong } from "../../rules/battle/forces.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { doorCost } from "../../rules/doors/cost.ts";
import {
  type Door,
  gapToDoor,
  hasDoorTables,
  isClosed,
  isDoor,
  withDoorState,
} from "../../rules/doors/door.ts";
import { blockersOf } from "../../rules/doors/doorway.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { type Cm, type Point, within } from "../../rules/geometry/point.ts";
import { builtWallsNear } from "../../rules/geometry/terrain-near.ts";
import type { BattleView } from "../battle-view.ts";
import { type Intent, intentOf, rank } from "./intent.ts";

/** A door is a line to the rules, but is painted about this far to each side. */
const HALF_THICKNESS: Cm = 0.6;

/** A figure comes first where the point is on its base. */
export function doorAt({ battle }: BattleView, at: Point, tolerance: Cm): Door | undefined {
  const point: Base = { id: "", at, base: 0 };
  const reach = Math.max(tolerance, HALF_THICKNESS);
  const [door] = builtWallsNear(battle.table, boxAround([at], reach))
    .filter(isDoor)
    .filter((each) => gapToDoor(point, each) <= reach)
    .sort((a, b) => gapToDoor(point, a) - gapToDoor(point, b));
  return door && !figuresAlong(battle, [at], 0).some((figure) => gap(point, figure) < 0) ? door : undefined;
}

/** A click shuts an open door. At any other it does what a figure must do first to get through. */
export function intentOnDoor(
  { battle, ruleset }: BattleView,
  figures: readonly Figure[],
  door: Door,
): Intent | undefined {
  const intents = figures.flatMap((figure) => {
    const id = isClosed(door.door)
      ? (doorCost(ruleset, battle, figure, door)?.action ?? "breakDoor")
      : "shutDoor";
    const action = ruleset.figureActions.find((each) => each.id === id);
    const isOffered =
      action?.suits(battle, figure) && action.options?.(battle, figure).some((each) => each.id === door.id);
    return action && isOffered ? intentOf(battle, [figure], { action, option: door.id }) : [];
  });
  const [best] = intents.sort(
    (a, b) => rank(a) - rank(b) || Number(!a.action.byOne) - Number(!b.action.byOne),
  );
  return best && !best.refusal ? intentOf(battle, figures, { action: best.action, option: door.id }) : best;
}

/** Puts into words why the rules offer these figures nothing to do with a door. */
export function whyNoIntent(
  { battle, ruleset }: BattleView,
  figures: readonly Figure[],
  door: Door,
): Refusal {
  const [nearest] = figures.toSorted((a, b) => gapToDoor(a, door) - gapToDoor(b, door));
  if (door.door === "broken") return impossible("doorIsBroken");
  if (battle.stage !== "playing" || !hasDoorTables(battle)) return impossible("doorNotInPlay");
  if (!nearest) return impossible("doorNeedsFigure");
  if (!ruleset.doors?.isTimeFor(battle)) return impossible("doorNotNow");
  const [figure, distance, { reach }] = [
    { figure: nearest.id },
    gapToDoor(nearest, door),
    battle.tables.doors,
  ];
  return within(distance, reach)
    ? impossible("doorNotForIt", { figure })
    : impossible("doorOutOfReach", { figure, distance, reach });
}

/** Even by the GM's hand, a door does not shut on a base. */
export function whyItCannotSwing(battle: Battle, door: Door): Refusal | undefined {
  const [blocker] = isClosed(door.door) ? [] : blockersOf(battle, door);
  return blocker && impossible("inTheDoorway", { what: { figure: blocker.id } });
}

/** The GM's free hand, which opens a door that is shut or barred, and shuts any other. */
export function swungByHand({ table }: Battle, id: string): Partial<Battle> {
  const walls = table.walls.map((wall) =>
    wall.id === id && isDoor(wall) ? withDoorState(wall, isClosed(wall.door) ? "open" : "shut") : wall,
  );
  return { table: { ...table, walls } };
}

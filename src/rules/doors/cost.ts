/** What it costs to get through a door, for those who look for a way. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import type { Cm, Point } from "../geometry/point.ts";
import type { Wall } from "../geometry/terrain.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { blowsLeft, chancesToBreak } from "./breaking.ts";
import { type DoorActionId, isMadeFor, outOfTheSaddle } from "./door-rules.ts";
import { hasDoorTables, isClosed, isDoor, sideOfBar, sideOfDoor } from "./door.ts";

export interface DoorCost {
  /** The action to take first, with the door's id as its option. An open door needs none. */
  readonly action?: DoorActionId;
  /** How much of a move goes on unbarring and opening it. */
  readonly length: Cm;
  /** How many tries it takes to break it, on average. Each ends a move. */
  readonly tries: number;
}

/** What a figure that comes from this point must do to pass a door. Undefined if it cannot, or the wall is no door. */
export function doorCost(
  { doors: rules }: Ruleset,
  battle: Battle,
  figure: Figure,
  door: Wall,
  from: Point = figure.at,
): DoorCost | undefined {
  if (!isDoor(door)) return undefined;
  if (!isClosed(door.door)) return { length: 0, tries: 0 };
  if (!rules || !hasDoorTables(battle)) return undefined;
  const { doors } = battle.tables;
  const may = (action: DoorActionId): boolean =>
    isMadeFor(figure, action) && outOfTheSaddle(battle, figure, action).length === 0;
  if (door.door === "shut" && may("openDoor"))
    return { action: "openDoor", length: doors.costs.openDoor, tries: 0 };
  if (door.door === "barred" && may("unbarDoor") && sideOfBar(battle.table, door) === sideOfDoor(door, from))
    return { action: "unbarDoor", length: doors.costs.unbarDoor + doors.costs.openDoor, tries: 0 };

  const { broken, damaged } = chancesToBreak(doors, door, figure, rules.strength(battle, figure));
  const telling = broken + damaged;
  if (!may("breakDoor") || telling === 0) return undefined;
  // A blow that tells comes once in 1 / telling tries, and is followed by another only if it did no more than damage.
  let tries = 0;
  for (let blow = 0; blow < blowsLeft(doors, door); blow++) tries += (damaged / telling) ** blow / telling;
  return { action: "breakDoor", length: 0, tries };
}

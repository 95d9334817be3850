/** What a door is, how its state changes, and who stands at it. */
import { z } from "zod";
import type { Battle } from "../battle/battle.ts";
import type { Base } from "../geometry/base.ts";
import { ARMS_REACH, elevationAt } from "../geometry/elevation.ts";
import { boxAround } from "../geometry/nearby.ts";
import { isInSameGround } from "../geometry/passage.ts";
import {
  bearing,
  between,
  type Cm,
  cmSchema,
  distance,
  type Point,
  sideOfLine,
  step,
  within,
} from "../geometry/point.ts";
import { contains, sidesOf } from "../geometry/polygon.ts";
import { distanceToSegment, nearestShare } from "../geometry/segment.ts";
import { builtWallsNear } from "../geometry/terrain-near.ts";
import type { Table, Wall } from "../geometry/terrain.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

export type DoorState = NonNullable<Wall["door"]>;
export type Door = Wall & { readonly door: DoorState };
export type DoorSide = NonNullable<Wall["barredFrom"]>;

const length = cmSchema.min(0).max(1000);
const score = z.int().min(1).max(30);

/** The part of the table that every ruleset with doors has. No source has it, so every value is our default. */
export const doorTablesSchema = z.strictObject({
  reach: length,
  /** How much of a figure's move each takes. */
  costs: z.strictObject({ openDoor: length, shutDoor: length, barDoor: length, unbarDoor: length }),
  damagedOn: score,
  smashedOn: score,
  /** How many damaging blows break a door. */
  blows: z.int().min(1).max(20),
});

export type DoorTables = z.infer<typeof doorTablesSchema>;

export interface WithDoors extends RulesetTypes {
  readonly tables: { readonly doors: DoorTables };
}

/** False in a ruleset that has no rules for doors. */
export function hasDoorTables(battle: Battle): battle is Battle<WithDoors> {
  return "doors" in battle.tables;
}

export function isDoor(wall: Wall): wall is Door {
  return wall.door !== undefined;
}

export function isClosed(state: DoorState): boolean {
  return state === "shut" || state === "barred";
}

export function findDoor({ walls }: Table, id: string | undefined): Door | undefined {
  const wall = id === undefined ? undefined : walls.find((each) => each.id === id);
  return wall && isDoor(wall) ? wall : undefined;
}

/** A wall as a door in this state. A broken door that is hung again is as good as new. */
export function withDoorState(wall: Wall, door: DoorState): Door {
  const isMended = wall.door === "broken" && door !== "broken" && wall.damage !== undefined;
  return { ...wall, door, kind: isClosed(door) ? "tall" : "doorway", ...(isMended && { damage: 0 }) };
}

export function withoutDoor({ door: _door, barredFrom: _side, damage: _damage, ...wall }: Wall): Wall {
  return wall;
}

export function sideOfDoor({ from, to }: Wall, at: Point): DoorSide {
  return sideOfLine(from, to, at) > 0 ? "right" : "left";
}

/** Just clear of the door and of its posts. */
const CLEARANCE: Cm = 0.1;

/** A point just in front of a door, a share of the way along it. */
function inFrontOf({ from, to }: Wall, side: DoorSide, share = 0.5): Point {
  const inset = Math.min(0.5, CLEARANCE / distance(from, to));
  const turn = ((side === "right" ? 1 : -1) * Math.PI) / 2;
  return step(
    between(from, to, Math.max(inset, Math.min(1 - inset, share))),
    bearing(from, to) + turn,
    CLEARANCE,
  );
}

/** Where the bar is. If nobody has said, it is inside the door's building; a door with no building is then locked. */
export function sideOfBar({ areas }: Table, door: Wall): DoorSide | undefined {
  if (door.barredFrom) return door.barredFrom;
  const building = door.partOf === undefined ? undefined : areas.find(({ id }) => id === door.partOf);
  if (!building) return undefined;
  // A door in a curved wall cuts off the bend, so both of its sides are inside the outline.
  const depth = (side: DoorSide): Cm => {
    const at = inFrontOf(door, side);
    const toWall = Math.min(...sidesOf(building.outline).map((ends) => distanceToSegment(at, ...ends)));
    return contains(building.outline, at) ? toWall : -toWall;
  };
  return depth("left") >= depth("right") ? "left" : "right";
}

export function gapToDoor({ at, base }: Base, { from, to }: Wall): Cm {
  return distanceToSegment(at, from, to) - base / 2;
}

/** Within reach of it with nothing between, and not on a roof or a rampart above it. */
export function isAtDoor(table: Table, base: Base, door: Wall, reach: Cm): boolean {
  if (!within(gapToDoor(base, door), reach)) return false;
  const share = nearestShare(base.at, door.from, door.to);
  const sill = Math.min(
    elevationAt(table, inFrontOf(door, "left")),
    elevationAt(table, inFrontOf(door, "right")),
  );
  return (
    within(elevationAt(table, base.at) - sill, ARMS_REACH) &&
    isInSameGround(table, base.at, inFrontOf(door, sideOfDoor(door, base.at), share))
  );
}

/** The doors that a base is at, the nearest first. */
export function doorsAt(table: Table, base: Base, reach: Cm): Door[] {
  return builtWallsNear(table, boxAround([base.at], base.base / 2 + reach + CLEARANCE))
    .filter(isDoor)
    .filter((door) => isAtDoor(table, base, door, reach))
    .sort((a, b) => gapToDoor(base, a) - gapToDoor(base, b));
}

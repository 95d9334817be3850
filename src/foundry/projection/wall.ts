import type { z } from "zod";
import { holds } from "../../formats/record.ts";
import { Versioned } from "../../formats/versioned.ts";
import { type DoorState, withDoorState } from "../../rules/doors/door.ts";
import { type Wall, WALL_KINDS, type WallKind, wallSchema } from "../../rules/geometry/terrain.ts";
import { type Flagged, type Flags, flagsOf, readFlag } from "./flags.ts";
import { type Frame, toScene, toTable } from "./frame.ts";
import { embeddedId } from "./scene-battle.ts";

const wallFlag = wallSchema.omit({ id: true, from: true, to: true });
export const WALL_FLAG = new Versioned("terrain", wallFlag);
type WallFlag = z.infer<typeof wallFlag>;
type Ends = [x0: number, y0: number, x1: number, y1: number];

/** The fields of a Foundry wall that we read. */
export interface StoredWall extends Flagged {
  readonly c: Ends;
  readonly move: number | null;
  readonly sight: number | null;
  readonly door: number | null;
  readonly ds: number | null;
}

export interface WallSource {
  readonly _id: string;
  readonly c: Ends;
  readonly move?: number;
  readonly sight?: number;
  readonly door?: number;
  readonly ds?: number;
  readonly flags: Flags<WallFlag>;
}

const [FREE, LIMITED, BLOCKED] = [0, 10, 20];
const DOOR_TYPE = { none: 0, door: 1 };
const DOOR = { closed: 0, open: 1, locked: 2 };
const STATES: Readonly<Record<DoorState, number>> = {
  open: DOOR.open,
  shut: DOOR.closed,
  barred: DOOR.locked,
  broken: DOOR.open,
};

const SENSES: Readonly<Record<WallKind, { move: number; sight: number }>> = {
  tall: { move: BLOCKED, sight: BLOCKED },
  low: { move: BLOCKED, sight: LIMITED },
  window: { move: BLOCKED, sight: FREE },
  doorway: { move: FREE, sight: FREE },
  screen: { move: FREE, sight: BLOCKED },
  cliff: { move: BLOCKED, sight: FREE },
  loophole: { move: BLOCKED, sight: FREE },
};

const PLAIN: Omit<WallFlag, "kind"> = { height: 5, width: 0.5, climbable: false, look: "stone" };
const LOW: Omit<WallFlag, "kind"> = { ...PLAIN, height: 1.5, climbable: true };

/** A stored wall that already matches keeps its own settings, so a secret door stays one. */
export function wallSource(frame: Frame, wall: Wall, stored?: StoredWall): WallSource {
  const { id, from, to, ...traits } = wall;
  const source = { _id: embeddedId(id), c: endsOf(frame, wall), flags: flagsOf(WALL_FLAG, traits) };
  const isStoredDoor = stored?.door === DOOR_TYPE.door;
  if (wall.door)
    return { ...source, ...(!isStoredDoor && SENSES.tall), door: DOOR_TYPE.door, ds: STATES[wall.door] };
  if (isStoredDoor && readFlag(WALL_FLAG, stored)?.door)
    return { ...source, ...SENSES[wall.kind], door: DOOR_TYPE.none, ds: DOOR.closed };
  if (stored && kindOf(stored, wall.kind) === wall.kind) return source;
  if (!stored?.door) return { ...source, ...SENSES[wall.kind] };
  return {
    ...source,
    ...(wall.kind === "doorway" ? { ds: DOOR.open } : { ...SENSES[wall.kind], ds: DOOR.closed }),
  };
}

/** Converts a Foundry wall to one of ours. If it has not moved, the exact ends are taken from `known`. */
export function wallOf(frame: Frame, id: string, stored: StoredWall, known?: Wall): Wall {
  const traits = known ?? readFlag(WALL_FLAG, stored);
  const kind = kindOf(stored, traits?.kind);
  const { height, width, climbable, look } =
    traits && (kind === traits.kind || stored.door) ? traits : kind === "low" ? LOW : PLAIN;
  const [x0, y0, x1, y1] = stored.c;
  const { from, to } =
    known && holds(stored.c, endsOf(frame, known))
      ? known
      : { from: toTable(frame, { x: x0, y: y0 }), to: toTable(frame, { x: x1, y: y1 }) };
  const door = doorOf(stored, traits?.door);
  const wall: Wall = {
    id: known?.id ?? id,
    from,
    to,
    kind,
    height,
    width,
    climbable,
    look: traits?.look ?? (door ? "timber" : look),
    ...(known?.partOf !== undefined && { partOf: known.partOf }),
  };
  return door ? withDoorState({ ...known, ...wall }, door) : wall;
}

export function isOurWall(stored: Flagged): boolean {
  return readFlag(WALL_FLAG, stored) !== undefined;
}

/** A secret door is no door to the rules, or they would offer it to the players. */
function doorOf({ door, ds }: StoredWall, known: Wall["door"]): Wall["door"] {
  if (door !== DOOR_TYPE.door) return undefined;
  if (ds === DOOR.open) return known === "broken" ? known : "open";
  return ds === DOOR.locked ? "barred" : "shut";
}

function kindOf({ move, sight, door, ds }: StoredWall, likely: WallKind | undefined): WallKind {
  if (door && ds === DOOR.open) return "doorway";
  const kinds = [...(likely ? [likely] : []), ...WALL_KINDS];
  // No kind matches exactly. A wall that blocks movement is then a window, and any other is a screen.
  return kinds.find((kind) => holds({ move, sight }, SENSES[kind])) ?? (move ? "window" : "screen");
}

function endsOf(frame: Frame, { from, to }: Wall): Ends {
  const [a, b] = [toScene(frame, from), toScene(frame, to)];
  return [Math.round(a.x), Math.round(a.y), Math.round(b.x), Math.round(b.y)];
}

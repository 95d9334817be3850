import { z } from "zod";
import { type Cm, cmSchema, type Point, pointSchema } from "./point.ts";

const id = z.string().min(1).max(64);
const length: z.ZodType<Cm> = cmSchema.min(0).max(1e5);

/** How an area is painted. The rules never read it. */
export const AREA_LOOKS = [
  "scrub",
  "bush",
  "trees",
  "rocks",
  "crag",
  "water",
  "ford",
  "marsh",
  "field",
  "road",
  "yard",
  "hill",
  "hut",
  "house",
  "ruin",
  "rampart",
  "stairs",
  "ladder",
  "ditch",
  "crates",
] as const;

export const WALL_LOOKS = ["stone", "mud", "thorn", "timber", "sandbags", "hedge", "rock"] as const;

/** Figures stand inside a building with a `pitched` or a `flat` roof, and on top of one with a `terrace`. */
export const ROOFS = ["pitched", "flat", "terrace"] as const;

export const areaSchema = z.object({
  id,
  outline: z.array(pointSchema).min(3).max(5000).readonly(),
  ground: z.enum(["normal", "difficult", "impassable"]),
  cover: z.enum(["none", "light", "heavy"]),
  /** Tall terrain blocks a line that passes through it, but not one that ends in it. */
  tall: z.boolean(),
  look: z.enum(AREA_LOOKS),
  /** How far above the table its top is. Where raised areas overlap, figures stand on the highest. */
  height: cmSchema.min(0).max(200).optional(),
  /** It rises to its height over this distance from its outline. With none, its sides are sheer. */
  slope: cmSchema.min(0).max(200).optional(),
  /** For a ramp or stairs: the way up, in degrees clockwise from south. */
  rises: z.number().min(0).max(360).nullable().optional(),
  /** Its sheer sides can be climbed. */
  climbable: z.boolean().optional(),
  /** It is a ladder up any sheer side that runs through it. */
  ladder: z.boolean().optional(),
  /** Impassable ground that can be jumped, by its width or the height of its cover: a crate, a boulder, a ditch. */
  obstacle: z.boolean().optional(),
  /** How high its trees, walls or cover stand above its ground. */
  coverHeight: cmSchema.min(0).max(200).optional(),
  /** The id of the area that it moves and is removed with, as a ladder is with its tower. */
  partOf: id.optional(),
  /** It is a building, whose walls are `partOf` it. The roof is at `coverHeight`, or a terrace at `height`. */
  roof: z.enum(ROOFS).optional(),
});

/**
 * - `tall` stops figures and sight; `screen` stops only sight.
 * - `low` is a barrier that can be seen over and crossed.
 * - `window` stops figures but not sight; `doorway` stops neither.
 * - `loophole` stops figures, and sight unless the viewer or the target stands at it.
 * - `cliff` is an edge with the high ground on the left hand, walking from `from` to `to`.
 */
export const WALL_KINDS = ["tall", "low", "window", "doorway", "screen", "cliff", "loophole"] as const;

export const DOOR_STATES = ["open", "shut", "barred", "broken"] as const;

export const wallSchema = z.object({
  id,
  from: pointSchema,
  to: pointSchema,
  kind: z.enum(WALL_KINDS),
  height: length,
  /** How far it is across, for a jump. On the table a wall is a line. */
  width: length,
  climbable: z.boolean(),
  look: z.enum(WALL_LOOKS),
  /** The id of the area that it moves and is removed with, as a wall is with its building. */
  partOf: id.optional(),
  /** It is a door. Its kind is `tall` while it is shut or barred, and otherwise `doorway`. */
  door: z.enum(DOOR_STATES).optional(),
  /** The side that a door was last barred from, walking from `from` to `to`. */
  barredFrom: z.enum(["left", "right"]).optional(),
  /** The blows that have damaged a door. */
  damage: z.int().min(0).max(100).optional(),
});

export const tableSchema = z.object({
  width: z.number().positive().max(1e5),
  height: z.number().positive().max(1e5),
  /** The ground that is painted where the table has no picture of its own. */
  land: z.enum(["veldt", "meadow"]),
  /** The side of a square, on a table that is ruled in squares. */
  squares: z.number().positive().max(1e5).optional(),
  areas: z.array(areaSchema).max(20_000).readonly(),
  walls: z.array(wallSchema).max(50_000).readonly(),
});

export type Area = z.infer<typeof areaSchema>;
/** The sides of raised areas and obstacles are walls too. Those are worked out, and never stored. */
export type Wall = z.infer<typeof wallSchema> & { readonly edgeOf?: Area; readonly ladder?: boolean };
export type WallKind = Wall["kind"];
export type Cover = Area["cover"];
export type Table = z.infer<typeof tableSchema>;

export const EDGES = ["north", "east", "south", "west"] as const;
export type Edge = (typeof EDGES)[number];

export function distancesToEdges({ width, height }: Table, { x, y }: Point): Record<Edge, Cm> {
  return { north: y, east: width - x, south: height - y, west: x };
}

const standingCache = new WeakMap<Table, readonly Wall[]>();

/** The walls that are in play. Those under a terrace are only kept, in case the GM opens the inside again. */
export function standingWalls(table: Table): readonly Wall[] {
  let walls = standingCache.get(table);
  if (!walls) {
    const terraces = new Set(table.areas.flatMap(({ id, roof }) => (roof === "terrace" ? id : [])));
    walls = terraces.size > 0 ? table.walls.filter(({ partOf }) => !terraces.has(partOf ?? "")) : table.walls;
    standingCache.set(table, walls);
  }
  return walls;
}

export function hasInside({ roof }: Area): boolean {
  return roof === "pitched" || roof === "flat";
}

export function stopsFigures({ kind }: Wall): boolean {
  return kind === "tall" || kind === "window" || kind === "loophole";
}

export function stopsSight({ kind }: Wall): boolean {
  return kind === "tall" || kind === "screen";
}

/** A barrier is crossed by each ruleset's own rules, but no base may stand astride one. */
export function isBarrier({ kind }: Wall): boolean {
  return kind === "low" || kind === "cliff";
}

/** No base may stand on it. */
export function isSolid(wall: Wall): boolean {
  return stopsFigures(wall) || isBarrier(wall);
}

/** Cover is as high as a man unless it says otherwise, and tall terrain higher than any figure. */
export function coverHeightOf({ coverHeight, tall }: Pick<Area, "coverHeight" | "tall">): Cm {
  return coverHeight ?? (tall ? 10 : 3);
}

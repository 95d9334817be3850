/** The terrain that a GM can draw, each labelled `palette.<id>`. Every trait of a piece can be changed afterwards. */
import type { Cm } from "../../rules/geometry/point.ts";
import type { Area, Wall } from "../../rules/geometry/terrain.ts";

export type AreaTraits = Omit<Area, "id" | "outline">;
export type WallTraits = Omit<Wall, "id" | "from" | "to">;

/** Each is labelled `shape.<id>`. A `strip` is a line with a width, and a `piece` is set down ready-made. */
export const SHAPES = ["outline", "rectangle", "oval", "strip", "piece", "trace"] as const;
export type Shape = (typeof SHAPES)[number];

export interface AreaKind {
  readonly traits: AreaTraits;
  /** How it is drawn unless the GM says otherwise. */
  readonly shape: Shape;
  /** The size of a ready-made piece. Its depth is also the width of a strip. */
  readonly size: readonly [width: Cm, depth: Cm];
  readonly round: boolean;
}

export const PLAIN_AREA: AreaTraits = { ground: "normal", cover: "none", tall: false, look: "yard" };

function kind(
  look: Area["look"],
  shape: Shape,
  size: AreaKind["size"],
  traits: Partial<AreaTraits> = {},
): AreaKind {
  const round = shape === "outline" || shape === "oval" || look === "rocks";
  return { shape, size, round, traits: { ...PLAIN_AREA, look, ...traits } };
}

const SLOW = { ground: "difficult" } as const;
const BARRED = { ground: "impassable" } as const;

export const AREAS: Readonly<Record<string, AreaKind>> = {
  difficult: kind("scrub", "outline", [16, 11], SLOW),
  lightCover: kind("bush", "outline", [8, 6], { cover: "light" }),
  wood: kind("trees", "outline", [18, 13], { ...SLOW, cover: "light" }),
  forest: kind("trees", "outline", [18, 13], { ...SLOW, cover: "light", tall: true }),
  field: kind("field", "rectangle", [20, 14]),
  marsh: kind("marsh", "outline", [12, 9], SLOW),
  impassable: kind("water", "outline", [14, 9], BARRED),
  shallows: kind("water", "outline", [14, 9], SLOW),
  river: kind("water", "strip", [30, 8], BARRED),
  ford: kind("ford", "outline", [10, 8], SLOW),
  road: kind("road", "strip", [30, 6]),
  yard: kind("yard", "rectangle", [16, 12]),
  rocks: kind("rocks", "outline", [9, 7], { ...SLOW, cover: "light" }),
  crag: kind("crag", "outline", [9, 6], { ...BARRED, tall: true }),
  hill: kind("hill", "oval", [30, 22], { height: 6, slope: 7 }),
  bluff: kind("hill", "outline", [24, 18], { height: 8, slope: 0 }),
  hut: kind("hut", "oval", [7, 7], { ...BARRED, tall: true }),
  building: kind("house", "rectangle", [16, 12], { cover: "heavy", coverHeight: 8, roof: "pitched" }),
  heavyCover: kind("ruin", "rectangle", [10, 8], { cover: "heavy" }),
  roof: kind("rampart", "rectangle", [10, 10], { height: 8 }),
  rampart: kind("rampart", "strip", [24, 6], { height: 8 }),
  stairs: kind("stairs", "strip", [12, 5], { height: 8, rises: 270 }),
  ladder: kind("ladder", "piece", [4, 4], { ladder: true }),
  crates: kind("crates", "piece", [3.5, 3], { ...BARRED, cover: "heavy", obstacle: true, coverHeight: 2.5 }),
  boulder: kind("rocks", "piece", [4, 3.5], { ...BARRED, cover: "heavy", obstacle: true, coverHeight: 2.5 }),
  ditch: kind("ditch", "strip", [20, 3], { ...BARRED, obstacle: true, coverHeight: 0 }),
};

function wall(type: Wall["kind"], look: Wall["look"], height: Cm, width: Cm = 0.5): WallTraits {
  return { kind: type, look, height, width, climbable: false };
}

export const PLAIN_WALL = wall("tall", "stone", 8);

export const WALLS: Readonly<Record<string, WallTraits>> = {
  wall: PLAIN_WALL,
  barrier: wall("low", "stone", 2),
  mudWall: wall("low", "mud", 2),
  fence: wall("low", "timber", 2),
  sandbags: wall("low", "sandbags", 2, 1),
  hedge: wall("low", "hedge", 2.5, 1.2),
  thorns: wall("low", "thorn", 2.5, 1.2),
  screen: wall("screen", "hedge", 8, 1.2),
  cliff: wall("cliff", "rock", 8),
  door: { ...PLAIN_WALL, door: "shut" },
  doorway: wall("doorway", "stone", 8),
  window: wall("window", "stone", 8),
  loophole: wall("loophole", "stone", 8),
};

/** The kinds of `WALLS` that a click cuts into a wall, and how wide. A rider's base passes a door. */
export const OPENING_WIDTHS: Readonly<Record<string, Cm>> = { door: 5, doorway: 5, window: 3, loophole: 1.5 };

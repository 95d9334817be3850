import type { Area, Wall } from "../../../rules/geometry/terrain.ts";

type AreaKind = Omit<Area, "id" | "outline">;
type WallKind = Omit<Wall, "id" | "from" | "to">;

const OPEN = { ground: "normal", cover: "none", tall: false } as const;
const SHEER = { width: 0.5, climbable: false } as const;

/** The terrain that a GM can draw, each labelled `palette.<id>`. */
export const AREAS: Readonly<Record<string, AreaKind>> = {
  difficult: { ...OPEN, ground: "difficult", look: "scrub" },
  impassable: { ...OPEN, ground: "impassable", look: "water" },
  lightCover: { ...OPEN, cover: "light", look: "bush" },
  wood: { ...OPEN, ground: "difficult", cover: "light", look: "trees" },
  heavyCover: { ...OPEN, cover: "heavy", look: "ruin" },
  building: { ...OPEN, cover: "heavy", tall: true, look: "house" },
  crag: { ...OPEN, ground: "impassable", tall: true, look: "crag" },
  ford: { ...OPEN, ground: "difficult", look: "ford" },
};

export const WALLS: Readonly<Record<string, WallKind>> = {
  wall: { ...SHEER, kind: "tall", height: 8, look: "stone" },
  barrier: { ...SHEER, kind: "low", height: 2, look: "stone" },
  window: { ...SHEER, kind: "window", height: 8, look: "stone" },
  doorway: { ...SHEER, kind: "doorway", height: 8, look: "stone" },
  cliff: { ...SHEER, kind: "cliff", height: 8, look: "rock" },
};

import type { Area, Table, Wall } from "../../../src/rules/geometry/terrain.ts";

export const BARE: Table = { width: 60, height: 45, land: "veldt", areas: [], walls: [] };

export const WALL: Wall = {
  id: "wall",
  from: { x: 10, y: 20 },
  to: { x: 30, y: 20 },
  kind: "tall",
  look: "stone",
  height: 4,
  width: 1,
  climbable: false,
};

export function square(x: number, y: number, changes: Partial<Area> = {}): Area {
  const outline = [
    { x, y },
    { x: x + 10, y },
    { x: x + 10, y: y + 10 },
    { x, y: y + 10 },
  ];
  return {
    id: `square ${x} ${y}`,
    outline,
    ground: "normal",
    cover: "none",
    tall: false,
    look: "hill",
    ...changes,
  };
}

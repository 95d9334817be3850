/** A building is an area with a roof, and the walls that are part of it. */
import { boxAt } from "./nearby.ts";
import { JOINT } from "./openings.ts";
import { between, type Cm, distance, type Point } from "./point.ts";
import { distanceToOutline, sidesOf } from "./polygon.ts";
import { areasNear } from "./terrain-near.ts";
import { type Area, coverHeightOf, hasInside, type Table, type Wall } from "./terrain.ts";

export type Roof = NonNullable<Area["roof"]>;

/** A wall that is drawn by hand may stray this far outside the building that it belongs to. */
const STRAY: Cm = 1;

export function heightOfBuilding(building: Omit<Area, "id" | "outline">): Cm {
  return building.roof === "terrace" ? (building.height ?? 0) : coverHeightOf(building);
}

/** A terrace is bare raised ground. Under any other roof, figures stand on the floor and in heavy cover. */
export function roofed<Traits extends Omit<Area, "id" | "outline">>(
  building: Traits,
  roof: Roof,
  height: Cm = heightOfBuilding(building),
): Traits {
  return roof === "terrace"
    ? { ...building, roof, cover: "none", height, coverHeight: height }
    : { ...building, roof, cover: "heavy", height: 0, coverHeight: height };
}

/** A wall for each side of a new building. */
export function wallsRound(building: Area, look: Wall["look"], newId: () => string): Wall[] {
  const traits = { kind: "tall", height: heightOfBuilding(building), width: 0.5, climbable: false } as const;
  return sidesOf(building.outline)
    .filter((side) => distance(...side) > 0)
    .map(([from, to]) => ({ ...traits, id: newId(), from, to, look, partOf: building.id }));
}

/** The building in which the whole of a wall stands. */
export function buildingRound(table: Table, { from, to }: Pick<Wall, "from" | "to">): Area | undefined {
  const middle = between(from, to, 1 / 2);
  const holds = (building: Area, at: Point): boolean => distanceToOutline(building.outline, at) <= STRAY;
  return areasNear(table, boxAt(middle, JOINT)).findLast(
    (area) =>
      hasInside(area) &&
      distanceToOutline(area.outline, middle) <= JOINT &&
      holds(area, from) &&
      holds(area, to),
  );
}

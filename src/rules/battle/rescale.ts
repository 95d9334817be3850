import type { Cm, Point } from "../geometry/point.ts";
import type { Battle } from "./battle.ts";

export type Scaled = Pick<Battle, "table" | "figures" | "places" | "sides" | "things">;

/** The same table at another size. All on it stays on its spot of the picture; bases and wall heights stay true. */
export function rescaled({ table, figures, places, sides, things }: Battle, width: Cm, height: Cm): Scaled {
  const [across, down] = [width / table.width, height / table.height];
  const scale = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  return {
    table: {
      ...table,
      width,
      height,
      areas: table.areas.map((area) => ({ ...area, outline: area.outline.map(scale) })),
      walls: table.walls.map((wall) => ({ ...wall, from: scale(wall.from), to: scale(wall.to) })),
    },
    figures: figures.map((figure) => ({ ...figure, at: scale(figure.at) })),
    places: places.map((place) => ({
      ...place,
      at: scale(place.at),
      radius: place.radius * Math.sqrt(across * down),
      ...(place.outline && { outline: place.outline.map(scale) }),
    })),
    things: things.map((thing) => ({ ...thing, at: scale(thing.at) })),
    sides: sides.map((side) => ({ ...side, deployment: side.deployment?.map(scale) ?? null })),
  };
}

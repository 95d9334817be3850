/** The terrain of a table, made from squares of the map. The same squares always give the same terrain. */
import type { Box } from "../../../../rules/geometry/nearby.ts";
import { centroid, type Point, step } from "../../../../rules/geometry/point.ts";
import { squaresOf } from "../../../../rules/geometry/squares.ts";
import type { Area, Table } from "../../../../rules/geometry/terrain.ts";
import { type Ground, groundAt, SQUARE } from "./ground.ts";

type Vegetation = Pick<Area, "look" | "cover">;

/** The map shows no cover, so about one open square in five is given some. */
const VEGETATION: Partial<Record<Ground, readonly Vegetation[]>> = {
  flat: [
    { look: "scrub", cover: "none" },
    { look: "bush", cover: "light" },
  ],
  hill: [{ look: "rocks", cover: "light" }],
};
const COVERED_SHARE = 0.2;
const CORNERS = 16;

export function scenery(map: Table, { left, top, right, bottom }: Box): Table {
  const isInside = ({ x, y }: Point): boolean => x > left && x < right && y > top && y < bottom;
  const areas = [
    ...map.areas.filter(({ outline }) => isInside(centroid(outline))),
    ...squaresOf(map)
      .filter(isInside)
      .flatMap((square) => coverIn(square, groundAt(map, square))),
  ];
  return {
    width: right - left,
    height: bottom - top,
    land: map.land,
    areas: areas.map((area) => ({
      ...area,
      outline: area.outline.map(({ x, y }) => ({ x: x - left, y: y - top })),
    })),
    walls: [],
  };
}

function coverIn(square: Point, ground: Ground): Area[] {
  const kinds = VEGETATION[ground] ?? [];
  const noise = noiseAt(square) / COVERED_SHARE;
  const vegetation = kinds[Math.floor(noise * kinds.length)];
  if (!vegetation) return [];
  const outline = Array.from({ length: CORNERS }, (_, corner) => {
    const turn = (2 * Math.PI * corner) / CORNERS;
    const swell = 0.07 * Math.sin(2 * turn + 20 * noise) + 0.04 * Math.sin(3 * turn + 50 * noise);
    return step(square, turn, SQUARE * (0.39 + swell));
  });
  return [{ id: `cover-${square.x}-${square.y}`, outline, ground: "difficult", tall: false, ...vegetation }];
}

/** A pseudo-random number from 0 to 1, the same for each visit to a square. */
function noiseAt({ x, y }: Point): number {
  const mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

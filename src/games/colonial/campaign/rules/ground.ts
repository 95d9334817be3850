/** What lies in each square of the map. It is kept as areas, so that it is drawn and stored like any terrain. */
import { areasAt } from "../../../../rules/geometry/ground.ts";
import { type Cm, type Point, step } from "../../../../rules/geometry/point.ts";
import { squareOutline, squaresOf } from "../../../../rules/geometry/squares.ts";
import type { Area, Table } from "../../../../rules/geometry/terrain.ts";
import { GOINGS } from "./tables.ts";

/** C48: a square is 10 cm of table. */
export const SQUARE: Cm = 10;

export const GROUNDS = [...GOINGS, "water"] as const;
export type Ground = (typeof GROUNDS)[number];

const LAYERS = ["hill", "road", "water", "ford"] as const;
type Layer = (typeof LAYERS)[number];

const LAYERS_OF: Readonly<Record<Ground, readonly Layer[]>> = {
  flat: [],
  road: ["road"],
  hill: ["hill"],
  hillRoad: ["hill", "road"],
  ford: ["ford"],
  water: ["water"],
};

/** The kinds of neighbouring ground that each layer connects to. */
const JOINS: Readonly<Record<Layer, readonly Ground[]>> = {
  hill: ["hill", "hillRoad"],
  road: ["road", "hillRoad", "ford"],
  water: ["water", "ford"],
  ford: GROUNDS,
};

/** North, east, south and west. */
const WAYS = [0, 1, 2, 3].map((quarter) => ((quarter - 1) * Math.PI) / 2);
const ROAD_WIDTH: Cm = 4;
const CORNER_RADIUS: Cm = 4.5;

export function groundAt(table: Table, square: Point): Ground {
  const looks = new Set(areasAt(table, square).map(({ look }) => look));
  if (looks.has("ford")) return "ford";
  if (looks.has("water")) return "water";
  if (looks.has("hill")) return looks.has("road") ? "hillRoad" : "hill";
  return looks.has("road") ? "road" : "flat";
}

/** North, east, south and west, whether on the map or not. */
export function neighboursOf(square: Point): Point[] {
  return WAYS.map((way) => tidy(step(square, way, SQUARE)));
}

export function isOnTheMap({ width, height }: Table, { x, y }: Point): boolean {
  return x > 0 && y > 0 && x < width && y < height;
}

export function blankMap(columns: number, rows: number): Table {
  return {
    width: columns * SQUARE,
    height: rows * SQUARE,
    land: "veldt",
    squares: SQUARE,
    areas: [],
    walls: [],
  };
}

/** The map with new ground in the squares for which `paint` gives some. Areas of other looks stay as scenery. */
export function painted(table: Table, paint: (square: Point) => Ground | undefined): Table {
  const groundOf = (square: Point): Ground => paint(square) ?? groundAt(table, square);
  const areas = squaresOf(table).flatMap((square) =>
    LAYERS_OF[groundOf(square)].map((layer) => {
      const around = neighboursOf(square);
      const joins = around.map((next, way) => {
        if (isOnTheMap(table, next)) return JOINS[layer].includes(groundOf(next));
        // A road runs off the map only if it was heading that way.
        return layer !== "road" || JOINS.road.includes(groundOf(around.at(way - 2) ?? square));
      });
      return areaOf(layer, square, joins);
    }),
  );
  const scenery = table.areas.filter(({ look }) => !LAYERS.some((layer) => layer === look));
  return { ...table, areas: [...areas, ...scenery] };
}

function areaOf(look: Layer, square: Point, joins: readonly boolean[]): Area {
  return {
    id: `${look}-${square.x}-${square.y}`,
    outline: (look === "road" ? roadOutline : roundedOutline)(square, joins).map(tidy),
    ground: look === "water" ? "impassable" : look === "ford" ? "difficult" : "normal",
    cover: "none",
    tall: look === "hill",
    look,
  };
}

/** The middle of the square, with an arm toward each neighbour that the road connects to. */
function roadOutline(square: Point, joins: readonly boolean[]): Point[] {
  const hub = squareOutline(square, ROAD_WIDTH);
  return WAYS.flatMap((way, index) => {
    const side = [...hub, ...hub].slice(index, index + 2);
    const arm = joins[index] ? side.map((corner) => step(corner, way, (SQUARE - ROAD_WIDTH) / 2)) : [];
    return [...side.slice(0, 1), ...arm];
  });
}

/** The whole square, rounded at each corner where it joins neither neighbour. */
function roundedOutline(square: Point, joins: readonly boolean[]): Point[] {
  const pivots = squareOutline(square, SQUARE - 2 * CORNER_RADIUS);
  return squareOutline(square, SQUARE).flatMap((corner, index) =>
    joins[index] || joins.at(index - 1)
      ? corner
      : [0, 1, 2, 3, 4].map((part) =>
          step(pivots[index] ?? corner, Math.PI * (1 + index / 2 + part / 8), CORNER_RADIUS),
        ),
  );
}

function tidy({ x, y }: Point): Point {
  return { x: Math.round(x * 10) / 10 + 0, y: Math.round(y * 10) / 10 + 0 };
}

import type { Table } from "../../rules/geometry/terrain.ts";
import { paintAreas } from "./areas.ts";
import { defineFloors } from "./area-styles.ts";
import { defineFlock, paintGround } from "./ground.ts";
import { MAP_HILL, PALETTES, SHADOW } from "./palette.ts";
import { defineProps } from "./props.ts";
import { paintLadders, paintRelief } from "./relief.ts";
import { line, picture, svg, times } from "./svg.ts";
import { paintWalls } from "./walls.ts";

const LONG_SIDE_PIXELS = 3000;

/** The whole table as SVG, in centimetres. */
export function paintTable(table: Table, longSide?: number): string {
  return paintOver(paintGround(table, PALETTES[table.land]), table, longSide);
}

/** The terrain alone, to lay over a picture of the ground. */
export function paintTerrain(table: Table): string {
  return paintOver("", table);
}

function paintOver(ground: string, table: Table, longSide = LONG_SIDE_PIXELS): string {
  const { width, height, land } = table;
  const usual = PALETTES[land];
  // On a campaign map hills block movement and sight, so they get a stronger colour.
  const palette = table.squares === undefined ? usual : { ...usual, hill: MAP_HILL };
  const pixels = (side: number): number =>
    Math.max(1, Math.round((side * longSide) / Math.max(width, height)));
  return picture(pixels(width), pixels(height), `0 0 ${width} ${height}`, [
    svg`<defs>${[defineFlock(), defineFloors(palette), defineProps(palette)]}</defs>`,
    ground,
    paintAreas(table, palette),
    paintRelief(table),
    paintWalls(table, palette),
    paintLadders(table),
    paintSquares(table),
  ]);
}

function paintSquares({ squares: side, width, height }: Table): string {
  if (side === undefined) return "";
  const down = times(Math.ceil(width / side), (column) => svg`M${column * side} 0V${height}`);
  const across = times(Math.ceil(height / side), (row) => svg`M0 ${row * side}H${width}`);
  return line([...down, ...across].join(""), SHADOW, side / 50, 0.3);
}

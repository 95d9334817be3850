import { areasAt } from "../../rules/geometry/ground.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import type { Leg } from "../../rules/geometry/path.ts";
import { bearing, between, type Cm, distance, type Point, step } from "../../rules/geometry/point.ts";
import { contains, isClockwise, sidesOf } from "../../rules/geometry/polygon.ts";
import type { Area, Table } from "../../rules/geometry/terrain.ts";
import type { Random } from "./random.ts";
import { polyline, times } from "./svg.ts";

const MAX_BORDER_POINTS = 800;

/** Areas that are painted as one, so that no border shows where they meet. */
export interface Patch {
  readonly areas: readonly Area[];
  /** The SVG path that fills all the areas. */
  readonly inside: string;
  /** The segments of the outer edge. Each runs with the patch on its right. */
  readonly border: readonly Leg[];
  /** The SVG path of `border`. */
  readonly rim: string;
  readonly covers: (point: Point) => boolean;
}

/**
 * Merges areas into a patch. It has no border at the table's edge, or where it meets an area in `under`, so
 * that a river seems to continue off the table and under its fords.
 */
export function patchOf(areas: readonly Area[], table: Table, under: readonly Area[] = []): Patch {
  const patchTable: Table = { ...table, areas: [...areas, ...under] };
  const outlines = patchTable.areas.map(({ outline }) => clockwise(outline));
  const covers = (point: Point): boolean => areasAt(patchTable, point).length > 0;
  const continuesAt = (point: Point): boolean =>
    point.x < 0 || point.y < 0 || point.x > table.width || point.y > table.height || covers(point);
  const border = outlines
    .slice(0, areas.length)
    .flatMap(sidesOf)
    .flatMap((side) => outerParts(side, continuesAt));
  return {
    areas,
    inside: outlines.map((outline) => `${polyline(outline)}Z`).join(""),
    border,
    rim: border.map(polyline).join(""),
    covers,
  };
}

/** Returns points about `gap` apart along the border, each with the direction that leads into the patch. */
export function alongBorder({ border }: Patch, gap: Cm, random: Random): { at: Point; inward: number }[] {
  const whole = border.reduce((sum, side) => sum + distance(...side), 0);
  const pitch = Math.max(gap, whole / MAX_BORDER_POINTS);
  return border.flatMap(([from, to]) => {
    const count = Math.floor(distance(from, to) / pitch + random(0, 1));
    return times(count, (index) => ({
      at: between(from, to, (index + random(0.2, 0.8)) / count),
      inward: bearing(from, to) + Math.PI / 2,
    }));
  });
}

/** Returns evenly scattered points in an area, about `gap` apart and no more than `maxCount`. */
export function scatterPoints({ outline }: Area, gap: Cm, maxCount: number, random: Random): Point[] {
  const { left, top, right, bottom } = boxAround(outline);
  const [width, height] = [right - left, bottom - top];
  const pitch = Math.max(gap, Math.sqrt((width * height) / maxCount), Math.max(width, height) / maxCount);
  const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
  return times(columns * rows, (index) => ({
    x: left + (((index % columns) + random(0.1, 0.9)) * width) / columns,
    y: top + ((Math.floor(index / columns) + random(0.1, 0.9)) * height) / rows,
  })).filter((point) => contains(outline, point));
}

/** Returns the parts of a clockwise side that lie on the patch's outer edge. */
function outerParts([from, to]: Leg, continuesAt: (point: Point) => boolean): Leg[] {
  const count = Math.min(200, Math.ceil(distance(from, to) * 3));
  const outward = bearing(from, to) - Math.PI / 2;
  const open = times(
    count,
    (index) => !continuesAt(step(between(from, to, (index + 0.5) / count), outward, 0.02)),
  );
  return open.flatMap((isOpen, index): Leg[] => {
    if (!isOpen || open[index - 1]) return [];
    const end = open.indexOf(false, index);
    return [[between(from, to, index / count), between(from, to, end < 0 ? 1 : end / count)]];
  });
}

/** Outlines that wind the same way add up in one path; opposite ones would cut holes in each other. */
function clockwise(outline: readonly Point[]): readonly Point[] {
  return isClockwise(outline) ? outline : outline.toReversed();
}

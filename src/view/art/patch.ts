import { areasAt } from "../../rules/geometry/ground.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import type { Leg } from "../../rules/geometry/path.ts";
import { bearing, between, type Cm, distance, type Point, step } from "../../rules/geometry/point.ts";
import { contains, isClockwise, sidesOf } from "../../rules/geometry/polygon.ts";
import type { Area, Table } from "../../rules/geometry/terrain.ts";
import type { Chance } from "./chance.ts";
import { through, times } from "./svg.ts";

const MOST_ON_A_BORDER = 800;

/** Areas that are painted as one, so that no border shows where they meet. */
export interface Patch {
  readonly areas: readonly Area[];
  /** The path that fills them all. */
  readonly inside: string;
  /** The stretches of their outer edge, each with the patch on its right hand. */
  readonly border: readonly Leg[];
  /** The path along that border. */
  readonly rim: string;
  readonly covers: (point: Point) => boolean;
}

/**
 * A river runs on beyond the table, so a patch has no border at the table's edge.
 * Nor has it one against the areas that it runs `under`, as a river does under its fords.
 */
export function patchOf(areas: readonly Area[], table: Table, under: readonly Area[] = []): Patch {
  const alone: Table = { ...table, areas: [...areas, ...under] };
  const outlines = alone.areas.map(({ outline }) => clockwise(outline));
  const covers = (point: Point): boolean => areasAt(alone, point).length > 0;
  const runsOn = (point: Point): boolean =>
    point.x < 0 || point.y < 0 || point.x > table.width || point.y > table.height || covers(point);
  const border = outlines
    .slice(0, areas.length)
    .flatMap(sidesOf)
    .flatMap((side) => exposed(side, runsOn));
  return {
    areas,
    inside: outlines.map((outline) => `${through(outline)}Z`).join(""),
    border,
    rim: border.map(through).join(""),
    covers,
  };
}

/** Places about `gap` apart along the border, each with the direction that leads into the patch. */
export function alongBorder({ border }: Patch, gap: Cm, chance: Chance): { at: Point; inward: number }[] {
  const whole = border.reduce((sum, side) => sum + distance(...side), 0);
  const pitch = Math.max(gap, whole / MOST_ON_A_BORDER);
  return border.flatMap(([from, to]) => {
    const count = Math.floor(distance(from, to) / pitch + chance(0, 1));
    return times(count, (index) => ({
      at: between(from, to, (index + chance(0.2, 0.8)) / count),
      inward: bearing(from, to) + Math.PI / 2,
    }));
  });
}

/** Evenly strewn places in one area, about `gap` apart and at most `most` of them. */
export function strew({ outline }: Area, gap: Cm, most: number, chance: Chance): Point[] {
  const { left, top, right, bottom } = boxAround(outline);
  const [width, height] = [right - left, bottom - top];
  const pitch = Math.max(gap, Math.sqrt((width * height) / most), Math.max(width, height) / most);
  const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
  return times(columns * rows, (index) => ({
    x: left + (((index % columns) + chance(0.1, 0.9)) * width) / columns,
    y: top + ((Math.floor(index / columns) + chance(0.1, 0.9)) * height) / rows,
  })).filter((point) => contains(outline, point));
}

/** The stretches of a clockwise side that have no more of the patch beyond them. */
function exposed([from, to]: Leg, runsOn: (point: Point) => boolean): Leg[] {
  const count = Math.min(200, Math.ceil(distance(from, to) * 3));
  const outward = bearing(from, to) - Math.PI / 2;
  const open = times(
    count,
    (index) => !runsOn(step(between(from, to, (index + 0.5) / count), outward, 0.02)),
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

import Flatbush from "flatbush";
import {
  bearing,
  between,
  type Cm,
  distance,
  type Point,
  sideOfLine,
  step,
} from "../../rules/geometry/point.ts";
import type { Area, Table } from "../../rules/geometry/terrain.ts";
import type { Chance } from "./chance.ts";
import { through, times } from "./svg.ts";

type Side = readonly [from: Point, to: Point];
type Box = [left: Cm, top: Cm, right: Cm, bottom: Cm];

const MOST_ON_A_BORDER = 800;

/** Areas that are painted as one, so that no border shows where they meet. */
export interface Patch {
  readonly areas: readonly Area[];
  /** The path that fills them all. */
  readonly inside: string;
  /** The stretches of their outer edge, each with the patch on its right hand. */
  readonly border: readonly Side[];
  /** The path along that border. */
  readonly rim: string;
  readonly covers: (point: Point) => boolean;
}

/**
 * A river runs on beyond the table, so a patch has no border at the table's edge.
 * Nor has it one against the areas that it runs `under`, as a river does under its fords.
 */
export function patchOf(
  areas: readonly Area[],
  { width, height }: Pick<Table, "width" | "height">,
  under: readonly Area[] = [],
): Patch {
  const outlines = [...areas, ...under].map(({ outline }) => clockwise(outline));
  const index = new Flatbush(outlines.length);
  for (const outline of outlines) index.add(...boxOf(outline));
  index.finish();
  const covers = (point: Point): boolean =>
    index.search(point.x, point.y, point.x, point.y).some((found) => encloses(outlines[found] ?? [], point));
  const runsOn = (point: Point): boolean =>
    point.x < 0 || point.y < 0 || point.x > width || point.y > height || covers(point);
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
  const [left, top, right, bottom] = boxOf(outline);
  const [width, height] = [right - left, bottom - top];
  const pitch = Math.max(gap, Math.sqrt((width * height) / most), Math.max(width, height) / most);
  const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
  return times(columns * rows, (index) => ({
    x: left + (((index % columns) + chance(0.1, 0.9)) * width) / columns,
    y: top + ((Math.floor(index / columns) + chance(0.1, 0.9)) * height) / rows,
  })).filter((point) => encloses(outline, point));
}

export function sidesOf(outline: readonly Point[]): Side[] {
  return outline.map((corner, index) => [corner, outline[(index + 1) % outline.length] ?? corner]);
}

/** The stretches of a clockwise side that have no more of the patch beyond them. */
function exposed([from, to]: Side, runsOn: (point: Point) => boolean): Side[] {
  const count = Math.min(200, Math.ceil(distance(from, to) * 3));
  const outward = bearing(from, to) - Math.PI / 2;
  const open = times(
    count,
    (index) => !runsOn(step(between(from, to, (index + 0.5) / count), outward, 0.02)),
  );
  return open.flatMap((isOpen, index): Side[] => {
    if (!isOpen || open[index - 1]) return [];
    const end = open.indexOf(false, index);
    return [[between(from, to, index / count), between(from, to, end < 0 ? 1 : end / count)]];
  });
}

/** Outlines that wind the same way add up in one path; opposite ones would cut holes in each other. */
function clockwise(outline: readonly Point[]): readonly Point[] {
  const turning = sidesOf(outline).reduce((sum, [from, to]) => sum + sideOfLine(from, to, { x: 0, y: 0 }), 0);
  return turning < 0 ? outline.toReversed() : outline;
}

function boxOf(outline: readonly Point[]): Box {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function encloses(outline: readonly Point[], point: Point): boolean {
  const crossed = sidesOf(outline).filter(
    ([from, to]) => from.y > point.y !== to.y > point.y && sideOfLine(from, to, point) > 0 === to.y > from.y,
  );
  return crossed.length % 2 === 1;
}

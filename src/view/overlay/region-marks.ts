/** Ways to paint a region. */
import type { Graphics } from "pixi.js";
import { type Leg, startOf } from "../../rules/geometry/path.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { areaOf, contains, type Outline, sidesOf } from "../../rules/geometry/polygon.ts";
import type { Region } from "../../rules/ways/region.ts";

export function ringsOf({ outlines, holes }: Region): Outline[] {
  return [...outlines, ...holes];
}

export function fillRegion(
  graphics: Graphics,
  { outlines, holes }: Region,
  colour: number,
  alpha: number,
): void {
  // An island may lie in a hole, so a hole belongs to the smallest outline that could hold it.
  const owners = holes.map((hole) =>
    outlines.findLast((outline) => areaOf(outline) > areaOf(hole) && contains(outline, startOf(hole))),
  );
  for (const outline of outlines) {
    graphics
      .lineStyle(0)
      .beginFill(colour, alpha)
      .drawPolygon([...outline])
      .beginHole();
    for (const [index, hole] of holes.entries())
      if (owners[index] === outline) graphics.drawPolygon([...hole]);
    graphics.endHole().endFill();
  }
}

/** The parts inside a region of diagonal lines, on each of which x + y is a multiple of `spacing`. */
export function hatchingOf(region: Region, spacing: Cm): Leg[] {
  const cuts = new Map<number, Cm[]>();
  for (const [from, to] of ringsOf(region).flatMap(sidesOf)) {
    const [start, end] = [(from.x + from.y) / spacing, (to.x + to.y) / spacing];
    for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++)
      cuts.set(line, [
        ...(cuts.get(line) ?? []),
        from.x + ((to.x - from.x) * (line - start)) / (end - start),
      ]);
  }
  return [...cuts].flatMap(([line, across]) => {
    const points = across.sort((a, b) => a - b).map((x) => ({ x, y: line * spacing - x }));
    return points.flatMap((from, index): Leg[] =>
      index % 2 === 0 ? [[from, points[index + 1] ?? from]] : [],
    );
  });
}

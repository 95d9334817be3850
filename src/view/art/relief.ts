/** Paints height: lighter tops, contour lines on slopes, steps on ramps, and shadows under sheer sides. */
import { edgesOf } from "../../rules/geometry/edges.ts";
import { raisedAreas } from "../../rules/geometry/elevation.ts";
import { laddersOf } from "../../rules/geometry/ladders.ts";
import { leansOnAnEdge } from "../../rules/geometry/leaning.ts";
import { bearing, between, centroid, distance, type Point, step } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";
import { wallsWithLadders } from "../../rules/geometry/terrain-near.ts";
import type { Area, Table, Wall } from "../../rules/geometry/terrain.ts";
import { SHADOW } from "./palette.ts";
import { dashed, group, line, placed, shape, svg, polyline, times } from "./svg.ts";

/** How far a shadow falls for each centimetre of height. */
const SHADOW_LENGTH = 0.22;
const CONTOURS = 3;

export function paintRelief(table: Table): string {
  const drops = edgesOf(table).filter(({ kind }) => kind === "cliff");
  const raised = raisedAreas(table).toSorted((a, b) => (a.height ?? 0) - (b.height ?? 0));
  return [
    ...raised.map(paintSurface),
    ...drops.map(paintShadow),
    ...drops.map(({ from, to }) => line(polyline([from, to]), "#241a10", 0.35)),
    ...drops
      .filter(({ climbable }) => climbable)
      .map(({ from, to }) => dashed(0.25, 0.6, line(polyline([from, to]), "#f7f2e4", 0.9))),
  ].join("");
}

/** One that reaches no edge lies on the ground, so that it can be seen and picked up. */
export function paintLadders(table: Table): string {
  const lying = laddersOf(table)
    .filter((ladder) => !leansOnAnEdge(table, ladder))
    .map(({ outline }) => ({ from: step(centroid(outline), Math.PI, 1), to: step(centroid(outline), 0, 1) }));
  const leaning = [...wallsWithLadders(table), ...edgesOf(table)].filter(({ ladder }) => ladder);
  return [...leaning, ...lying].map(paintLadder).join("");
}

function paintSurface(area: Area, index: number): string {
  const { outline, height = 0, slope, rises } = area;
  const inside = `${polyline(outline)}Z`;
  const contours = slope
    ? times(CONTOURS, (ring) => line(inside, SHADOW, (2 * slope * (ring + 1)) / CONTOURS, 0.1))
    : [];
  const steps = typeof rises === "number" ? paintSteps(outline, rises) : [];
  return [
    `<clipPath id="relief${index}"><path d="${inside}"/></clipPath>`,
    group(
      `clip-path="url(#relief${index})"`,
      shape(inside, "#fff6d8", Math.min(0.28, 0.03 * height)),
      contours,
      steps,
    ),
  ].join("");
}

/** Paints the steps of a ramp as lines, which are thicker toward the bottom. */
function paintSteps(outline: Outline, rises: number): string[] {
  const middle = centroid(outline);
  const reach = Math.max(...outline.map((corner) => distance(corner, middle)));
  const count = Math.min(80, Math.ceil(2 * reach));
  const steps = times(count, (index) =>
    line(
      svg`M${-reach} ${reach * ((2 * index) / count - 1)}H${reach}`,
      SHADOW,
      0.55 - (0.45 * index) / count,
      0.55,
    ),
  );
  return [placed(middle.x, middle.y, rises, 1, steps)];
}

function paintShadow({ from, to, height }: Wall): string {
  const down = (corner: Point): Point =>
    step(corner, bearing(from, to) + Math.PI / 2, Math.min(2.5, 0.3 + height * SHADOW_LENGTH));
  return shape(`${polyline([from, to, down(to), down(from)])}Z`, SHADOW, 0.42);
}

function paintLadder({ from, to }: Pick<Wall, "from" | "to">): string {
  const { x, y } = between(from, to, 1 / 2);
  const rails = `M-.7 -.5V2.4M.7 -.5V2.4${times(5, (rung) => svg`M-.7 ${0.5 * rung - 0.1}H.7`).join("")}`;
  return placed(
    x,
    y,
    (bearing(from, to) * 180) / Math.PI,
    1,
    line(rails, "#241a10", 0.38),
    line(rails, "#d9ae6a", 0.2),
  );
}

/** Doors, doorways, windows and loopholes, each in its wall's own coordinates. */
import type { Cm } from "../../rules/geometry/point.ts";
import type { Wall } from "../../rules/geometry/terrain.ts";
import { IRON } from "./brush.ts";
import { TIMBER, type Tones } from "./palette.ts";
import { disc, line, placed, shape, svg, times } from "./svg.ts";

const PLANKS = "#b5773a";
const EARTH = "#c9ad7c";

/** `inward` is 1 if a door opens to the right of its wall, and -1 if to the left. */
export function paintOpening({ kind, door }: Wall, length: Cm, tones: Tones, inward: number): string {
  if (kind === "window") return sill(length, tones);
  if (kind === "loophole") return loophole(length, tones);
  const threshold = shape(svg`M0 -.55H${length}V.55H0Z`, EARTH, 0.85);
  return threshold + (door ? leaves(door, length, inward) : "") + posts(length, tones, 0.58);
}

function posts(length: Cm, [dark, , light]: Tones, radius: Cm): string {
  return [0, length].map((x) => disc(x, 0, radius, dark) + disc(x, 0, radius * 0.68, light)).join("");
}

function plank(length: Cm, thickness: Cm): string {
  const path = svg`M0 0H${length}`;
  return line(path, TIMBER[0], thickness) + line(path, PLANKS, thickness - 0.2);
}

function leaves(state: NonNullable<Wall["door"]>, length: Cm, inward: number): string {
  const half = length / 2;
  if (state === "open")
    return (
      placed(0, 0, 105 * inward, 1, plank(half, 0.5)) + placed(length, 0, 75 * inward, 1, plank(half, 0.5))
    );
  if (state === "broken")
    return times(4, (index) =>
      placed(
        (length * (index + 0.5)) / 4.5,
        inward * (index % 2 ? 1.3 : 0.2),
        inward * (index % 2 ? -35 : 65),
        1,
        plank(1.2, 0.36),
      ),
    ).join("");
  const shut = plank(length, 0.8) + line(svg`M${half} -.35v.7`, TIMBER[0], 0.12);
  if (state === "shut") return shut;
  const bar = svg`M0 ${0.75 * inward}H${length}M${length / 4} 0v${inward}M${(3 * length) / 4} 0v${inward}`;
  return shut + line(bar, "#1e1712", 0.5) + line(bar, IRON, 0.26);
}

function sill(length: Cm, tones: Tones): string {
  const count = Math.min(300, Math.max(1, Math.round(length / 0.8)));
  const bars = times(count, (index) => svg`M${((index + 0.5) * length) / count} -.25v.5`);
  return [
    shape(svg`M0 -.55H${length}V.55H0Z`, tones[0]),
    shape(svg`M0 -.45H${length}V.45H0Z`, tones[1]),
    shape(svg`M0 -.24H${length}V.24H0Z`, "#bfe0e8"),
    line(bars.join(""), TIMBER[0], 0.09),
    posts(length, tones, 0.5),
  ].join("");
}

/** A long one is painted as a row of slits. */
function loophole(length: Cm, [dark, , light]: Tones): string {
  const count = Math.min(300, Math.max(1, Math.round(length / 2)));
  const slits = times(
    count,
    (index) => svg`M${((index + 0.5) * length) / count - 0.5} -.6h1l-.35 .6l.35 .6h-1l.35 -.6Z`,
  );
  return [
    shape(svg`M0 -.55H${length}V.55H0Z`, dark),
    shape(svg`M0 -.45H${length}V.45H0Z`, light),
    shape(slits.join(""), "#14100c"),
  ].join("");
}

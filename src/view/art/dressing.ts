import { type Cm, type Point, step } from "../../rules/geometry/point.ts";
import { chanceOf } from "./chance.ts";
import { alongBorder, type Patch, strew } from "./patch.ts";
import { type Prop, prop } from "./props.ts";
import { line, placed, through, times } from "./svg.ts";

const MOST_STREWN = 3000;

/** A colour that is strongest at the rim and gone `depth` inside it. */
export function fade({ rim }: Patch, colour: string, depth: Cm, opacity: number): string {
  return times(5, (index) => line(rim, colour, (2 * depth * (index + 1)) / 5, opacity)).join("");
}

/** A stroke of the rim, pushed toward the light or away from it, stays inside the patch on one slope only. */
export function relief({ rim }: Patch, lit: string, unlit: string, depth: Cm): string {
  const slopes = times(4, (index) => {
    const push = (depth * (index + 1)) / 8;
    return (
      placed(push, push, 0, 1, line(rim, lit, push * 2.8, 0.22)) +
      placed(-push, -push, 0, 1, line(rim, unlit, push * 2.8, 0.11))
    );
  });
  return slopes.join("");
}

export function hachures(patch: Patch, colour: string, length: Cm): string {
  const chance = chanceOf("hachures");
  const strokes = alongBorder(patch, 0.6, chance).map(({ at, inward }) =>
    through([step(at, inward, chance(0.1, 0.5)), step(at, inward, length * chance(0.5, 1))]),
  );
  return line(strokes.join(""), colour, 0.08, 0.35);
}

/** Props that stand just inside the border and trace it. */
export function fringe(patch: Patch, name: Prop, gap: Cm, radius: Cm): string {
  const chance = chanceOf(`${name}${gap}`);
  const props = alongBorder(patch, gap, chance).map(({ at, inward }) => {
    const size = radius * chance(0.6, 1.25);
    return prop(name, step(at, inward, size * 0.65), size, chance);
  });
  return props.join("");
}

/** Props shrink near the rim, so that none hides where the area ends. */
export function strewn({ areas, covers }: Patch, name: Prop, gap: Cm, radius: Cm): string {
  const fits = (centre: Point, size: Cm): boolean =>
    times(8, (index) => step(centre, (index * Math.PI) / 4, size * 0.9)).every(covers);
  const most = Math.ceil(MOST_STREWN / areas.length);
  const props = areas.flatMap((area) => {
    const chance = chanceOf(`${area.id}${name}${gap}`);
    return strew(area, gap, most, chance).map((centre) => {
      const wanted = radius * chance(0.7, 1.15);
      const size = [wanted, wanted * 0.7, wanted * 0.45].find((tried) => fits(centre, tried));
      return size === undefined ? "" : prop(name, centre, size, chance);
    });
  });
  return props.join("");
}

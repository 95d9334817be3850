import { type Cm, type Point, step } from "../../rules/geometry/point.ts";
import { seededRandom } from "./random.ts";
import { alongBorder, type Patch, scatterPoints } from "./patch.ts";
import { type Prop, prop } from "./props.ts";
import { line, placed, polyline, times } from "./svg.ts";

const MAX_SCATTERED = 3000;

/** Paints a colour that is strongest at the border and fades out `depth` inside it. */
export function fade({ rim }: Patch, colour: string, depth: Cm, opacity: number): string {
  return times(5, (index) => line(rim, colour, (2 * depth * (index + 1)) / 5, opacity)).join("");
}

/**
 * Shades the slopes. The border is drawn twice, shifted toward and away from the light, and the patch clips
 * each to one slope.
 */
export function relief({ rim }: Patch, lit: string, unlit: string, depth: Cm): string {
  const slopes = times(4, (index) => {
    const shift = (depth * (index + 1)) / 8;
    return (
      placed(shift, shift, 0, 1, line(rim, lit, shift * 2.8, 0.22)) +
      placed(-shift, -shift, 0, 1, line(rim, unlit, shift * 2.8, 0.11))
    );
  });
  return slopes.join("");
}

export function hachures(patch: Patch, colour: string, length: Cm): string {
  const random = seededRandom("hachures");
  const strokes = alongBorder(patch, 0.6, random).map(({ at, inward }) =>
    polyline([step(at, inward, random(0.1, 0.5)), step(at, inward, length * random(0.5, 1))]),
  );
  return line(strokes.join(""), colour, 0.08, 0.35);
}

/** Paints a row of props just inside the border. */
export function fringe(patch: Patch, name: Prop, gap: Cm, radius: Cm): string {
  const random = seededRandom(`${name}${gap}`);
  const props = alongBorder(patch, gap, random).map(({ at, inward }) => {
    const size = radius * random(0.6, 1.25);
    return prop(name, step(at, inward, size * 0.65), size, random);
  });
  return props.join("");
}

/** Scatters props over a patch. They shrink near the border, so that they do not hide it. */
export function scatter({ areas, covers }: Patch, name: Prop, gap: Cm, radius: Cm): string {
  const fits = (centre: Point, size: Cm): boolean =>
    times(8, (index) => step(centre, (index * Math.PI) / 4, size * 0.9)).every(covers);
  const maxCount = Math.ceil(MAX_SCATTERED / areas.length);
  const props = areas.flatMap((area) => {
    const random = seededRandom(`${area.id}${name}${gap}`);
    return scatterPoints(area, gap, maxCount, random).map((centre) => {
      const wanted = radius * random(0.7, 1.15);
      const size = [wanted, wanted * 0.7, wanted * 0.45].find((tried) => fits(centre, tried));
      return size === undefined ? "" : prop(name, centre, size, random);
    });
  });
  return props.join("");
}

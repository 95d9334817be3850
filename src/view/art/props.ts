import type { Point } from "../../rules/geometry/point.ts";
import { step } from "../../rules/geometry/point.ts";
import { type Random, seededRandom } from "./random.ts";
import { type Palette, SHADOW, type Tones } from "./palette.ts";
import { disc, group, radialFade, line, oval, ring, shape, svg, polyline, times } from "./svg.ts";

const VARIANTS = 5;
const MIDDLE: Point = { x: 0, y: 0 };

/** Small scenery, drawn once with a radius of 1 and lit from the north-west. */
const PROPS = {
  tuft: (random, { scrub }) => blades(random, scrub[0], 7) + blades(random, scrub[2], 4),
  reeds: (random, { leaves }) => blades(random, leaves[0], 7) + blades(random, "#b9b66a", 5),
  flowers: (random, { flower }) => times(6, () => disc(random(-1, 1), random(-1, 1), 0.14, flower)).join(""),
  shrub: (random, { leaves }) => foliage(random, leaves, 6, 0.42),
  tree: (random, { leaves }) => foliage(random, leaves, 22, 0.27),
  boulder: (random, { stone }) => boulder(random, stone),
  thorn: (random) => disc(0, 0, 0.7, "#4b3a24") + twigs(random, "#33261a") + twigs(random, "#a08a60"),
  ripple: (random) =>
    line(svg`M-1 0q.25 -.2 .5 0t.5 0t.5 0M${random(-0.6, 0)} .4q.25 -.2 .5 0t.5 0`, "#dff1ee", 0.07, 0.45),
  scuff: (random) => oval(0, 0, 1, random(0.5, 0.9), random(0, 1) < 0.5 ? "url(#dust)" : "url(#damp)"),
  puddle: (random) => group('stroke="#4b5c3e" stroke-width=".1"', shape(blob(random), "#739c98")),
} satisfies Record<string, (random: Random, palette: Palette) => string>;

export type Prop = keyof typeof PROPS;

export function defineProps(palette: Palette): string {
  const variants = Object.entries(PROPS).flatMap(([name, draw]) =>
    times(VARIANTS, (index) => group(`id="${name}${index}"`, draw(seededRandom(`${name}${index}`), palette))),
  );
  return [
    radialFade("shade", SHADOW, 0.45, 0.55),
    radialFade("dust", "#f4e4b8", 0.4),
    radialFade("damp", "#7a5a34", 0.2),
    ...variants,
  ].join("");
}

export function prop(name: Prop, { x, y }: Point, radius: number, random: Random): string {
  return svg`<use href="#${name}${Math.floor(random(0, VARIANTS))}" transform="translate(${x} ${y}) scale(${radius})"/>`;
}

function blades(random: Random, colour: string, count: number): string {
  const strokes = times(count, (index) => {
    const lean = ((index + random(0, 1)) / count) * 2 - 1;
    return svg`M${lean * 0.25} .5q0 -.5 ${lean * 0.75} ${Math.abs(lean) * 0.6 - random(1, 1.4)}`;
  });
  return line(strokes.join(""), colour, 0.13);
}

function twigs(random: Random, colour: string): string {
  const strokes = times(11, () => {
    const angle = random(0, 7);
    return polyline([step(MIDDLE, angle, random(0.7, 1.15)), step(MIDDLE, angle + random(1.5, 3), 0.6)]);
  });
  return line(strokes.join(""), colour, 0.1);
}

function foliage(random: Random, [dark, middle, light]: Tones, count: number, size: number): string {
  // The golden angle spreads the clumps evenly, as it does the seeds of a sunflower.
  const turn = random(0, 7);
  const clumps = times(count, (index) => ({
    ...step(MIDDLE, turn + index * 2.4, Math.sqrt(1 - index / count) * (1 - size) * random(0.85, 1.05)),
    radius: size * random(0.85, 1.2),
  }));
  // One path for each tone, since a table may hold thousands of these.
  const layer = (some: typeof clumps, lift: number, share: number): string =>
    some.map(({ x, y, radius }) => ring(radius * share, x - size * lift, y - size * lift * 1.2)).join("");
  return [
    disc(0.22, 0.28, 1.15, "url(#shade)"),
    shape(layer(clumps, 0, 1.12), dark),
    shape(layer(clumps, 0.12, 0.86), middle),
    shape(layer(clumps, 0.25, 0.56), light, 0.3),
    shape(
      layer(
        clumps.filter(({ x, y }) => x + y < 0.1),
        0.32,
        0.42,
      ),
      light,
      0.65,
    ),
  ].join("");
}

function roughOutline(random: Random): Point[] {
  return times(7, (index) => step(MIDDLE, ((index + random(0, 0.6)) * Math.PI) / 3.5, random(0.75, 1)));
}

function blob(random: Random): string {
  return svg`M-1 0C-1 ${random(-0.9, -0.4)} -.3 -.3 .1 -.5S1 ${random(-0.7, -0.3)} 1 0S.4 ${random(0.3, 0.8)} 0 .5S-1 .6 -1 0Z`;
}

function boulder(random: Random, [dark, middle, light]: Tones): string {
  const foot = roughOutline(random);
  const top = foot.map(({ x, y }) => ({ x: x * 0.58 - 0.13, y: y * 0.58 - 0.16 }));
  return [
    disc(0.2, 0.25, 1.15, "url(#shade)"),
    group(`stroke="${dark}" stroke-width=".07"`, shape(`${polyline(foot)}Z`, middle)),
    shape(polyline([...foot.slice(0, 3), ...top.slice(0, 3).reverse()]), dark, 0.5),
    shape(polyline(top), light, 0.85),
  ].join("");
}

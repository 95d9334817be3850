import type { Table } from "../../rules/geometry/terrain.ts";
import { type Random, seededRandom } from "./random.ts";
import { type Palette, SHADOW } from "./palette.ts";
import { type Prop, prop } from "./props.ts";
import { radialFade, line, oval, shape, svg, tile, times } from "./svg.ts";

/** Defines a pattern of light and dark specks, which gives any colour the texture of modelling flock. */
export function defineFlock(): string {
  const random = seededRandom("flock");
  const specks = (): string =>
    times(900, () => svg`M${random(0, 11)} ${random(0, 11)}l${random(-0.1, 0.1)} ${random(-0.1, 0.1)}`).join(
      "",
    );
  return tile("flock", 11, 0, [
    line(specks(), SHADOW, 0.06, 0.14),
    line(specks(), SHADOW, 0.11, 0.05),
    line(specks(), "#fff8d8", 0.07, 0.17),
  ]);
}

export function paintGround(table: Table, { ground, patch }: Palette): string {
  const random = seededRandom(table.land);
  const whole = svg`M0 0H${table.width}V${table.height}H0Z`;
  const span = Math.max(table.width, table.height);
  const mottles = times(150, (index) => {
    const radius = span * (index < 36 ? random(0.06, 0.15) : random(0.012, 0.04));
    const [x, y] = [random(0, table.width), random(0, table.height)];
    return oval(x, y, radius, radius * random(0.5, 0.9), svg`url(#mottle${index % 3})`);
  });
  return [
    svg`<defs>${[radialFade("mottle0", ground[0], 0.34), radialFade("mottle1", ground[2], 0.45), radialFade("mottle2", patch, 0.5)]}</defs>`,
    shape(whole, ground[1]),
    ...mottles,
    shape(whole, "url(#flock)"),
    svg`<g opacity=".55">${[scatterDetails(table, "tuft", 55, 0.42, random), scatterDetails(table, "flowers", 260, 0.5, random), scatterDetails(table, "boulder", 200, 0.2, random)]}</g>`,
  ].join("");
}

/** Scatters props that are too small and faint to be mistaken for terrain, one to every `areaEach` square centimetres. */
function scatterDetails(
  { width, height }: Table,
  name: Prop,
  areaEach: number,
  radius: number,
  random: Random,
): string {
  const count = Math.min(500, Math.round((width * height) / areaEach));
  return times(count, () =>
    prop(name, { x: random(0, width), y: random(0, height) }, radius * random(0.6, 1.2), random),
  ).join("");
}

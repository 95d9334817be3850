import type { Table } from "../../rules/geometry/terrain.ts";
import { type Chance, chanceOf } from "./chance.ts";
import { type Palette, SHADOW } from "./palette.ts";
import { type Prop, prop } from "./props.ts";
import { haze, line, oval, shape, svg, tile, times } from "./svg.ts";

/** Specks of light and dark that give any colour under them the grain of flock. */
export function defineFlock(): string {
  const chance = chanceOf("flock");
  const specks = (): string =>
    times(900, () => svg`M${chance(0, 11)} ${chance(0, 11)}l${chance(-0.1, 0.1)} ${chance(-0.1, 0.1)}`).join(
      "",
    );
  return tile("flock", 11, 0, [
    line(specks(), SHADOW, 0.06, 0.14),
    line(specks(), SHADOW, 0.11, 0.05),
    line(specks(), "#fff8d8", 0.07, 0.17),
  ]);
}

export function paintGround(table: Table, { ground, patch }: Palette): string {
  const chance = chanceOf(table.land);
  const whole = svg`M0 0H${table.width}V${table.height}H0Z`;
  const span = Math.max(table.width, table.height);
  const mottles = times(150, (index) => {
    const radius = span * (index < 36 ? chance(0.06, 0.15) : chance(0.012, 0.04));
    const [x, y] = [chance(0, table.width), chance(0, table.height)];
    return oval(x, y, radius, radius * chance(0.5, 0.9), svg`url(#mottle${index % 3})`);
  });
  return [
    svg`<defs>${[haze("mottle0", ground[0], 0.34), haze("mottle1", ground[2], 0.45), haze("mottle2", patch, 0.5)]}</defs>`,
    shape(whole, ground[1]),
    ...mottles,
    shape(whole, "url(#flock)"),
    svg`<g opacity=".55">${[litter(table, "tuft", 55, 0.42, chance), litter(table, "flowers", 260, 0.5, chance), litter(table, "boulder", 200, 0.2, chance)]}</g>`,
  ].join("");
}

/** Too small and faint to be taken for terrain. `room` is the square centimetres for each. */
function litter({ width, height }: Table, name: Prop, room: number, radius: number, chance: Chance): string {
  const count = Math.min(500, Math.round((width * height) / room));
  return times(count, () =>
    prop(name, { x: chance(0, width), y: chance(0, height) }, radius * chance(0.6, 1.2), chance),
  ).join("");
}

import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a number between two bounds. */
export type Chance = (least: number, most: number) => number;

/** The same name always gives the same numbers, so a piece looks alike on every screen. */
export function chanceOf(name: string): Chance {
  let seed = 0;
  for (let index = 0; index < name.length; index++) seed = (Math.imul(seed, 31) + name.charCodeAt(index)) | 0;
  const generator = xoroshiro128plus(seed);
  // Without a jump, near seeds begin with near numbers.
  generator.jump();
  return (least, most) => least + (most - least) * uniformFloat32(generator);
}

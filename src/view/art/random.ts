import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Returns a random number between two bounds. */
export type Random = (min: number, max: number) => number;

/** Seeded by name, so that a piece of terrain looks the same on every client. */
export function seededRandom(name: string): Random {
  let seed = 0;
  for (let index = 0; index < name.length; index++) seed = (Math.imul(seed, 31) + name.charCodeAt(index)) | 0;
  const generator = xoroshiro128plus(seed);
  // Without a jump, similar seeds give similar first numbers.
  generator.jump();
  return (min, max) => min + (max - min) * uniformFloat32(generator);
}

import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** A seeded stream of numbers from 0 up to, but not including, 1. */
export function seededChance(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

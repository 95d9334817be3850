import { z } from "zod";

/** The source text gives the value; or it is our reading of the text; or the text lacks it and we supply it. */
export const ORIGINS = ["source", "ruling", "default"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface SeedValue {
  readonly value: unknown;
  readonly origin: Origin;
}

/** Rule tables as they are written in `seeds/`: groups within groups, down to values with their origins. */
export interface Seed {
  readonly [name: string]: Seed | SeedValue;
}

const seedValueSchema = z.strictObject({ value: z.json(), origin: z.enum(ORIGINS) });
const seedSchema: z.ZodType<Seed> = z.lazy(() =>
  z.record(z.string(), z.union([seedValueSchema, seedSchema])),
);

export function readSeed(json: unknown): Seed {
  return seedSchema.parse(json);
}

export function isSeedValue(node: Seed | SeedValue): node is SeedValue {
  return typeof node.origin === "string";
}

/** The tables without their origins, as a battle keeps them. */
export function valuesOf(seed: Seed): unknown {
  return Object.fromEntries(
    Object.entries(seed).map(([name, node]) => [name, isSeedValue(node) ? node.value : valuesOf(node)]),
  );
}

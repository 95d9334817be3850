import { z } from "zod";

/** The source text gives the value; or it is our reading of the text; or the text lacks it and we supply it. */
export const ORIGINS = ["source", "ruling", "default"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface SourcedValue {
  readonly value: unknown;
  readonly origin: Origin;
}

/** Rule tables as they are written in a game's `tables.json`: groups within groups, down to values with their origins. */
export interface SourcedTables {
  readonly [name: string]: SourcedTables | SourcedValue;
}

const sourcedValueSchema = z.strictObject({ value: z.json(), origin: z.enum(ORIGINS) });
const sourcedTablesSchema: z.ZodType<SourcedTables> = z.lazy(() =>
  z.record(z.string(), z.union([sourcedValueSchema, sourcedTablesSchema])),
);

export function readSourcedTables(json: unknown): SourcedTables {
  return sourcedTablesSchema.parse(json);
}

export function isSourcedValue(node: SourcedTables | SourcedValue): node is SourcedValue {
  return typeof node.origin === "string";
}

/** The tables without their origins, as a battle keeps them. */
export function valuesOf(sourced: SourcedTables): unknown {
  return Object.fromEntries(
    Object.entries(sourced).map(([name, node]) => [name, isSourcedValue(node) ? node.value : valuesOf(node)]),
  );
}
